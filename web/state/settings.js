// The settings that all scenes share, and whole sets of settings.

import { count } from "../format.js";
import { SOLVERS } from "../solvers.js";
import { choiceField, numberField, SettingError } from "./fields.js";

/** @import { Field, Settings } from "./fields.js" */
/** @import { Loaded } from "../run/source.js" */
/** @import { Preset, Scene } from "../scenes/index.js" */

/** Every solver in a race holds its own copy of the data, so the page allows less than the library does. */
const MAX_NUMBERS = 12_000_000;

export const SPEEDS = [1, 0.25, 0.5, 2, 4];

const SOLVER_IDS = SOLVERS.map(({ id }) => id);

/** @type {Field[]} */
const SHARED = [
  {
    key: "solvers",
    group: "method",
    initial: ["sgd", "svrg", "srg", "srg+"],
    format: (ids) => ids.join(","),
    parse(text) {
      const asked = text.split(",");
      const ids = SOLVER_IDS.filter((id) => asked.includes(id));
      if (ids.length === asked.length) return ids;
      throw new SettingError(
        text ? `The solvers are ${SOLVER_IDS.join(", ")}.` : "A race needs at least one solver.",
      );
    },
  },
  numberField("step", "method", null, {
    label: "Step size",
    help: "How far a stochastic step goes. Auto measures the curvature.",
    min: 1e-12,
    max: 1e6,
    slider: [1e-4, 2],
    log: true,
    manual: 0.01,
  }),
  numberField("batch", "method", 10, {
    label: "Batch",
    help: "Samples drawn for each step. Fewer are cheaper and noisier.",
    min: 1,
    max: 10_000,
    slider: [1, 200],
    whole: true,
    log: true,
  }),
  numberField("innerSteps", "method", null, {
    label: "Loop length",
    help: "Steps between full gradients, for R-SVRG and R-SRG.",
    min: 1,
    max: 1e6,
    slider: [1, 10_000],
    whole: true,
    log: true,
    manual: 100,
    advanced: true,
  }),
  numberField("threshold", "method", 0.05, {
    label: "Threshold ϑ",
    help: "R-SRG+ leaves a loop once its estimate has shrunk to this share.",
    min: 0.001,
    max: 0.99,
    log: true,
    advanced: true,
  }),
  numberField("maxPasses", "method", 30, {
    label: "Budget",
    help: "Passes over the data that each solver may make.",
    min: 3,
    max: 500,
    whole: true,
    log: true,
    advanced: true,
  }),
  numberField("seed", "method", 1, {
    label: "Seed",
    help: "Fixes the generated data and every random draw.",
    min: 0,
    max: 1e9,
    slider: [0, 100],
    whole: true,
  }),
  choiceField("follow", "display", SOLVER_IDS),
  choiceField("metric", "display", ["gap", "gradNorm"]),
  choiceField("axis", "display", ["passes", "seconds"]),
  choiceField("speed", "display", SPEEDS),
];

/** @param {Pick<Loaded, "dataset">} loaded */
export const hasRoomToRace = ({ dataset }) =>
  !dataset || ("values" in dataset ? 3 * dataset.values.length : dataset.data.length) <= MAX_NUMBERS;

/** @param {Scene} scene */
export const fieldsOf = (scene) => [...scene.fields, ...SHARED];

/**
 * Fills in what `chosen` lacks, and throws a SettingError if the values do not go together.
 * @param {Scene} scene
 * @param {Settings} chosen
 * @param {Pick<Loaded, "shape" | "dataset">} [loaded] What stands in for the generator's data.
 * @returns {Settings}
 */
export function complete(scene, chosen, loaded) {
  const settings = Object.fromEntries(
    fieldsOf(scene).map(({ key, initial }) => [key, key in chosen ? chosen[key] : initial]),
  );
  if (!settings.solvers.includes(chosen.follow)) settings.follow = settings.solvers.at(-1);
  const shape = loaded?.shape ?? scene.shape(settings);
  const numbers = shape.reduce((a, b) => a * b);
  if (!loaded && numbers > MAX_NUMBERS) {
    throw new SettingError(
      `That is ${count(numbers)} numbers, and this page generates at most ${count(MAX_NUMBERS)}. Lower the samples or the dimension.`,
    );
  }
  if (loaded && !hasRoomToRace(loaded) && settings.solvers.length > 1)
    throw new SettingError("Each solver needs its own copy of the data, and there is room for only one.");
  scene.check?.(settings, shape);
  return settings;
}

/**
 * Text that is equal for two sets of settings exactly when the fields that pass the filter are.
 * @param {Scene} scene
 * @param {Settings} settings
 * @param {(field: Field) => boolean} filter
 */
export function fingerprint(scene, settings, filter) {
  return JSON.stringify([
    scene.id,
    ...fieldsOf(scene)
      .filter(filter)
      .map(({ key }) => settings[key]),
  ]);
}

/**
 * The preset that the settings are, give or take dragging and display.
 * @param {Scene} scene
 * @param {Settings} settings
 * @returns {Preset | undefined}
 */
export function presetOf(scene, settings) {
  /** @param {Settings} values */
  const print = (values) =>
    fingerprint(scene, values, ({ key, range }) => Boolean(range) || key === "solvers");
  return scene.presets.find((preset) => print(complete(scene, preset.settings)) === print(settings));
}
