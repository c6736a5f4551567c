import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { checkGradient, minimize } from "riemopt";
import { assertClose, assertRefused } from "./support.js";

const targets = [
  [3, 0, 1],
  [3, 0, 7],
  [0, 0, 0],
];

/** The unit vector nearest to the targets, which is (0.6, 0, 0.8). */
const nearest = (changes = {}) => ({
  manifold: "stiefel",
  shape: [3, 1],
  samples: targets.length,
  cost: ({ data }, batch) =>
    batch.reduce((sum, i) => sum - targets[i].reduce((dot, v, j) => dot + v * data[j], 0), 0) / batch.length,
  gradient: (_, batch) =>
    [0, 1, 2].map((j) => batch.reduce((sum, i) => sum - targets[i][j], 0) / batch.length),
  ...changes,
});

for (const solver of ["auto", "srg", "srg+", "svrg", "sgd", "sd", "cg", "lbfgs", "rtr"]) {
  test(`${solver} minimises a cost of one's own with no tuning`, async () => {
    const result = await minimize(nearest(), { solver });
    assert.equal(result.converged, solver !== "sgd");
    assertClose(result.point, [0.6, 0, 0.8], solver === "sgd" ? 0.1 : 1e-7);
    assert.deepEqual(result.point.shape, [3, 1]);
  });
}

test("a cost that is not finite shortens the step, and is never asked for a gradient", async () => {
  let refusals = 0;
  const result = await minimize(
    {
      manifold: "spd",
      shape: [1, 1],
      cost({ data: [x] }) {
        if (x >= 2.01) refusals++;
        return -x - 0.01 * Math.log(2.01 - x);
      },
      gradient({ data: [x] }) {
        assert.ok(x < 2.01);
        return [[-1 + 0.01 / (2.01 - x)]];
      },
    },
    { start: [[1.5]] },
  );
  assert.ok(refusals > 0 && result.converged);
  assertClose(result.point, [2], 1e-7);
});

/** Σ wᵢxᵢ² on the sphere, which is least along the smallest weight. */
const weighted = (weights) => ({
  manifold: "stiefel",
  shape: [weights.length, 1],
  cost: ({ data }) => data.reduce((sum, x, i) => sum + weights[i] * x * x, 0),
  gradient: ({ data }) => data.map((x, i) => 2 * weights[i] * x),
});

