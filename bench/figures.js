/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Milliseconds, to two digits or to the nearest whole one.
 * @param {number} seconds
 */
export const milliseconds = (seconds) =>
  seconds < 0.01 ? (1000 * seconds).toPrecision(2) : (1000 * seconds).toFixed(0);

/** @type {(bytes: number | undefined) => string} */
export const megabytes = (bytes = Number.NaN) => `${(bytes / 1e6).toFixed(0)} MB`;
