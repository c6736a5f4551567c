// EDF, EDF+ and BDF recordings, as time × channels in the file's physical units.

import { checkedCount } from "../arrays.js";
import { annotatedEvents, triggerEvents } from "./edf-events.js";
import { edfHeader } from "./edf-header.js";
import { badFile, damaged, listed, quote } from "./faults.js";
import { REASONS } from "./samples.js";

/**
 * @import { EdfHeader, Signal } from "./edf-header.js"
 * @import { Found, ReadSettings } from "./types.js"
 */

/** @param {Signal} signal */
const isAnnotations = ({ name }) => /^[EB]DF Annotations/.test(name);
/** @param {Signal} signal */
const isStatus = ({ name }) =>
  /^(status|sti ?\d+|(event|marker)s?)(-\d+)?$|trig(ger)?s?(\b|[_\d])/i.test(name);
/** @param {Signal} signal */
const isCalibrated = ({ count, gain, zero }) => count > 0 && gain !== 0 && Number.isFinite(gain + zero);

/**
 * @param {Uint8Array} file
 * @param {ReadSettings} settings
 * @returns {Found}
 */
export function readEdf(file, { columns, roles = {} }) {
  const header = edfHeader(file);
  const { signals, records, claimed, duration } = header;
  const given = new Map(Object.entries(roles).map(([wanted, role]) => [findSignal(signals, wanted), role]));
  const roleOf = (/** @type {Signal} */ signal) =>
    given.get(signal) ?? (isStatus(signal) ? "marker" : "measurement");
  const used = columns
    ? namedSignals(signals, columns)
    : commonestRate(signals.filter((signal) => roleOf(signal) === "measurement"));
  if (records === 0) throw damaged("it holds no whole record");
  if (!(duration > 0 && Number.isFinite(used[0].count / duration + duration)))
    throw damaged("its records have no duration");
  const { count } = used[0];
  const shape = [records * count, used.length];
  checkedCount(shape, "the recording");

  const annotating = signals.filter((signal) => isAnnotations(signal) && signal.count > 0);
  const { events, gaps, outside } = annotatedEvents(file, header, annotating, count);
  const triggers = signals
    .filter((signal) => roleOf(signal) === "marker" && isCalibrated(signal))
    .flatMap((signal) => triggerEvents(codesOf(file, header, signal), count / signal.count));

  const hertz = (/** @type {Signal} */ signal) => `${Number((signal.count / duration).toPrecision(6))} Hz`;
  /** @param {Signal} signal */
  function reasonFor(signal) {
    const role = roleOf(signal);
    if (role !== "measurement") return REASONS[role];
    if (!isCalibrated(signal)) return "not calibrated";
    return signal.count === count ? "not chosen" : `sampled at ${hertz(signal)}`;
  }
  const leftOut = signals
    .filter((signal) => !used.includes(signal) && !isAnnotations(signal))
    .map((signal) => ({ name: signal.name, reason: reasonFor(signal) }));
  const otherRates = leftOut.filter(({ reason }) => reason.startsWith("sampled")).map(({ name }) => name);
  const notes = [
    otherRates.length > 0 &&
      `signals not sampled at ${hertz(used[0])} are set apart (${listed(otherRates)}); set columns to read those of another rate`,
    gaps.length > 0 &&
      `the recording has breaks (${gaps.length}, the first before row ${gaps[0]}); its stretches are joined end to end`,
    outside > 0 && `annotations at times that were not recorded are left out (${outside})`,
    claimed < records && `the header counts ${claimed} records, but all ${records} in the file are read`,
  ];
  return {
    data: physicalValues(file, header, used),
    shape,
    columns: used.map(({ name }) => name),
    rate: count / duration,
    events: [...events, ...triggers].sort((a, b) => a.at - b.at),
    ...(gaps.length > 0 && { gaps }),
    resolution: Math.min(...used.map(({ gain }) => Math.abs(gain))),
    leftOut,
    notes: notes.filter((note) => note !== false),
  };
}

