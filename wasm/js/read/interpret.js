// From a file's table or array to the kind of data that was asked for.

import { checkedCount } from "../arrays.js";
import { readEntries } from "./entries.js";
import { kindOfArray, kindOfTable } from "./kind.js";
import { asMatrices, asSamples } from "./layout.js";
import { findColumn, outline } from "./outline.js";
import { readSamples } from "./samples.js";
import { arrayTable } from "./table.js";
import { annotationsOf, transposed } from "./transpose.js";

/** @import { Found, Kind, ReadEntries, ReadSettings, Table } from "./types.js" */

/**
 * @param {Found | Table} content
 * @param {ReadSettings} settings
 * @returns {(Found & { kind: Kind }) | Omit<ReadEntries, "format">}
 */
export function interpret(content, settings) {
  const known = settings.as === "auto" ? (settings.layout ? "matrices" : undefined) : settings.as;
  if (!("head" in content)) {
    if (known !== "entries") return shape(pickColumns(content, settings), known, settings);
    const table = arrayTable(content);
    return readEntries(table, outline(table, settings), settings);
  }
  const plan = outline(content, settings);
  // In a transposed table, `labels` may name a row.
  const { labels } = settings;
  const namesRow =
    settings.transpose && typeof labels === "string" && !plan.columns.some(({ name }) => name === labels);
  const byColumn = namesRow ? { ...settings, labels: undefined } : settings;
  let kind = known ?? kindOfTable(content, plan, settings);
  if (kind === "entries") return readEntries(content, plan, settings);

  let found = readSamples(content, plan, { ...byColumn, as: kind ?? "samples" });
  if (settings.transpose) {
    found = transposed(found, annotationsOf(plan, found), labels);
    if (namesRow && !found.labels) findColumn(plan.columns, labels);
  } else if (!kind) {
    kind = kindOfArray(found);
    if (kind === "recording") found = readSamples(content, plan, { ...settings, as: kind });
  }
  return shape(found, kind, { ...settings, transpose: false });
}

/**
 * @param {Found} array
 * @param {Kind | undefined} wanted
 * @param {ReadSettings} settings
 * @returns {Found & { kind: Kind }}
 */
function shape(array, wanted, settings) {
  const found = settings.transpose ? transposed(asSamples(array), [], false) : array;
  const kind = wanted ?? kindOfArray(found);
  if (kind === "matrices") return { ...asMatrices(found, settings), kind };
  return { ...(kind === "recording" && { events: [] }), ...asSamples(found), kind };
}

/**
 * An array's columns are all measurements, unless the options say otherwise.
 * @param {Found} array
 * @param {ReadSettings} settings
 * @returns {Found}
 */
function pickColumns(array, settings) {
  const givesRoles =
    typeof settings.labels === "number" || settings.roles || (settings.ids ?? false) !== false;
  // A recording that names its signals has already picked among them.
  if (array.events || !(givesRoles || settings.columns)) return array;
  const table = { ...arrayTable(array), names: array.columns ?? [] };
  const plan = { ...outline(table, settings), isArray: true };
  const labels = typeof settings.labels === "number" ? settings.labels : undefined;
  const found = givesRoles
    ? readSamples(table, plan, { ...settings, labels })
    : chosenColumns(array, plan.columns, settings.columns ?? []);
  return {
    ...array,
    ...found,
    leftOut: [...(array.leftOut ?? []), ...(found.leftOut ?? [])],
    notes: [...(array.notes ?? []), ...(found.notes ?? [])],
  };
}

/**
 * @param {Found} array
 * @param {import("./outline.js").Column[]} columns
 * @param {(string | number)[]} wanted
 * @returns {Found}
 */
function chosenColumns({ data, shape: [count, width] }, columns, wanted) {
  const chosen = wanted.map((name) => findColumn(columns, name));
  const picked = new Float64Array(checkedCount([count, chosen.length], "the table"));
  for (let i = 0, to = 0; i < count; i++)
    for (const { index } of chosen) picked[to++] = data[i * width + index];
  const isChosen = new Set(chosen);
  return {
    data: picked,
    shape: [count, chosen.length],
    columns: chosen.map(({ name }) => name),
    leftOut: columns
      .filter((column) => !isChosen.has(column))
      .map(({ name }) => ({ name, reason: "not chosen" })),
  };
}
