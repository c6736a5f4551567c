import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { read } from "riemopt";
import { readFile } from "../read/file.js";
import { mat, mat4 } from "./formats.js";
import { assertRefused, needsShared, sharedBytes } from "./support.js";

const as = "samples";
const TABLE = { dims: [3, 2], items: [1, 3, 5, 2, 4, 6] };
const MATRICES = [
  [2, 1, 1, 3],
  [4, -1, -1, 5],
  [6, 0, 0, 7],
];
const STACK = { dims: [2, 2, 3], items: MATRICES.flat() };
const CELLS = MATRICES.map((items) => ({ dims: [2, 2], items }));
const row = (...items) => ({ dims: [1, items.length], items });
const contents = ({ data, shape }) => [[...data], shape];

test("a table reads from each version, byte order and stored type", async () => {
  for (const bigEndian of [false, true]) {
    const files = ["Float64", "Float32", "Uint8", "Int16", "Int32"].flatMap((type) =>
      [false, true].map((compress) => mat({ X: { ...TABLE, type }, n: row(3) }, { bigEndian, compress })),
    );
    for (const file of [...files, mat4({ n: row(3), X: TABLE }, bigEndian)]) {
      const result = await read(file, { as });
      assert.deepEqual(
        [result.format, result.key, ...contents(result)],
        ["mat", "X", [1, 2, 3, 4, 5, 6], [3, 2]],
      );
    }
  }
});

test("single precision is reported, and doubles stored as bytes are exact", async () => {
  const precisionOf = async (type) => (await read(mat({ X: { ...TABLE, type } }), { as })).precision;
  assert.deepEqual([await precisionOf("Float32"), await precisionOf("Uint8")], [2 ** -23, 0]);
});

test("matrices come from a stack, a cell array or a struct array, with their labels", async () => {
  const labels = ["é", "rest", "é"];
  for (const [key, variables] of Object.entries({
    C: { C: STACK, labels },
    "data.covs": { other: { labels: row(1, 2, 3) }, data: { covs: CELLS, labels } },
    "trials.C": { trials: { structs: CELLS.map((C, k) => ({ C, label: labels[k] })) } },
  })) {
    const result = await read(mat(variables, { compress: true }), { as: "matrices" });
    assert.deepEqual([result.key, ...contents(result)], [key, MATRICES.flat(), [3, 2, 2]]);
    assert.deepEqual(
      [[...result.labels], result.labelNames],
      [
        [0, 1, 0],
        ["é", "rest"],
      ],
    );
  }
});

test("key and labels reach into structs and cells", async () => {
  const file = mat({
    s: { runs: [{ X: TABLE, y: row(7, 8, 7) }, { X: TABLE }], who: row(4, 5, 6), C: CELLS },
  });
  assert.deepEqual((await read(file, { as, key: "s.runs{1}.X" })).labelNames, ["7", "8"]);
  assert.equal((await read(file, { as, key: "s.runs{2}.X" })).labels, undefined);
  assert.deepEqual((await read(file, { as, key: "s.runs{2}.X", labels: "s.who" })).labelNames, [
    "4",
    "5",
    "6",
  ]);
  assert.deepEqual([...(await read(file, { as, key: "s.C{2}" })).data], MATRICES[1]);
  await assertRefused(read(file, { as }), "bad-file", /key/, { choices: ["s.runs{1}.X", "s.runs{2}.X"] });
  await assertRefused(read(file, { as, key: "s.runs" }), "bad-file", /struct or cell/, { option: "key" });
});

test("each set of data takes its own labels", async () => {
  const file = mat({ X_a: TABLE, X_b: TABLE, y_a: row(1, 1, 2), y_b: row(3, 4, 4) });
  assert.deepEqual((await read(file, { as, key: "X_b" })).labelNames, ["3", "4"]);
});

test("a recording takes the rate and channel names beside it", async () => {
  const file = mat({ eeg: { x: TABLE, fs: row(250), channels: ["Cz", "Pz"] } });
  const { rate, columns } = await read(file, { as: "recording" });
  assert.deepEqual([rate, columns], [250, ["Cz", "Pz"]]);
});