/**
 * The measured signals at the rate that most of them have; in a tie, the highest.
 * @param {Signal[]} signals
 */
function commonestRate(signals) {
  /** @type {Map<number, Signal[]>} */
  const groups = new Map();
  for (const signal of signals) {
    if (isAnnotations(signal) || !isCalibrated(signal)) continue;
    groups.set(signal.count, (groups.get(signal.count) ?? []).concat(signal));
  }
  const [commonest] = [...groups.values()].sort((a, b) => b.length - a.length || b[0].count - a[0].count);
  if (commonest) return commonest;
  throw badFile("the file holds no measured signal; if it only annotates a recording, open that instead");
}

/**
 * @param {Signal[]} all
 * @param {string | number} wanted a name, or a position among the signals that are not annotations
 */
function findSignal(all, wanted) {
  const signals = all.filter((signal) => !isAnnotations(signal));
  const signal =
    signals.find(({ name }) => name === wanted) ?? signals[/^\d+$/.test(`${wanted}`) ? Number(wanted) : -1];
  if (signal) return signal;
  const choices = signals.map(({ name }) => name);
  throw badFile(`there is no signal ${JSON.stringify(wanted)}; the signals are ${listed(choices)}`, {
    option: "columns",
    choices,
  });
}

/**
 * @param {Signal[]} signals
 * @param {(string | number)[]} columns
 */
function namedSignals(signals, columns) {
  const refuse = (/** @type {string} */ message) => badFile(message, { option: "columns" });
  const used = columns.map((wanted) => findSignal(signals, wanted));
  const blank = used.find((signal) => !isCalibrated(signal));
  if (blank) throw refuse(`${quote(blank.name)} has no samples or no range; leave it out`);
  const other = used.find(({ count }) => count !== used[0].count);
  if (!other) return used;
  throw refuse(`${quote(used[0].name)} and ${quote(other.name)} have different rates; choose signals of one`);
}

/**
 * BioSemi keeps the trigger in the low 16 bits of its status, and the amplifier's state above them.
 * @param {Uint8Array} file
 * @param {EdfHeader} header
 * @param {Signal} signal
 */
function codesOf(file, header, signal) {
  checkedCount([header.records, signal.count], quote(signal.name));
  if (header.sampleSize === 3 && /^status/i.test(signal.name)) {
    return physicalValues(file, header, [{ ...signal, gain: 1, zero: 0 }]).map((bits) => bits & 0xffff);
  }
  // Only the nearest step to a code is stored, so it is rounded to the digits that a step resolves.
  const scale = 10 ** Math.min(Math.max(Math.floor(-Math.log10(2 * Math.abs(signal.gain))), 0), 6);
  return physicalValues(file, header, [signal]).map((value) => Math.round(value * scale) / scale);
}

/**
 * @param {Uint8Array} file
 * @param {EdfHeader} header
 * @param {Signal[]} signals of one rate
 */
function physicalValues(file, { start, records, recordSize, sampleSize }, signals) {
  const [{ count }, width] = [signals[0], signals.length];
  const data = new Float64Array(records * count * width);
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const TILE = 64; // rows that stay in cache while each signal fills its column
  for (let record = 0; record < records; record++) {
    for (let first = 0; first < count; first += TILE) {
      const rows = Math.min(TILE, count - first);
      for (let k = 0; k < width; k++) {
        const { offset, gain, zero } = signals[k];
        let from = start + record * recordSize + offset + first * sampleSize;
        let to = (record * count + first) * width + k;
        for (let i = 0; i < rows; i++, from += sampleSize, to += width) {
          // The byte before a 24-bit sample is read with it, and shifted out.
          const digital = sampleSize === 2 ? view.getInt16(from, true) : view.getInt32(from - 1, true) >> 8;
          data[to] = digital * gain + zero;
        }
      }
    }
  }
  return data;
}
