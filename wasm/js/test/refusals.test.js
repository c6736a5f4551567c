import { test } from "node:test";
import { centroid, generate, pca, transform } from "riemopt";
import { assertClose, assertRefused, diagonal } from "./support.js";

const good = diagonal(1, 1);
const table = [
  [1, 2],
  [3, 5],
  [4, 4],
];

for (const [name, attempt, code, pattern, fields] of [
  ["no input", () => centroid(), "bad-shape", /nested arrays/],
  ["no matrices", () => centroid([]), "bad-shape", /n×d×d/],
  ["one bare matrix", () => centroid(good), "bad-shape", /n×d×d.*\[2 2\]/],
  ["oblong matrices", () => centroid([table]), "bad-shape", /square/],
  ["ragged rows", () => pca([[1, 2], [3]], { rank: 1 }), "bad-shape", /\[1\]/, { index: 1 }],
  [
    "text",
    () =>
      pca(
        [
          [1, 2],
          [3, "4"],
        ],
        { rank: 1 },
      ),
    "bad-shape",
    /\[1\]\[1\].*string/,
    { index: 1 },
  ],
  ["short data", () => centroid({ data: new Float64Array(3), shape: [1, 2, 2] }), "bad-shape", /needs 4/],
  ["a huge shape", () => pca({ data: [], shape: [2 ** 20, 2 ** 20] }, { rank: 1 }), "too-large", /1 GiB/],
  [
    "huge matrices",
    () => centroid({ data: new Float64Array(513 ** 2), shape: [1, 513, 513] }),
    "too-large",
    /512/,
  ],
  ["huge generated data", () => generate("pca", { n: 1e6, d: 1e5 }), "too-large", /1 GiB/],
  ["complex entries", () => centroid([[[{ re: 1, im: 0 }]]]), "complex", /complex/, { index: 0 }],
  [
    "NaN",
    () => centroid([good, diagonal(1, Number.NaN), diagonal(null, 1)]),
    "nan",
    /matrix 1/,
    { indices: [1, 2] },
  ],
  ["infinity", () => pca([...table, [1 / 0, 0]], { rank: 1 }), "infinite", /row 3/, { index: 3 }],
  [
    "asymmetry",
    () =>
      centroid([
        good,
        [
          [2, 1],
          [0, 2],
        ],
      ]),
    "not-symmetric",
    /\[0\]\[1\]/,
    { index: 1 },
  ],
  [
    "a negative eigenvalue",
    () => centroid([good, diagonal(1, -2)]),
    "not-positive-definite",
    /-2/,
    { index: 1 },
  ],
  [
    "a singular matrix",
    () => centroid([good, diagonal(1, 0)]),
    "singular",
    /shrinkage/,
    { index: 1, shrinkage: 0.01 },
  ],
  ["too few weights", () => centroid([good, good], { weights: [1] }), "bad-weights", /1 weights for 2/],
  ["no weights in the list", () => centroid([good], { weights: [] }), "bad-weights", /0 weights/],
  ["an unknown option", () => centroid([good], { tol() {} }), "bad-option", /"tol".*tolerance/],
  ["another function's option", () => centroid([good], { rank: 1 }), "bad-option", /"rank"/],
  ["an unknown solver", () => centroid([good], { solver: "adam" }), "bad-option", /srg\+/],
  ["an unsuitable solver", () => pca(table, { rank: 1, solver: "newton" }), "bad-option", /Hessian/],
  ["a zero step", () => centroid([good], { step: 0 }), "bad-option", /step/],
  ["a step as text", () => centroid([good], { step: "0.1" }), "bad-option", /step.*string/],
  ["a NaN tolerance", () => centroid([good], { tolerance: Number.NaN }), "bad-option", /tolerance/],
  ["a fractional batch", () => centroid([good], { batch: 1.5 }), "bad-option", /batch/],
  ["a huge batch", () => centroid([good], { batch: 1e12 }), "too-large", /batch/],
  ["no rank", () => pca(table), "bad-option", /rank is required/],
  ["rank in place of options", () => pca(table, 1), "bad-option", /object/],
  ["a false signal", () => centroid([good], { signal: {} }), "bad-option", /AbortSignal/],
  ["a false callback", () => centroid([good], { onIterate: 1 }), "bad-option", /function/],
  ["a transposed start", () => pca(table, { rank: 1, start: [[1, 0]] }), "bad-shape", /2×1/],
  [
    "an indefinite start",
    () => centroid([good], { start: diagonal(1, -1) }),
    "bad-option",
    /start.*positive/,
  ],
  ["an unknown generator", () => generate("cats"), "bad-option", /"spd"/],
  ["a wrong fit", () => transform({}, table), "bad-shape", /result of pca/],
  ["other columns", async () => transform(await pca(table, { rank: 1 }), [[1]]), "bad-shape", /1 columns/],
]) {
  test(`refuses ${name}, and the next call works`, async () => {
    await assertRefused(attempt(), code, pattern, fields);
    assertClose((await centroid([good])).point, good, 1e-15);
  });
}

test("a fault in another worker's share is reported with its own index", async () => {
  const matrices = await generate("spd", { n: 3000, d: 10 });
  matrices.data[2900 * 100] = -1;
  await assertRefused(centroid(matrices, { workers: 4 }), "not-positive-definite", /2900/, {
    indices: [2900],
  });
  const samples = await generate("pca", { n: 20_000, d: 40 });
  samples.data[19_000 * 40 + 3] = Number.NaN;
  await assertRefused(pca(samples, { rank: 2, workers: 4 }), "nan", /position 3/, { indices: [19_000] });
});
