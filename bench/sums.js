// CPU time and passes of "auto" and the named solvers on the gallery's finite sums, in Node with one
// worker, and then time against n. Usage: node bench/sums.js [gallery|growth] [id,id,…] [repeats]

import { minimize } from "riemopt";
import { gallery } from "riemopt/gallery";

const [part = "", ids = "", repeats = "1"] = process.argv.slice(2);
/** @typedef {"auto" | "lbfgs" | "cg" | "rtr" | "srg+"} Solver */
/** @type {Solver[]} */
const NAMED = ["lbfgs", "cg", "rtr", "srg+"];
const SIZES = [1e3, 1e4, 1e5, 1e6];
/** A named solver is stopped once it has taken this many times auto's passes. */
const PATIENCE = 8;
/** A run shorter than this is repeated, since its first time is mostly noise. */
const LEAST_MS = 150;

/** @typedef {{ ms: number, passes: number, cost: number, converged: boolean }} Timing */

/**
 * The quickest of the repeats. It includes copying the data and compiling the formula.
 * @param {ReturnType<(typeof gallery)[number]["make"]>} made
 * @param {Solver} solver
 * @param {number} [maxPasses]
 * @returns {Promise<Timing>}
 */
async function time({ problem, start }, solver, maxPasses) {
  const runs = [];
  while (runs.length < Number(repeats) || runs.length * runs[0].ms < LEAST_MS) {
    const before = process.cpuUsage();
    const { passes, cost, converged } = await minimize(problem, { solver, start, maxPasses, workers: 1 });
    const { user, system } = process.cpuUsage(before);
    runs.push({ ms: (user + system) / 1000, passes, cost, converged });
  }
  return runs.sort((a, b) => a.ms - b.ms)[0];
}

/**
 * Prints a row of auto and its rivals. One that has not converged, or has to another cost, is marked.
 * @param {string} label
 * @param {Parameters<typeof time>[0]} made
 * @param {Solver[]} rivals
 */
async function compare(label, made, rivals) {
  const auto = await time(made, "auto");
  const timings = [auto];
  for (const solver of rivals) timings.push(await time(made, solver, PATIENCE * auto.passes));
  /** @param {Timing} t */
  const mark = (t) => (!t.converged ? "> " : Math.abs(t.cost / auto.cost - 1) < 1e-8 ? "" : "≠ ");
  const cells = timings.map((t) => `${mark(t)}${t.ms.toFixed(0)} (${t.passes.toFixed(0)})`);
  const best = Math.min(...timings.slice(1).map((t) => t.ms));
  printRow([label, ...cells, (auto.ms / best).toFixed(2)]);
}

/** @param {string[]} cells */
function printRow(cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

/**
 * @param {string} first
 * @param {Solver[]} rivals
 */
function printHead(first, rivals) {
  const cells = [first, "auto", ...rivals, "auto / best"];
  console.log();
  printRow(cells);
  printRow(cells.map(() => "---"));
}

/** @param {string} chosen */
const sums = (chosen) => gallery.filter((e) => e.finiteSum && (!chosen || chosen.split(",").includes(e.id)));

// The engine optimises the wasm as it runs, on threads whose time would count.
for (const entry of sums(ids)) {
  const { problem, start } = entry.make({ n: 10_000 });
  for (const solver of /** @type {const} */ (["auto", "srg+"]))
    await minimize(problem, { solver, start, maxPasses: 20, workers: 1 });
}

console.log("CPU milliseconds (passes). >: stopped short. ≠: another minimum.");
if (part !== "growth") {
  printHead("100,000 samples", NAMED);
  for (const entry of sums(ids)) await compare(entry.id, entry.make({ n: 100_000 }), NAMED);
}
if (part !== "gallery") {
  /** @type {Solver[]} */
  const rivals = ["lbfgs", "srg+"];
  for (const entry of sums(ids || "robust-pca")) {
    printHead(entry.id, rivals);
    for (const n of SIZES) await compare(n.toLocaleString("en"), entry.make({ n }), rivals);
  }
}
