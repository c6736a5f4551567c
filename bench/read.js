// Times `read` on 100 MB files: CSV beside Papa Parse, and the binary formats beside their readers in Python.
// An argument picks cases by name.

import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import Papa from "papaparse";
import { generate, read } from "riemopt";
import { conversePython } from "./converse.js";
import { median, milliseconds } from "./figures.js";

const [COLUMNS, BYTES, ROUNDS] = [50, 100e6, 5];

/** @type {Record<string, { delimiter: string, print: (value: number) => string }>} */
const STYLES = {
  "full precision": { delimiter: ",", print: String },
  "four decimals": { delimiter: ",", print: (value) => value.toFixed(4) },
  "semicolons and decimal commas": { delimiter: ";", print: (value) => value.toFixed(6).replace(".", ",") },
};

/** @type {[name: string, file: string, as: "recording" | "samples" | "matrices", peer: string][]} */
const BINARY = [
  ["EDF, 64 channels", "recording.edf", "recording", "MNE"],
  ["BDF, 64 channels", "recording.bdf", "recording", "MNE"],
  [".mat table", "table.mat", "samples", "SciPy"],
  [".mat table, compressed", "packed.mat", "samples", "SciPy"],
  [".mat 32×32×n, compressed", "stack.mat", "matrices", "SciPy"],
  [".xlsx, as unpacked XML", "table.xlsx", "samples", "openpyxl"],
];
const FOLDER = "build/bench/read";

/** @param {[string, ...unknown[]]} item */
const isPicked = ([name]) => name.includes(process.argv[2] ?? "");

const { data } = await generate("pca", { n: 2000, d: COLUMNS });

/** @param {() => unknown} job */
async function timed(job) {
  const start = performance.now();
  await job();
  return (performance.now() - start) / 1000;
}

console.log(
  "| 100 MB of | `read`, ms | Papa Parse to numbers | Papa Parse to text cells |\n|---|--:|--:|--:|",
);
for (const [name, { delimiter, print }] of Object.entries(STYLES).filter(isPicked)) {
  const block = Array.from(data, (value, at) => print(value) + ((at + 1) % COLUMNS ? delimiter : "\n")).join(
    "",
  );
  const bytes = new TextEncoder().encode(block.repeat(Math.round(BYTES / block.length)));
  // Dropping each row as it comes is the parser's quickest way.
  const parse = (/** @type {object} */ typing) =>
    Papa.parse(new TextDecoder().decode(bytes), { delimiter, ...typing, step() {} });
  const transform = delimiter === ";" ? (/** @type {string} */ cell) => cell.replace(",", ".") : undefined;
  const jobs = [
    () => read(bytes, { as: "samples" }),
    () => parse({ dynamicTyping: true, transform }),
    () => parse({}),
  ];
  const times = jobs.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < ROUNDS; round++)
    for (const [k, job] of jobs.entries()) times[k].push(await timed(job));
  console.log(`| ${name} | ${times.map(median).map(milliseconds).join(" | ")} |`);
}

console.log("\n| 100 MB of | `read`, ms | the peer | ms |\n|---|--:|---|--:|");
await mkdir(FOLDER, { recursive: true });
const python = conversePython("bench/read-peers.py");
for (const [name, file, as, peer] of BINARY.filter(isPicked)) {
  const path = `${FOLDER}/${file}`;
  if (!existsSync(path)) await python.ask({ do: "write", file, path });
  const [ours, theirs] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < ROUNDS; round++) {
    const { seconds, count } = await python.ask({ do: "read", file, path });
    theirs.push(seconds);
    const job = async () => {
      const { length } = (await read(await readFile(path), { as })).data;
      if (length !== count) throw new Error(`${name}: ${length} numbers were read, and ${count} by ${peer}`);
    };
    ours.push(await timed(job));
  }
  console.log(`| ${name} | ${milliseconds(median(ours))} | ${peer} | ${milliseconds(median(theirs))} |`);
}
python.close();
