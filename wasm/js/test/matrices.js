// Just enough linear algebra to write costs and gradients on { data, shape }.

export const matrix = (rows, cols, entry) => ({
  data: new Float64Array(rows * cols).map((_, k) => entry(Math.floor(k / cols), k % cols)),
  shape: [rows, cols],
});
export const map = ({ data, shape }, f) => ({ data: data.map(f), shape });
export const scale = (factor, A) => map(A, (a) => factor * a);
export const squaredNorm = (A) => dot(A, A);
export const transpose = ({ data, shape: [rows, cols] }) => matrix(cols, rows, (i, j) => data[j * cols + i]);

// Plain loops from here on, as one example has a million entries.

export function minus({ data: a, shape }, { data: b }) {
  const data = new Float64Array(a.length);
  for (let k = 0; k < a.length; k++) data[k] = a[k] - b[k];
  return { data, shape };
}

export function dot({ data: a }, { data: b }) {
  let sum = 0;
  for (let k = 0; k < a.length; k++) sum += a[k] * b[k];
  return sum;
}

/** Multiplies from left to right. A vector is a column. */
export const times = (...factors) =>
  factors.reduce(({ data: a, shape: [rows, inner] }, { data: b, shape: [, ...rest] }) => {
    const [cols = 1] = rest;
    const data = new Float64Array(rows * cols);
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        let sum = 0;
        for (let k = 0; k < inner; k++) sum += a[i * inner + k] * b[k * cols + j];
        data[i * cols + j] = sum;
      }
    }
    return { data, shape: [rows, ...rest] };
  });
