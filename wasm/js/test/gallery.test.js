import assert from "node:assert/strict";
import { test } from "node:test";
import { checkGradient, minimize } from "riemopt";
import { gallery } from "riemopt/gallery";
import * as answers from "./gallery-answers.js";
import { matrix, times, transpose } from "./matrices.js";
import { assertClose } from "./support.js";

const { items, outer, discDistance } = answers;
const CLOSE = 1e-6;

const joined = (arrays) => arrays.flatMap(({ data }) => [...data]);

/** Up to their order and signs. */
function assertSameColumns(actual, expected, tolerance) {
  const overlaps = items(times(transpose(actual), expected));
  for (const { data } of overlaps) {
    assertClose([...data.map(Math.abs).sort().slice(0, -1)], Array(data.length - 1).fill(0), tolerance);
  }
}

/** Each works out an instance's answer, and returns the check of a result against it. */
const judges = {
  "robust-pca"({ problem, planted }) {
    const projector = outer(answers.reweightedPca(problem, planted));
    assertClose(projector, outer(planted.U), 0.02);
    return ({ point }) => assertClose(outer(point.U), projector, CLOSE);
  },
  ica({ problem, planted }) {
    const W = answers.fastIca(problem, planted);
    assertSameColumns(W, planted.W, 0.15);
    return ({ point }) => assertSameColumns(point.W, W, CLOSE);
  },
  "gaussian-mixture"({ problem, planted }) {
    const fit = joined(answers.mixtureByEm(problem, planted));
    assertClose(fit, joined([planted.weights, planted.means, planted.S]), 0.5);
    return ({ point }) => assertClose(joined([point.weights, point.means, point.S]), fit, CLOSE);
  },
  tyler({ problem, planted }) {
    const S = answers.tylerIteration(problem);
    assertClose(S, planted.S, 0.6);
    return ({ point }) => assertClose(point.S, S, CLOSE);
  },
  "spd-median"({ problem, planted }) {
    const M = answers.weiszfeld(problem, planted);
    return ({ point }) => assertClose(point.M, M, CLOSE);
  },
  "joint-diagonalisation"({ problem, planted }) {
    const V = answers.jacobiAngles(problem);
    assertSameColumns(V, planted.V, 0.02);
    return ({ point }) => assertSameColumns(point.V, V, CLOSE);
  },
  logistic({ problem, planted }) {
    const w = answers.logisticByNewton(problem);
    assertClose(w, planted.w, 0.3);
    return ({ point }) => assertClose(point.w, w, CLOSE);
  },
  "rotation-sync"({ problem, planted }) {
    const relative = (R) => joined(R.map((each) => times(transpose(R[0]), each)));
    const expected = relative(answers.synchronised(problem, planted));
    assertClose(expected, relative(items(planted.R)), 0.05);
    return ({ point }) => assertClose(relative(items(point.R)), expected, CLOSE);
  },
  "poincare-tree"({ problem, planted, edges }) {
    const [k] = planted.Y.shape;
    const distances = ({ data }) => matrix(k, k, (i, j) => discDistance(data, i, j));
    const expected = distances(answers.embeddingByGaussNewton(problem, planted));
    const lengths = edges.map(([i, j]) => discDistance(planted.Y.data, i, j));
    assertClose(lengths, Array(k - 1).fill(1), 1e-12);
    assertClose(expected, distances(planted.Y), 0.15);
    return ({ point }) => assertClose(distances(point.Y), expected, CLOSE);
  },
  charges({ minimum }) {
    return ({ cost }) => assertClose(cost, minimum, 1e-9);
  },
  "max-cut"({ problem }) {
    return ({ point, cost }) => assertClose(cost, answers.maxCutBound(problem, point.Y), 1e-5);
  },
  "dominant-subspace"({ planted, minimum }) {
    return ({ point, cost }) => {
      assertClose(cost, minimum, 1e-12);
      assertClose(outer(point.U), outer(planted.U), CLOSE);
    };
  },
};

for (const { id, finiteSum, make } of gallery) {
  test(`the gallery's ${id} reaches its independent answer`, async (t) => {
    const instance = make();
    const { problem, start } = instance;
    const judge = judges[id](instance);
    assert.throws(() => judge({ point: start, cost: 0 }), assert.AssertionError);
    assert.ok((await checkGradient(problem, { start })).ok);
    for (const solver of [undefined, "rtr", finiteSum ? "srg+" : "cg"]) {
      await t.test(solver ?? "by default", async () => {
        const result = await minimize(problem, { start, solver });
        assert.equal(result.status, "converged");
        judge(result);
      });
    }
  });
}

test("the seed fixes an instance, and n changes only its samples", () => {
  for (const { finiteSum, make } of gallery) {
    const [few, more] = [make({ n: 7, seed: 3 }), make({ n: 9, seed: 3 })];
    assert.deepEqual(make({ n: 7, seed: 3 }), few);
    assert.notDeepEqual(make({ n: 7, seed: 4 }).start, few.start);
    assert.deepEqual([more.start, more.planted], [few.start, few.planted]);
    const counts = Object.values(few.problem.samples ?? {}).map(({ shape }) => shape[0]);
    assert.deepEqual([...new Set(counts)], finiteSum ? [7] : []);
  }
});

test("the gallery refuses an n or a seed that is not a whole number", () => {
  for (const n of [0, 1.5, Number.NaN, "5"]) assert.throws(() => gallery[0].make({ n }), /n must be/);
  assert.throws(() => gallery[0].make({ seed: 0.5 }), /seed must be/);
});
