import assert from "node:assert/strict";
import { test } from "node:test";
import { centroid, distance, exp, geodesic, log, principalAngles } from "riemopt";
import { assertClose, assertRefused, diagonal, needsShared, sharedNpy } from "./support.js";

const [identity, stretched] = [diagonal(1, 1), diagonal(Math.E ** 3, Math.E ** 4)];

test("one matrix gives one answer, and a stack a stack", async () => {
  const one = await distance(identity, stretched);
  assert.deepEqual(one.shape, []);
  assertClose(one, [5], 1e-14);
  const many = await distance([identity, stretched], stretched);
  assert.deepEqual(many.shape, [2]);
  assertClose(many, [5, 0], 1e-14);
  assertClose(await geodesic(identity, diagonal(4, 9), 0.5), diagonal(2, 3), 1e-14);
  assertClose(await geodesic(identity, diagonal(4, 9), [0, 1]), [identity, diagonal(4, 9)], 1e-14);
});

test("log and exp take both forms", async () => {
  const base = diagonal(2, 2);
  const far = diagonal(2 * Math.E, 2 / Math.E);
  assertClose(await log(far, base), [1, 0, -1], 1e-14);
  assertClose(await log(far, base, { form: "matrix" }), diagonal(2, -2), 1e-14);
  assertClose(await exp([1, 0, -1], base), far, 1e-14);
  assertClose(await exp(diagonal(2, -2), base, { form: "matrix" }), far, 1e-14);
  await assertRefused(log(far, base, { form: "flat" }), "bad-option", /"vector" or "matrix"/);
});

test("principalAngles compares spans", async () => {
  assertClose(await principalAngles([[1], [1]], [[0], [-5]]), [Math.PI / 4], 1e-15);
  await assertRefused(principalAngles([[1], [1]]), "bad-shape", /b must be/);
});

test("tangents at the mean of average-referenced EEG average to zero", needsShared, async () => {
  const matrices = sharedNpy("spd_eeg8_avgref_rank7");
  const { point, cost } = await centroid(matrices);
  const { data, shape } = await log(matrices, point);
  assert.deepEqual(shape, [474, 36]);
  const sums = data.reduce((all, value, k) => all.with(k % 36, all[k % 36] + value), Array(36).fill(0));
  assertClose(sums, Array(36).fill(0), 474e-8);
  assertClose(data.reduce((sum, value) => sum + value ** 2, 0) / 474, cost, 1e-9);
});

test("an asymmetric tangent, and a distance past float64, are refused", async () => {
  await assertRefused(
    exp(
      [
        [0, 1],
        [0, 0],
      ],
      identity,
      { form: "matrix" },
    ),
    "not-symmetric",
    /tangent 0/,
  );
  for (const measure of [distance, log]) {
    await assertRefused(
      measure(diagonal(1e-160, 1e160), diagonal(1e160, 1e-160)),
      "too-large",
      /too far apart/,
    );
  }
});
