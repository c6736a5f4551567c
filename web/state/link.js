// Settings as the fragment of a URL. Links of every version must go on opening.

import { SettingError } from "./fields.js";
import { complete, fieldsOf } from "./settings.js";

/** @import { Settings } from "./fields.js" */
/** @import { Scene } from "../scenes/index.js" */

const VERSION = 1;
const MAX_LENGTH = 8000;

/**
 * Every setting is written, so that a link never depends on the presets.
 * @param {Scene} scene
 * @param {Settings} settings
 */
export function encodeLink(scene, settings) {
  const pairs = fieldsOf(scene).map(({ key, format }) => `${key}=${format(settings[key])}`);
  return `#v=${VERSION}&scene=${scene.id}&${pairs.join("&")}`;
}

/**
 * Throws a SettingError that says what is wrong with a bad link.
 * @param {string} fragment With its "#".
 * @param {Scene[]} scenes
 * @param {{ shape: number[] }} [loaded] The data that the settings were for, if not the generator's.
 * @returns {{ scene: Scene, settings: Settings }}
 */
export function decodeLink(fragment, scenes, loaded) {
  if (fragment.length > MAX_LENGTH) throw new SettingError("It is too long.");
  // A plus stands for itself, as in "srg+", not for a space.
  const {
    v,
    scene: id,
    ...texts
  } = Object.fromEntries(new URLSearchParams(fragment.slice(1).replaceAll("+", "%2B")));
  if (Number(v) > VERSION) throw new SettingError("It comes from a newer version of this page.");
  if (v !== String(VERSION)) throw new SettingError("It has no version.");
  const scene = scenes.find((candidate) => candidate.id === id);
  if (!scene)
    throw new SettingError(`The scene must be one of ${scenes.map((known) => known.id).join(", ")}.`);

  const chosen = Object.entries(texts).map(([key, text]) => {
    const field = fieldsOf(scene).find((candidate) => candidate.key === key);
    if (!field) throw new SettingError(`There is no setting “${key.slice(0, 30)}”.`);
    return [key, field.parse(text)];
  });
  return { scene, settings: complete(scene, Object.fromEntries(chosen), loaded) };
}