test("trust regions use a given Hessian, and count its products as passes", async () => {
  const problem = weighted([1e4, 300, 1, 20, 2]);
  const calls = { gradient: 0, hessian: 0 };
  const gradient = (point) => {
    calls.gradient++;
    return problem.gradient(point);
  };
  const hessian = async (point, direction, batch) => {
    calls.hessian++;
    assert.deepEqual([point.shape, direction.shape, batch], [[5, 1], [5, 1], [0]]);
    return problem.gradient(direction);
  };
  const result = await minimize({ ...problem, gradient, hessian }, { solver: "rtr" });
  assert.ok(result.converged && calls.hessian > 0);
  assert.equal(result.passes, calls.gradient + calls.hessian);
  assertClose(result.cost, 1, 1e-12);
  const short = minimize({ ...problem, hessian: () => [1] }, { solver: "rtr" });
  await assertRefused(short, "bad-shape", /Hessian's product must have the shape/);
});

test("tries find the lower of two minima", async () => {
  const problem = {
    manifold: "stiefel",
    shape: [2, 1],
    cost: ({ data: [x] }) => 0.1 * x - x * x,
    gradient: ({ data: [x] }) => [0.1 - 2 * x, 0],
  };
  assertClose((await minimize(problem, { start: [1, 0.1] })).cost, -0.9, 1e-12);
  assertClose((await minimize(problem, { start: [1, 0.1], tries: 8 })).cost, -1.1, 1e-12);
});

test("a stochastic step does not ask for the cost", async () => {
  const cost = (point, batch) => {
    assert.deepEqual(batch, [0, 1, 2]);
    return nearest().cost(point, batch);
  };
  assert.ok((await minimize(nearest({ cost }), { solver: "srg", batch: 2 })).converged);
});

test("a callback that throws rejects with that error, and the next call works", async () => {
  const error = new RangeError("mine");
  for (const name of ["cost", "gradient"]) {
    let calls = 0;
    const failing = (...args) => {
      if (++calls === 3) throw error;
      return nearest()[name](...args);
    };
    await assert.rejects(minimize(nearest({ [name]: failing }), { solver: "srg" }), (got) => got === error);
    assert.equal(calls, 3);
  }
  await assert.rejects(checkGradient(nearest({ cost: () => Promise.reject(error) })), (got) => got === error);
  assert.ok((await minimize(nearest())).converged);
});

test("timers get their turn, so a run can be aborted", async () => {
  const controller = new AbortController();
  const running = minimize(nearest(), {
    solver: "sgd",
    maxPasses: Number.POSITIVE_INFINITY,
    tolerance: 0,
    signal: controller.signal,
    onIterate: () => void setTimeout(() => controller.abort()),
  });
  await assert.rejects(running, { name: "AbortError" });
});

test("a callback may change its arguments, and may itself minimise", async () => {
  const cost = async (point, batch) => {
    const value = nearest().cost(point, batch);
    point.data.fill(0);
    batch.length = 0;
    return value + (await minimize(nearest())).cost;
  };
  assertClose((await minimize(nearest({ cost }))).point, [0.6, 0, 0.8], 1e-7);
});

test("checkGradient tells a right gradient from a wrong one", async () => {
  assert.equal((await checkGradient(nearest())).ok, true);
  const doubled = (...args) =>
    nearest()
      .gradient(...args)
      .map((v) => 2 * v);
  const check = await checkGradient(nearest({ gradient: doubled }), { start: [0, 1, 0] });
  assert.equal(check.ok, false);
  assertClose(check.actual / check.expected, 2, 1e-4);
  const overAll = (point, batch) =>
    nearest()
      .gradient(point, batch)
      .map((v) => (v * batch.length) / 3);
  for (const [part, changes] of [
    ["batch", { gradient: overAll }],
    ["hessian", { hessian: (_, direction) => direction }],
  ]) {
    const { ok, part: blamed } = await checkGradient(nearest(changes));
    assert.deepEqual([ok, blamed], [false, part]);
  }
});

test("a faulty problem is refused by name", async () => {
  for (const [changes, code, pattern] of [
    [{ cost: 1 }, "bad-option", /cost is a function/],
    [{ cost: () => "1" }, "bad-option", /must return a number/],
    [{ cost: () => Number.NaN }, "nan", /at the start/],
    [{ grad: () => 0 }, "bad-option", /no "grad"/],
    [{ gradient: undefined }, "bad-option", /gradient or riemannianGradient/],
    [{ riemannianGradient: () => 0 }, "bad-option", /gradient or riemannianGradient/],
    [{ gradient: () => [1, 2] }, "bad-shape", /shape \[3,1\], not \[2\]/],
    [{ hessian: 1 }, "bad-option", /hessian must be a function/],
    [{ manifold: "torus" }, "bad-option", /"torus"/],
    [{ manifold: "spd" }, "bad-shape", /\[d, d\]/],
    [{ shape: [1, 3] }, "bad-shape", /r ≤ d/],
    [{ shape: [3] }, "bad-shape", /\[d, r\]/],
    [{ shape: [3, 0.5] }, "bad-shape", /whole numbers/],
    [{ shape: [1e9, 1] }, "too-large", /limit/],
    [{ samples: 0.5 }, "bad-option", /samples/],
  ]) {
    await assertRefused(minimize(nearest(changes)), code, pattern);
  }
  await assertRefused(minimize(nearest(), { solver: "newton" }), "bad-option", /Hessian/);
});

test("it leaves nothing behind that keeps Node alive", () => {
  const script = `import { minimize } from "riemopt";
    const cost = ({ data: [x] }) => x - Math.log(x);
    const problem = { manifold: "spd", shape: [1, 1], samples: 1e5, cost, gradient: ({ data: [x] }) => [1 - 1 / x] };
    console.log((await minimize(problem)).point.data[0].toFixed(6));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], { timeout: 60_000 });
  assert.equal(String(output), "1.000000\n");
});
