// Turns clicks into requests. It knows no rule: the server says what can be picked and played.
import { back, cardName, face } from "./cards.js";
import { $, dropOldNotice, make, notify, singleClick, update, write } from "./dom.js";
import { moveCards } from "./motion.js";
import { isAwaited, status } from "./status.js";
import { drawTable } from "./table.js";
import { plain } from "./words.js";

let news, send;
let picked = []; // the keys of the cards that you have clicked, each starting with its code
let answer = null; // what the server last said about them
let pickedAt; // the entry count at which you last clicked

const codes = () => picked.map((key) => key.split(" ")[0]);
const request = (fields) => send({ game: news.game, entry_count: news.entry_count, ...fields });
const move = (move) =>
  singleClick(() => {
    notify("");
    request({ do: "move", move });
  });

export function showGame(latest, sendRequest) {
  const hasMoved =
    latest.game !== news?.game || (latest.seat !== null && latest.mover === latest.seat);
  if (hasMoved || latest.seat === null) [picked, answer] = [[], null];
  if (news && hasMoved) notify("");
  if (latest.entry_count !== news?.entry_count) dropOldNotice();
  [news, send] = [latest, sendRequest];
  moveCards(news.movements ?? [], draw);
  picked = picked.filter((key) => $("table").querySelector(`[data-key="${key}"]`));
  if (picked.length) request({ do: "pick", cards: codes(), entry_count: pickedAt });
}

export function hearPicked(heard) {
  if (String(heard.cards) !== String(codes())) return; // you have clicked again since
  picked = heard.kept.map((at) => picked[at]);
  [answer, pickedAt] = [heard, news.entry_count];
  if (heard.objection) notify(heard.objection);
  draw();
}

function toggle(key) {
  picked = picked.includes(key) ? picked.filter((other) => other !== key) : [...picked, key];
  pickedAt = news.entry_count;
  notify("");
  request({ do: "pick", cards: codes() });
  draw();
}

function draw() {
  $("table").hidden = !news.view;
  write("status", status(news));
  update($("moves"), ...(news.view ? buttons() : []));
  if (news.view) drawTable(news, { card: ownCard, blind: blindCard });
}

function ownCard(code, key, inHand) {
  const { view, playable } = news;
  const addable = picked.length && answer ? answer.addable : playable;
  // With several decks, the server's word for a card in hand would light its face-up twin too.
  const twinInHand =
    !inHand &&
    view.phase === "play" &&
    view.hand.includes(code) &&
    !picked.some((other) => other.startsWith(`${code} #`));
  const isPicked = picked.includes(key);
  const isLit = !isPicked && !twinInHand && addable.includes(code);
  const card = face(code, { data: { key }, ariaPressed: isPicked, onclick: () => toggle(key) });
  card.classList.toggle("playable", isLit);
  card.classList.toggle("dimmed", !isLit && !isPicked && (isAwaited(news) || playable.length > 0));
  if (isLit) card.ariaDescription = "can be picked";
  return card;
}

function blindCard(slot) {
  const flip = news.moves.find((each) => each.type === "flip" && each.slot === slot);
  const card = flip && back(`Flip face-down card ${slot + 1}`, "flip", { onclick: move(flip) });
  card?.classList.add("playable");
  return card;
}

function buttons() {
  const { view, seat, moves, names } = news;
  const label = (each) =>
    ({
      pick_up: () => (each.card ? `Pick up with the ${cardName(each.card)}` : "Pick up"),
      call: () => plain(each.way),
      aim: () => names[each.target],
    })[each.type]?.() ?? plain(each.type);
  const others = moves
    .filter((each) => each.type !== "flip")
    .map((each) =>
      make(
        "button",
        {
          className: news.decision ? "main" : "",
          data: { key: JSON.stringify(each) },
          onclick: move(each),
        },
        label(each),
      ),
    );
  if (view.phase === "over" || !view.players[seat]?.zone || (news.decision && others.length))
    return others;
  // This one stays in its place between turns, and so keeps the focus.
  const play = make(
    "button",
    {
      id: "play",
      className: "main",
      data: { key: "play" },
      ariaDisabled: !(picked.length && answer?.complete),
      onclick: () => {
        if (picked.length) request({ do: "play", cards: codes() });
      },
    },
    view.phase === "setup" ? "Lay face-up" : "Play",
  );
  return [play, ...others];
}
