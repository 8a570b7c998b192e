// All around the game: who is here, the score, the story, and coming and going.
import { $, list, make, notify, singleClick, update } from "./dom.js";
import { plain } from "./words.js";

// How a person stands, if there is anything to say.
export function whereabouts(person, { view, names }) {
  const playing = view && view.phase !== "over" && view.players[names.indexOf(person.name)]?.zone;
  if (person.bot) return view ? "" : "or a friend";
  if (person.left || person.away)
    return `${person.left ? "left" : "away"}${playing && person.stand_in ? ", a bot plays" : ""}`;
  if (!names.includes(person.name))
    return person.next_game ? "in the next game" : "waits for a seat";
  return "";
}

export function showPeople(news, send) {
  const { view, you, seat, game } = news;
  const me = news.people.find((person) => person.name === you && !person.left);
  const isOver = view?.phase === "over";
  const asking = (request, question) => () => {
    notify("");
    if (!question || confirm(question)) send(request);
  };

  $("score").classList.toggle("blank", !news.people.some((person) => person.games));
  update(
    $("people"),
    ...news.people.map((person) =>
      make(
        "tr",
        {},
        make(
          "th",
          { scope: "row" },
          make("bdi", {}, person.name),
          " ",
          make(
            "small",
            {},
            [person === me && "you", person.name === news.host && "host", whereabouts(person, news)]
              .filter(Boolean)
              .join(" · "),
          ),
        ),
        ...[person.games, person.won, person.lost].map((count) => make("td", {}, count)),
      ),
    ),
  );

  update($("level"), ...news.levels.map((level) => new Option(plain(level), level)));
  if ($("level").value !== news.level) $("level").value = news.level;
  $("level").disabled = !me || you !== news.host;
  $("level").onchange = () => send({ do: "level", level: $("level").value });

  list("rules", news.rules);
  list("story", news.story?.toReversed() ?? []);
  if ($("history").hidden === Boolean(view) || !view) $("rule-book").open = !view;
  $("history").hidden = !view;

  $("join").hidden = Boolean(me);
  $("name").hidden = $("name").disabled = you !== null;
  $("join").onsubmit = (event) => {
    event.preventDefault();
    if (!you) localStorage.setItem("name", $("name").value);
    asking({ do: "join", name: $("name").value })();
  };
  Object.assign($("deal"), {
    hidden: !me || (view && !isOver) || news.ready.includes(you),
    textContent: view ? "Next game" : "Deal",
    onclick: singleClick(asking({ do: "deal", game })),
  });
  const idle = me && !news.idle.includes(you) ? news.idle : [];
  update(
    $("idle"),
    ...idle.map((name) =>
      make(
        "button",
        { onclick: singleClick(asking({ do: "replace", name })) },
        "Go on without ",
        make("bdi", {}, name),
      ),
    ),
  );
  const isIn = view && !isOver && view.players[seat]?.zone;
  Object.assign($("resign"), {
    hidden: !isIn,
    onclick: asking({ do: "resign", game }, "Resign from this game?"),
  });
  Object.assign($("leave"), {
    hidden: !me,
    onclick: asking({ do: "leave" }, isIn && "Leave? A bot will finish your game."),
  });
}
