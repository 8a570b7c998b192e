// A text area over a copy of its lines. The copy gives it its size, its numbers and its red line.
import { $ } from "./dom.js";

const area = $("code");

export function write(code) {
  area.value = code;
  drawLines();
  $("editor").scrollTo(0, 0);
}

function drawLines() {
  const row = (textContent) => Object.assign(document.createElement("div"), { textContent });
  $("lines").replaceChildren(...area.value.split("\n").map(row));
  area.ariaInvalid = false;
  area.scrollTo(0, 0); // it scrolled by itself before the copy grew
}

// Marks a line until the code changes. With `null`, no line is marked.
export function markLine(number) {
  drawLines();
  const row = number && $("lines").children[number - 1];
  if (!row) return;
  row.className = "pg-wrong";
  area.ariaInvalid = true;
  $("editor").scrollTo(0, row.offsetTop - $("editor").clientHeight / 2);
}

export function goToLine(number) {
  const end = area.value.split("\n", number).join("\n").length;
  area.setSelectionRange(end, end);
  area.focus({ preventScroll: true });
  $("lines").children[number - 1]?.scrollIntoView({ block: "center", inline: "start" });
}

// Enter keeps the indentation. Tab is left alone, so that a keyboard can leave the editor.
area.addEventListener("beforeinput", (event) => {
  if (event.inputType !== "insertLineBreak") return;
  const line = area.value.slice(0, area.selectionStart).split("\n").at(-1);
  const indent = line.match(/^\s*/)[0] + (/[:([{]\s*$/.test(line) ? "    " : "");
  // Unlike setRangeText, this command can be undone.
  if (indent && document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
});
area.addEventListener("input", drawLines);
