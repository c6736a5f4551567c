// The file's first rows as a table, with each column's role above it.

import { count } from "../format.js";
import { byId, element, setText } from "../ui/dom.js";

/** @import { ReadArray } from "riemopt" */

/**
 * @typedef {NonNullable<ReadArray["fileColumns"]>[number]} FileColumn
 * @typedef {FileColumn["role"]} Role
 * @typedef {object} Head The top of a file.
 * @property {FileColumn[]} fileColumns
 * @property {string[][]} preview
 * @property {{ column: string, choices: Role[] }} [question] The column whose role the reader could not tell.
 */

/** @type {Record<Role, string>} */
export const ROLE_NAMES = {
  measurement: "Measurement",
  id: "Id",
  label: "Label",
  clock: "Clock",
  marker: "Marker",
  auxiliary: "Auxiliary",
  text: "Text",
};

/** The columns laid out at a time, so that a file with thousands is as quick as any other. */
const PAGE = 40;
/** The characters of a cell that are laid out. */
const LONGEST = 200;

/** @param {(index: number, role: Role) => void} onRole */
export function mountPreview(onRole) {
  const table = byId("preview-table");
  const scroller = byId("preview-scroller");
  const search = byId("column-search", HTMLInputElement);
  const [earlier, later] = ["columns-earlier", "columns-later"].map((id) => byId(id, HTMLButtonElement));
  /** @type {Head} */
  let head = { fileColumns: [], preview: [] };
  let first = 0;
  /** @type {Map<number, Role>} What each column was before it became a measurement, to go back to. */
  const former = new Map();

  const askedAt = () => head.fileColumns.findIndex(({ name }) => name === head.question?.column);

  /**
   * @param {number} index
   * @param {Role} role
   */
  function choose(index, role) {
    const before = head.fileColumns[index];
    if (before.role !== "measurement") former.set(index, before.role);
    onRole(index, role);
    head = {
      fileColumns: head.fileColumns.with(index, { ...before, role, why: "your choice" }),
      preview: head.preview,
    };
    draw();
  }

  /** @param {number} index */
  function roleControls(index) {
    const { name, role, why } = head.fileColumns[index];
    const id = `role-${index}`;
    const menu = element(
      "select",
      { id, "aria-label": `Role of ${name}` },
      ...Object.entries(ROLE_NAMES).map(([value, text]) => element("option", { value }, text)),
    );
    menu.value = role;
    menu.addEventListener("change", () => choose(index, /** @type {Role} */ (menu.value)));
    const box = element("input", { id: `use-${index}`, type: "checkbox", "aria-label": `Analyse ${name}` });
    box.checked = role === "measurement";
    box.addEventListener("change", () =>
      choose(index, box.checked ? "measurement" : (former.get(index) ?? "auxiliary")),
    );
    return [element("div", { class: "role" }, box, menu), element("small", {}, why)];
  }

  /** @param {number} index */
  function question(index) {
    const answers = (head.question?.choices ?? []).map((role) => {
      const button = element("button", { type: "button" }, ROLE_NAMES[role]);
      button.addEventListener("click", () => {
        choose(index, role);
        byId(`role-${index}`).focus({ preventScroll: true });
      });
      return button;
    });
    const group = { class: "answers", role: "group", "aria-label": `Role of ${head.question?.column}` };
    return [element("strong", {}, "Which is this?"), element("div", group, ...answers)];
  }

  function draw() {
    const { fileColumns, preview } = head;
    const wanted = search.value.trim().toLowerCase();
    const matches = [...fileColumns.keys()].filter((j) =>
      [fileColumns[j].name, fileColumns[j].role].some((text) => text.toLowerCase().includes(wanted)),
    );
    if (first >= matches.length) first = 0;
    const shown = matches.slice(first, first + PAGE);
    const asked = askedAt();
    /** @param {number} j */
    const look = (j) => ({ class: j === asked ? "asked" : `is-${fileColumns[j].role}` });
    /** @param {(j: number) => HTMLElement} cell */
    const row = (cell) => element("tr", {}, ...shown.map(cell));
    /** @type {(tag: "th" | "td", j: number, text?: string) => HTMLElement} */
    const textCell = (tag, j, text = "") =>
      element(tag, { ...look(j), title: text.slice(0, LONGEST) }, text.slice(0, LONGEST));

    const focused = table.contains(document.activeElement) && document.activeElement?.id;
    table.replaceChildren(
      element(
        "thead",
        {},
        row((j) => element("td", look(j), ...(j === asked ? question(j) : roleControls(j)))),
        row((j) => Object.assign(textCell("th", j, fileColumns[j].name), { scope: "col" })),
      ),
      element("tbody", {}, ...preview.map((cells) => row((j) => textCell("td", j, cells[j])))),
    );
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });

    const ticked = fileColumns.filter(({ role }) => role === "measurement").length;
    setText(
      byId("preview-title"),
      `The first rows. The numbers come from the ticked columns: ${count(ticked)} of ${count(fileColumns.length)}.`,
    );
    byId("column-pager").hidden = fileColumns.length <= PAGE;
    setText(
      byId("column-range"),
      shown.length > 0
        ? `${count(first + 1)}–${count(first + shown.length)} of ${count(matches.length)}`
        : "No column matches",
    );
    earlier.disabled = first === 0;
    later.disabled = first + PAGE >= matches.length;
  }

  /** @param {number} to */
  function turn(to) {
    first = to;
    draw();
    scroller.scrollLeft = 0;
  }
  earlier.addEventListener("click", () => turn(first - PAGE));
  later.addEventListener("click", () => turn(first + PAGE));
  search.addEventListener("input", () => turn(0));

  return {
    /** @param {Head} next */
    show(next) {
      head = next;
      const asked = askedAt();
      if (asked >= 0) {
        search.value = "";
        first = asked - (asked % PAGE);
      }
      byId("preview").hidden = false;
      draw();
      table.querySelector(".asked")?.scrollIntoView({ block: "nearest", inline: "center" });
    },

    names: () => head.fileColumns.map(({ name }) => name),

    clear() {
      byId("preview").hidden = true;
      head = { fileColumns: [], preview: [] };
      search.value = "";
      former.clear();
      turn(0);
    },

    /**
     * How `roles` refers to a column: by its name, unless another has the same.
     * @param {number} index
     */
    keyOf(index) {
      const names = head.fileColumns.map(({ name }) => name);
      if (names.indexOf(names[index]) === names.lastIndexOf(names[index])) return names[index];
      // A position must not read as some column's name.
      let position = String(index);
      while (names.includes(position)) position = `0${position}`;
      return position;
    },
  };
}
