// Draws a view. Wherever cards can lie has a `data-spot`, for them to fly from and to.
import { back, face, gap } from "./cards.js";
import { $, make, update, write } from "./dom.js";
import { whereabouts } from "./people.js";
import { demandWords } from "./words.js";

const PILE_CARDS_SHOWN = 4;
const ORDINALS = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinal = (place) =>
  place + ORDINALS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)];

const spot = (name, ...cards) =>
  make("div", { className: "cards", data: { spot: name } }, ...cards);
const captioned = (caption, cards) => make("figure", {}, cards, make("figcaption", {}, caption));
const stack = (name, count) => (count ? back(`${count} cards`, count) : gap(`no ${name} cards`));

// `own.card` and `own.blind` make the cards that you can click.
export function drawTable(news, own) {
  const { view, names, seat: you } = news;
  const isOver = view.phase === "over";
  const clockwise = names.map((_, offset) => ((you ?? 0) + offset) % names.length);
  update(
    $("others"),
    ...clockwise.filter((seat) => seat !== you).map((seat) => seatPanel(news, seat)),
  );
  update($("own"), ...(you === null ? [] : [seatPanel(news, you, own)]));
  update(
    $("hand"),
    ...view.hand.map((code, at) =>
      own.card(code, `${code} #${at - view.hand.indexOf(code)}`, true),
    ),
  );
  $("hand").dataset.spot = `hand ${you}`;
  update(
    $("middle"),
    captioned("Stock", spot("stock", stack("stock", view.stock_count))),
    pile(news),
    captioned("Burned", spot("burned", stack("burned", view.burned.length))),
  );
  write("latest", news.story.slice(-3).join(" "));

  $("middle").hidden = $("latest").hidden = isOver;
  if ($("result").hidden === isOver) $("table").parentElement.scrollTop = 0;
  $("result").hidden = !isOver;
  const byPlace = isOver ? clockwise.toSorted((a, b) => view.places[a] - view.places[b]) : [];
  update(
    $("places"),
    ...byPlace.map((seat) =>
      make(
        "li",
        {},
        make("b", {}, ordinal(view.places[seat])),
        make("bdi", {}, names[seat]),
        make("small", {}, title(view, seat)),
      ),
    ),
  );
}

function pile({ view, demand }) {
  const shown = view.pile.slice(-PILE_CARDS_SHOWN).map((code) => face(code));
  // The card that counts may lie under many invisible ones.
  if (view.to_beat && !view.pile.slice(-PILE_CARDS_SHOWN).includes(view.to_beat))
    shown.unshift(face(view.to_beat));
  const order = view.direction === 1 ? "↻ clockwise" : "↺ anticlockwise";
  return make(
    "figure",
    { id: "pile" },
    spot("pile", ...(shown.length ? shown : [gap("empty pile")])),
    make(
      "figcaption",
      {},
      make("strong", { id: "demand" }, view.phase === "play" ? demandWords(demand) : "Swapping"),
      `Pile: ${view.pile.length} · ${order}`,
    ),
  );
}

const title = (view, seat) =>
  [
    seat === view.winner && "winner",
    seat === view.loser && "loser",
    view.resigned.includes(seat) && "resigned",
  ]
    .filter(Boolean)
    .join(" · ");

function seatPanel(news, seat, own) {
  const { view, names } = news;
  const player = view.players[seat],
    place = view.places[seat];
  const absence = whereabouts(
    news.people.find((person) => person.name === names[seat]),
    news,
  );
  const note =
    absence ||
    title(view, seat) ||
    (place && ordinal(place)) ||
    (seat === view.dealer ? "dealer" : "");

  function slot(code, number) {
    const isCovering = player.face_down_slots.includes(number);
    let card;
    if (code) card = own ? own.card(code, `${code} slot ${number}`, false) : face(code);
    else if (isCovering) card = own?.blind(number) ?? back(`face-down card ${number + 1}`);
    else card = gap("empty place");
    if (code) card.ariaLabel += isCovering ? ", face-up on a face-down card" : ", face-up";
    card.classList.toggle("covers", Boolean(code) && isCovering);
    return spot(`slot ${seat} ${number}`, card);
  }

  const hand = player.hand_count
    ? back(`${player.hand_count} in hand`, player.hand_count)
    : gap("no cards in hand");
  return make(
    "section",
    { className: view.awaiting.includes(seat) ? "seat awaited" : "seat", data: { seat } },
    make(
      "header",
      {},
      make("h2", {}, make("bdi", {}, names[seat]), own ? " (you)" : ""),
      make("small", {}, note),
    ),
    make("div", { className: "row" }, ...player.face_up.map(slot)),
    ...(own ? [] : [spot(`hand ${seat}`, hand)]),
  );
}
