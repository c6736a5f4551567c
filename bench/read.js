// Times `read` on a 100 MB CSV file, beside Papa Parse doing no more than splitting it into cells.

import Papa from "papaparse";
import { generate, read } from "riemopt";
import { median, milliseconds } from "./figures.js";

const [COLUMNS, BYTES, ROUNDS] = [50, 100e6, 5];

/** @type {Record<string, { delimiter: string, print: (value: number) => string }>} */
const STYLES = {
  "full precision": { delimiter: ",", print: String },
  "four decimals": { delimiter: ",", print: (value) => value.toFixed(4) },
  "semicolons and decimal commas": { delimiter: ";", print: (value) => value.toFixed(6).replace(".", ",") },
};

const { data } = await generate("pca", { n: 2000, d: COLUMNS });

/** @param {() => unknown} job */
async function timed(job) {
  const start = performance.now();
  await job();
  return (performance.now() - start) / 1000;
}

console.log("| 100 MB of | Papa Parse, ms | read, ms | ratio |\n|---|--:|--:|--:|");
for (const [name, { delimiter, print }] of Object.entries(STYLES)) {
  const block = Array.from(data, (value, at) => print(value) + ((at + 1) % COLUMNS ? delimiter : "\n")).join(
    "",
  );
  const bytes = new TextEncoder().encode(block.repeat(Math.round(BYTES / block.length)));
  /** @type {number[][]} */
  const [parser, ours] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    // Dropping each row as it comes is the parser's quickest way.
    parser.push(await timed(() => Papa.parse(new TextDecoder().decode(bytes), { delimiter, step() {} })));
    ours.push(await timed(() => read(bytes, { as: "samples" })));
  }
  const cells = [
    name,
    milliseconds(median(parser)),
    milliseconds(median(ours)),
    (median(ours) / median(parser)).toFixed(1),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
