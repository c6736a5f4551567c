// What the user tells the dialog about a file: its kind, its columns' roles, and the options.

import { byId, radios, setText } from "../ui/dom.js";
import { headOf } from "./head.js";
import { KINDS } from "./kinds.js";
import { optionFields, READING_OPTIONS } from "./options.js";
import { mountPreview, ROLE_NAMES } from "./preview.js";

/** @import { ReadArray, ReadEntries, ReadOptions, RiemoptError } from "riemopt" */
/** @import { Kind } from "./kinds.js" */
/** @import { Head, Role } from "./preview.js" */

/**
 * @typedef {{ label: string, take: () => void }} Offer
 * @typedef {object} Answers
 * @property {string} [kind]
 * @property {Record<string, string>} [own]
 * @property {Record<string, string>} [reading]
 * @property {Record<string, Role>} [roles]
 */

const NO_KIND = "The page tells the kind from the file. Pick one to see its format, or to insist on it.";
/** The most sheets or arrays that are listed. The name of any other can be typed. */
const MOST_KEYS = 40;

/** @param {(typed: boolean) => void} onChange */
export function mountForm(onChange) {
  const details = byId("reading-options", HTMLDetailsElement);
  /** @type {Kind | undefined} */
  let kind;
  /** Whether the kind is only the page's guess, to be made again at each reading. */
  let guessed = true;
  /** @type {Record<string, Role>} */
  let roles = {};
  /** Whether the table on show was cut from the file in another way than is now asked for. */
  let stale = false;
  /** @type {Map<Kind | undefined, Record<string, string>>} Each kind's own options, which outlast a file. */
  const ownTexts = new Map();
  let [own, reading] = ["kind-options", "reading-fields"].map((id) => optionFields(byId(id), []));

  const preview = mountPreview((index, role) => {
    roles = { ...roles, [preview.keyOf(index)]: role };
    // A correction to one column should not turn the file into something else.
    guessed &&= !kind;
    onChange(false);
  });
  const showKind = radios(
    byId("kinds"),
    KINDS.map(({ id, name }) => [id, name]),
    insist,
  );

  /** @param {string} id */
  function insist(id) {
    guessed = false;
    setKind(KINDS.find((other) => other.id === id));
    onChange(false);
  }

  /**
   * @param {Kind | undefined} next
   * @param {Answers} texts
   */
  function setKind(next, texts = { reading: reading.texts() }) {
    ownTexts.set(kind, own.texts());
    kind = next;
    showKind(kind?.id ?? "");
    setText(byId("kind-help"), kind?.help ?? NO_KIND);
    byId("kind-example").hidden = !kind;
    byId("kind-guessed").hidden = !(kind && guessed);
    own = optionFields(byId("kind-options"), kind?.options ?? [], texts.own ?? ownTexts.get(kind));
    const options = READING_OPTIONS.filter(({ only }) => !only || (kind && only.includes(kind.as)));
    reading = optionFields(byId("reading-fields"), options, texts.reading);
  }

  /** @param {string} key Of the reading option that has changed. */
  function readingChanged(key) {
    const option = READING_OPTIONS.find((other) => other.key === key);
    if (option?.only) guessed = false;
    if (option?.recuts) {
      roles = {};
      stale = true;
    }
    if (key === "key") showKey(reading.texts().key);
  }

  /** @type {(key: string) => void} */
  let showKey = () => {};
  /** @param {string[]} keys The file's sheets or arrays. */
  function listKeys(keys) {
    byId("keys-row").hidden = keys.length < 2;
    showKey = radios(
      byId("keys"),
      keys.slice(0, MOST_KEYS).map((key) => [key, key]),
      (key) => {
        reading.set("key", key);
        readingChanged("key");
        onChange(false);
      },
    );
  }

  byId("kind-options").addEventListener("input", ({ target }) =>
    onChange(target instanceof HTMLInputElement),
  );
  byId("reading-fields").addEventListener("input", ({ target }) => {
    readingChanged(/** @type {HTMLInputElement} */ (target).name);
    onChange(target instanceof HTMLInputElement);
  });

  return {
    /** @returns {Answers} */
    answers: () => ({ kind: kind?.id, own: own.texts(), reading: reading.texts(), roles }),

    /**
     * Forgets all that was said about the last file.
     * @param {Answers} [answers] What to fill in instead.
     */
    reset(answers = {}) {
      guessed = !answers.kind;
      roles = answers.roles ?? {};
      setKind(
        KINDS.find(({ id }) => id === answers.kind),
        answers,
      );
      preview.clear();
      listKeys([]);
      details.open = false;
    },

    /** @returns {ReadOptions} */
    readOptions: () => ({
      ...reading.values(),
      ...(Object.keys(roles).length > 0 && { roles }),
      as: kind && !guessed ? kind.as : "auto",
    }),

    /**
     * Shows what was read.
     * @param {ReadArray | ReadEntries} found
     * @param {Kind} guess
     */
    show(found, guess) {
      if (guessed && guess !== kind) setKind(guess);
      byId("kind-guessed").hidden = !guessed;
      const { fileColumns, key, leftOut } = found;
      const head = headOf(found, this.readOptions(), stale ? [] : preview.names());
      if (head) preview.show(head);
      else preview.clear();
      stale = false;
      if (key !== undefined) {
        const columns = new Set(fileColumns?.map(({ name }) => name));
        const others = leftOut.filter(({ name, reason }) => reason === "not chosen" && !columns.has(name));
        if (byId("keys-row").hidden) listKeys([key, ...others.map(({ name }) => name)]);
        showKey(key);
      }
      return { kind: kind ?? guess, options: own.values() };
    },

    /**
     * Puts the reader's question in the form, if it is about a column or the choice of sheet or array.
     * @param {RiemoptError} error
     * @returns {string | undefined} Its wording.
     */
    ask(error) {
      const { option, choices = [], column, fileColumns, preview: rows } = error;
      if (stale) preview.clear();
      if (option === "key" && choices.length > 1 && !reading.values().key) {
        listKeys(choices.map(String));
        return "The file has several sheets or arrays. Choose one above.";
      }
      if (option !== "roles" || column === undefined || !fileColumns || !rows) return;
      const question = /** @type {NonNullable<Head["question"]>} */ ({ column, choices });
      preview.show({ fileColumns, preview: rows, question });
      stale = false;
      const why = fileColumns.find(({ name }) => name === column)?.why;
      const roleNames = question.choices.map((role) => ROLE_NAMES[role].toLowerCase()).join(" or ");
      return `The file does not settle the role of “${column}”${why ? ` (${why})` : ""}. Choose ${roleNames} above it.`;
    },

    /**
     * The changes to the form that might cure an error.
     * @param {RiemoptError} error
     * @returns {Offer[]}
     */
    offers({ option, choices = [], code }) {
      const values = reading.offers(option, choices).map(({ label, key, text }) => ({
        label,
        take() {
          reading.set(key, text);
          readingChanged(key);
          // It stays in sight, to be taken back if it does not help.
          details.open = true;
          onChange(false);
        },
      }));
      const kinds = KINDS.filter(({ id }) => kind?.mistakenFor?.[option ?? code]?.includes(id)).map(
        ({ id, name }) => ({ label: `Open as “${name}”`, take: () => insist(id) }),
      );
      if (option && values.length + kinds.length === 0) details.open = true;
      return [...values, ...kinds];
    },
  };
}
