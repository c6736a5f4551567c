// What the library costs around the solver, in Chromium: small calls, streaming, workers, growth and memory.

import { median, megabytes, milliseconds } from "./figures.js";
import { openLibraryPage } from "./library-page.js";
import { recordWorkers } from "./record-workers.js";

/**
 * Runs in the page. It times each variant of a centroid in turn, and notes the workers' memory.
 * @param {{ size: { n: number, d: number }, variants: Record<string, unknown>[], rounds: number }} job
 */
async function timeVariants({ size, variants, rounds }) {
  const { riemopt, work } = /** @type {any} */ (globalThis);
  // One piece, repeated: every size is then as hard to solve, and generating does not grow the workers' memory.
  const [piece, numbers] = [Math.min(size.n, 5000), size.d ** 2];
  const matrices = { data: new Float64Array(size.n * numbers), shape: [size.n, size.d, size.d] };
  const { data } = await riemopt.generate("spd", { n: piece, d: size.d });
  for (let at = 0; at < size.n; at += piece) matrices.data.set(data, at * numbers);
  const times = variants.map(() => /** @type {number[]} */ ([]));
  const memory = [];
  let iterates = 0;
  for (let round = 0; round < rounds; round++) {
    for (const [k, { stream, ...options }] of variants.entries()) {
      const start = performance.now();
      await riemopt.centroid(matrices, stream ? { ...options, onIterate: () => void iterates++ } : options);
      times[k].push((performance.now() - start) / 1000);
    }
    memory.push(work.memory());
  }
  return { times, memory, iterates };
}

/** @type {(n: number, d: number, rounds: number, ...variants: Record<string, unknown>[]) => ReturnType<typeof timeVariants>} */
async function measure(n, d, rounds, ...variants) {
  const { page, close } = await openLibraryPage();
  await page.evaluate(recordWorkers);
  return page.evaluate(timeVariants, { size: { n, d }, variants, rounds }).finally(close);
}

/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((a, b) => a + b);

// The page's clock is coarser than one such call, so this takes a mean.
const small = await measure(10, 3, 1200, {});
console.log(`A warm call on ten 3×3 matrices: ${milliseconds(sum(small.times[0].slice(200)) / 1000)} ms`);
console.log(
  `  memory after 200 calls ${megabytes(small.memory[199])}, after 1,000 more ${megabytes(small.memory.at(-1))}`,
);
const repeated = await measure(500, 10, 1200, {});
console.log(
  `500 10×10 matrices: memory after 200 calls ${megabytes(repeated.memory[199])}, after 1,000 more ${megabytes(repeated.memory.at(-1))}`,
);

const long = { solver: "srg", step: 0.001, tolerance: 0, maxPasses: 16 };
// No iterate comes during a full gradient, so it takes a higher limit to average 60 a second.
const streamed = await measure(10000, 10, 11, long, { ...long, stream: true, iterateRate: 90 });
const slowdown = median(streamed.times[1].map((time, k) => time / streamed.times[0][k]));
const rate = streamed.iterates / sum(streamed.times[1]);
console.log(
  `Streaming ${rate.toFixed(0)} iterates a second: ${(100 * (slowdown - 1)).toFixed(1)}% more time`,
);

const shared = await measure(50000, 10, 5, { workers: 1 }, {});
const [alone, together] = shared.times.map(median);
console.log(
  `50,000 10×10 matrices: ${milliseconds(alone)} ms with one worker, ${milliseconds(together)} ms with all`,
);

const large = await measure(500000, 10, 5, {});
const time = median(large.times[0]);
console.log(`500,000 of them: ${milliseconds(time)} ms, ${(time / together).toFixed(1)} times as long`);
console.log(`  workers' memory ${megabytes(large.memory.at(-1))} for an input of ${megabytes(500000 * 800)}`);
