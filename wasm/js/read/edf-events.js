// The events of an EDF or BDF recording: its annotations, and the triggers on its status channel.

import { checkPartCount } from "./limits.js";

/**
 * @import { EdfHeader, Signal } from "./edf-header.js"
 * @typedef {{ at: number, label: string }} RecordingEvent
 */

const [FIELD_END, DURATION_MARK] = ["\x14", "\x15"];

/**
 * @param {Uint8Array} file
 * @param {EdfHeader} header
 * @param {Signal[]} signals those that hold annotations
 * @param {number} count of rows in a record
 */
export function annotatedEvents(file, header, signals, count) {
  const { records, duration } = header;
  const { annotations, stamps } = readAnnotations(file, header, signals);
  const rate = count / duration;
  /** Stretches without a break: each one's first row, and its time. */
  const runs = [{ row: 0, time: stamps.get(0) ?? 0 }];
  for (const [record, time] of header.isDiscontinuous ? stamps : []) {
    const [last, row] = [runs[runs.length - 1], record * count];
    if ((time - last.time) * rate - (row - last.row) >= 0.5) runs.push({ row, time });
  }

  /** @type {RecordingEvent[]} */
  const events = [];
  let run = 0;
  for (const { time, label } of annotations.sort((a, b) => a.time - b.time)) {
    while (run + 1 < runs.length && (time - runs[run + 1].time) * rate >= -0.5) run++;
    const at = runs[run].row + Math.round((time - runs[run].time) * rate);
    if (at >= 0 && at < (runs[run + 1]?.row ?? records * count)) events.push({ at, label });
  }
  return { events, gaps: runs.slice(1).map(({ row }) => row), outside: annotations.length - events.length };
}

/**
 * A record holds lists of an onset and texts, parted by zero bytes. Its first list gives its own time.
 * @param {Uint8Array} file
 * @param {EdfHeader} header
 * @param {Signal[]} signals
 */
function readAnnotations(file, { start, records, recordSize, sampleSize }, signals) {
  const utf8 = new TextDecoder();
  /** @type {{ time: number, label: string }[]} */
  const annotations = [];
  /** @type {Map<number, number>} */
  const stamps = new Map();
  for (let record = 0; record < records; record++) {
    for (const { offset, count } of signals) {
      const from = start + record * recordSize + offset;
      const text = utf8.decode(file.subarray(from, from + count * sampleSize));
      for (const [list] of text.matchAll(/[^\0]+/g)) {
        const [timing, ...labels] = list.split(FIELD_END, 2 ** 16);
        const time = Number(timing.split(DURATION_MARK, 1)[0]);
        if (!/^[-+]/.test(timing) || !Number.isFinite(time)) continue;
        if (labels[0] === "" && !stamps.has(record)) checkPartCount(stamps.set(record, time).size, 2 ** 23);
        for (const label of labels) if (label) checkPartCount(annotations.push({ time, label }));
      }
    }
  }
  return { annotations, stamps };
}

/**
 * The places where a code turns to a value other than zero.
 * @param {Float64Array} codes
 * @param {number} rowsPerCode
 */
export function triggerEvents(codes, rowsPerCode) {
  /** @type {RecordingEvent[]} */
  const events = [];
  for (let i = 1; i < codes.length; i++) {
    if (codes[i] === codes[i - 1] || codes[i] === 0) continue;
    checkPartCount(events.push({ at: Math.floor(i * rowsPerCode + 1e-6), label: String(codes[i]) }));
  }
  return events;
}
