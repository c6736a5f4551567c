// The CSV files that the page exports.

import Papa from "papaparse";
import { isFormula, predict, transform, writeFilled } from "riemopt";
import { item } from "../arrays.js";
import { count, numbered } from "../format.js";
import { datasetOf } from "../run/source.js";
import { toDense } from "../scenes/completion-entries.js";

/** @import { CompleteResult, PcaResult, ReadEntries } from "riemopt" */
/** @import { Tensor } from "../arrays.js" */
/** @import { Race } from "../run/race.js" */
/** @import { Dataset } from "../run/source.js" */

/** @typedef {(string | number | boolean | undefined)[]} Row */

const MOST_FILLED = 20_000_000;
/** Cells written between two turns of the event loop. */
const CELLS_A_TURN = 50_000;

/** @param {Row[number]} cell */
function safe(cell) {
  if (typeof cell === "string") return isFormula(cell) ? `'${cell}` : cell;
  return Number.isNaN(cell) ? "" : cell;
}

/**
 * Text that could pass for a formula gets an apostrophe in front, and NaN becomes an empty cell.
 * @param {Row | undefined} header
 * @param {number} length
 * @param {(i: number) => Row} rowAt
 */
export async function toCsv(header, length, rowAt) {
  /** @type {(rows: Row[]) => string} */
  const lines = (rows) =>
    `${Papa.unparse(
      rows.map((row) => row.map(safe)),
      { newline: "\n" },
    )}\n`;
  const parts = header ? [lines([header])] : [];
  const size = Math.ceil(CELLS_A_TURN / rowAt(0).length);
  for (let at = 0; at < length; at += size) {
    if (at > 0) await new Promise((resolve) => setTimeout(resolve));
    const rows = Array.from({ length: Math.min(size, length - at) }, (_, i) => rowAt(at + i));
    parts.push(lines(rows));
  }
  // Without a byte order mark, Excel misreads anything but ASCII.
  const mark = parts.some((part) => /\P{ASCII}/u.test(part)) ? "\uFEFF" : "";
  return new Blob([mark, ...parts], { type: "text/csv" });
}

/** @param {Tensor} matrix */
export const matrixCsv = (matrix) => toCsv(undefined, matrix.shape[0], (i) => [...item(matrix, i)]);

/** @param {Race} race */
const dataOf = ({ choice }) => datasetOf(choice, new AbortController().signal);

/**
 * The columns that say which sample a row is: the file's own, under their own names. Without an id among them,
 * a sample's place in the file stands in.
 * @param {Dataset} dataset
 * @returns {{ name: string, at: (i: number) => string | number }[]}
 */
function namingColumns({ texts = [], ids, positions, labels, labelNames }) {
  const has = (/** @type {string} */ wanted) => texts.some(({ role }) => role === wanted);
  /** @type {ReturnType<typeof namingColumns>} */
  const columns = texts.map(({ name, values }) => ({ name, at: (i) => values[i] }));
  /** @type {(name: string) => string} */
  const unused = (name) => (texts.some((text) => text.name === name) ? unused(`${name}_`) : name);
  if (!has("id"))
    columns.unshift({ name: unused(ids ? "id" : "index"), at: (i) => ids?.[i] ?? positions?.[i] ?? i });
  if (labels && !has("label"))
    columns.push({ name: unused("label"), at: (i) => labelNames?.[labels[i]] ?? labels[i] });
  return columns;
}

/**
 * A row for each sample.
 * @param {Dataset} dataset
 * @param {string[]} names
 * @param {Tensor} values
 */
function sampleCsv(dataset, names, values) {
  const naming = namingColumns(dataset);
  return toCsv([...naming.map(({ name }) => name), ...names], values.shape[0], (i) => [
    ...naming.map(({ at }) => at(i)),
    ...item(values, i),
  ]);
}

/** @param {Race} race */
export async function scoresCsv(race) {
  const dataset = /** @type {Dataset} */ (await dataOf(race));
  const scores = await transform(/** @type {PcaResult} */ (race.problem.answer), dataset, { borrow: true });
  return sampleCsv(dataset, numbered("PC", scores.shape[1]), scores);
}

/** @param {Race} race */
export async function componentsCsv(race) {
  const { components, mean, scale } = /** @type {PcaResult} */ (race.problem.answer);
  const [rank, d] = components.shape;
  const names = (await dataOf(race))?.columns ?? numbered("column ", d);
  return toCsv(["column", "mean", "scale", ...numbered("PC", rank)], d, (j) => [
    names[j],
    mean.data[j],
    scale?.data[j] ?? 1,
    ...Array.from({ length: rank }, (_, k) => components.data[k * d + j]),
  ]);
}

/** @param {Race} race */
export async function filledCsv(race) {
  const given = /** @type {Dataset | ReadEntries} */ (await dataOf(race));
  const [n, d] = given.shape;
  if (n * d > MOST_FILLED) {
    throw new Error(
      `it would have ${count(n * d)} cells, past the limit of ${count(MOST_FILLED)}; export the results, which hold its factors`,
    );
  }
  const table = "values" in given ? asTable(given) : given;
  const filled = await predict(/** @type {CompleteResult} */ (race.problem.answer), table, { borrow: true });
  const { file, readOptions } = race.choice.loaded ?? {};
  if (file && table.fileColumns) {
    const bytes = await writeFilled(file, { ...filled, positions: table.positions }, readOptions);
    return new Blob([bytes], { type: "text/csv" });
  }
  return sampleCsv(table, table.columns ?? numbered("column ", d), filled);
}

/**
 * @param {ReadEntries} entries
 * @returns {Dataset}
 */
const asTable = (entries) => ({
  ...toDense(entries),
  columns: entries.colIds,
  texts: [{ name: entries.columns?.[0] ?? "id", role: "id", values: entries.rowIds }],
});

/**
 * A row for each drawn iterate, and for each of the solvers' own checks on all the data.
 * @param {Race} race
 */
export function historyCsv({ tracks }) {
  const numbers = /** @type {const} */ ([
    "iteration",
    "passes",
    "seconds",
    "cost",
    "gap",
    "gradNorm",
    "estimateError",
  ]);
  const rows = tracks.flatMap((track) => {
    const iterates = track.frames.map((frame) => ({ ...frame, kind: "iterate", earlyExit: "" }));
    const checks = (track.result?.history ?? []).map((check) => ({
      ...check,
      kind: "check",
      gap: track.gap(check.cost),
      estimateError: "",
    }));
    return [...iterates, ...checks].map((row) => [
      track.solver.id,
      row.kind,
      ...numbers.map((key) => row[key]),
      row.earlyExit,
    ]);
  });
  return toCsv(["solver", "kind", ...numbers, "earlyExit"], rows.length, (i) => rows[i]);
}
