export const $ = (id) => document.getElementById(id);

// Strings become text nodes, never markup, so a player's name cannot turn into HTML.
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
