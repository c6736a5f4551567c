// Each contender is a fresh process that holds the data and runs the job on request.

import { converse } from "../converse.js";
import { openLibraryPage } from "../library-page.js";
import { timeCall } from "./time-call.js";

/**
 * @typedef {{ path: string, shape: number[], options: object }} Job
 * @typedef {{ run: () => Promise<{ seconds: number, point: number[] }>, close: () => unknown }} Contender
 */

/** @type {(name: string, job: Job) => Contender} */
const inNode = (name, job) => converse(process.execPath, "bench/peers/in-node.js", name, JSON.stringify(job));

/** @type {Record<string, (job: Job) => Contender | Promise<Contender>>} */
export const CONTENDERS = {
  Go: (job) => converse("build/bench/native", JSON.stringify(job)),
  Node: (job) => inNode("riemopt", job),
  "ml-pca": (job) => inNode("ml-pca", job),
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
