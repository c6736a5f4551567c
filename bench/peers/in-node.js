// The contenders that run in Node. Usage: node in-node.js riemopt|ml-pca JOB. Each line of input is one run.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import * as riemopt from "riemopt";
import { timeCall } from "./time-call.js";

const { path, shape, options } = JSON.parse(process.argv[3]);
const data = new Float64Array(Uint8Array.from(readFileSync(path)).buffer);
const run = process.argv[2] === "riemopt" ? () => timeCall(riemopt, { data, shape }, options) : mlPca();
for await (const _ of createInterface({ input: process.stdin })) console.log(JSON.stringify(await run()));

function mlPca() {
  const { PCA } = createRequire(resolve("build/bench/package.json"))("ml-pca");
  const [n, d] = shape;
  const rows = Array.from({ length: n }, (_, i) => [...data.subarray(i * d, (i + 1) * d)]);
  return () => {
    const start = performance.now();
    const axes = new PCA(rows, { method: "covarianceMatrix" }).getEigenvectors(); // faster than its default, SVD
    const seconds = (performance.now() - start) / 1000;
    return { seconds, point: axes.subMatrix(0, d - 1, 0, options.rank - 1).to1DArray() };
  };
}
