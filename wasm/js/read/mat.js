// The arrays in a MATLAB file's variables, named as MATLAB would index them: data.trials{2}.

import { checkedCount } from "../arrays.js";
import { RiemoptError } from "../error.js";
import { badFile, quote } from "./faults.js";
import { fromColumnMajor } from "./items.js";
import { checkFileSize, checkPartCount, MAX_LINE } from "./limits.js";
import { countOf } from "./mat-elements.js";
import { unreadable } from "./members.js";

/**
 * @import { MatArray, MatValue, MatVariable } from "./mat-elements.js"
 * @import { Found, Member } from "./types.js"
 */

const NOT_READ = {
  complex: "is complex; only real numbers are supported",
  sparse: "is sparse; save full(A) or, for entries, [i j v] from find(A)",
  object:
    "is a MATLAB object, such as a table or string; convert it with table2array, cellstr or double, or use writetable",
};

/**
 * @param {MatVariable[]} variables
 * @returns {Promise<Member[]>}
 */
export async function matMembers(variables) {
  const lists = [];
  for (const { name, dims, value } of variables) {
    if (dims) {
      lists.push([numbers(name, dims, async () => [/** @type {MatArray} */ (await value())])]);
      continue;
    }
    // A damaged variable is refused outright: passed over, it could leave another as the only choice.
    lists.push(membersOf(name, await value()));
  }
  return lists.flat();
}

/**
 * @param {string} name
 * @param {MatValue} value
 * @returns {Member[]}
 */
function membersOf(name, value) {
  switch (value.kind) {
    case "numbers":
      return [numbers(name, value.dims, async () => [value])];
    case "chars":
      return [text(name, value.dims[0] === 1 ? [] : [value.dims[0]], () => linesOf(value))];
    case "cell":
      return listOf(name, value.cells, (k) => `${name}{${k + 1}}`);
    case "struct":
      return value.fields.flatMap((field, f, { length }) => {
        const cells = Array.from(
          { length: value.cells.length / length },
          (_, k) => value.cells[k * length + f],
        );
        if (cells.length === 1) return membersOf(`${name}.${field}`, cells[0]);
        return listOf(`${name}.${field}`, cells, (k) => `${name}(${k + 1}).${field}`);
      });
    default: {
      const code = value.kind === "complex" ? "complex" : "bad-file";
      return [unreadable(name, new RiemoptError(code, `${quote(name)} ${NOT_READ[value.kind]}`))];
    }
  }
}

/**
 * A cell array, or one field of a struct array. Cells that are alike make one array, with a first axis for them.
 * @param {string} name
 * @param {MatValue[]} cells
 * @param {(index: number) => string} nameOf
 * @returns {Member[]}
 */
function listOf(name, cells, nameOf) {
  const parts = () => cells.flatMap((cell, k) => membersOf(nameOf(k), cell));
  const arrays = cells.filter((cell) => "dims" in cell);
  if (cells.length === 0 || arrays.length < cells.length) return parts();
  const isLine = (/** @type {MatArray} */ { kind, dims }) =>
    countOf(dims) === 0 || (kind === "chars" && dims[0] === 1);
  if (arrays.every(isLine))
    return [text(name, [arrays.length], () => arrays.map((line) => linesOf(line)[0] ?? ""))];
  const { dims } = arrays[0];
  const isAlike = (/** @type {MatArray} */ array) =>
    array.kind === "numbers" &&
    array.dims.length === dims.length &&
    array.dims.every((size, k) => size === dims[k]);
  if (!arrays.every(isAlike)) return parts();
  const shape = arrays.length === 1 ? dims : [arrays.length, ...dims.filter((size) => size !== 1)];
  return [{ ...numbers(name, shape, async () => arrays), parts }];
}

/**
 * @param {string} name
 * @param {number[]} shape
 * @param {() => Promise<MatArray[]>} blocks that fill it, in order
 * @returns {Member}
 */
function numbers(name, shape, blocks) {
  /** @returns {Promise<Found>} */
  async function load() {
    const count = checkedCount(shape, quote(name));
    const arrays = await blocks();
    const [data, size] = [new Float64Array(count), count / arrays.length];
    for (const [k, { items, dims }] of arrays.entries()) {
      fromColumnMajor(items(), dims, data.subarray(k * size, (k + 1) * size));
    }
    return { data, shape, precision: arrays.some(({ single }) => single) ? 2 ** -23 : undefined };
  }
  // MATLAB gives everything two axes, but a vector or scalar is seldom the data, and an empty array never.
  const axes = countOf(shape) === 0 ? [] : shape.length === 2 ? shape.filter((size) => size !== 1) : shape;
  return { name, shape: axes, load, texts: async () => Array.from((await load()).data, String) };
}

/**
 * @param {string} name
 * @param {number[]} shape
 * @param {() => string[]} texts
 * @returns {Member}
 */
function text(name, shape, texts) {
  const load = () => {
    throw badFile(`${quote(name)} is text, not numbers`);
  };
  return { name, shape, isText: true, load, texts };
}

/**
 * The rows of a character matrix, without their padding.
 * @param {MatArray} chars
 */
function linesOf({ dims, items }) {
  if (checkFileSize(countOf(dims), MAX_LINE, "the text") === 0) return [];
  const lines = new Array(checkPartCount(dims[0])).fill("");
  for (const [at, code] of items().entries()) {
    if (code > 0 && code <= 0x10ffff) lines[at % lines.length] += String.fromCodePoint(Math.floor(code));
  }
  return lines.map((line) => line.trimEnd());
}
