/** What a spreadsheet would take for a formula. Papa Parse's own pattern misses text of several lines. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;
/** A signed number in any notation, or a lone dash: a spreadsheet has nothing to run in these. */
const HARMLESS = /^([-+]([.,]?\d[\d.,'’ \u00a0\u202f]*(e[-+]?\d+)?%?)?)?$/i;

/**
 * Whether a spreadsheet would run a cell, unless an apostrophe is put in front. A plain number such as -1 is safe.
 * @param {string} cell
 */
export const isFormula = (cell) => FORMULA.test(cell) && !HARMLESS.test(cell.trim());