test("a rate beside a stack does not make it a recording", async () => {
  assert.equal((await read(mat({ C: STACK, fs: row(250) }), { as: "auto" })).kind, "matrices");
});

test("labels as many as the channels name the channels", async () => {
  const { labels, columns } = await read(mat({ C: STACK, labels: ["Cz", "Pz"] }), { as: "matrices" });
  assert.deepEqual([labels, columns], [undefined, ["Cz", "Pz"]]);
});

test("what cannot be read is named, and the rest still opens", async () => {
  for (const [flags, code, pattern] of [
    [0x806, "complex", /complex/],
    [5, "bad-file", /full\(A\)/],
    [3, "bad-file", /table2array/],
  ]) {
    const odd = { ...TABLE, flags };
    await assertRefused(read(mat({ odd, n: row(3) }), { as }), code, pattern);
    assert.deepEqual((await read(mat({ odd, X: TABLE }), { as })).leftOut, [
      { name: "odd", reason: "unreadable" },
    ]);
  }
});

/** A compressed variable that states its own size, and is followed by zeros. */
function packed(size, zeros) {
  const plain = mat({ X: TABLE });
  plain.writeUint32LE(size, 132);
  const body = deflateSync(Buffer.concat([plain.subarray(128), Buffer.alloc(zeros)]));
  return Buffer.concat([plain.subarray(0, 128), Buffer.from(Uint32Array.of(15, body.length).buffer), body]);
}

const nested = Array.from({ length: 100 }).reduce((inner) => [inner], TABLE);
for (const [name, file, code, pattern] of [
  [
    "a shape past the limit",
    mat({ X: { ...TABLE, dims: [1e6, 1e6] } }, { compress: true }),
    "too-large",
    /limit/,
  ],
  ["a shape that claims too much", mat({ X: { ...TABLE, dims: [1e4, 1e4] } }), "bad-file", /48 bytes/],
  ["the same in version 4", mat4({ X: { ...TABLE, dims: [1e4, 1e4] } }), "bad-file", /48 bytes/],
  [
    "a cell array that claims too much",
    mat({ X: { ...TABLE, flags: 1, dims: [1e9, 1] } }),
    "bad-file",
    /claims/,
  ],
  ["an unpacked size past the limit", packed(2 ** 31, 0), "too-large", /limit/],
  ["an unpacked size that is too large", packed(2 ** 29, 0), "bad-file", /cannot hold/],
  ["an unpacked size that is too small", packed(96, 2 ** 24), "bad-file", /more than it says/],
  ["endless nesting", mat({ nested }), "bad-file", /nested/],
]) {
  test(`refuses ${name}`, () => assertRefused(read(file, { as }), code, pattern));
}

test("files from MATLAB have the values that SciPy reads", needsShared, async () => {
  const open = (name, options) => read(sharedBytes(`formats/matjl_${name}.mat`), { as, ...options });
  assert.deepEqual(contents(await open("v7_array")), [
    [1, 3, 4, 2],
    [2, 2],
  ]);
  const stack = await open("v7_array", { as: "matrices", layout: "stacked" });
  assert.deepEqual([...stack.data], [1, 1, 3, 2, 4, 3, 2, 4]);
  assert.deepEqual([...(await open("v7_struct", { key: "s.c" })).data], [1, 2, 3]);
  assert.deepEqual([...(await open("v7_struct", { key: "s2.a" })).data], [1, 2]);
  await assertRefused(open("v7.3_array"), "bad-file", /v7\.3.*'-v7'/);
});

test("unpacking as a browser does gives the same, and stops at the stated size", async () => {
  const readHere = (file) => readFile({ source: Uint8Array.from(file), settings: { as } }, () => {});
  assert.deepEqual([...(await readHere(packed(96, 0))).data], [1, 2, 3, 4, 5, 6]);
  await assert.rejects(readHere(packed(96, 2 ** 24)), { code: "bad-file", message: /more than it says/ });
  await assert.rejects(readHere(packed(104, 0)), { code: "bad-file", message: /less than it says/ });
});
