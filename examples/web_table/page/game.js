// Draws a view and turns clicks into moves. It knows no rule: the server says what is playable.
import { $, make } from "./dom.js";

const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const selected = new Map(); // where a card lies -> its code
let selectionIsFor = "";

function face(code) {
  const [rank, suit] = code[0] === "X" ? ["★", "joker"] : [code.slice(0, -1), code.at(-1)];
  const card = make("button", { className: `card suit-${suit}`, disabled: true },
    make("b", {}, rank), make("span", {}, SUITS[suit] ? `${SUITS[suit]}\ufe0e` : "joker"));
  card.dataset.card = code;
  return card;
}

const back = (text = "") => make("button", { className: "card back", disabled: true }, `${text}`);
const gap = () => make("div", { className: "card gap" });
const captioned = (caption, ...cards) =>
  make("figure", {}, make("div", { className: "cards" }, ...cards), make("figcaption", {}, caption));

export function showGame(news, send) {
  const { view, names, seat: you, moves } = news;
  const awaited = view.awaiting.includes(you);
  const choosing = awaited && view.phase === "setup";
  const move = (move) => send({ do: "move", move, entry_count: news.entry_count });

  // A selection outlives news of other players, but not a change in your own cards.
  const ownCards = JSON.stringify([view.hand, view.players[you]]);
  if (ownCards !== selectionIsFor) selected.clear();
  selectionIsFor = ownCards;

  function ownCard(code, place, playable) {
    const card = Object.assign(face(code), { disabled: !awaited, ariaPressed: selected.has(place) });
    card.classList.toggle("playable", playable && news.playable.includes(code));
    card.onclick = () => {
      if (!selected.delete(place)) selected.set(place, code);
      card.ariaPressed = selected.has(place);
      $("play").disabled = !selected.size;
    };
    return card;
  }

  function slot(player, seat, number) {
    const code = player.face_up[number];
    const covers = player.face_down_slots.includes(number);
    if (code) {
      const isOwnCopy = choosing || !view.hand.includes(code);
      const card = seat === you ? ownCard(code, `slot ${number}`, isOwnCopy) : face(code);
      card.classList.toggle("covers", covers);
      return card;
    }
    const flip = seat === you && moves.find((each) => each.type === "flip" && each.slot === number);
    if (!flip) return covers ? back() : gap();
    return make("button", { className: "card back playable", onclick: () => move(flip) }, "flip");
  }

  function seatPanel(seat) {
    const player = view.players[seat];
    const place = view.places[seat];
    const notes = [
      seat === view.winner ? "winner" : seat === view.loser ? "loser" : place && `place ${place}`,
      view.resigned.includes(seat) && "resigned",
      player.zone && `${player.hand_count} in hand`,
      seat === view.dealer && "dealer",
    ];
    return make("section", { className: view.awaiting.includes(seat) ? "seat awaited" : "seat" },
      make("header", {},
        make("h2", {}, make("bdi", {}, names[seat]), seat === you ? " (you)" : ""),
        make("small", {}, notes.filter(Boolean).join(" · "))),
      make("div", { className: "cards" }, ...player.face_up.map((_, n) => slot(player, seat, n))));
  }

  const clockwise = names.map((_, offset) => ((you ?? 0) + offset) % names.length);
  $("others").replaceChildren(...clockwise.filter((seat) => seat !== you).map(seatPanel));
  $("own").replaceChildren(...(you === null ? [] : [seatPanel(you)]));
  $("hand").replaceChildren(...view.hand.map((code, n) => ownCard(code, `hand ${n}`, true)));
  $("middle").replaceChildren(
    captioned("Stock", view.stock_count ? back(view.stock_count) : gap()),
    captioned(`Pile: ${view.pile.length}`, ...(view.pile.length ? view.pile.slice(-4).map(face) : [gap()])),
    captioned("Burned", view.burned.length ? back(view.burned.length) : gap()),
    captioned("Order", make("div", { className: "card way" }, view.direction === 1 ? "→" : "←")));
  $("latest").textContent = news.story.slice(-3).join(" ");
  $("story").replaceChildren(...news.story.toReversed().map((line) => make("li", {}, line)));
  $("status").textContent = status(news);

  const pickups = moves.filter((each) => each.type === "pick_up");
  const gamble = moves.find((each) => each.type === "gamble");
  Object.assign($("play"), {
    hidden: !news.playable.length,
    disabled: !selected.size,
    textContent: choosing ? "Lay face-up" : "Play",
    onclick: () => move({ type: choosing ? "choose_face_up" : "play", cards: [...selected.values()] }),
  });
  Object.assign($("pickup"), {
    hidden: !pickups.length,
    onclick: () => move(pickups.length === 1 ? pickups[0]
      : { type: "pick_up", card: [...selected.values()][0] ?? null }),
  });
  Object.assign($("gamble"), { hidden: !gamble, onclick: () => move(gamble) });
  $("again").hidden = view.phase !== "over" || you === null;
  $("resign").hidden = view.phase === "over" || !view.players[you]?.zone;
}

function status({ view, names, seat: you, playable, moves }) {
  if (view.phase === "over") return `Game over. ${names[view.loser]} lost, and deals the next game.`;
  if (!view.awaiting.includes(you)) {
    const waiting = `Waiting for ${view.awaiting.map((seat) => names[seat]).join(", ")}.`;
    return you === null ? `You are watching. ${waiting}` : waiting;
  }
  if (view.phase === "setup") {
    return `Pick ${view.rules.table_size} to lie face-up, from your hand and the table.`;
  }
  if (playable.length) return "Your turn: pick lit cards of one rank.";
  if (moves[0].type === "flip") return "Your turn: flip a card.";
  return `Your turn, and nothing plays.${moves[0].card ? " Pick a card to take along." : ""}`;
}
