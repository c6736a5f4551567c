import assert from "node:assert/strict";
import { test } from "node:test";
import { checkGradient, generate, pca, principalAngles } from "riemopt";
import { needsShared, sharedBytes, sharedNpy } from "../../wasm/js/test/support.js";
import { nearestCentroid } from "../nearest-centroid.js";
import { robustPca, robustPcaProblem } from "../robust-pca.js";

test("the classifier predicts what pyRiemann's MDM does", needsShared, async () => {
  const stack = sharedNpy("spd_eeg8");
  const labels = sharedBytes("data/eeg8_labels.npy")
    .subarray(-8 * 474)
    .filter((_, k) => k % 8 === 0); // the low byte of each int64
  const matrices = Array.from(labels, (_, i) => ({
    data: stack.data.subarray(64 * i, 64 * i + 64),
    shape: [8, 8],
  }));
  const even = (list) => [...list].filter((_, i) => i % 2 === 0);
  const predicted = await nearestCentroid(even(matrices), even(labels), stack);
  // pyRiemann 0.12: MDM().fit(X[::2], y[::2]).predict(X) differs from y at just these.
  const mistaken = [96, 97, 98, 99, 253, 254, 255];
  assert.deepEqual(
    predicted,
    Array.from(labels, (label, i) => (mistaken.includes(i) ? 1 - label : label)),
  );
});

test("robust PCA keeps the plane that outliers tilt PCA away from", async () => {
  const { data } = await generate("pca", { n: 200, d: 5, r: 2, noise: 0.02 });
  const clean = Array.from({ length: 200 }, (_, i) => [...data.subarray(5 * i, 5 * i + 5)]);
  const samples = [...clean, [9, -9, 9, -9, 9], [9, 9, 9, 9, -9], [-9, 9, 9, 9, 9]];
  const [truth, tilted] = await Promise.all(
    [clean, samples].map((rows) => pca(rows, { rank: 2, center: false })),
  );
  const largestAngle = async ({ point }) => (await principalAngles(point, truth.point)).data[1];

  assert.ok((await checkGradient(robustPcaProblem(samples, 2, 0.05))).ok);
  const robust = await robustPca(samples, 2, 0.05);
  assert.ok(robust.converged);
  assert.ok((await largestAngle(tilted)) > 0.5);
  assert.ok((await largestAngle(robust)) < 0.03);
});
