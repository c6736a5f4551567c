// What makes a table a recording: its rate and its events.

import { rateOf } from "./clock.js";
import { tidy } from "./names.js";
import { isMissing } from "./numbers.js";

/**
 * @import { Evidence } from "./evidence.js"
 * @import { Column, Outline } from "./outline.js"
 * @import { Verdict } from "./roles.js"
 * @import { Role } from "./types.js"
 */

/**
 * A row with an event and no channel's value is no sample, and its event falls on the next that is.
 * Without a marker, the changes of a label are the events.
 * @param {Evidence[]} evidence
 * @param {Verdict[]} verdicts
 * @param {Column[]} channels
 * @param {Outline} plan
 * @returns {{ rate?: number, events: { at: number, label: string }[], rows?: Int32Array }} `rows` are the samples, if not all are
 */
export function timeline(evidence, verdicts, channels, plan) {
  const having = (/** @type {Role} */ role) => evidence.filter((_, j) => verdicts[j].role === role);
  const markers = having("marker").length > 0 ? having("marker") : having("label").slice(0, 1);
  const signals = channels.map(({ index }) => evidence[index]);
  const { count } = signals[0];
  const samples = new Int32Array(count);
  const previous = markers.map(() => "");
  const events = [];
  let at = 0;
  for (let row = 0; row < count; row++) {
    let isEventOnly = false;
    for (let k = 0; k < markers.length; k++) {
      const label = labelAt(markers[k], row);
      isEventOnly ||= label !== "" && signals.every((signal) => Number.isNaN(signal.at(row)));
      if (label && (label !== previous[k] || isEventOnly)) events.push({ at, label });
      previous[k] = label;
    }
    if (!isEventOnly) samples[at++] = row;
  }
  const rows = at < count ? samples.subarray(0, at) : undefined;
  for (const event of events) event.at = Math.max(0, Math.min(event.at, at - 1));
  const rate = plan.rate ?? rateOf(having("clock"), rows);
  return { ...(rate && { rate }), events, rows };
}

/**
 * A marker's value as text, or "" if it is zero or missing.
 * @param {Evidence} marker
 * @param {number} row
 */
function labelAt(marker, row) {
  const value = marker.numeric ? marker.at(row) : Number.NaN;
  if (!Number.isNaN(value)) return value ? String(value) : "";
  const text = tidy(marker.cells[row] ?? "");
  return text === "0" || isMissing(text) ? "" : text;
}
