import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "riemopt";
import { edf } from "./formats.js";
import { assertClose, assertRefused, needsShared, sharedBytes } from "./support.js";

const as = "recording";
const A = {
  label: "A",
  records: [
    [1, -2],
    [3, -4],
  ],
};
const B = {
  label: "B",
  records: [
    [0, 10],
    [20, 100],
  ],
  range: [5, -45, 0, 100],
};
const annotations = (...records) => ({ label: "EDF Annotations", records });

test("values are in physical units, as samples, a recording or whatever is found", async () => {
  for (const bdf of [false, true]) {
    for (const kind of ["recording", "samples", "auto"]) {
      const result = await read(edf([A, B], { bdf, duration: "0,5" }), { as: kind });
      assert.deepEqual([...result.data], [1, 5, -2, 0, 3, -5, -4, -45]);
      assert.deepEqual(
        [result.format, result.shape, result.columns, result.rate, result.resolution],
        [bdf ? "bdf" : "edf", [4, 2], ["A", "B"], 4, 0.5],
      );
    }
  }
});

test("annotations count from the first record, and survive a choice of columns", async () => {
  const notes = annotations(
    "+0.25\x14\x14\0+1.25\x151\x14左\x14b\x14\0",
    "+1.25\x14\x14\0+0.75\x14a\x14\0+9\x14late\x14\0",
  );
  const result = await read(edf([A, notes, B], { kind: "EDF+C" }), { as, columns: [1] });
  assert.deepEqual(result.events, [
    { at: 1, label: "a" },
    { at: 2, label: "左" },
    { at: 2, label: "b" },
  ]);
  assert.deepEqual([result.columns, result.leftOut], [["B"], [{ name: "A", reason: "not chosen" }]]);
  assert.match(result.notes[0], /not recorded/);
});

test("in a discontinuous file, events land on the rows of their times", async () => {
  const notes = annotations("+0\x14\x14\0+5\x14lost\x14\0", "+10\x14\x14\0+10.5\x14go\x14\0");
  const result = await read(edf([A, notes], { kind: "EDF+D" }), { as });
  assert.deepEqual([result.events, result.gaps], [[{ at: 3, label: "go" }], [2]]);
  assert.match(result.notes[0], /breaks/);
});

test("a status channel gives triggers, without the amplifier's bits", async () => {
  const state = -0x700000;
  const records = [
    [state, state + 3],
    [state + 0x10003, state + 7],
  ];
  const status = { label: "Status", records, range: [-262144, 262143, -8388608, 8388607] };
  const result = await read(edf([A, status], { bdf: true }), { as });
  assert.deepEqual(result.events, [
    { at: 1, label: "3" },
    { at: 3, label: "7" },
  ]);
  assert.deepEqual([result.columns, result.leftOut], [["A"], [{ name: "Status", reason: "markers" }]]);
});

test("roles override what a signal's name says", async () => {
  const file = edf([
    A,
    B,
    { ...A, label: "Trigger" },
    {
      label: "Button",
      records: [
        [0, 5],
        [5, 0],
      ],
    },
  ]);
  const roles = { 1: "auxiliary", Trigger: "measurement", Button: "marker" };
  const { columns, events } = await read(file, { as, roles });
  assert.deepEqual([columns, events], [["A", "Trigger"], [{ at: 1, label: "5" }]]);
});

test("signals at another rate are set apart, and can be chosen", async () => {
  const file = edf([
    {
      label: "Pulse",
      records: [
        [1, 2, 3],
        [4, 5, 6],
      ],
    },
    A,
    A,
  ]);
  const { columns, leftOut, notes } = await read(file, { as });
  assert.deepEqual([columns, leftOut], [["A-0", "A-1"], [{ name: "Pulse", reason: "sampled at 3 Hz" }]]);
  assert.match(notes[0], /2 Hz.*"Pulse"/);
  const pulse = await read(file, { as, columns: ["Pulse"] });
  assert.deepEqual([[...pulse.data], pulse.rate], [[1, 2, 3, 4, 5, 6], 3]);
  await assertRefused(read(file, { as, columns: [0, 1] }), "bad-file", /different rates/);
});

test("a recorder that was never stopped gives its whole records", async () => {
  const { data } = await read(edf([A], { claimed: -1 }).subarray(0, -1), { as });
  assert.deepEqual([...data], [1, -2]);
});

test("a table that begins like EDF is a table", async () => {
  assert.equal((await read(Buffer.from("0       1.5\n".repeat(40)), { as: "samples" })).format, "csv");
});

const LONG = Buffer.concat([edf([A], { claimed: -1 }), Buffer.alloc(2 ** 28)]);
for (const [name, file, code, pattern] of [
  ["a header that claims too much", edf([A], { claimed: 99999999 }), "bad-file", /claims/],
  ["records without duration", edf([A], { duration: 0 }), "bad-file", /duration/],
  ["annotations alone", edf([annotations("+0\x14\x14\0")]), "bad-file", /no measured signal/],
  ["a recording past the limit", LONG, "too-large", /limit/],
]) {
  test(`refuses ${name}`, () => assertRefused(read(file, { as }), code, pattern));
}

// From MNE 1.13, in each file's units: the shape, rate, first value and mean size; the count of events, and the last.
for (const [name, shape, rate, values, count, last] of [
  ["motor_imagery.edf", [20000, 64], 160, [-5, 40.6376890625], 30, { at: 19264, label: "T1" }],
  ["mne_duplicate_channel_labels.edf", [2500, 3], 250, [44.6, 28.77221333333333], 0],
  [
    "mne_test_edf_stim_channel.edf",
    [1228, 24],
    128,
    [175940.65629053177, 188271.15787474412],
    12,
    { at: 668, label: "100" },
  ],
  ["mne_test_uneven_samp.edf", [11000, 1], 100, [0, 3.179638671875], 0],
  ["test_generator.bdf", [30000, 1], 1000, [31.410636389889298, 636.5672568420921], 0],
  [
    "test_subsecond.edf",
    [89344, 1],
    128,
    [6.247302967879784, 11.250714874860169],
    4,
    { at: 74697, label: "XLSpike" },
  ],
  [
    "test_utf8.edf",
    [89344, 1],
    128,
    [6.247302967879784, 11.250714874860169],
    5,
    { at: 74647, label: "XLSpike" },
  ],
]) {
  test(`${name} reads as in MNE`, needsShared, async () => {
    const { data, events, ...result } = await read(sharedBytes(`formats/${name}`), { as });
    assert.deepEqual([result.shape, result.rate, events.length, events.at(-1)], [shape, rate, count, last]);
    assertClose([data[0], data.reduce((sum, value) => sum + Math.abs(value), 0) / data.length], values, 1e-7);
  });
}
