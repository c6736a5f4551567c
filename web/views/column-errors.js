// Each column's error on held-out entries, beside that of its mean.

import { count, number, some } from "../format.js";
import { colour } from "../ui/theme.js";
import { fillBox, MOST_ROWS, PAD, ROW, roomFor, writeNames } from "./labelled.js";

/** @typedef {{ name: string, error: number, baseline: number }} Column */

/** A bar ends at this multiple of the mean's error, so that one bad column does not shrink the rest. */
const LONGEST = 2;

/** @param {Column} column */
const ratioOf = ({ error, baseline }) => (error === baseline ? 1 : error / baseline);

/** @param {Column} column */
const lengthOf = (column) => Math.min(ratioOf(column), LONGEST);

/**
 * All the columns, or an even spread of them from the best predicted to the worst.
 * @param {Column[]} columns
 */
function shownOf(columns) {
  if (columns.length <= MOST_ROWS) return columns;
  const ranked = columns.toSorted((a, b) => ratioOf(a) - ratioOf(b));
  return Array.from(
    { length: MOST_ROWS },
    (_, k) => ranked[Math.round((k * (ranked.length - 1)) / (MOST_ROWS - 1))],
  );
}

/** @type {import("./view.js").View<{ columns: Column[] }>} */
export const columnErrors = {
  title: "Error in each column",
  wide: true,
  still: true,
  caption: ({ columns: { length } }) =>
    `Root mean square error on hidden entries, in each column’s own units. The thin bar is the fit’s, drawn up to twice as long as the wide bar, which is that of filling in the column’s mean.${length > MOST_ROWS ? ` These ${MOST_ROWS} of ${count(length)} columns run evenly from the best predicted to the worst.` : ""}`,
  describe: ({ columns }) =>
    `Errors: ${some(shownOf(columns).map(({ name, error, baseline }) => `${name} ${number(error)} against ${number(baseline)}`))}.`,
  height: (_, { columns }) => 2 * PAD + ROW * (1 + Math.min(columns.length, MOST_ROWS)),
  mount: (surface) => (data) => {
    const columns = shownOf(data.columns);
    const names = columns.map(({ name }) => name);
    const room = roomFor(surface, names, 0.3 * surface.width);
    const [left, top] = [PAD + room + 6, PAD + ROW];
    writeNames(surface, names, { x: left - 6, top, step: ROW, room });

    let right = surface.width - PAD;
    for (const [key, title, ink, alpha] of /** @type {const} */ ([
      ["baseline", "Mean", "muted", 0.25],
      ["error", "Fit", "ink", 1],
    ])) {
      const texts = [title, ...columns.map((column) => number(column[key]))];
      for (const [k, text] of texts.entries())
        surface.text(text, [right, PAD + (k + 0.5) * ROW], { align: "right", fill: colour(ink) });
      fillBox(surface, [right - roomFor(surface, [title], 90) - 12, PAD + ROW / 2 - 4, 8, 8], "field", alpha);
      right -= Math.max(roomFor(surface, texts, 90), 40) + 12;
    }

    const unit = (right - left) / Math.max(...columns.map(lengthOf), 1);
    for (const [k, column] of columns.entries()) {
      const y = top + (k + 0.5) * ROW;
      fillBox(surface, [left, y - 8, unit, 16], "field", 0.25);
      fillBox(surface, [left, y - 4, Math.max(unit * lengthOf(column), 1), 8], "field");
    }
  },
};
