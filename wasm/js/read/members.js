// Picks the data, and its labels, from a file that holds several named arrays.

import { badFile, listed, quote } from "./faults.js";
import { isLabelName, Names } from "./names.js";

/** @import { Member, ReadSettings } from "./types.js" */

/**
 * @param {Member[]} members
 * @param {ReadSettings} settings
 */
export function chooseMember(members, { as, key, labels }) {
  const data = key === undefined ? onlyCandidate(members, as) : named(members, key, "key");
  const others = members.filter((member) => member !== data);
  const labelled =
    typeof labels === "string" && others.some(({ name }) => name === labels)
      ? named(others, labels, "labels")
      : others.find(({ name, shape }) => {
          const fits = shape.length === 1 && data.shape.includes(shape[0]);
          return labels === undefined && as !== "entries" && fits && (isLabelName(name) || /^y$/i.test(name));
        });
  const chosen = data.load();
  if (typeof labels === "string" && !labelled && !("head" in chosen)) named(others, labels, "labels");

  const leftOut = others.map(({ name }) => ({
    name,
    reason: name === labelled?.name ? "labels" : "not chosen",
  }));
  return { chosen, about: { key: data.name, leftOut, ...(labelled && labelsOf(labelled)) } };
}

/** @param {Member} member */
function labelsOf(member) {
  const names = new Names();
  return { labels: Int32Array.from(member.texts(), (text) => names.indexOf(text)), labelNames: names.list };
}

/**
 * @param {Member[]} members
 * @param {ReadSettings["as"]} as
 */
function onlyCandidate(members, as) {
  const byAxes = (as === "matrices" ? [3, 2] : [2]).map((axes) =>
    members.filter(({ shape }) => shape.length === axes),
  );
  const candidates = byAxes.find((list) => list.length > 0) ?? members;
  if (candidates.length === 1) return candidates[0];
  if (candidates.length === 0) throw badFile("the file holds no array of numbers");
  const choices = candidates.map(({ name }) => name);
  throw badFile(`the file holds several arrays; set key to one of ${listed(choices)}`, {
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
  const choices = members.map(({ name }) => name);
  if (choices.includes(wanted)) return members[choices.indexOf(wanted)];
  throw badFile(`there is no array ${quote(wanted)}; set ${option} to one of ${listed(choices)}`, {
    option,
    choices,
  });
}
