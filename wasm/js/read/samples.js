// A table's measurements as an array, with what its other columns say of each row.

import { Evidence } from "./evidence.js";
import { badFile } from "./faults.js";
import { isLabelName } from "./hints.js";
import { numbered, tidy } from "./names.js";
import { isBlank } from "./numbers.js";
import { findColumn } from "./outline.js";
import { timeline } from "./recording.js";
import { assignRoles, checkSettled, describe, isRecording, principals } from "./roles.js";
import { extract, scan } from "./scan.js";

/**
 * @import { Column, Outline } from "./outline.js"
 * @import { Verdict } from "./roles.js"
 * @import { Found, ReadSettings, Role, Table } from "./types.js"
 */

/** @type {Record<Role, string>} */
export const REASONS = {
  measurement: "not chosen",
  id: "ids",
  clock: "ids",
  label: "labels",
  marker: "markers",
  auxiliary: "auxiliary",
  text: "text",
};
/** @type {Role[]} */
const TEXT_ROLES = ["id", "label", "text", "clock"];

/**
 * @param {Table} table
 * @param {Outline} plan
 * @param {ReadSettings} settings
 * @returns {Found}
 */
export function readSamples(table, plan, settings) {
  const chosen = settings.columns?.map((wanted) => findColumn(plan.columns, wanted));
  const { scanned, verdicts } = scanByRole(table, plan, settings, chosen);
  const { evidence, faults, reader, texts } = scanned;
  const used = chosen ?? plan.columns.filter(({ index }) => verdicts[index].role === "measurement");
  const isUsed = new Set(used);
  for (const [column, { cell, at }] of faults)
    if (isUsed.has(column)) throw reader.refuse(cell, at, column.name);
  reader.finish();
  if (used.length === 0)
    throw badFile("no column holds numbers, apart from labels and ids; set columns to use those");

  // Columns that only trailing separators make are no columns of the file's.
  const columns = plan.columns.slice(
    0,
    1 + plan.columns.findLastIndex(({ index }) => index < plan.present || !evidence[index].empty),
  );
  checkSettled({ ...plan, columns }, verdicts);
  const { rows, ...timing } = isRecording(settings)
    ? timeline(evidence, verdicts, used, plan)
    : { rows: undefined };
  const textOf = (/** @type {Column} */ column) => {
    const cells = texts.get(column) ?? [];
    return rows ? Array.from(rows, (row) => cells[row]) : cells;
  };
  const { label, id } = principals(evidence, verdicts, settings);
  const { doubts = [], ...labelling } = label ? numbered(textOf(label)) : {};
  const reasonFor = (/** @type {Column} */ column) => {
    const { role, why, given } = verdicts[column.index];
    const isSpareLabel = role === "label" && column !== label && !given;
    if (isLabelName(column.name) && !given) return "labels";
    return why === "empty" ? why : REASONS[isSpareLabel && !column.numeric ? "text" : role];
  };
  const hasText = (/** @type {Column} */ { index, numeric }) =>
    verdicts[index].role === "clock"
      ? !isRecording(settings) && !numeric
      : TEXT_ROLES.includes(verdicts[index].role);
  const givesIds = id && (!isRecording(settings) || hasText(id));

  return {
    data: extract(scanned, used, rows),
    shape: [rows?.length ?? scanned.count, used.length],
    columns: used.map(({ name }) => name),
    leftOut: columns
      .filter((column) => !isUsed.has(column))
      .map((column) => ({ name: column.name, reason: reasonFor(column) })),
    notes: [...plan.notes, ...scanned.notes, ...doubts],
    fileColumns: describe(columns, verdicts),
    preview: plan.preview.map((cells) => cells.slice(0, columns.length)),
    texts: columns
      .filter(hasText)
      .map((column) => ({ name: column.name, role: verdicts[column.index].role, values: textOf(column) })),
    ...(table.delimiter && { delimiter: table.delimiter, decimal: reader.mark ?? "." }),
    ...labelling,
    ...timing,
    ...(givesIds && { ids: tidied(textOf(id)) }),
    ...(scanned.positions && !rows && { positions: scanned.positions }),
  };
}

/**
 * The first rows say how to keep each column, and all the rows decide its role. Only if that calls for
 * something that was not kept is the table read again.
 * @param {Table} table
 * @param {Outline} plan
 * @param {ReadSettings} settings
 * @param {Column[]} [chosen]
 */
function scanByRole(table, plan, settings, chosen) {
  const isChosen = new Set(chosen ?? plan.columns);
  /** @param {Evidence[]} evidence */
  function judge(evidence, isFinal = false) {
    const verdicts = assignRoles(evidence, plan, settings);
    const { label, id } = principals(evidence, verdicts, settings);
    const isOpen = (/** @type {Column} */ { index, sample }) =>
      !isFinal && !verdicts[index].given && sample.every(isBlank);
    const isNumbers = (/** @type {Column} */ column) => {
      const { role, given } = verdicts[column.index];
      const mayBeChannel = !isFinal && !given && column.numeric && !TEXT_ROLES.includes(role);
      return isChosen.has(column) && (role === "measurement" || mayBeChannel || isOpen(column));
    };
    const isTime = (/** @type {Column} */ column) =>
      verdicts[column.index].role === "clock" && column.numeric && (column !== id || isRecording(settings));
    const isText = (/** @type {Column} */ column) => {
      const { role } = verdicts[column.index];
      if (isTime(column)) return false;
      if (TEXT_ROLES.includes(role) || column === label || column === id || isOpen(column)) return true;
      return !isFinal && role !== "measurement" && !isNumbers(column);
    };
    return {
      verdicts,
      needs: {
        numbers: plan.columns.filter(isNumbers),
        texts: plan.columns.filter(isText),
        times: plan.columns.filter(isTime),
      },
    };
  }

  const guess = judge(plan.columns.map((column) => new Evidence(column)));
  let scanned = scan(table, plan, guess.needs, settings);
  const { verdicts, needs } = judge(scanned.evidence, true);
  const { slots, texts } = scanned;
  const markers = plan.columns.filter(({ index }) => verdicts[index].role === "marker");
  const isKept =
    needs.numbers.every((column) => slots.has(column)) &&
    needs.texts.every((column) => texts.has(column)) &&
    [...markers, ...needs.times].every(
      (column) => slots.has(column) || texts.has(column) || guess.needs.times.includes(column),
    );
  if (!isKept) {
    scanned = scan(table, plan, { ...needs, texts: [...new Set([...needs.texts, ...markers])] }, settings);
  }
  return { scanned, verdicts };
}

/**
 * The same list if no id needs tidying, so that it is sent from the worker once.
 * @param {string[]} cells
 */
const tidied = (cells) => (cells.every((cell) => tidy(cell) === cell) ? cells : cells.map(tidy));
