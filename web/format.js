// Numbers as people read them.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** @param {number} exponent */
export function power(exponent) {
  if (exponent === 0) return "1";
  const digits = [...String(Math.abs(exponent))].map((digit) => SUPERSCRIPTS[Number(digit)]);
  return `10${exponent < 0 ? "⁻" : ""}${digits.join("")}`;
}

/**
 * Rounds to so many significant digits, with a power of ten only if the value is very small or large.
 * @param {number} value
 */
export function number(value, digits = 3) {
  if (!Number.isFinite(value)) return "–";
  const [mantissa, exponent] = value.toExponential(digits - 1).split("e");
  const text =
    Number(exponent) < -3 || Number(exponent) > 6
      ? `${mantissa} × ${power(Number(exponent))}`
      : count(Number(value.toPrecision(digits)));
  return text.replace("-", "−");
}

const GROUPED = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 12 });

/** @param {number} value */
export const count = (value) => GROUPED.format(value);

/** @param {number} seconds */
export const duration = (seconds) =>
  seconds < 1 ? `${number(seconds * 1000, 2)} ms` : `${number(seconds)} s`;

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {number} part Of a whole, written to a tenth of a per cent. */
export const share = (part) => `${(100 * part).toFixed(1)}%`;

/** @param {number} radians */
export const degrees = (radians) => `${number((radians * 180) / Math.PI)}°`;

/** @param {ArrayLike<number>} point */
export const tuple = (point) => `(${Array.from(point, (value) => number(value)).join(", ")})`;

/**
 * Says how many of the samples a picture shows.
 * @param {number} shown
 * @param {number} n
 */
export const sampleCount = (shown, n) =>
  shown < n ? `${count(shown)} of the ${count(n)}` : `all ${count(n)}`;

/**
 * An error's message as a sentence.
 * @param {unknown} error
 */
export function sentence(error) {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^(?!riemopt)./, (first) => first.toUpperCase()).replace(/\.?$/, ".");
}

/**
 * The first few of a list, and how many more there are.
 * @param {ArrayLike<string | number>} list
 */
export function some(list, most = 8) {
  const shown = Array.from({ length: Math.min(list.length, most) }, (_, i) => list[i]).join(", ");
  return list.length > most ? `${shown} and ${count(list.length - most)} more` : shown;
}

/** @type {(stem: string, length: number) => string[]} */
export const numbered = (stem, length) => Array.from({ length }, (_, k) => `${stem}${k + 1}`);
