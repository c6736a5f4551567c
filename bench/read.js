// Times `read` on a 100 MB CSV file, beside Papa Parse: reading the numbers, and only splitting the cells.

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

console.log(
  "| 100 MB of | `read`, ms | Papa Parse to numbers | Papa Parse to text cells |\n|---|--:|--:|--:|",
);
for (const [name, { delimiter, print }] of Object.entries(STYLES)) {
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
