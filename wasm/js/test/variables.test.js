import assert from "node:assert/strict";
import { test } from "node:test";
import { checkGradient, minimize } from "riemopt";
import { assertClose, assertRefused } from "./support.js";

const squaredDistance = ({ data }, target) => target.reduce((sum, t, i) => sum + (data[i] - t) ** 2, 0);
const itsGradient = ({ data }, target) => target.map((t, i) => 2 * (data[i] - t));

/** For each manifold, its shape and two of its points. */
const POINTS = {
  euclidean: [
    [2, 1],
    [3, -40],
    [0, 1],
  ],
  positive: [[2], [0.01, 30], [1, 2]],
  sphere: [[2], [0.6, -0.8], [-1, 0]],
  simplex: [[3], [0.2, 0.7, 0.1], [0.5, 0.25, 0.25]],
  hyperbolic: [[2], [0.5, -0.6], [0, 0.1]],
  rotations: [
    [2, 2],
    [0.6, -0.8, 0.8, 0.6],
    [0, 1, -1, 0],
  ],
  stiefel: [
    [3, 1],
    [0.6, 0, 0.8],
    [0, -1, 0],
  ],
  spd: [
    [2, 2],
    [2, 1, 1, 3],
    [1, 0, 0, 9],
  ],
};

for (const [manifold, [axes, one, other]] of Object.entries(POINTS)) {
  test(`the nearest point of ${manifold} is found, alone and in copies`, async () => {
    for (const [shape, target] of [
      [axes, one],
      [
        [2, ...axes],
        [...one, ...other],
      ],
    ]) {
      const problem = {
        manifold,
        shape,
        cost: (x) => squaredDistance(x, target),
        gradient: (x) => itsGradient(x, target),
      };
      assert.equal((await checkGradient(problem)).ok, true);
      const { point, converged } = await minimize(problem);
      assert.deepEqual([point.shape, converged], [shape, true]);
      assertClose(point, target, 1e-6);
    }
  });
}

const target = { u: [0.6, 0, 0.8], S: [2, 1, 1, 3], b: [-7] };
const start = {
  S: [
    [1, 0],
    [0, 1],
  ],
  b: 2,
  u: [0, 1, 0],
};
const variables = {
  u: { manifold: "stiefel", shape: [3, 1] },
  S: { manifold: "spd", shape: [2, 2] },
  b: { manifold: "euclidean", shape: [] },
};
const each = (f) => Object.fromEntries(Object.keys(target).map((name) => [name, f(name)]));
const product = (changes = {}) => ({
  variables,
  cost: (point) =>
    Object.values(each((name) => squaredDistance(point[name], target[name]))).reduce((a, b) => a + b),
  gradient: (point) => each((name) => itsGradient(point[name], target[name])),
  ...changes,
});

test("with variables, every point is an object of arrays", async () => {
  const [directions, iterates] = [[], []];
  const hessian = (point, direction) => {
    directions.push(point, direction);
    return each((name) => direction[name].data.map((v) => 2 * v));
  };
  const onIterate = ({ point }) => iterates.push(point);
  const result = await minimize(product({ hessian }), { solver: "rtr", start, onIterate, trace: 5 });
  assert.ok(result.converged && directions.length > 0 && iterates.length > 0);
  for (const point of [result.point, ...directions, ...iterates, ...result.trace.map((it) => it.point)]) {
    assert.deepEqual(Object.keys(point), ["u", "S", "b"]);
    assert.deepEqual(
      each((name) => point[name].shape),
      each((name) => variables[name].shape),
    );
  }
  each((name) => assertClose(result.trace[0].point[name], start[name], 1e-15));
  each((name) => assertClose(result.point[name], target[name], 1e-7));
  assert.equal((await checkGradient(product({ hessian }), { start })).ok, true);
});

test("a point saved as JSON is a start", async () => {
  const { point } = await minimize(product());
  const again = await minimize(product(), { start: JSON.parse(JSON.stringify(point)), maxPasses: 1 });
  assertClose(again.cost, 0, 1e-12);
});

test("a mistake names its variable", async () => {
  const withS = (S) => ({ variables: { ...variables, S } });
  for (const [changes, options, code, pattern] of [
    [{ manifold: "spd" }, {}, "bad-option", /either variables, or manifold/],
    [{ variables: {} }, {}, "bad-option", /at least one/],
    [{ variables: [variables.S] }, {}, "bad-option", /at least one/],
    [withS("spd"), {}, "bad-option", /variables\.S must be an object/],
    [withS({ ...variables.S, start: 1 }), {}, "bad-option", /variables\.S has no "start"/],
    [withS({ shape: [2] }), {}, "bad-option", /variables\.S\.manifold/],
    [withS({ manifold: "spd" }), {}, "bad-shape", /variables\.S\.shape/],
    [withS({ manifold: "torus", shape: [2] }), {}, "bad-option", /variables\.S: .*"torus"/],
    [withS({ manifold: "spd", shape: [2, 3] }), {}, "bad-shape", /variables\.S: /],
    [withS({ manifold: "euclidean", shape: [2 ** 22] }), {}, "too-large", /variables\.S.*limit/],
    [{}, { start: [1, 2] }, "bad-shape", /start must be an object.*u, S, b/],
    [{}, { start: { ...start, S: undefined } }, "bad-shape", /start lacks "S"/],
    [{}, { start: { ...start, s: [1] } }, "bad-shape", /start has "s"/],
    [{}, { start: { ...start, S: [[1, 0]] } }, "bad-shape", /start\.S must have the shape \[2,2\]/],
    [{}, { start: { ...start, S: [1, 2, 2, 1] } }, "bad-option", /start is not a valid point: S: /],
    [{ gradient: () => ({ u: start.u, S: start.S }) }, {}, "bad-shape", /gradient lacks "b"/],
    [{ gradient: () => ({ ...start, u: 1 }) }, {}, "bad-shape", /gradient\.u must have the shape/],
    [{ hessian: () => ({ ...start, c: 1 }) }, { solver: "rtr" }, "bad-shape", /product has "c"/],
  ]) {
    await assertRefused(minimize(product(changes), options), code, pattern);
  }
});
