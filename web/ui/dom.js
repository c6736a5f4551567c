// Building and finding elements. Strings always become text, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * An element of index.html.
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function byId(id, kind) {
  const node = document.getElementById(id);
  if (!(node instanceof (kind ?? HTMLElement))) throw new Error(`index.html has no suitable #${id}`);
  return /** @type {Kind} */ (node);
}

/**
 * Sets text only if it differs, which spares a layout and a screen reader's repeating it.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {import("../solvers.js").Solver} solver */
export const swatch = ({ colour }) =>
  element("span", { class: "swatch", style: `color: var(--solver-${colour})` });

/**
 * Fills a container with radio buttons.
 * @param {HTMLElement} container
 * @param {[value: string, ...label: (Node | string)[]][]} options
 * @param {(value: string) => void} choose
 * @returns {(value: string) => void} Shows a value as chosen.
 */
export function radios(container, options, choose) {
  const inputs = options.map(([value]) => element("input", { type: "radio", name: container.id, value }));
  for (const input of inputs) input.addEventListener("change", () => choose(input.value));
  container.replaceChildren(...options.map(([, ...label], i) => element("label", {}, inputs[i], ...label)));
  return (value) => {
    for (const input of inputs) input.checked = input.value === value;
  };
}
