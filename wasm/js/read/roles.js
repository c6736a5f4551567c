// Gives each column of a table one role: from the options, or else by the rules.

import { rateOf } from "./clock.js";
import { badFile, quote } from "./faults.js";
import { isLabelName } from "./hints.js";
import { findColumn } from "./outline.js";
import { NUMBER_RULES, PLAIN_RULES, SIGNAL_RULES } from "./rules.js";

/**
 * @import { Evidence } from "./evidence.js"
 * @import { Column, Outline } from "./outline.js"
 * @import { Rule } from "./rules.js"
 * @import { ReadSettings, Role } from "./types.js"
 * @typedef {{ role: Role, why: string, given?: boolean, split?: boolean }} Verdict
 */

/** Rows a second, from which a table is taken for a signal. */
export const SIGNAL_RATE = 10;
/** @type {Verdict} */
const MEASUREMENT = { role: "measurement", why: "numbers" };

/** Whether the rows are moments in time. */
export const isRecording = (/** @type {ReadSettings} */ { as, transpose }) =>
  as === "recording" && !transpose;

/**
 * @param {Evidence[]} all
 * @param {Outline} plan
 * @param {ReadSettings} settings
 * @returns {Verdict[]}
 */
export function assignRoles(all, plan, settings) {
  const verdicts = givenRoles(plan.columns, settings);
  const recording = isRecording(settings);
  const measured = () => all.filter((_, j) => verdicts[j].role === "measurement");
  const isBarred = (/** @type {Role} */ role) =>
    (role === "id" && settings.ids === false) || (role === "label" && settings.labels !== undefined);

  /**
   * @param {Rule[]} rules
   * @param {boolean} [tentative] they are undone if they leave no measurement
   */
  function apply(rules, tentative) {
    const before = [...verdicts];
    const context = { columns: measured(), recording };
    let leading = true;
    for (const [j, column] of all.entries()) {
      column.leading = leading;
      const isOpen = verdicts[j] === MEASUREMENT && !(rules === NUMBER_RULES && column.wanders);
      const rule = isOpen && rules.find((candidate) => candidate[2](column, context));
      if (rule) {
        const [role, why, , split] = rule;
        const staysOut = !column.numeric || (role === "label" && !tentative);
        if (!isBarred(role)) verdicts[j] = { role, why, split: split && !settings.columns };
        else if (staysOut) verdicts[j] = { role: "text", why };
      }
      leading &&= verdicts[j].role !== "measurement";
    }
    if (tentative && measured().length === 0) for (const j of before.keys()) verdicts[j] = before[j];
  }

  apply(PLAIN_RULES);
  if (!plan.isArray && !(settings.as === "matrices" && fillsMatrices(measured()))) {
    apply(NUMBER_RULES, true);
    const clocks = all.filter((_, j) => verdicts[j].role === "clock");
    const isSignal = () =>
      !settings.transpose && (plan.rate ?? rateOf(clocks, undefined, 1024) ?? 0) >= SIGNAL_RATE;
    if (recording || (settings.as !== "matrices" && isSignal())) apply(SIGNAL_RULES, true);
  }
  return verdicts;
}

/**
 * Whether each row is a flat matrix as it stands. An index from 0 is no part of one, as no variance is 0.
 * @param {Evidence[]} columns
 */
const fillsMatrices = (columns) => Number.isInteger(Math.sqrt(columns.length)) && columns[0]?.at(0) !== 0;

/**
 * @param {Column[]} columns
 * @param {ReadSettings} settings
 */
export function givenRoles(columns, { roles = {}, ids, labels, columns: chosen = [] }) {
  const verdicts = columns.map(() => MEASUREMENT);
  const give = (/** @type {string | number} */ wanted, /** @type {Role} */ role) => {
    verdicts[findColumn(columns, wanted).index] = { role, why: "as asked", given: true };
  };
  if (labels !== undefined && labels !== false) give(labels, "label");
  if (ids !== undefined && ids !== false) for (const wanted of [ids].flat()) give(wanted, "id");
  for (const [key, role] of Object.entries(roles)) {
    // An object's keys are text, so a number is a position unless it is some column's name.
    give(/^\d+$/.test(key) && !columns.some(({ name }) => name === key) ? Number(key) : key, role);
  }
  for (const wanted of chosen) give(wanted, "measurement");
  return verdicts;
}

/**
 * The columns that give `labels` and `ids`, where several could.
 * @param {Evidence[]} all
 * @param {Verdict[]} verdicts
 * @param {ReadSettings} settings
 */
export function principals(all, verdicts, { labels, ids }) {
  const columns = all.map(({ column }) => column);
  const having = (/** @type {Role} */ role) => all.filter((_, j) => verdicts[j].role === role);
  const isGiven = (/** @type {Evidence} */ { column }) => verdicts[column.index].given;
  const asked = (/** @type {string | number | false | undefined} */ wanted) =>
    wanted === undefined || wanted === false ? undefined : all[findColumn(columns, wanted).index];
  const [labelled, named] = [having("label"), having("id")];
  const label =
    asked(labels) ??
    labelled.find(isGiven) ??
    labelled.find(({ column }) => isLabelName(column.name)) ??
    labelled.find((column) => !column.numeric && !column.mostlyBlank) ??
    labelled[0];
  const id =
    asked([ids].flat()[0]) ??
    named.find(isGiven) ??
    named.find((column) => !column.numeric && column.uniqueText) ??
    named[0] ??
    (ids === false ? undefined : having("clock")[0]);
  return { label: label?.column, id: id?.column };
}

/**
 * @param {Column[]} columns
 * @param {Verdict[]} verdicts
 */
export const describe = (columns, verdicts) =>
  columns.map(({ name }, j) => ({ name, role: verdicts[j].role, why: verdicts[j].why }));

/**
 * Asks about the first column whose evidence is split.
 * @param {Outline} plan
 * @param {Verdict[]} verdicts
 */
export function checkSettled({ columns, preview }, verdicts) {
  const index = verdicts.findIndex(({ split }) => split);
  if (index < 0) return;
  const [{ name }, { role, why }] = [columns[index], verdicts[index]];
  const remedy = `set roles to { ${JSON.stringify(name)}: "${role}" } or "measurement"`;
  throw badFile(
    `${quote(name)} could be ${role === "id" ? "an" : "a"} ${role} or a measurement (${why}); ${remedy}`,
    {
      column: name,
      option: "roles",
      choices: [role, "measurement"],
      fileColumns: describe(columns, verdicts),
      preview,
    },
  );
}
