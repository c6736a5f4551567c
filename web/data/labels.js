// Two files opened together: the data, and a label for each of its samples.

import Papa from "papaparse";
import { read } from "riemopt";
import { count } from "../format.js";

/** @import { Dataset } from "../run/source.js" */

/**
 * @typedef {object} LabelFile
 * @property {string} name
 * @property {string[]} values The first may be a header.
 * @property {string[]} [ids] The column before the labels, if there is one.
 */

/** A list of labels is parsed on the page's own thread. */
const MOST_BYTES = 50e6;

/**
 * Tells the data from its labels.
 * @param {File[]} files
 * @returns {Promise<{ file: File, labels?: LabelFile }>}
 */
export async function sortOut(files) {
  if (files.length === 1) return { file: files[0] };
  const advice = "open one file, or a data file with a list of its labels";
  if (files.length > 2) throw new Error(`that is ${files.length} files; ${advice}`);
  const bySize = files.toSorted((a, b) => a.size - b.size);
  for (const [k, candidate] of bySize.entries()) {
    const labels = await labelsIn(candidate);
    if (labels) return { file: bySize[1 - k], labels };
  }
  throw new Error(`neither “${files[0].name}” nor “${files[1].name}” is a list of labels; ${advice}`);
}

/**
 * A list of labels is one row or one column, perhaps after a column of ids. Fractions are not labels.
 * @param {File} file
 * @returns {Promise<LabelFile | undefined>}
 */
async function labelsIn(file) {
  if (file.size > MOST_BYTES) return;
  let rows = await rowsIn(file);
  if (rows.length === 1) rows = rows[0].map((cell) => [cell]);
  const width = rows[0]?.length;
  if (!(width <= 2) || rows.some((row) => row.length !== width)) return;
  const values = rows.map((row) => row[width - 1].trim());
  if (values.some((value) => Number(value) % 1)) return;
  return { name: file.name, values, ids: width === 2 ? rows.map(([id]) => id.trim()) : undefined };
}

/**
 * `read` wants numbers, so text, which may hold none, is split here.
 * @param {File} file
 * @returns {Promise<string[][]>} None if it cannot be read.
 */
async function rowsIn(file) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    if (/^\s*\[/.test(text)) return [JSON.parse(text).flat().map(String)];
    return Papa.parse(text.trimEnd(), { delimitersToGuess: [",", ";", "\t"] }).data;
  } catch {
    const array = await read(file, { as: "samples" }).catch(() => undefined);
    return array?.shape.includes(1) ? [Array.from(array.data, String)] : [];
  }
}

/**
 * Throws unless there is one label for each sample.
 * @template {Dataset & Pick<import("riemopt").ReadArray, "texts">} Data
 * @param {Data} dataset
 * @param {LabelFile} labelFile
 * @returns {Data}
 */
export function labelled(dataset, { name, values, ids }) {
  const [n] = dataset.shape;
  // One line more is a header only if it is unlike the labels: a word that is not used again.
  const hasHeader = Number.isNaN(Number(values[0])) && values.lastIndexOf(values[0]) === 0;
  const isPandas = ids?.[0] === "";
  const start = values.length === n + 1 && (hasHeader || isPandas) ? 1 : 0;
  if (values.length - start !== n) {
    throw new Error(
      `“${name}” has ${count(values.length)} lines of labels, but there are ${count(n)} samples`,
    );
  }
  let texts = values.slice(start);
  if (ids) {
    const byId = new Map(texts.map((text, i) => [ids[start + i], text]));
    const own = isPandas && !dataset.ids ? texts.map((_, i) => String(i)) : dataset.ids;
    if (byId.size < n || !own?.every((id) => byId.has(id)))
      throw new Error(`“${name}” has two columns, and the first does not hold the samples’ ids`);
    texts = own.map((id) => byId.get(id) ?? "");
  }
  const labelNames = [...new Set(texts)];
  const codes = new Map(labelNames.map((text, code) => [text, code]));
  const column = start === 1 && !isPandas ? values[0] : "label";
  return {
    ...dataset,
    labels: Int32Array.from(texts, (text) => codes.get(text) ?? 0),
    labelNames,
    texts: [...(dataset.texts ?? []), { name: column, role: "label", values: texts }],
  };
}
