// Times formulas in Chromium beside Pymanopt, checks their derivatives against JAX, and prints a Markdown table.
// Usage: node bench/formulas/run.js [ids]. An id such as ica picks both sizes, and ica:small or ica:large one.

import { mkdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { conversePython } from "../converse.js";
import { median, milliseconds } from "../figures.js";
import { openLibraryPage } from "../library-page.js";
import { pickCases } from "./cases.js";
import { differenceFromJax, loadJob, timeMinimize } from "./in-page.js";

/** Seconds after which a run of the peer is given up. */
const CAP = Number(process.env.CAP ?? 15);
/** Costs are the same if they differ by this share of the whole descent, or of their size if that is larger. */
const SAME_COST = 1e-12;
const SAME_DERIVATIVE = 1e-9;
/** Lets the other side's threads stop spinning, and its compiler finish. */
const REST_MS = 150;
const FOLDER = "build/bench/formulas";

const cases = pickCases(process.argv.slice(2));
mkdirSync(FOLDER, { recursive: true });
const python = conversePython("bench/formulas/peer.py");
const [{ page, version, close }, peers] = await Promise.all([
  openLibraryPage(),
  python.ask({ do: "describe" }),
]);
console.log(`${cpus().length} cores of ${cpus()[0].model}; Chromium ${version}; ${peers}\n`);
console.log(
  "| problem | samples | Pymanopt | its ms | Chromium, ms | ratio | our solver, passes | cost, gradient against JAX | notes |",
);
console.log("|---|--:|---|--:|--:|--:|---|--:|---|");
/** @type {Map<string, number[]>} */
const ratios = new Map();
try {
  for (const { id, group, make } of cases) {
    ratios.set(group, [...(ratios.get(group) ?? []), report(id, await race(make()))]);
  }
} finally {
  python.close();
  await close();
}
console.log();
for (const [group, all] of ratios) {
  const mean = Math.exp(all.reduce((sum, ratio) => sum + Math.log(ratio), 0) / all.length);
  console.log(`Geometric mean, ${group}: ${times(mean)} over ${all.length} rows.`);
}

/** @param {import("./cases.js").Instance} instance */
async function race({ problem, start }) {
  const samples = store("samples", problem.samples);
  const stored = {
    ...problem,
    samples,
    constants: store("constants", problem.constants),
    start: store("start", start),
  };
  const jax = await python.ask({ do: "prepare", ...stored });
  const job = await page.evaluateHandle(loadJob, stored);
  const difference = await job.evaluate(differenceFromJax, jax);

  await sleep(REST_MS);
  let ours = await job.evaluate(timeMinimize); // left out, as the peer's compiling is
  /** @type {number[]} */
  const seconds = [];
  do {
    ours = await job.evaluate(timeMinimize);
    seconds.push(ours.seconds);
  } while (seconds.length < 5 && (seconds.length + 1) * ours.seconds < 2);
  await job.dispose();

  const target = await python.ask({ do: "judge", point: ours.point });
  const scale = Math.max(jax.cost - target, Math.abs(target));
  await sleep(REST_MS);
  const peer = await python.ask({ do: "race", target, slack: SAME_COST * scale, cap: CAP });
  return {
    count: Object.values(samples)[0]?.shape[0],
    ours: { ...ours, seconds: median(seconds) },
    peer: { ...peer, gap: (peer.cost - target) / scale },
    difference,
  };
}

/**
 * Writes arrays to files that both sides read, so that they get the very same numbers.
 * @param {string} group
 * @param {Record<string, import("riemopt").NDArray | number>} [arrays]
 * @returns {Record<string, import("./in-page.js").Stored>}
 */
function store(group, arrays = {}) {
  const entries = Object.entries(arrays).map(([name, array], i) => {
    const { data, shape } = typeof array === "number" ? { data: [array], shape: [] } : array;
    const path = `${FOLDER}/${group}-${i}.f64`;
    writeFileSync(path, Float64Array.from(data));
    return [name, { path, shape }];
  });
  return Object.fromEntries(entries);
}

/**
 * Prints a row, and returns its ratio.
 * @param {string} id
 * @param {Awaited<ReturnType<typeof race>>} result
 */
function report(id, { count, ours, peer, difference }) {
  const agrees = difference.cost <= SAME_DERIVATIVE && difference.gradient <= SAME_DERIVATIVE;
  if (!agrees || !ours.converged) process.exitCode = 1;
  const ratio = peer.seconds / ours.seconds;
  const bound = peer.end === "capped" ? "> " : "";
  const gap = Math.abs(peer.gap).toExponential(0);
  const notes = [
    !agrees && "DIFFERS FROM JAX",
    !ours.converged && `OURS ENDED WITH ${ours.status}`,
    peer.end !== "reached" && `peer ${peer.end} ${gap} above`,
    peer.gap < -SAME_COST && `peer ${gap} below`,
    ...peer.dropped.map((/** @type {string} */ name) => `${name} dropped`),
  ];
  const cells = [
    id,
    count?.toLocaleString("en") ?? "",
    peer.method,
    bound + milliseconds(peer.seconds),
    milliseconds(ours.seconds),
    `${bound}**${times(ratio)}**`,
    `${ours.solver}, ${ours.passes.toFixed(0)}`,
    `${difference.cost.toExponential(0)}, ${difference.gradient.toExponential(0)}`,
    notes.filter(Boolean).join("; "),
  ];
  console.log(`| ${cells.join(" | ")} |`);
  return ratio;
}

/** @param {number} ratio */
function times(ratio) {
  return `${ratio.toFixed(ratio < 1 ? 2 : ratio < 20 ? 1 : 0)}×`;
}
