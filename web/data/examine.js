// From a file to something that the page can run, by way of any remedies that the user has chosen.

import { RiemoptError, read, view } from "riemopt";
import { item } from "../arrays.js";
import { count, number, some } from "../format.js";
import { complete, hasRoomToRace } from "../state/settings.js";
import { readingFacts, windowsFact } from "./facts.js";
import { labelled } from "./labels.js";

/** @import { ReadArray, ReadEntries, ReadOptions } from "riemopt" */
/** @import { Dataset, Fact } from "../run/source.js" */
/** @import { Choice } from "../state/store.js" */
/** @import { Kind } from "./kinds.js" */
/** @import { LabelFile } from "./labels.js" */

/**
 * @typedef {object} Draft Data on its way to being accepted.
 * @property {File} file
 * @property {ReadOptions} readOptions
 * @property {Kind} kind
 * @property {Record<string, unknown>} options The kind's own.
 * @property {Dataset | ReadEntries} dataset
 * @property {Fact[]} facts
 * @property {import("../run/source.js").Omitted} [omitted]
 */

/** @typedef {{ label: string, apply: (signal: AbortSignal) => Promise<Draft> }} Remedy */

/** A `read` that keeps its last result, so that a new window or kind need not parse the file again. */
export function readOnce() {
  /** @type {{ print: string, found: ReadArray | ReadEntries } | undefined} */
  let last;
  /**
   * @param {File} file Always the same one.
   * @param {ReadOptions} options
   * @param {{ signal: AbortSignal, onProgress: (fraction: number) => void }} control
   */
  return async (file, options, control) => {
    const print = JSON.stringify(options);
    if (last?.print === print) return last.found;
    last = undefined;
    /** @type {ReadArray | ReadEntries} */
    const found = await read(file, { ...options, ...control, name: "" });
    last = { print, found };
    return found;
  };
}

/**
 * @param {{ file: File, readOptions: ReadOptions, found: ReadArray | ReadEntries, labels?: LabelFile }} reading
 * @param {Kind} kind
 * @param {Record<string, unknown>} options
 * @returns {Draft}
 */
export function draftOf({ file, readOptions, found, labels }, kind, options) {
  const facts = readingFacts(found);
  const draft = { file, readOptions: { ...readOptions, as: kind.as }, kind, options, dataset: found, facts };
  if (!labels) return draft;
  if ("values" in found || kind.convert)
    throw new Error(`labels go with matrices or a table, but “${file.name}” is read as “${kind.name}”`);
  const dataset = labelled(found, labels);
  return {
    ...draft,
    dataset,
    facts: [["Labels", `${some(dataset.labelNames ?? [])}, from ${labels.name}`], ...facts],
  };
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
  const windows = windowsFact(dataset, options);
  return { ...draft, kind, dataset: await convert(dataset, options, signal), facts: [windows, ...facts] };
}

/**
 * Rejects if the data is unfit.
 * @param {Draft} draft
 * @param {number | undefined} rank The one that the user last chose. It is kept as far as the data allows.
 * @param {AbortSignal} signal
 * @returns {Promise<Choice>}
 */
export async function accept({ file, readOptions, kind, options, dataset, facts, omitted }, rank, signal) {
  const { scene, check, solveWith = [] } = kind;
  const { shape } = dataset;
  const loaded = {
    name: file.name,
    file,
    readOptions,
    shape,
    dataset,
    omitted,
    facts: [...(await check(dataset, signal)), ...facts],
    options: Object.fromEntries(solveWith.map((key) => [key, options[key]])),
  };
  const solvers = hasRoomToRace(loaded) ? ["sgd", "srg+", "auto"] : ["auto"];
  const side = Math.min(...shape);
  // Completion chooses its own rank, unless the user has set one.
  const wanted = rank ?? (scene.id === "completion" ? null : 2);
  const r = wanted && Math.max(Math.min(wanted, side - 1), 1);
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
    const what = dataset.shape.length === 3 ? "matrices" : "rows";
    const omitted = {
      ...draft.omitted,
      [what]: [...(draft.omitted?.[what] ?? []), ...places].sort((a, b) => a - b),
    };
    remedies.push({
      label: indices.length > 1 ? `Leave out these ${count(indices.length)}` : "Leave it out",
      apply: async () => ({ ...draft, dataset: without(dataset, indices), omitted, facts: [fact, ...facts] }),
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
 * @param {Dataset & Pick<ReadArray, "texts">} dataset
 * @param {number[]} indices
 * @returns {typeof dataset}
 */
function without(dataset, indices) {
  const [n, ...rest] = dataset.shape;
  const { labels, ids, texts, positions } = dataset;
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
    texts: texts?.map((text) => ({ ...text, values: Array.from(kept, (i) => text.values[i]) })),
    positions: kept.map((i) => positions?.[i] ?? i),
  };
}
