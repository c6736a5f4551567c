// How finely a file's numbers were rounded, told from the numbers themselves.

/** @import { Found } from "./types.js" */

const SAMPLE = 4096;
const FLOAT32 = 2 ** -23;
/** Fewer different numbers of one length than this were typed: they are exact. */
const FEWEST_ROUNDED = 4;
/** Typed numbers are short, so it takes more of those to show that a program rounded them. */
const SHORT_DIGITS = 3;
const FEWEST_SHORT = 10;

/**
 * @param {Found} found
 * @returns {{ precision: number, resolution: number }} see ShapedInput
 */
export function spacingOf({ data, precision = 0, resolution = 0 }) {
  if (precision > 0 || resolution > 0) return { precision, resolution };
  const numbers = sampleOf(data).map(spell);
  const digits = Math.max(...numbers.map((number) => number.digits));
  const place = Math.min(...numbers.map((number) => number.place));
  const isWhole = numbers.every(({ value }) => Number.isInteger(value * 256) && value < 10 ** digits);
  const fewest = digits <= SHORT_DIGITS ? FEWEST_SHORT : FEWEST_ROUNDED;
  if (numbers.length < fewest || isWhole) return { precision, resolution };

  // Rounding leaves nine numbers in ten at full length: in digits for %g, or in decimals for %f.
  const byDigits = numbers.filter((number) => number.digits === digits).length;
  const byPlace = numbers.filter((number) => number.place === place).length;
  const most = Math.max(byDigits, byPlace);
  if (digits <= 15 && most >= fewest && most > numbers.length / 2) {
    if (byPlace >= byDigits) resolution = Number(`1e${place}`);
    else precision = Number(`1e${1 - digits}`);
  }
  // Any seven digits are those of some float32, but more seldom are by chance.
  const long = numbers.filter((number) => number.digits > 7);
  if (long.length >= FEWEST_ROUNDED && long.every(wasFloat32)) precision = Math.max(precision, FLOAT32);
  return { precision, resolution };
}

/**
 * Different sizes from all over the data, at steps that no row length divides.
 * @param {Float64Array} data
 */
function sampleOf(data) {
  const golden = (Math.sqrt(5) - 1) / 2;
  const picked =
    data.length <= SAMPLE
      ? data
      : Float64Array.from({ length: SAMPLE }, (_, k) => data[Math.floor(((k * golden) % 1) * data.length)]);
  return [...new Set(picked.map(Math.abs))].filter((value) => value > 0 && Number.isFinite(value));
}

/**
 * The count of a number's digits at its shortest, and the power of ten of the last.
 * @param {number} value
 */
function spell(value) {
  const [mantissa, exponent] = value.toExponential().split("e");
  const digits = mantissa.replace(".", "").length;
  return { value, digits, place: Number(exponent) - digits + 1 };
}

/** @param {{ value: number, place: number }} number */
const wasFloat32 = ({ value, place }) =>
  Math.abs(Math.fround(value) - value) <= 10 ** place / 2 + 1e-15 * value;
