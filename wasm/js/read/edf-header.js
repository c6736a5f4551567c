// The header of an EDF, EDF+ or BDF recording.

import { damaged, quote } from "./faults.js";

/**
 * @typedef {object} Signal
 * @property {string} name
 * @property {number} count of samples in a record
 * @property {number} offset of the first of them in the record, in bytes
 * @property {number} gain physical units for one digital step
 * @property {number} zero the physical value of digital 0
 * @typedef {ReturnType<typeof edfHeader>} EdfHeader
 */

const BLOCK = 256;
/** The widths of a signal's fields. Each field is listed for all signals before the next. */
const WIDTHS = { label: 16, sensor: 80, unit: 8, low: 8, high: 8, min: 8, max: 8, filter: 80, count: 8 };
const latin1 = new TextDecoder("latin1");

/**
 * EDF's signature is only "0" and spaces, as a table's first line might be, so its date or sizes must fit too.
 * @param {string} head the file's first bytes
 */
export const isEdf = (head) =>
  head.startsWith("\xffBIOSEMI") ||
  /^0 {7}[^\n]{160}((\d\d\D\d\d\D\d\d){2}|[^\n]{16}\d{3}[\d ]{5}[^\n]{60}\d[\d ]{3}[^\n]{16})/.test(head);

/** @param {Uint8Array} file */
export function edfHeader(file) {
  /** @type {(at: number, width: number) => string} */
  const text = (at, width) =>
    latin1
      .decode(file.subarray(at, at + width))
      .replaceAll("\0", " ")
      .trim();
  const length = whole(text(252, 4), "the number of signals");
  const start = BLOCK * (1 + length);
  if (start > file.length) throw damaged("its header ends early");

  let at = BLOCK;
  const fields = Object.fromEntries(
    Object.entries(WIDTHS).map(([field, width]) => {
      const first = at;
      at += width * length;
      return [field, Array.from({ length }, (_, k) => text(first + k * width, width))];
    }),
  );
  const sampleSize = file[0] === 0xff ? 3 : 2;
  let recordSize = 0;
  /** @type {Signal[]} */
  const signals = distinct(fields.label).map((name, k) => {
    const [low, high, min, max] = ["low", "high", "min", "max"].map((field) => number(fields[field][k]));
    const [count, offset] = [whole(fields.count[k], `the length of ${quote(name)}`), recordSize];
    recordSize += count * sampleSize;
    const gain = (high - low) / (max - min);
    return { name, count, offset, gain, zero: low - min * gain };
  });

  const records = recordSize && Math.floor((file.length - start) / recordSize);
  // A recorder writes −1 until it is stopped.
  const claimed = text(236, 8) === "-1" ? records : whole(text(236, 8), "the number of records");
  if (claimed > records) throw damaged(`its header claims ${claimed} records, but it holds ${records}`);
  const isDiscontinuous = /^[EB]DF\+D/.test(text(192, 44));
  const duration = number(text(244, 8));
  return { signals, start, sampleSize, recordSize, records, claimed, duration, isDiscontinuous };
}

/** @param {string} field some recorders write a decimal comma */
const number = (field) => (field ? Number(field.replace(",", ".")) : Number.NaN);

/**
 * @param {string} field
 * @param {string} what
 */
function whole(field, what) {
  const value = number(field);
  if (/^\+?\d+(\.0*)?$/.test(field)) return value;
  throw damaged(`${what} is ${quote(field)}`);
}

/**
 * Numbers repeated labels as MNE does: Fz-0, Fz-1.
 * @param {string[]} labels
 */
function distinct(labels) {
  const names = labels.map((label, k) => label || `signal ${k + 1}`);
  const taken = new Set(names);
  /** @type {Map<string, number>} */
  const next = new Map();
  return names.map((name) => {
    if (names.indexOf(name) === names.lastIndexOf(name)) return name;
    let suffix = next.get(name) ?? 0;
    while (taken.has(`${name}-${suffix}`)) suffix++;
    next.set(name, suffix + 1);
    return `${name}-${suffix}`;
  });
}
