// Times the kernels and prints a table for each of the Go package's benchmarks.
//
//   node bench/kernels/run.js [--on chromium|node|native|plain] [--only REGEXP] [--time 30ms] [--count 3]

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { runInChromium } from "../go-in-chromium.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const WASM = { GOOS: "js", GOARCH: "wasm" };

/**
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [settings]
 */
function run(command, args, settings) {
  const env = { ...process.env, GOEXPERIMENT: "simd", ...settings };
  return execFileSync(command, args, { cwd: ROOT, env, encoding: "utf8" });
}

const goRoot = () => run("go", ["env", "GOROOT"]).trim();

/** @type {Record<string, { build: Record<string, string>, start: (program: string, args: string[]) => string | Promise<string> }>} */
const PLATFORMS = {
  chromium: { build: WASM, start: (program, args) => runInChromium(program, args, goRoot()) },
  node: { build: WASM, start: (program, args) => run("scripts/go-wasm-exec", [program, ...args]) },
  native: { build: {}, start: run },
  plain: { build: { GOEXPERIMENT: "" }, start: run },
};

/**
 * Collects the figures of lines such as "BenchmarkTable/row/column  9  120 ns/op  1.2 GFlop/s".
 * @param {string} output
 */
function parse(output) {
  /** @type {Record<string, Record<string, Record<string, number[]>>>} */
  const tables = {};
  const line = /^Benchmark(\w+)\/(\S+)\/(\S+)\s.* ns\/op\s+(\S+) (\S+)$/gm;
  for (const [, table, row, column, figure, unit] of output.matchAll(line)) {
    const heading = `${column}, ${unit}`;
    tables[table] ??= {};
    tables[table][row] ??= {};
    tables[table][row][heading] ??= [];
    tables[table][row][heading].push(Number(figure));
  }
  return tables;
}

/** @param {Record<string, number[]>} columns */
function summarise(columns) {
  const medians = Object.entries(columns).map(([heading, figures]) => {
    const median = figures.sort((a, b) => a - b)[figures.length >> 1];
    return /** @type {const} */ ([heading, Number(median.toPrecision(3))]);
  });
  const [[heading, ours], [rival, theirs] = ["", 0]] = medians;
  if (rival.startsWith("gonum")) {
    const ratio = heading.endsWith("GFlop/s") ? ours / theirs : theirs / ours;
    medians.push(["times as fast", Number(ratio.toFixed(1))]);
  }
  return Object.fromEntries(medians);
}

const { on, only, time, count } = parseArgs({
  options: {
    on: { type: "string", default: "chromium" },
    only: { type: "string", default: "." },
    time: { type: "string", default: "30ms" },
    count: { type: "string", default: "3" },
  },
}).values;
const platform = PLATFORMS[on];
if (!platform) throw new Error(`--on must be one of ${Object.keys(PLATFORMS).join(", ")}.`);

const program = `${ROOT}build/kernels-${on}.test`;
run("go", ["test", "-c", "-o", program, "./internal/kernel"], platform.build);
const flags = { run: "^$", bench: only, benchtime: time, count, cpu: 1 };
const args = Object.entries(flags).map(([name, value]) => `-test.${name}=${value}`);
for (const [name, rows] of Object.entries(parse(await platform.start(program, args)))) {
  console.log(`\n${name} (${on})`);
  console.table(Object.fromEntries(Object.entries(rows).map(([row, columns]) => [row, summarise(columns)])));
}
