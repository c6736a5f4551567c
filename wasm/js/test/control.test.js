import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { centroid, generate } from "riemopt";
import { assertRefused, timeless } from "./support.js";

const workers = [];
process.on("worker", (worker) => workers.push(worker));

const matrices = await generate("spd", { n: 300, d: 4 });
const endless = { solver: "sgd", maxPasses: Number.POSITIVE_INFINITY };

test("streaming changes no bit of the result, and ends at it", async () => {
  const options = { solver: "srg+", seed: 5 };
  const iterates = [];
  const onIterate = (iterate) => void iterates.push(iterate);
  const quiet = await centroid(matrices, options);
  const streamed = await centroid(matrices, { ...options, onIterate, iterateRate: 1 / 0, diagnostics: true });
  for (const key of ["point", "cost", "passes"]) assert.deepEqual(streamed[key], quiet[key]);
  assert.deepEqual(
    iterates.map((iterate) => iterate.iteration),
    [...Array(quiet.iterations + 1).keys()],
  );
  assert.deepEqual(iterates.at(-1).point, quiet.point);
  assert.ok(iterates.every((iterate) => iterate.cost > 0 && iterate.estimateError >= 0));
  const reseeded = await centroid(matrices, { ...options, seed: 6 });
  assert.notEqual(timeless(reseeded.point), timeless(quiet.point));
});

test("a low rate leaves the first iterate and the last", async () => {
  const seen = [];
  const onIterate = (iterate) => void seen.push(iterate.iteration);
  const result = await centroid(matrices, { solver: "srg", onIterate, iterateRate: 1e-6 });
  assert.deepEqual(seen, [0, result.iterations]);
});

test("the solver waits for onIterate, without holding up other calls", async () => {
  const releases = [];
  const controller = new AbortController();
  const onIterate = () => new Promise((resolve) => releases.push(resolve));
  const paused = centroid(matrices, { ...endless, onIterate, iterateRate: 1 / 0, signal: controller.signal });
  for (const count of [1, 2, 3]) {
    assert.ok((await centroid(matrices)).converged);
    await sleep(10);
    assert.equal(releases.length, count);
    releases.at(-1)();
  }
  controller.abort();
  await assert.rejects(paused, { name: "AbortError" });
});

test("abort rejects with the signal's reason, and stops the worker's work", async () => {
  const reason = new Error("enough");
  await assert.rejects(centroid(matrices, { signal: AbortSignal.abort(reason) }), reason);

  const controller = new AbortController();
  const running = centroid(matrices, { ...endless, signal: controller.signal });
  await sleep(30);
  const stopped = new Promise((resolve) => workers[0].once("message", resolve));
  controller.abort(reason);
  workers[0].ref(); // the library has let go of it
  await assert.rejects(running, reason);
  assert.equal((await stopped).error.code, "cancelled");
});

test("an error in onIterate rejects the call", async () => {
  const error = new Error("mine");
  await assert.rejects(centroid(matrices, { ...endless, onIterate: () => Promise.reject(error) }), error);
});

test("maxSeconds ends a run with a result", async () => {
  assert.equal((await centroid(matrices, { ...endless, maxSeconds: 0.02 })).status, "max-seconds");
});

test("a crashed worker rejects what is pending, and the next call works", async () => {
  const pending = [centroid(matrices, endless), centroid(matrices, endless)];
  const refusals = pending.map((promise) => assertRefused(promise, "worker-crashed"));
  await sleep(30);
  await workers[0].terminate();
  await Promise.all(refusals);
  assert.ok((await centroid(matrices)).converged);
});

test("a crashed team member ends the shared call", async () => {
  const many = await generate("spd", { n: 3000, d: 10 });
  const onIterate = () => workers.at(-1).terminate();
  await assertRefused(centroid(many, { workers: 2, onIterate }), "worker-crashed");
  assert.ok((await centroid(many, { workers: 2 })).converged);
});

test("a script waits for its result, then exits by itself with its globals untouched", async () => {
  const script = `
    const before = Object.keys(globalThis).length;
    const { centroid } = await import("riemopt");
    centroid([[[2]], [[8]]]).then((r) => console.log(Math.round(r.point.data[0]), Object.keys(globalThis).length - before));`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], {
    timeout: 30_000,
  });
  assert.equal(stdout, "4 0\n");
});
