// Mutated and truncated files give a whole result or a clear refusal. RIEMOPT_FUZZ sets the trials for each file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "riemopt";
import { readFile } from "../read/file.js";
import { npy, random, rawNpy } from "./files.js";
import { edf, mat, mat4, workbookParts, zip } from "./formats.js";

const TRIALS = Number(process.env.RIEMOPT_FUZZ ?? 200);
const KINDS = ["samples", "matrices", "recording", "auto"];
/** Outside Node's worker, the reader unpacks as it does in a browser. */
const READERS = [read, (file, settings) => readFile({ source: Uint8Array.from(file), settings }, () => {})];
const EXTREMES = [
  "\xff\xff\xff\xff",
  "\xff\xff\xff\x7f",
  "\0\0\0\0",
  "\0\0\0\x10",
  "99999999",
  "-1      ",
  "1e99",
  "0   ",
];

const X = { dims: [2, 2], items: [2, 1, 1, 3] };
const variables = {
  s: { C: [X, X], labels: ["a", "b"], fs: { dims: [1, 1], items: [9], type: "Uint8" } },
  t: { structs: [{ u: "x" }, { u: [] }] },
};
const arrays = {
  "X.npy": npy({ data: [2, 1, 1, 3], shape: [2, 2] }),
  "y.npy": rawNpy("<U1", [2], Uint32Array.of(97, 98).buffer),
};
const signals = [
  {
    label: "A",
    records: [
      [1, 2],
      [3, 4],
    ],
  },
  {
    label: "Status",
    records: [
      [0, 2],
      [0, 4],
    ],
  },
  { label: "EDF Annotations", records: ["+0\x14\x14\0+0.5\x14go\x14\0", "+7\x14\x14\0"] },
];
const parts = workbookParts({
  Sheet: [
    ["a", "b", "day"],
    [1.5, 2, new Date(0)],
    [7, 0.25, new Date(1e10)],
  ],
});

function mutate(file, next) {
  const below = (count) => Math.floor(next() * count);
  const bytes = Buffer.from(file);
  if (next() < 0.15) return bytes.subarray(0, below(bytes.length));
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const [at, way] = [below(bytes.length), below(4)];
    if (way === 0) bytes[at] = below(256);
    else if (way === 1) bytes[at] ^= 1 << below(8);
    else if (way === 2) bytes.write(EXTREMES[below(EXTREMES.length)], at - (at % 4), "latin1");
    else bytes.copy(bytes, at, below(bytes.length));
  }
  return bytes;
}

const outside = (file) => (next) => mutate(file, next);
/** Under a right checksum, the damage reaches the parser behind it. */
const inside = (files) => (next) => {
  const names = Object.keys(files);
  const name = names[Math.floor(next() * names.length)];
  return zip({ ...files, [name]: mutate(files[name], next) });
};

for (const [name, damage] of Object.entries({
  ".mat": outside(mat(variables)),
  "big-endian .mat": outside(mat({ X, y: "ab" }, { bigEndian: true })),
  "compressed .mat": outside(mat({ ...variables, X }, { compress: true })),
  "version 4 .mat": outside(mat4({ X, y: { dims: [2, 1], items: [1, 2] } })),
  EDF: outside(edf(signals, { kind: "EDF+D" })),
  BDF: outside(edf(signals, { bdf: true })),
  "zip64 .npz": outside(zip(arrays, { zip64: true })),
  "arrays in an .npz": inside(arrays),
  ".xlsx": outside(zip(parts)),
  "parts of an .xlsx": inside(parts),
})) {
  test(`damaged ${name}`, async () => {
    const next = random(name.length);
    let refused = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      const result = await READERS[trial % 2](damage(next), { as: KINDS[(trial >> 1) % KINDS.length] }).catch(
        (error) => error,
      );
      if (result instanceof Error) {
        // One flipped bit makes a sound complex array.
        assert.match(result.code, /^(bad-file|too-large|complex)$/, `trial ${trial}: ${result.message}`);
        refused++;
      } else if (result.data) {
        assert.equal(
          result.data.length,
          result.shape.reduce((product, size) => product * size),
          `trial ${trial}`,
        );
        assert.ok(
          (result.events ?? []).every(({ at }) => at >= 0 && at < result.shape[0]),
          `trial ${trial}`,
        );
      }
    }
    assert.ok(refused > 0 && refused < TRIALS, `${refused} of ${TRIALS} were refused`);
  });
}
