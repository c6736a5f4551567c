import assert from "node:assert/strict";
import { test } from "node:test";
import { checkGradient, minimize } from "riemopt";
import { random } from "./files.js";
import { assertClose, assertRefused, timeless } from "./support.js";

const SLOPES = [1, -2, 3, 0.5, 0, 1];

/** Least squares with no noise, so that the answer is SLOPES, and 4 for the intercept. */
function regression(n) {
  const next = random(n);
  const d = SLOPES.length;
  const x = Float64Array.from({ length: n * d }, () => 2 * next() - 1);
  const y = Array.from({ length: n }, (_, i) => SLOPES.reduce((sum, w, j) => sum + w * x[i * d + j], 4));
  return {
    variables: { w: { manifold: "euclidean", shape: [d] }, b: { manifold: "positive", shape: [1] } },
    samples: { x: { data: x, shape: [n, d] }, y },
    constants: { half: 0.5, unit: SLOPES.map(() => 1) },
    cost: "miss = x @ (w * unit) + b[0] - y\nhalf * miss**2",
  };
}

test("every solver minimises a formula", async () => {
  for (const solver of ["auto", "sd", "cg", "lbfgs", "rtr", "svrg", "srg", "srg+"]) {
    const { point, converged } = await minimize(regression(500), { solver });
    assert.ok(converged, solver);
    assertClose(point.w, SLOPES, 1e-5);
    assertClose(point.b, [4], 1e-5);
  }
});

test("with manifold and shape, the variable is the name that nothing else has", async () => {
  const problem = { manifold: "sphere", shape: [2], constants: { a: [3, 4] }, cost: "-a @ v" };
  const { point, cost } = await minimize(problem);
  assertClose(point, [0.6, 0.8], 1e-7);
  assertClose(cost, -5, 1e-12);
  assert.ok((await checkGradient(problem)).ok);
});

test("a formula gives the same bits for any workers", async () => {
  const problem = regression(60_001);
  for (const options of [
    {},
    { solver: "rtr" },
    { solver: "cg", tries: 2 },
    { solver: "srg+", maxPasses: 4 },
  ]) {
    const run = (workers) => minimize(problem, { ...options, workers, trace: 5, onIterate() {} });
    const alone = timeless(await run(1));
    for (const workers of [2, 8]) assert.equal(timeless(await run(workers)), alone, JSON.stringify(options));
  }
  assertClose((await minimize(problem, { workers: 4 })).point.w, SLOPES, 1e-6);
  assert.ok((await checkGradient(problem)).ok);
});

test("onIterate sees named points, and a signal stops a team", async () => {
  const controller = new AbortController();
  const shapes = [];
  function onIterate({ point }) {
    shapes.push(point.w.shape);
    controller.abort();
  }
  const run = minimize(regression(60_001), { workers: 2, signal: controller.signal, onIterate });
  await assert.rejects(run, { name: "AbortError" });
  assert.deepEqual(shapes, [[6]]);
});

test("a fault in the text has its line and column", async () => {
  const refused = (cost, ...expected) => assertRefused(minimize({ ...regression(9), cost }), ...expected);
  await refused("s = x @ w\n  sqr(s) + b[0]", "bad-formula", /sqrt/, { line: 2, column: 3 });
  await refused("x * w + b", "bad-formula", /one number/, { line: 1 });
});

test("the sample at fault is named, whichever worker holds it", async () => {
  const problem = regression(60_001);
  problem.samples.y[59_000] = -1e6;
  for (const workers of [1, 2, 8]) {
    const run = minimize({ ...problem, cost: "(x @ w + b[0] - sqrt(y + 100))**2" }, { workers });
    await assertRefused(run, "nan", /sqrt.*59000/, { index: 59_000, line: 1 });
  }
});

test("samples and constants are named arrays, and the samples equally long", async () => {
  const problem = regression(60_001);
  const { x, y } = problem.samples;
  await assertRefused(minimize({ ...problem, samples: x }), "bad-option", /name its arrays/);
  await assertRefused(minimize({ ...problem, samples: 5 }), "bad-option", /name its arrays/);
  await assertRefused(minimize({ ...problem, samples: { x, y: 1 } }), "bad-shape", /samples\.y/);
  await assertRefused(minimize({ ...problem, constants: { half: "1" } }), "bad-shape", /constants\.half/);
  await assertRefused(minimize({ ...problem, gradient() {} }), "bad-option", /formula has no "gradient"/);
  const uneven = minimize({ ...problem, samples: { x, y: y.slice(1) } }, { workers: 4 });
  await assertRefused(uneven, "bad-shape", /60000.*60001/);
});
