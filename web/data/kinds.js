// The kinds of file that the page opens: how each is read, checked and described.

import { centroid, complete, covariances, generate, pca, RiemoptError, view } from "riemopt";
import { item } from "../arrays.js";
import { toCsv } from "../export/tables.js";
import { count, number, numbered, percent } from "../format.js";
import { completion } from "../scenes/completion.js";
import { toEntries } from "../scenes/completion-entries.js";
import { grassmann } from "../scenes/grassmann.js";
import { matricesInWords, spd } from "../scenes/spd.js";

/** @import { Dataset, Fact } from "../run/source.js" */
/** @import { Option } from "./options.js" */

/**
 * @typedef {object} Kind
 * @property {string} id
 * @property {string} name
 * @property {string} help
 * @property {import("../scenes/index.js").Scene} scene
 * @property {import("riemopt").ReadArray["kind"]} as
 * @property {Option[]} [options] Its own, besides those of reading.
 * @property {(read: any, options: any, signal: AbortSignal) => Promise<Dataset>} [convert]
 * @property {(dataset: any, signal: AbortSignal) => Promise<Fact[]>} check Rejects unfit data.
 * @property {string[]} [solveWith] The options that every solve is given.
 * @property {Record<string, string[]>} [mistakenFor] The kinds to suggest after an error, by its option or code.
 * @property {() => Promise<Blob>} example
 */

/** A variance below this share of the largest is rounding. */
const NO_VARIANCE = 1e-13;
/** The most components that are found just to describe a table, if it is narrow or wide. */
const [NARROW, FEW] = [256, 10];

/** @type {Kind["check"]} */
async function checkMatrices(dataset, signal) {
  const [n, d] = dataset.shape;
  const { point, rank } = await centroid(dataset, { signal, borrow: true });
  const condition = await view.condition(point, { rank, signal });
  return [
    ["Shape", matricesInWords(n, d)],
    [
      "Rank",
      rank < d
        ? `${rank}: they share a null space, so the mean is taken on their common range`
        : `${rank}, full`,
    ],
    ["Condition", `${number(condition)} for the mean, with channels scaled alike`],
  ];
}

/** @type {Kind["check"]} */
async function checkTable(dataset, signal) {
  const [n, d] = dataset.shape;
  if (d < 2) throw new Error("the table has only one column of numbers");
  const full = Math.max(Math.min(n - 1, d), 1);
  const asked = d <= NARROW ? full : Math.min(full, FEW);
  const { data } = (await pca(dataset, { rank: asked, scale: true, signal, borrow: true })).explainedVariance;
  const rank = data.filter((variance) => variance > NO_VARIANCE * data[0]).length;
  if (rank === 0) throw new Error("every row is the same, so there are no directions to find");
  const least = rank === asked && asked < full ? "at least " : "";
  return [
    ["Shape", `${count(n)} samples of ${count(d)} numbers`],
    ["Rank", least + rank],
    [
      "Condition",
      `${least}${number(data[0] / data[rank - 1])} for the covariance, with columns scaled alike`,
    ],
  ];
}

/** @type {Kind["check"]} */
async function checkGaps(dataset, signal) {
  const [n, d] = dataset.shape;
  if (d < 2) throw new RiemoptError("bad-shape", "the table has only one column of numbers");
  const known = ("values" in dataset ? dataset : toEntries(dataset)).values.length;
  if (known === n * d) {
    const message = `the table has no gaps: all ${count(known)} of its values are known, so there is nothing to fill in`;
    throw new RiemoptError("bad-shape", message);
  }
  if (known < 2) throw new Error("a table needs at least two known values");
  await complete(dataset, { rank: 1, ridge: 1, offsets: "none", maxPasses: 1, signal, borrow: true });
  return [
    ["Shape", `${count(n)} rows, ${count(d)} columns`],
    ["Known", `${count(known)} values, ${percent(known / n / d)}`],
  ];
}

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(6));

