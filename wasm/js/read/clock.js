// A recording's rate, from what its file says or from its clocks.

import { median } from "./evidence.js";
import { wordsOf } from "./hints.js";

/** @import { Evidence } from "./evidence.js" */

/** @type {[RegExp, number][]} */
const PER_SECOND = [
  [/\b(ms|msecs?|millis\w*)\b/, 1e3],
  [/\b([uμ]s|micros\w*)\b/, 1e6],
  [/\b(ns|nanos\w*)\b/, 1e9],
  [/\b(s|secs?|se[ckg][ou]nd\w*)\b/, 1],
  [/\b(min|minute[sn]?)\b/, 1 / 60],
  [/\b(h|hours?)\b/, 1 / 3600],
];

/**
 * The rate in a line such as "%Sample Rate = 250 Hz", or a name such as "Time:250Hz".
 * @param {string[]} lines
 */
export function statedRate(lines) {
  const pattern =
    /(?:sampl\w*[ _]?(?:rate|freq\w*)|abtastrate|\b(?:srate|sfreq|fs)\b|^\W*rate\b|^time(?=:\d+hz))[^\d\n]{0,10}(\d+(?:[.,]\d\d?(?!\d)|\.\d+)?)(?![\d,]\d)\s*(khz|[mµu]?s\b)?/i;
  for (const line of lines) {
    const [, number, unit = ""] = pattern.exec(line.slice(0, 200)) ?? [];
    const rate = Number(number?.replace(",", ".")) * (/khz/i.test(unit) ? 1000 : 1);
    if (rate > 0 && !/s$/i.test(unit)) return rate;
  }
  return undefined;
}

/**
 * Rows a second, by the first clock whose unit can be told.
 * @param {Evidence[]} clocks
 * @param {Int32Array} [rows] those that are samples, if not all are
 * @param {number} [most] how many of them to look at
 */
export function rateOf(clocks, rows, most = 2 ** 16) {
  for (const clock of clocks) {
    const perSecond = clock.numeric ? unitOf(clock) : 1;
    if (!perSecond) continue;
    const at = clock.numeric ? clock.at : (/** @type {number} */ row) => secondOfDay(clock.cells[row]);
    const count = Math.min(rows?.length ?? clock.count, most);
    const rate = pace(
      Float64Array.from({ length: count }, (_, k) => at(rows?.[k] ?? k)),
      perSecond,
    );
    if (rate) return rate;
  }
  return undefined;
}

/**
 * How many of a clock's units make a second. With no other sign, steps of under one are seconds.
 * @param {Evidence} clock
 */
function unitOf(clock) {
  const words = wordsOf(clock.column.name);
  const named = PER_SECOND.find(([pattern]) => pattern.test(words))?.[1];
  if (clock.unixScale || named) return clock.unixScale || named;
  if (clock.whole || (clock.serialDates && clock.isNamed("date") && /dat/.test(words))) return undefined;
  return clock.steps(0.9, (from, to) => to - from < 0.9) ? 1 : undefined;
}

/** @param {string} cell */
function secondOfDay(cell) {
  const [, hours = 0, minutes, seconds] = /(?:(\d+):)?(\d+):(\d\d(?:[.,]\d+)?)/.exec(cell) ?? [];
  const isAmbiguous = hours === 0 && !/[.,]/.test(seconds); // 12:30 may be hours or minutes
  return isAmbiguous ? Number.NaN : 3600 * +hours + 60 * +minutes + +seconds?.replace(",", ".");
}

/**
 * Measures from tick to tick, so that bursts count in full, and passes over pauses and restarts.
 * @param {Float64Array} times
 * @param {number} perSecond
 */
function pace(times, perSecond) {
  /** @type {{ rows: number, step: number }[]} */
  const ticks = [];
  for (let row = 1, last = 0; row < times.length; row++) {
    if (times[row] === times[last]) continue;
    const step = times[row] - times[last];
    // The first burst may be cut short.
    if (!Number.isNaN(step) && (last > 0 || row === 1)) ticks.push({ rows: row - last, step });
    last = row;
  }
  const usual = median(ticks.map(({ step }) => step));
  const isPause = (/** @type {{ step: number }} */ { step }) => Math.abs(step) > 10 * usual;
  // Long steps that come often are the gaps between bursts.
  const pauses = ticks.filter((tick) => isPause(tick) && tick.step > 0).length;
  const inBursts = pauses > Math.max(3, ticks.length / 100);
  let [rows, elapsed] = [0, 0];
  for (const tick of ticks) {
    if (isPause(tick) && !(inBursts && tick.step > 0)) continue;
    rows += tick.rows;
    elapsed += tick.step;
  }
  if (!(elapsed > 0)) return undefined;
  const rate = (perSecond * rows) / elapsed;
  // A device's rate is whole, and its clock is good to a part in 2000 or a quarter of a tick.
  const error = Math.max(5e-4, Math.min(5e-3, usual / elapsed / 4));
  return Math.abs(rate - Math.round(rate)) <= error * rate ? Math.round(rate) : Number(rate.toPrecision(6));
}
