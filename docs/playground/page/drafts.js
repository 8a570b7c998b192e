// Keeps the visitor's version of each starter in the browser, so that choosing another loses nothing.
import { $ } from "./dom.js";
import { write } from "./editor.js";

const PREFIX = "shithead playground: ";
const starter = $("starter");

// A browser may forbid storage, or have no room. The code then lasts only as long as the page.
const unsaved = new Map();

function recall(key) {
  try {
    return unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

const draftOf = (option) => recall(`code of ${option.value}`);
const chosen = () => starter.selectedOptions[0];

function keepDraft(code) {
  remember(`code of ${starter.value}`, code === chosen().dataset.code ? null : code);
  remember("starter", starter.value);
  showWhatIsEdited();
}

function showWhatIsEdited() {
  for (const option of starter.options)
    option.text = draftOf(option) === null ? option.value : `${option.value} (edited)`;
  $("reset").disabled = draftOf(chosen()) === null;
}

function showChosen() {
  write(draftOf(chosen()) ?? chosen().dataset.code);
  showWhatIsEdited();
}

// Calls `onReplaced` whenever other code takes the place of that in the editor.
export function offerStarters(onReplaced) {
  starter.value = recall("starter");
  if (!chosen()) starter.selectedIndex = 0;
  $("bots").value = recall("bots") || $("bots").defaultValue;
  showChosen();

  $("code").addEventListener("input", () => keepDraft($("code").value));
  $("bots").oninput = () => remember("bots", $("bots").value);
  starter.onchange = () => {
    remember("starter", starter.value);
    showChosen();
    onReplaced();
  };
  $("reset").onclick = () => {
    if (!confirm("Throw away your changes to this code?")) return;
    starter.focus(); // the button is about to be disabled
    keepDraft(null);
    starter.onchange();
  };
}
