// From a file to something that the page can run, by way of any remedies that the user has chosen.

import { RiemoptError, read, view } from "riemopt";
import { item } from "../arrays.js";
import { count, number, some } from "../format.js";
import { complete, hasRoomToRace } from "../state/settings.js";

/** @import { ReadArray, ReadEntries } from "riemopt" */
/** @import { Dataset, Fact } from "../run/source.js" */
/** @import { Choice } from "../state/store.js" */
/** @import { Kind } from "./kinds.js" */

/**
 * @typedef {object} Draft Data on its way to being accepted.
 * @property {File} file
 * @property {import("riemopt").ReadOptions} readOptions
 * @property {Kind} kind
 * @property {Record<string, unknown>} options The kind's own.
 * @property {Dataset | ReadEntries} dataset
 * @property {Fact[]} facts
 */

/** @typedef {{ label: string, apply: (signal: AbortSignal) => Promise<Draft> }} Remedy */

/** @type {Record<string, string>} */
const WORDS = { ",": "comma", ";": "semicolon", "\t": "tab", " ": "space", ".": "point" };

/**
 * @param {File} file
 * @param {Kind} kind
 * @param {{ reading: object, options: Record<string, unknown> }} chosen
 * @param {{ signal: AbortSignal, onProgress: (fraction: number) => void }} control
 * @returns {Promise<Draft>}
 */
export async function draftOf(file, kind, { reading, options }, control) {
  const readOptions = { ...reading, as: kind.as };
  /** @type {ReadArray | ReadEntries} */
  const found = await read(file, { ...readOptions, ...control, name: "" });
  return { file, readOptions, kind, options, dataset: found, facts: readingFacts(found) };
}

/**
 * Turns a recording into its matrices, once. Any other draft is returned as it is.
 * @param {Draft} draft
 * @param {AbortSignal} signal
 * @returns {Promise<Draft>}
 */
export async function converted(draft, signal) {
  const { convert, ...kind } = draft.kind;
  if (!convert) return draft;
  const { dataset, options, facts } = draft;
  const { window, step = window } = options;
  /** @type {Fact} */
  const windows = ["Windows", `${window} of the ${count(dataset.shape[0])} rows, every ${step}`];
  return { ...draft, kind, dataset: await convert(dataset, options, signal), facts: [windows, ...facts] };
}

/**
 * @param {Partial<ReadArray> & Pick<ReadArray, "format" | "leftOut" | "notes"> | ReadEntries} found
 * @returns {Fact[]}
 */
function readingFacts(found) {
  const { format, key, delimiter, decimal, columns, leftOut, notes } = found;
  const how = [
    format.toUpperCase(),
    key && `array “${key}”`,
    delimiter && `${WORDS[delimiter] ?? `“${delimiter}”`}-separated`,
    decimal && `decimal ${WORDS[decimal]}`,
    "layout" in found && found.layout && format === "csv" && `${found.layout} matrices`,
  ];
  /** @type {Fact[]} */
  const facts = [
    ["Read as", how.filter(Boolean).join(", ")],
    ["Columns", some(columns ?? [])],
    ["Set apart", some(leftOut.map(({ name, reason }) => `${name} (${reason})`))],
    ["Notes", notes.join("; ")],
  ];
  return facts.filter(([, text]) => text);
}

/**
 * Rejects if the data is unfit.
 * @param {Draft} draft
 * @param {AbortSignal} signal
 * @returns {Promise<Choice>}
 */
export async function accept({ file, readOptions, kind, options, dataset, facts }, signal) {
  const { scene, check, solveWith = [] } = kind;
  const { shape } = dataset;
  const loaded = {
    name: file.name,
    file,
    readOptions,
    shape,
    dataset,
    facts: [...(await check(dataset, signal)), ...facts],
    options: Object.fromEntries(solveWith.map((key) => [key, options[key]])),
  };
  const solvers = hasRoomToRace(loaded) ? ["sgd", "srg+", "auto"] : ["auto"];
  const r = Math.max(Math.min(scene.id === "pca" ? 2 : 5, Math.floor(Math.min(...shape) / 2)), 1);
  const batch = Math.min(Math.ceil(shape[0] / 10), 10);
  return {
    scene,
    settings: complete(scene, { solvers, follow: "srg+", maxPasses: 40, r, batch }, loaded),
    loaded,
  };
}

/**
 * What could be done about the samples that an error blames.
 * @param {unknown} error From {@link accept}.
 * @param {Draft} draft
 * @returns {Remedy[]}
 */
export function remediesFor(error, draft) {
  const { dataset, facts } = draft;
  if (!(error instanceof RiemoptError) || "values" in dataset) return [];
  const { indices, shrinkage } = error;
  /** @type {Remedy[]} */
  const remedies = [];
  if (indices && indices.length < dataset.shape[0]) {
    const places = indices.map((i) => dataset.positions?.[i] ?? i);
    /** @type {Fact} */
    const fact = ["Left out", `${count(indices.length)}, counting from 0: ${some(places, 30)}`];
    remedies.push({
      label: indices.length > 1 ? `Leave out these ${count(indices.length)}` : "Leave it out",
      apply: async () => ({ ...draft, dataset: without(dataset, indices), facts: [fact, ...facts] }),
    });
  }
  if (shrinkage) {
    remedies.push({
      label: `Shrink them all by ${number(shrinkage)}`,
      apply: async (signal) => ({
        ...draft,
        dataset: { ...dataset, ...(await view.shrunk(dataset, { shrinkage, signal, borrow: true })) },
        facts: [["Shrinkage", String(shrinkage)], ...facts],
      }),
    });
  }
  return remedies;
}

/**
 * @param {Dataset} dataset
 * @param {number[]} indices
 * @returns {Dataset}
 */
function without(dataset, indices) {
  const [n, ...rest] = dataset.shape;
  const { labels, ids, positions } = dataset;
  const dropped = new Set(indices);
  const kept = Int32Array.from({ length: n }, (_, i) => i).filter((i) => !dropped.has(i));
  const size = dataset.data.length / n;
  const data = new Float64Array(kept.length * size);
  for (const [k, i] of kept.entries()) data.set(item(dataset, i), k * size);
  return {
    ...dataset,
    data,
    shape: [kept.length, ...rest],
    labels: labels && kept.map((i) => labels[i]),
    ids: ids && Array.from(kept, (i) => ids[i]),
    positions: kept.map((i) => positions?.[i] ?? i),
  };
}
