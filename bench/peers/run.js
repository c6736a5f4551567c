// Times riemopt and its peers on the same data, taking turns, and prints a Markdown table.
// Usage: node bench/peers/run.js [a pattern for the names of the cases]

import { cpus } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { conversePython } from "../converse.js";
import { median, milliseconds } from "../figures.js";
import { CASES } from "./cases.js";
import { CONTENDERS } from "./contenders.js";

const ROUNDS = Number(process.env.ROUNDS ?? 9);
/** A slow contender leaves the rounds once it has used this much. */
const MOST_SECONDS = 8;
/** Lets the last contender's threads stop spinning, and its compiler finish. */
const REST_MS = 150;
const OURS = ["Chromium", "Node", "Go"];

const python = conversePython("bench/peers/peers.py");
console.log(
  `${cpus().length} cores of ${cpus()[0].model}; Node ${process.version}; ${await python.ask({ do: "describe" })}\n`,
);
console.log(
  "| work | peer | its ms (error) | Chromium | Node | Go | riemopt's error | first call: Chromium, Node, Go, peer |",
);
console.log("|---|---|--:|--:|--:|--:|--:|--:|");
for (const work of CASES.filter(({ name }) => new RegExp(process.argv[2] ?? "").test(name))) {
  if ("file" in work.data && !process.env.RIEMOPT_SHARED)
    console.log(`| ${work.name} | needs RIEMOPT_SHARED |`);
  else print(work, await race(work));
}
python.close();

/** @param {import("./cases.js").Case} work */
async function race({ data, options, peers }) {
  const path = "build/bench/data.f64";
  const source =
    "file" in data ? { file: join(process.env.RIEMOPT_SHARED ?? "", "data", `${data.file}.npy`) } : data;
  const job = { path, options, shape: await python.ask({ do: "prepare", data: source, options, path }) };
  const entries = [];
  for (const name of [...peers, ...OURS]) {
    const contender = (await CONTENDERS[name]?.(job)) ?? { run: python.run, close() {} };
    entries.push({ name, contender, times: /** @type {number[]} */ ([]), point: [0] });
  }
  await sleep(1000);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const entry of entries) {
      if (round > 1 && entry.times.reduce((a, b) => a + b) > MOST_SECONDS) continue;
      await sleep(REST_MS);
      const { seconds, point } = await entry.contender.run();
      entry.times.push(seconds);
      entry.point = point;
    }
  }
  /** @type {Record<string, { first: number, later: number, error: number }>} */
  const results = {};
  for (const { name, contender, times, point } of entries) {
    await contender.close();
    results[name] = {
      first: times[0],
      later: median(times.slice(1)),
      error: await python.ask({ do: "judge", point }),
    };
  }
  return results;
}

/**
 * @param {import("./cases.js").Case} work
 * @param {Awaited<ReturnType<typeof race>>} results
 */
function print({ name, options, peers }, results) {
  const error = Math.max(...OURS.map((ours) => results[ours].error));
  if (!(error <= (options.rank ? 1e-10 : 1e-8))) process.exitCode = 1;
  for (const peer of peers) {
    const { later, error: theirs } = results[peer];
    const ours = OURS.map((place) => {
      const ratio = later / results[place].later;
      return `${milliseconds(results[place].later)}, **${ratio.toFixed(ratio < 1 ? 2 : ratio < 20 ? 1 : 0)}×**`;
    });
    const firsts = [...OURS, peer].map((place) => milliseconds(results[place].first)).join(", ");
    const cells = [
      name,
      peer,
      `${milliseconds(later)} (${theirs.toExponential(0)})`,
      ...ours,
      error.toExponential(0),
      firsts,
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
