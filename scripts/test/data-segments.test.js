import assert from "node:assert/strict";
import { test } from "node:test";
import { joinSegments } from "../data-segments.js";

test("joining a module's data segments leaves its memory as it was", () => {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const exportedMemory = [5, 3, 1, 0, 1, 7, 5, 1, 1, 0x6d, 2, 0];
  const segments = [2, 0, 0x41, 0xc8, 0, 0x0b, 2, 7, 8, 0, 0x41, 0xac, 2, 0x0b, 1, 9];
  const wasm = Uint8Array.of(...header, ...exportedMemory, 11, segments.length, ...segments, 0, 2, 1, 0x78);
  const memory = (bytes) =>
    new Uint8Array(new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports.m.buffer);
  assert.deepEqual([memory(wasm)[73], memory(wasm)[300]], [8, 9]);
  assert.deepEqual(memory(joinSegments(wasm)), memory(wasm));
});
