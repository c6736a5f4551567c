// Writers for the files that the page exports.

/** @import { Tensor } from "../arrays.js" */
/** @import { Race } from "../run/race.js" */

import { items } from "../arrays.js";
import { encodeLink } from "../state/link.js";

/**
 * NumPy's format, version 1.0, with the data aligned to 64 bytes as it asks.
 * @param {Tensor} array
 */
export function toNpy({ data, shape }) {
  const fields = `{'descr': '<f8', 'fortran_order': False, 'shape': (${shape.join(", ")},), }`;
  const header = `${fields.padEnd(64 * Math.ceil((fields.length + 11) / 64) - 11)}\n`;
  const magic = Uint8Array.of(0x93, ...new TextEncoder().encode("NUMPY"), 1, 0);
  return new Blob([magic, Uint16Array.of(header.length), header, data.slice()]);
}

/**
 * For numbers and the page's own words only: nothing is quoted. NaN becomes an empty cell.
 * @param {ArrayLike<string | number | boolean>[]} rows
 */
const toCsv = (rows) =>
  new Blob(
    rows.map((row) => `${Array.from(row, (cell) => (Number.isNaN(cell) ? "" : cell)).join(",")}\n`),
    { type: "text/csv" },
  );

/** @param {Tensor} matrix */
export const matrixCsv = (matrix) => toCsv(items(matrix));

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
  return toCsv([["solver", "kind", ...numbers, "earlyExit"], ...rows]);
}

/**
 * The answer, each finished solver's result, and the settings that gave them. Files of every version must
 * stay readable.
 * @param {Race} race
 */
export function resultJson({ choice: { scene, settings, loaded }, problem, tracks }) {
  const record = {
    format: "riemopt-result",
    version: 1,
    scene: scene.id,
    link: encodeLink(scene, settings),
    settings,
    source: loaded
      ? { name: loaded.name, shape: loaded.dataset.shape, options: loaded.options }
      : "generated",
    answer: problem.answer,
    race: tracks.flatMap(({ result }) => result ?? []),
  };
  const text = JSON.stringify(record, (_, value) => (value instanceof Float64Array ? [...value] : value));
  return new Blob([text, "\n"], { type: "application/json" });
}
