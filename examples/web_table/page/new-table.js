// The form that opens a table.
import { $, list, notify, warn } from "./dom.js";
import { rulesForm } from "./rules-form.js";
import { inPlayersWords, plain } from "./words.js";

const PATIENCE = 8000; // milliseconds

// Returns the server's answer or, having said what went wrong, nothing.
async function ask(path, rules) {
  const request = rules ? { method: "POST", body: JSON.stringify(rules) } : {};
  try {
    const answer = await (
      await fetch(path, { ...request, signal: AbortSignal.timeout(PATIENCE) })
    ).json();
    if (!answer.error) return answer;
    notify(inPlayersWords(answer.error));
  } catch {
    notify("The server does not answer. Try again in a moment.");
  }
}

export async function offerNewTable(onOpened) {
  const choices = await ask("options");
  if (!choices) return setTimeout(() => offerNewTable(onOpened), 2000);
  const offer = (id, names) =>
    $(id).replaceChildren(...names.map((name) => new Option(plain(name), name)));
  offer("preset", Object.keys(choices.presets));
  offer("new-level", choices.levels);
  $("new-level").value = "normal";
  $("host-name").value = localStorage.getItem("name") ?? "";

  let latest;
  const rules = rulesForm(choices, {
    powersUnder: async (rules) => (await ask("preview", rules))?.powers,
    async onChange(rules) {
      notify("");
      if ($("options").querySelector(":invalid"))
        return explain($("options").querySelector("input:invalid"));
      const request = (latest = ask("preview", rules));
      const preview = await request;
      if (preview && request === latest) list("preview", preview.lines);
    },
  });

  Object.assign($("create"), { hidden: false, noValidate: true });
  $("create").onsubmit = async (event) => {
    event.preventDefault();
    const invalid = $("create").querySelector("input:invalid");
    if (invalid) return explain(invalid);
    $("open").disabled = true; // a double click opens one table
    const answer = await ask(
      `tables/${$("size").valueAsNumber}?level=${$("new-level").value}`,
      rules(),
    );
    $("open").disabled = false;
    if (!answer) return;
    $("create").hidden = true;
    notify("");
    warn("");
    localStorage.setItem("name", $("host-name").value);
    onOpened(answer.table, $("host-name").value);
  };
}

// The browser would say nothing about a field that is folded away.
function explain(input) {
  if (input.closest("details")) input.closest("details").open = true;
  input.focus();
  const range = input.max ? `from ${input.min} to ${input.max}` : `of ${input.min} or more`;
  const label = input.labels[0].firstChild.textContent.trim();
  notify(
    input.type === "number" ? `${label}: give a whole number ${range}.` : "Give your name first.",
  );
}
