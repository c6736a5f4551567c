// A scene is one optimisation problem with its settings, examples and pictures. To add one, list it here.

import { completion } from "./completion.js";
import { grassmann } from "./grassmann.js";
import { spd } from "./spd.js";

/** @import { Iterate, Result, SolverOptions } from "riemopt" */
/** @import { Details, Explanation } from "../answers/explanation.js" */
/** @import { Dataset } from "../run/source.js" */
/** @import { Field, Settings } from "../state/fields.js" */
/** @import { Choice } from "../state/store.js" */

/**
 * @typedef {object} Scene
 * @property {string} id As in links.
 * @property {string} name
 * @property {string} title The headline when no preset is chosen.
 * @property {string} blurb One sentence on what is shown.
 * @property {Field[]} fields
 * @property {Preset[]} presets The first is where the scene opens.
 * @property {(settings: Settings) => number[]} shape Of the data that `generate` would make.
 * @property {(settings: Settings, shape: number[]) => void} [check] Throws a SettingError if they do not suit.
 * @property {string[]} generatorReads The keys outside the group "data" that `generate` depends on.
 * @property {(settings: Settings, signal: AbortSignal) => Promise<Dataset>} generate
 * @property {(dataset: any, choice: Choice, signal: AbortSignal) => Promise<Problem>} prepare
 * @property {(answer: any, details: Details, source: { shape: number[] }) => Explanation} explain On a user's file.
 */

/**
 * @typedef {object} Preset
 * @property {string} title
 * @property {string} blurb The one thing that it teaches.
 * @property {Settings} settings
 */

/**
 * @typedef {object} Solved
 * @property {Result} answer By the library's default solver, on all the data. It is what the page exports.
 * @property {Details} [details] On a user's file.
 * @property {{ cost: number, solver: string }} optimum What the racers' gaps are measured from.
 * @property {string} summary The size of the problem, in words.
 * @property {import("../views/view.js").Panel[]} panels
 */

/**
 * @typedef {object} Solvable Its calls end when `prepare`'s signal does.
 * @property {number} samples
 * @property {number} sampleSeconds A rough cost of one sample's gradient, which decides how many frames to keep.
 * @property {number} [mostFrames] For a scene whose pictures are large.
 * @property {(options: SolverOptions) => Promise<Result>} solve From the race's common start.
 * @property {(iterates: Iterate[], previous?: Picture) => Promise<Picture[]>} depict
 * @typedef {Solved & Solvable} Problem A scene with its data, ready to race on.
 */

/** @typedef {Record<string, Float64Array>} Picture What a scene's views need in order to draw one iterate. */

/** @type {Scene[]} */
export const SCENES = [spd, grassmann, completion];
