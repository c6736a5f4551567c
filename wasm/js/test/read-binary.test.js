import assert from "node:assert/strict";
import { openAsBlob } from "node:fs";
import { test } from "node:test";
import { RiemoptError, read } from "riemopt";
import { csv, NPY_TYPES, npy, npz, random, rawNpy, rowsOf } from "./files.js";
import { assertRefused } from "./support.js";

const as = "samples";
const TABLE = { data: [1, 2, 3, 4, 5, 6], shape: [3, 2] };

function randomArray(next, shape, draw) {
  const sizes = shape.map((size) => size ?? 1 + Math.floor(next() * 6));
  return { data: Array.from({ length: sizes.reduce((a, b) => a * b) }, draw), shape: sizes };
}

test("every type, byte order and axis order reads back", async () => {
  const next = random(1);
  for (const type of NPY_TYPES) {
    for (const [order, fortran] of [
      ["<", false],
      ["<", true],
      [">", false],
      [">", true],
    ]) {
      const array = randomArray(
        next,
        [null, 7, 7],
        () => Math.floor(next() * 127) - (type[0] === "u" ? 0 : 60),
      );
      const bytes = npy(array, order + type, fortran);
      for (const file of [bytes, npz({ x: bytes }), npz({ odd: bytes }, 0)]) {
        const { data, shape } = await read(file, { as: "matrices", layout: "stacked" });
        assert.deepEqual({ data: [...data], shape }, array, `${order}${type} ${fortran}`);
      }
    }
  }
});

test("random tables read back exactly from text", async () => {
  const next = random(2);
  for (let trial = 0; trial < 200; trial++) {
    const table = randomArray(
      next,
      [null, 2 + (trial % 5)],
      () => (next() - 0.5) * 10 ** Math.floor(next() * 40 - 20),
    );
    const delimiter = [",", ";", "\t", " "][trial % 4];
    const print = (x) => (trial % 8 === 1 ? String(x).replace(".", ",") : String(x));
    const header =
      trial % 3 ? "" : csv([Array.from({ length: table.shape[1] }, (_, j) => `x${j}`)], String, delimiter);
    for (const text of [header + csv(rowsOf(table), print, delimiter), JSON.stringify(rowsOf(table))]) {
      const { data, shape } = await read(text, { as });
      assert.deepEqual({ data: [...data], shape }, table, text);
    }
  }
});

test("float16", async () => {
  const bits = Uint16Array.of(0x3c00, 0xc100, 0x0001, 0x7bff, 0xfc00, 0x7e00);
  const { data, precision } = await read(rawNpy("<f2", [2, 3], bits.buffer), { as });
  assert.deepEqual([[...data], precision], [[1, -2.5, 2 ** -24, 65504, -Infinity, NaN], 2 ** -10]);
});

test("an archive gives its one table, with its labels", async () => {
  const y = rawNpy("<U2", [3], Uint32Array.of(233, 0, 111, 107, 233, 0).buffer);
  const file = npz({ X: npy(TABLE), y, rate: npy({ data: [160], shape: [] }) });
  const { key, labels, labelNames, leftOut } = await read(file, { as });
  assert.deepEqual([key, [...labels], labelNames], ["X", [0, 1, 0], ["é", "ok"]]);
  assert.deepEqual(leftOut.at(-1), { name: "rate", reason: "not chosen" });
  await assertRefused(read(npz({ a: npy(TABLE), b: npy(TABLE) }), { as }), "bad-file", /key/, {
    choices: ["a", "b"],
  });
});

for (const [name, file, code, pattern] of [
  ["complex numbers", rawNpy("<c16", [1, 1], new Uint8Array(16)), "complex", /complex/],
  ["objects", rawNpy("|O", [1, 1]), "bad-file", /astype/],
  ["a header past the limit", rawNpy("<f8", [1e6, 1e6]), "too-large", /limit/],
  ["an archived header past the limit", npz({ x: rawNpy("|i1", [1e6, 1e6]) }), "too-large", /limit/],
  ["a header that claims too much", rawNpy("<f8", [1e4, 1e4]), "bad-file", /cut short/],
  ["no rows", rawNpy("<f8", [0, 3]), "bad-file", /empty/],
  ["a stack as a table", npy({ data: [1], shape: [1, 1, 1] }), "bad-file", /two axes/],
  ["a file past the limit", new ArrayBuffer(1100 * 2 ** 20), "too-large", /1025 MiB/],
  ["something that is no file", 42, "bad-file", /contents/],
]) {
  test(`refuses ${name}`, () => assertRefused(read(file, { as }), code, pattern));
}

test("a truncated binary or JSON file is always refused", async () => {
  for (const file of [npy(TABLE), npz({ x: npy(TABLE) }), Buffer.from(JSON.stringify(rowsOf(TABLE)))]) {
    for (let length = 0; length < file.length; length++) {
      await assertRefused(read(file.subarray(0, length), { as }), "bad-file");
    }
  }
});

test("damage gives a clear error or an array, and never changes an archive's numbers", async () => {
  const next = random(3);
  const files = {
    packed: npz({ x: npy(TABLE) }),
    stored: npz({ x: npy(TABLE) }, 0),
    npy: npy(TABLE),
    csv: Buffer.from('id;a;b\n"x";1,5;2\n"y";3;4\n"z";5;6\n'),
    json: Buffer.from('{"x":[{"a":1,"b":2,"c":3}],"y":{"data":[1],"shape":[1]}}'),
  };
  for (const [name, file] of Object.entries(files)) {
    for (let trial = 0; trial < 400; trial++) {
      const damaged = Uint8Array.from(file);
      damaged[Math.floor(next() * file.length)] = Math.floor(next() * (trial % 2 ? 128 : 256));
      const result = await read(damaged, { as }).catch((error) => error);
      if (result instanceof RiemoptError)
        assert.match(result.code, /bad-file|too-large|complex/, result.message);
      else if (name === "packed" || name === "stored") assert.deepEqual([...result.data], TABLE.data);
      else assert.equal(result.data.length, result.shape[0] * result.shape[1]);
    }
  }
});

test("takes each kind of source, and leaves it whole", async () => {
  const bytes = Uint8Array.from(npy(TABLE, ">f8"));
  for (const file of [bytes, bytes.buffer, new Blob([bytes]), bytes]) {
    assert.deepEqual([...(await read(file, { as })).data], TABLE.data);
  }
  await assertRefused(read(await openAsBlob("LICENSE"), { as, name: "LICENSE" }), "bad-file", /^LICENSE: /);
});

test("reports progress, aborts, and then reads again", async () => {
  const text = "1.5,2.5,3.5\n".repeat(200_000);
  const fractions = [];
  await read(text, { as, onProgress: (fraction) => fractions.push(fraction) });
  assert.ok(fractions.length > 3 && fractions.at(-1) === 1);
  assert.deepEqual(fractions, fractions.toSorted());

  const controller = new AbortController();
  const reading = read(text, { as, signal: controller.signal, onProgress: () => controller.abort("enough") });
  await assert.rejects(reading, (reason) => reason === "enough");
  const results = await Promise.all(["1,7", "2,9"].map((file) => read(file, { as })));
  assert.deepEqual(
    results.map(({ data }) => data[0]),
    [1, 2],
  );
});