/**
 * @param {string[]} names
 * @param {Dataset} dataset
 */
const exampleCsv = (names, { data, shape, labels }) =>
  toCsv([...names, ...(labels ? ["label"] : [])], shape[0], (i) => [
    ...item({ data, shape }, i).map(rounded),
    ...(labels ? ["ABC"[labels[i]]] : []),
  ]);

const gappy = async () => (await view.skyline({ n: 60, d: 80, observed: 0.6, noise: 0.01, seed: 1 })).known;

/** @param {Option["choices"]} choices */
const scalable = (choices) => ({
  options: [{ key: "scale", label: "Standardise the columns", choices }],
  solveWith: ["scale"],
});

/** @type {Kind[]} */
export const KINDS = [
  {
    id: "matrices",
    name: "Matrices",
    help: "Covariances or tensors, for their mean: an n × d × d array, or text with one flattened matrix a row or with the matrices one under another.",
    scene: spd,
    as: "matrices",
    mistakenFor: { as: ["table", "recording"], "not-symmetric": ["table", "recording"] },
    check: checkMatrices,
    example: async () =>
      exampleCsv(
        [1, 2, 3].flatMap((i) => numbered(`a${i}`, 3)),
        await generate("spd", { n: 60, d: 3, clusters: 3 }),
      ),
  },
  {
    id: "recording",
    name: "Recording",
    help: "A signal with one row for each time and one column for each channel. Each window gives a covariance, and the page finds their mean.",
    scene: spd,
    as: "recording",
    mistakenFor: { as: ["matrices"] },
    options: [
      { key: "window", label: "Window, in rows", type: "number", initial: "128" },
      { key: "step", label: "Step, in rows", type: "number", placeholder: "the window" },
    ],
    convert: (recording, { window, step }, signal) =>
      covariances(recording, { window, step, signal, borrow: true }),
    check: checkMatrices,
    example: async () =>
      exampleCsv(numbered("channel ", 4), {
        ...(await generate("pca", { n: 5120, d: 4 })),
        labels: undefined,
      }),
  },
  {
    id: "table",
    name: "Table",
    help: "One sample a row, for its principal components. It may have a header, and columns of ids and labels.",
    scene: grassmann,
    as: "samples",
    ...scalable({ no: undefined, yes: true }),
    mistakenFor: { as: ["matrices"], nan: ["gaps"] },
    check: checkTable,
    example: async () =>
      exampleCsv(numbered("x", 6), await generate("pca", { n: 150, d: 6, noise: 0.5, clusters: 3 })),
  },
  {
    id: "gaps",
    name: "Table with gaps",
    help: "A table to fill in. A gap is an empty cell, NaN or NA; zero is a value.",
    mistakenFor: { "bad-shape": ["table", "entries"] },
    ...scalable({ automatic: undefined, no: false, yes: true }),
    scene: completion,
    as: "samples",
    check: checkGaps,
    example: async () => exampleCsv(numbered("x", 80), await gappy()),
  },
  {
    id: "entries",
    name: "List of entries",
    help: "The known cells of a table to fill in, such as ratings: a row’s id, a column’s id and a value on each line.",
    scene: completion,
    as: "entries",
    check: checkGaps,
    async example() {
      const { rows, cols, values } = toEntries(await gappy());
      return toCsv(["row", "column", "value"], values.length, (e) => [
        `r${rows[e]}`,
        `c${cols[e]}`,
        rounded(values[e]),
      ]);
    },
  },
];

/**
 * The kind that a file looks like.
 * @param {import("riemopt").ReadArray | import("riemopt").ReadEntries} found
 */
export function kindOf(found) {
  const hasGaps = found.kind === "samples" && "data" in found && found.data.includes(Number.NaN);
  return KINDS.find(({ id, as }) => (hasGaps ? id === "gaps" : as === found.kind)) ?? KINDS[0];
}
