// Ids and labels, as text and as indices.

import { RiemoptError } from "../error.js";
import { quote } from "./faults.js";
import { MAX_NAMES } from "./limits.js";

/**
 * A whole number is the same id however it is printed: 3, 3.0 or 3.000e+00.
 * @param {string} cell
 */
export function tidy(cell) {
  const text = cell.trim();
  if (!text.includes(".") && !text.includes(",")) return text;
  const value = /^-?\d+[.,](0+|\d+e[-+]\d+)$/i.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  return Number.isSafeInteger(value) ? String(value) : text;
}

/** @param {string[]} cells */
export function numbered(cells) {
  const names = new Names();
  const labels = new Int32Array(cells.length);
  for (let row = 0; row < cells.length; row++) labels[row] = names.indexOf(cells[row]);
  return { labels, labelNames: names.list, doubts: names.doubts() };
}

/** Numbers the different names in order of first appearance. */
export class Names {
  /** @type {string[]} */
  list = [];
  /** @type {Map<string, number>} */
  #indices = new Map();

  /** @param {string} cell */
  indexOf(cell) {
    return this.#indices.get(cell) ?? this.#add(cell);
  }

  /** @param {string} cell */
  #add(cell) {
    if (this.#indices.size >= MAX_NAMES - 1) {
      throw new RiemoptError(
        "too-large",
        "there are more than 16 million different ids or labels; use fewer",
      );
    }
    const name = tidy(cell);
    const plain = name.normalize("NFKC"); // one text, however its accents and widths are encoded
    const index = this.#indices.get(plain) ?? this.list.push(name) - 1;
    this.#indices.set(plain, index).set(cell, index);
    return index;
  }

  /** Names that differ only in case or a last full stop may be one, mistyped, or two, as "A" and "a" can be. */
  doubts() {
    /** @type {Map<string, string>} */
    const seen = new Map();
    for (const name of this.list) {
      const folded = name.toLowerCase().replace(/\.$/, "");
      const twin = seen.get(folded);
      if (twin)
        return [
          `${quote(twin)} and ${quote(name)} are taken as different; if they are one, spell them alike`,
        ];
      seen.set(folded, name);
    }
    return [];
  }
}
