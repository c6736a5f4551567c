import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { RiemoptError } from "riemopt";

const root = process.env.RIEMOPT_SHARED;

/** Test options for those that read the reference data. */
export const needsShared = { skip: !root && "RIEMOPT_SHARED is not set" };

export const sharedBytes = (name) => readFileSync(join(root, name));
export const sharedJson = (name) => JSON.parse(sharedBytes(name));

export function assertClose(actual, expected, tolerance) {
  const [got, want] = [actual, expected].map((value) => [...(value.data ?? [value].flat(3))]);
  assert.equal(got.length, want.length);
  for (const [i, value] of want.entries()) {
    assert.ok(Math.abs(got[i] - value) <= tolerance, `entry ${i}: expected ${value}, got ${got[i]}`);
  }
}

export async function assertRefused(promise, code, pattern = /./, fields = {}) {
  await assert.rejects(promise, RiemoptError);
  await assert.rejects(promise, { name: "RiemoptError", code, message: pattern, ...fields });
}

/** A result without what depends on the clock. */
export const timeless = (result) => JSON.stringify(result, (key, value) => (key === "seconds" ? 0 : value));

export const diagonal = (...values) => values.map((value, i) => values.map((_, j) => (i === j ? value : 0)));

/** A float64 file of the reference data, read without the library's help. */
export function sharedNpy(name) {
  const bytes = sharedBytes(`data/${name}.npy`);
  const start = 10 + bytes.readUInt16LE(8);
  const shape = bytes
    .toString("latin1", 10, start)
    .match(/'shape': \((.*)\)/)[1]
    .match(/\d+/g)
    .map(Number);
  return { data: new Float64Array(Uint8Array.from(bytes.subarray(start)).buffer), shape };
}
