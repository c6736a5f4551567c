// Picks the data, and what describes it, from a file that holds several named arrays.

import { RiemoptError } from "../error.js";
import { badFile, listed, quote } from "./faults.js";
import { isLabelName } from "./hints.js";
import { Names } from "./names.js";

/** @import { Found, Member, ReadSettings } from "./types.js" */

const LABELS_NAME = /^y$|^(y|labels?)_|_(y|labels?)$/i;
const RATE_NAME = /^(fs|sfreq|s?rate|fsample|sampl(e|ing)_?(rate|freq(uency)?))$/i;
const CHANNELS_NAME = /^(ch(an(nel)?)?_?(names|labels)|channels|clab|labels?|columns|feature_names)$/i;

/**
 * A member that is refused only if it is chosen, so that the others still open.
 * @param {string} name
 * @param {unknown} fault
 * @returns {Member}
 */
export function unreadable(name, fault) {
  if (!(fault instanceof RiemoptError)) throw fault;
  const refuse = () => {
    throw fault;
  };
  return { name, shape: [], fault, load: refuse, texts: refuse };
}

/**
 * @param {Member[]} members
 * @param {ReadSettings} settings
 */
export async function chooseMember(members, settings) {
  const { as, key, labels } = settings;
  const data = key === undefined ? onlyCandidate(members, as) : named(members, key, "key");
  const others = members.filter((member) => member !== data);
  const chosen = await data.load();
  const isArray = !("head" in chosen);

  /** @type {(fits: (member: Member, field: string) => boolean) => Member | undefined} */
  const beside = (fits) => nearest(data, others, fits);
  const { counts, width } = axesOf(data.shape, settings);
  const isAlong = (/** @type {Member} */ { shape }) => shape.length === 1 && counts.includes(shape[0]);
  /** @type {Member | undefined} */
  let labelled;
  if (typeof labels === "string") {
    // In a table, the name may be a column's.
    const isMember = others.some(({ name, shape }) => name === labels && shape[0] > 0);
    if (isArray || isMember) labelled = named(others, labels, "labels");
  } else if (labels === undefined && as !== "entries") {
    const suffix = fieldOf(data).match(/_.*/)?.[0]; // X_train goes with y_train, and not with y_test
    const isOwn = (/** @type {string} */ field) => !field.includes("_") || field.match(/_.*/)?.[0] === suffix;
    labelled = beside(
      (member, field) => isAlong(member) && (isLabelName(field) || (LABELS_NAME.test(field) && isOwn(field))),
    );
  }

  /** @type {Map<Member | undefined, string>} */
  const uses = new Map([[labelled, "labels"]]);
  if (isArray && width !== undefined) {
    const names = beside(
      (member, field) =>
        member !== labelled &&
        !!member.isText &&
        String(member.shape) === String(width) &&
        CHANNELS_NAME.test(field),
    );
    // A transposed table's ids become its columns.
    if (names) chosen[settings.transpose ? "ids" : "columns"] = await names.texts();
    uses.set(names, "names");
  }
  if (isArray && (as === "recording" || (as === "auto" && data.shape.length < 3))) {
    const clock = beside(
      ({ shape, isText }, field) => shape.length === 0 && !isText && RATE_NAME.test(field),
    );
    const rate = Number((await clock?.texts())?.[0]);
    if (rate > 0 && Number.isFinite(rate)) {
      chosen.rate = rate;
      uses.set(clock, "rate");
    }
  }
  const leftOut = others.map((member) => ({
    name: member.name,
    reason: uses.get(member) ?? (member.fault ? "unreadable" : "not chosen"),
  }));
  return { chosen, about: { key: data.name, leftOut, ...(labelled && (await labelsOf(labelled))) } };
}

/**
 * How many samples an array may hold, and how many channels, if its shape tells.
 * @param {number[]} shape
 * @param {ReadSettings} settings
 * @returns {{ counts: number[], width?: number }}
 */
function axesOf(shape, { as, transpose }) {
  const [rows, cols, depth] = shape;
  if (shape.length === 3) return { counts: [rows === cols ? depth : rows], width: cols };
  if (shape.length !== 2 || as === "matrices" || as === "entries") return { counts: shape };
  return transpose ? { counts: [cols], width: rows } : { counts: [rows], width: cols };
}

/** @param {Member} member */
const fieldOf = ({ name }) => name.slice(name.lastIndexOf(".") + 1);

/**
 * The first that fits in the data's own struct, or else in the nearest one around it.
 * @param {Member} data
 * @param {Member[]} others
 * @param {(member: Member, field: string) => boolean} fits
 */
function nearest(data, others, fits) {
  const depthOf = (/** @type {Member} */ { name }) => name.lastIndexOf(".") + 1;
  return others
    .filter((member) => !member.fault && data.name.startsWith(member.name.slice(0, depthOf(member))))
    .sort((a, b) => depthOf(b) - depthOf(a))
    .find((member) => fits(member, fieldOf(member)));
}

/** @param {Member} member */
async function labelsOf(member) {
  const names = new Names();
  const labels = Int32Array.from(await member.texts(), (text) => names.indexOf(text));
  return { labels, labelNames: names.list };
}

/**
 * @param {Member[]} members
 * @param {ReadSettings["as"]} as
 */
function onlyCandidate(members, as) {
  const numeric = members.filter(({ fault, isText }) => !fault && !isText);
  const stacks = numeric.filter(({ shape }) => shape.length === 3);
  const tables = numeric.filter(({ shape }) => shape.length === 2);
  const preferred = as === "matrices" || as === "auto" ? [stacks, tables] : [tables, stacks];
  const likely = preferred.find((list) => list.length > 0);
  // Beside nothing but vectors and scalars, what cannot be read is probably the data.
  const fault = members.find((member) => member.fault)?.fault;
  if (!likely && fault) throw fault;
  const candidates = likely ?? numeric;
  if (candidates.length === 1) return candidates[0];
  if (candidates.length === 0) throw badFile("the file holds no array or sheet of numbers");
  const choices = candidates.map(({ name }) => name);
  throw badFile(`the file holds several arrays or sheets; set key to one of ${listed(choices)}`, {
    option: "key",
    choices,
  });
}

/**
 * @param {Member[]} members
 * @param {string} wanted
 * @param {string} option
 */
function named(members, wanted, option) {
  const isWanted = (/** @type {Member} */ { name }) => name === wanted;
  const member = members.find(isWanted) ?? members.flatMap(({ parts }) => parts?.() ?? []).find(isWanted);
  if (member) return member;
  const names = members.map(({ name }) => name);
  const inside = names.filter((name) => name.startsWith(wanted) && /[.{(]/.test(name.charAt(wanted.length)));
  const [cause, choices] =
    inside.length > 0
      ? [`${quote(wanted)} is a struct or cell`, inside]
      : [`there is no array or sheet ${quote(wanted)}`, names];
  throw badFile(`${cause}; set ${option} to one of ${listed(choices)}`, { option, choices });
}
