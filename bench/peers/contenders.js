// Each contender is a fresh process that holds the data and runs the job on request.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { openLibraryPage } from "../library-page.js";
import { timeCall } from "./time-call.js";

/**
 * @typedef {{ path: string, shape: number[], options: object }} Job
 * @typedef {{ run: () => Promise<{ seconds: number, point: number[] }>, close: () => unknown }} Contender
 */

/**
 * A program that answers each line of JSON with another.
 * @param {string} command
 * @param {string[]} args
 */
export function converse(command, ...args) {
  // These two, where a machine sets them, hold OpenBLAS to slow kernels.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...env } = process.env;
  const child = spawn(command, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  /** @param {object} request */
  async function ask(request) {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    const { value, done } = await lines.next();
    if (done) throw new Error(`${command} ended early; docs/performance.md lists what it needs`);
    return JSON.parse(value);
  }
  return { ask, run: () => ask({ do: "run" }), close: () => child.stdin.end() };
}

/** @type {(name: string, job: Job, ...rest: string[]) => Contender} */
const inNode = (name, job, ...rest) =>
  converse(process.execPath, "bench/peers/in-node.js", name, JSON.stringify(job), ...rest);

/** @type {Record<string, (job: Job) => Contender | Promise<Contender>>} */
export const CONTENDERS = {
  Go: (job) => converse("build/bench/native", JSON.stringify(job)),
  Node: (job) => inNode("riemopt", job),
  "ml-pca": (job) => inNode("ml-pca", job, process.env.METHOD ?? "covarianceMatrix"),
  async Chromium({ path, shape, options }) {
    const { page, close } = await openLibraryPage();
    const data = await page.evaluateHandle(
      async ({ path, shape }) => ({ data: new Float64Array(await (await fetch(path)).arrayBuffer()), shape }),
      { path, shape },
    );
    const job = await page.evaluateHandle(`(data, options) => (${timeCall})(riemopt, data, options)`);
    return { run: () => job.evaluate((/** @type {any} */ run, [d, o]) => run(d, o), [data, options]), close };
  },
};
