// Results as a JSON file, and back. Files of every version must go on opening.

import { matrixOf } from "../arrays.js";
import { Race } from "../run/race.js";
import { SCENES } from "../scenes/index.js";
import { decodeLink, encodeLink } from "../state/link.js";

/** @import { Result } from "riemopt" */
/** @import { Loaded } from "../run/source.js" */
/** @import { Frame } from "../run/track.js" */
/** @import { Solved } from "../scenes/index.js" */
/** @import { Choice } from "../state/store.js" */

/**
 * @typedef {Omit<Solved, "panels"> & { race: Record<string, SavedTrack> }} Saved
 * @typedef {{ result?: Result, frames: Omit<Frame, "picture">[] }} SavedTrack A stopped solver has no result.
 */

const FORMAT = "riemopt-result";
const VERSION = 1;
/** The page holds the whole file as text. */
const MOST_BYTES = 200e6;

/**
 * The answer, the race and the settings that gave them. So that the file can be shared, the user's cells
 * stay out: it holds only what docs/page.md lists.
 * @param {Race} race
 * @param {Choice["settings"]} settings The race's, with any later changes to how it is shown.
 */
export function resultJson({ choice: { scene, loaded }, problem, tracks }, settings) {
  const { answer, details, optimum, summary } = problem;
  const record = {
    format: FORMAT,
    version: VERSION,
    scene: scene.id,
    link: encodeLink(scene, settings),
    settings,
    source: loaded ? describe(loaded) : "generated",
    summary,
    answer,
    details,
    optimum: { cost: optimum.cost, solver: optimum.solver },
    race: Object.fromEntries(
      tracks.map(({ solver, result, frames }) => [
        solver.id,
        { result, frames: frames.map(({ picture: _, ...numbers }) => numbers) },
      ]),
    ),
  };
  const text = JSON.stringify(record, (_, value) => (value instanceof Float64Array ? [...value] : value));
  return new Blob([text, "\n"], { type: "application/json" });
}

/** @param {Loaded} loaded */
const describe = ({ name, shape, options, facts, omitted }) => ({ name, shape, options, facts, omitted });

/** @param {Blob} file */
export async function looksSaved(file) {
  const start = await file
    .slice(0, 100)
    .text()
    .catch(() => "");
  return /^\s*\{\s*"format"\s*:\s*"riemopt-result"/.test(start);
}

/**
 * A result on generated data opens as its link does, and runs again. One on the user's data opens as it was saved.
 * @param {Blob} file
 * @returns {Promise<Choice>}
 */
export async function openSaved(file) {
  if (file.size > MOST_BYTES) throw new Error(`a saved result can take at most ${MOST_BYTES / 1e6} MB`);
  const record = parse(await file.text());
  if (record?.format !== FORMAT) throw new Error("this is not a result that the page exported");
  if (record.version > VERSION) throw new Error("this result comes from a newer version of the page");
  const { source, link, race } = record;
  if (source === "generated") return decodeLink(String(link), SCENES);

  demand(
    isNumbers(source?.shape) && Array.isArray(source.facts) && source.facts.every(Array.isArray),
    "source",
  );
  const { scene, settings } = decodeLink(String(link), SCENES, source);
  const { data, shape } = matrixOf(record.answer ?? {}) ?? {};
  demand(isNumbers(shape) && data?.length > 0 && data.length === shape[0] * shape[1], "answer");
  demand(typeof record.optimum?.cost === "number", "optimum");
  demand(
    settings.solvers.every((/** @type {string} */ id) => isTrack(race?.[id])),
    "race",
  );
  const { name, facts, options, omitted } = source;
  demand(Object.values(omitted ?? {}).every(isNumbers), "source");
  demand(areDetails(record.details ?? {}), "details");
  demand(canExplain(scene, record), "answer");
  const loaded = { name: String(name), shape: source.shape, facts, options, omitted, saved: record };
  return { scene, settings, loaded };
}

/** @param {string} text */
function parse(text) {
  try {
    // JSON writes NaN and infinity as null.
    return JSON.parse(text, (key, value) => {
      if (key === "data" && Array.isArray(value)) return Float64Array.from(value);
      return value === null ? Number.NaN : value;
    });
  } catch {
    throw new Error("the file is not valid JSON; it may have been cut short");
  }
}

/** @param {any} list */
const isNumbers = (list) =>
  Array.isArray(list) && list.length > 0 && list.every((x) => typeof x === "number");

/** @param {any} step */
const isProgress = (step) => isNumbers([step?.passes, step?.seconds, step?.cost, step?.gradNorm]);

/** @param {any} steps */
const isRun = (steps) => Array.isArray(steps) && steps.length > 0 && steps.every(isProgress);

/** @param {any} track */
const isTrack = (track) =>
  isRun(track?.frames) && (!track.result || (isProgress(track.result) && isRun(track.result.history)));

/** @param {import("../answers/explanation.js").Details} details */
function areDetails({ shares, scored }) {
  if (shares && !isNumbers(shares)) return false;
  if (!scored) return true;
  const { axes, labels, labelNames } = scored;
  if (!Array.isArray(axes) || axes.length === 0 || !Array.isArray(labelNames)) return false;
  return (
    [labels, ...axes].every((list) => isNumbers(list) && list.length === labels.length) &&
    labelNames.every((name) => typeof name === "string")
  );
}

/**
 * @param {Choice["scene"]} scene
 * @param {Saved & { source: { shape: number[] } }} record
 */
function canExplain(scene, { answer, details = {}, source }) {
  try {
    for (const { rowAt, length } of scene.explain(answer, details, source).listings) if (length > 0) rowAt(0);
    return matrixOf(answer).shape.includes(source.shape[1]);
  } catch {
    return false;
  }
}

/**
 * @param {boolean} sound
 * @param {string} part
 */
function demand(sound, part) {
  if (!sound) throw new Error(`the result’s “${part}” is missing or damaged`);
}

/**
 * @param {Choice} choice
 * @param {Saved} saved
 */
export function savedRace(choice, { answer, details, optimum, summary, race: tracks }) {
  const race = new Race(choice, { answer, details, optimum, summary, panels: [] });
  for (const track of race.tracks) {
    const { frames, result } = tracks[track.solver.id];
    track.extend(
      frames,
      frames.map(() => ({})),
    );
    track.result = result;
  }
  return race;
}
