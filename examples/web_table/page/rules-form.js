// The house-rules form. It is built from the JSON Schema, so a new option needs no change here.
import { make } from "./dom.js";

// Fills `container` with controls that edit `rules` in place.
export function showRulesForm(container, schema, rules) {
  const controls = Object.entries(schema.$defs.RuleSet.properties).map(([key, option]) => {
    const help = make("small", {}, option.description);
    if (option.type === "object") {
      return make("div", {}, option.title, help, powersEditor(schema.$defs, rules[key]));
    }
    const input = make("input", option.type === "boolean"
      ? { name: key, type: "checkbox", checked: rules[key] }
      : { name: key, type: "number", value: rules[key], min: option.minimum, max: option.maximum });
    input.onchange = () => {
      rules[key] = option.type === "boolean" ? input.checked : input.valueAsNumber;
    };
    return make("label", { className: "option" }, input, option.title, help);
  });
  container.replaceChildren(...controls);
}

function powersEditor(definitions, powers) {
  const editor = make("div", {});
  const checkbox = (rank, power) => make("label", {}, make("input", {
    type: "checkbox",
    checked: powers[rank].includes(power),
    onchange: ({ target }) => {
      powers[rank] = powers[rank].filter((each) => each !== power).concat(target.checked ? power : []);
    },
  }), power.replace("_", " "));
  const row = (rank) => make("fieldset", {}, make("legend", {}, `Rank ${rank}`),
    ...definitions.Power.enum.map((power) => checkbox(rank, power)),
    make("button", { type: "button", onclick: () => { delete powers[rank]; draw(); } }, "Remove"));
  const draw = () => editor.replaceChildren(
    ...Object.keys(powers).map(row),
    make("select", {
      ariaLabel: "Change a rank's powers",
      onchange: ({ target }) => { powers[target.value] ??= []; draw(); },
    }, ...["Change a rank…", ...definitions.Rank.enum].map((rank) => new Option(rank))));
  draw();
  return editor;
}
