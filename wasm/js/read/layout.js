// Gives the array that a file holds the shape that was asked for.

import { badFile } from "./faults.js";
import { gather } from "./gather.js";

/**
 * @import { Found, Layout, ReadSettings } from "./types.js"
 * @typedef {{ layout: Layout, n: number, d: number, strides: number[] }} View
 */

/**
 * @param {Found} found
 * @returns {Found}
 */
export function asSamples(found) {
  if (found.shape.length === 3) {
    throw badFile(`the array's shape is [${found.shape}], but a table has two axes; read it as matrices`, {
      option: "as",
      choices: ["matrices"],
    });
  }
  const [rows, cols = 1] = checkedShape(found, [1, 2], "a table has two axes, one sample a row");
  return { ...found, shape: [rows, cols] };
}

/**
 * @param {Found} found
 * @param {ReadSettings} settings
 * @returns {Found}
 */
export function asMatrices(found, settings) {
  const shape = checkedShape(found, [2, 3], "matrices need three axes, or a table's two");
  const { layout, n, d, strides } = chooseView(found, viewsOf(shape), settings.layout);
  const inOrder = layout === "flat" || layout === "stacked";
  const { labels, ids, positions, texts, ...rest } = found;
  // A stacked matrix is labelled by its first row. Its rows' ids name channels, not matrices.
  const firstRows = layout === "stacked" ? labels?.filter((_, i) => i % d === 0) : undefined;
  return {
    ...rest,
    data: inOrder ? found.data : gather(found.data, [n, d, d], strides),
    shape: [n, d, d],
    layout,
    ...(layout === "flat"
      ? { labels, ids, ...(positions && { positions }), ...(texts && { texts }) }
      : { labels: firstRows, labelNames: firstRows && found.labelNames }),
  };
}

/**
 * Whether a table's numbers are symmetric matrices in some layout, and not merely gaps or zeros.
 * @param {Found} found
 */
export function holdsMatrices({ data, shape }) {
  if (shape.length !== 2 || data.subarray(0, 4096).some(Number.isNaN)) return false;
  const hasDiagonal = (/** @type {View} */ { d, strides: [, down, across] }) =>
    Array.from({ length: d }, (_, i) => data[i * (down + across)]).filter((value) => value > 0).length >
    d / 2;
  return viewsOf(shape).some((view) => view.d > 1 && hasDiagonal(view) && symmetricShare(data, view) > 0.5);
}

/**
 * @param {Found} found
 * @param {number[]} axes the counts allowed
 * @param {string} need
 */
function checkedShape({ data, shape }, axes, need) {
  if (data.length === 0) throw badFile(`the array is empty: its shape is [${shape}]`);
  if (!axes.includes(shape.length)) throw badFile(`the array's shape is [${shape}], but ${need}`);
  return shape;
}

/**
 * The different ways in which a shape can hold square matrices.
 * @param {number[]} shape
 */
function viewsOf([rows, cols, depth]) {
  const side = Math.sqrt(cols);
  /** @type {(View | false)[]} */
  const views =
    depth === undefined
      ? [
          Number.isInteger(side) && { layout: "flat", n: rows, d: side, strides: [cols, side, 1] },
          rows % cols === 0 && {
            layout: "stacked",
            n: rows / cols,
            d: cols,
            strides: [cols * cols, cols, 1],
          },
          cols % rows === 0 && { layout: "side-by-side", n: cols / rows, d: rows, strides: [rows, cols, 1] },
        ]
      : [
          cols === depth && { layout: "stacked", n: rows, d: cols, strides: [cols * cols, cols, 1] },
          rows === cols && { layout: "last-axis", n: depth, d: rows, strides: [1, rows * depth, depth] },
        ];
  return views.filter((view) => view !== false);
}

/**
 * @param {Found} found
 * @param {View[]} views
 * @param {Layout} [wanted]
 */
function chooseView({ data, shape }, views, wanted) {
  const size = `the ${shape.join("×")} numbers`;
  // A lone matrix, or a list of numbers, reads the same in several layouts.
  const isNew = (/** @type {View} */ { n, d }, /** @type {number} */ k) =>
    !((n === 1 || d === 1) && views.slice(0, k).some((view) => view.d === d));
  const distinct = wanted
    ? views.filter(({ layout }) => layout === wanted)
    : views.filter((view, k) => isNew(view, k) && (view.d > 1 || view.layout !== "side-by-side"));
  const scores = distinct.map((view) => symmetricShare(data, view));
  const best = Math.max(...scores);
  const isUsual = (/** @type {View} */ { layout }) => layout === wanted || layout !== "side-by-side";
  const likely = best > 0.5 ? distinct.filter((_, k) => scores[k] === best) : distinct.filter(isUsual);
  if (likely.length === 1) return likely[0];
  if (likely.length === 0) {
    const layouts = wanted ? `in the layout "${wanted}"` : "(d² numbers a row, or blocks of d rows of d)";
    throw badFile(`${size} are not square matrices ${layouts}; read it as "samples" or as a "recording"`, {
      option: "as",
      choices: ["samples", "recording"],
    });
  }
  const readings = likely.map(({ layout, n, d }) => `${n} of ${d}×${d} ("${layout}")`).join(" or ");
  throw badFile(`${size} could be matrices in several ways: ${readings}; set layout`, {
    option: "layout",
    choices: likely.map(({ layout }) => layout),
  });
}

/**
 * The share of the first matrices that are roughly symmetric, with a positive diagonal.
 * @param {Float64Array} data
 * @param {View} view
 */
function symmetricShare(data, { n, d, strides: [next, down, across] }) {
  const [count, corner] = [Math.min(n, 64), Math.min(d, 64)];
  let symmetric = 0;
  for (let k = 0; k < count; k++) {
    const entry = (/** @type {number} */ i, /** @type {number} */ j) =>
      data[k * next + i * down + j * across];
    let holds = true;
    for (let i = 0; i < corner; i++) {
      holds &&= !(entry(i, i) < 0);
      for (let j = 0; j < i; j++) {
        holds &&= !(Math.abs(entry(i, j) - entry(j, i)) > 1e-3 * Math.sqrt(entry(i, i) * entry(j, j)));
      }
    }
    if (holds) symmetric++;
  }
  return symmetric / count;
}
