// What the user has chosen: a scene, its settings, and where its data comes from.

import { complete, fieldsOf } from "./settings.js";

/** @import { Settings } from "./fields.js" */
/** @import { Scene } from "../scenes/index.js" */
/** @import { Loaded } from "../run/source.js" */

/**
 * @typedef {object} Choice
 * @property {Scene} scene
 * @property {Settings} settings
 * @property {Loaded} [loaded] The user's own data, in place of the generator's.
 */

/** @typedef {(choice: Choice, live: boolean) => void} Listener `live` marks one of many changes in a drag. */

export class Store {
  /** @type {Listener[]} */
  #listeners = [];

  /** @param {Scene} scene */
  constructor(scene) {
    /** @type {Choice} */
    this.choice = { scene, settings: complete(scene, scene.presets[0].settings) };
  }

  /**
   * Calls the listener now and after each change.
   * @param {Listener} listener
   */
  subscribe(listener) {
    this.#listeners.push(listener);
    listener(this.choice, false);
  }

  /**
   * Replaces the whole choice. Like `update`, it throws a SettingError and changes nothing if it is unusable.
   * @param {Scene} scene
   * @param {Settings} settings Those left out take their initial values.
   * @param {Loaded} [loaded]
   */
  open(scene, settings = scene.presets[0].settings, loaded = undefined) {
    this.#set(scene, settings, loaded, false);
  }

  /**
   * Changes some settings.
   * @param {Settings} patch
   */
  update(patch, live = false) {
    const { scene, settings, loaded } = this.choice;
    const next = { ...settings, ...patch };
    for (const { key, initial, resetBy } of fieldsOf(scene)) {
      if (resetBy?.some((other) => next[other] !== settings[other])) next[key] = initial;
    }
    this.#set(scene, next, loaded, live);
  }

  /**
   * @param {Scene} scene
   * @param {Settings} settings
   * @param {Loaded | undefined} loaded
   * @param {boolean} live
   */
  #set(scene, settings, loaded, live) {
    this.choice = { scene, settings: complete(scene, settings, loaded), loaded };
    for (const listener of this.#listeners) listener(this.choice, live);
  }
}
