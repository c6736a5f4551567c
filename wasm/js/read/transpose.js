// Files that hold one sample a column, as gene tables do.

import { gather } from "./gather.js";
import { isLabelName } from "./hints.js";
import { numbered } from "./names.js";

/**
 * @import { Outline } from "./outline.js"
 * @import { Found, ReadSettings } from "./types.js"
 * @typedef {NonNullable<Found["texts"]>} Texts
 */

/**
 * The rows of text between a table's header and its numbers, which describe the columns that are used.
 * @param {Outline} plan
 * @param {Found} found
 * @returns {Texts}
 */
export function annotationsOf({ annotations, columns }, found) {
  const places = new Map(columns.map(({ name, index }) => [name, index]));
  const used = found.columns ?? [];
  const measured = columns.filter(({ index }) => found.fileColumns?.[index]?.role === "measurement");
  const inOrder = measured.length === used.length && measured.every(({ name }, k) => name === used[k]);
  const indices = inOrder ? measured.map(({ index }) => index) : used.map((name) => Number(places.get(name)));
  return annotations.map((cells) => ({
    name: cells[0].trim(),
    role: "text",
    values: indices.map((index) => cells[index] ?? ""),
  }));
}

/**
 * @param {Found} found with two axes
 * @param {Texts} annotations
 * @param {ReadSettings["labels"]} wanted
 * @returns {Found}
 */
export function transposed(found, annotations, wanted) {
  const { columns, ids, labels, labelNames, positions, texts, ...rest } = found;
  const [rows, cols] = found.shape;
  let { data } = found;
  let names = ids;
  const isWanted = (/** @type {string} */ name) =>
    wanted === undefined ? isLabelName(name) : name === wanted;
  const described = [...annotations];
  // Labels that are numbers were read as a row of the data.
  const row = rows > 1 ? (ids?.findIndex(isWanted) ?? -1) : -1;
  if (ids && row >= 0) {
    described.push({
      name: ids[row],
      role: "text",
      values: Array.from(data.subarray(row * cols, (row + 1) * cols), String),
    });
    data = data.copyWithin(row * cols, (row + 1) * cols).subarray(0, -cols);
    names = ids.toSpliced(row, 1);
  }
  const groups = (/** @type {Texts[number]} */ { values }) =>
    new Set(values).size > 1 && new Set(values).size < cols;
  const label =
    described.find(({ name }) => isWanted(name)) ??
    (wanted === undefined ? described.find(groups) : undefined);
  if (label) label.role = "label";
  const { doubts, ...labelling } = label ? numbered(label.values) : { doubts: [] };
  const shape = [cols, data.length / cols];
  return {
    ...rest,
    data: gather(data, shape, [1, cols]),
    shape,
    leftOut: [
      ...(found.leftOut ?? []),
      ...described.map(({ name, role }) => ({ name, reason: role === "label" ? "labels" : "text" })),
    ],
    ...(names && { columns: names }),
    ...(columns && { ids: columns }),
    ...(texts && { texts: [{ name: "sample", role: "id", values: columns ?? [] }, ...described] }),
    ...labelling,
  };
}
