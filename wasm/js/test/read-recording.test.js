import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "riemopt";
import { npy, random, tableText } from "./files.js";
import { needsShared, sharedBytes } from "./support.js";

const next = random(12);
const noise = () => (100 * (next() + next() - 1)).toFixed(2);
const channels = (count) => Array.from({ length: count }, noise);
const whole = (low, high) => low + Math.floor(next() * (high - low + 1));
const recording = (text, options) => read(text, { as: "recording", ...options });
const timeOfDay = (milliseconds) => new Date(milliseconds).toISOString().slice(11, 23);

/** As OpenBCI writes: a counter that wraps, a slow accelerometer, and clocks that tick once a packet. */
function headset(i) {
  const sent = 1.6e12 + 40 * Math.floor(i / 10);
  const motion = i % 10 ? ["0.000", "0.000"] : [next().toFixed(3), next().toFixed(3)];
  return [(i % 256).toFixed(1), ...channels(4), ...motion, 192, sent, i === 700 ? 3 : 0, timeOfDay(sent)];
}

for (const [language, names] of [
  [
    "English",
    "Sample Index,EXG 0,EXG 1,EXG 2,EXG 3,Accel 0,Accel 1,Other,Timestamp,Marker Channel,Formatted",
  ],
  [
    "Finnish",
    "näyte,kanava 0,kanava 1,kanava 2,kanava 3,kiihtyvyys 0,kiihtyvyys 1,muu,aikaleima,merkki,kello",
  ],
  ["no header", ""],
]) {
  test(`a headset's file gives its channels, rate and events: ${language}`, async () => {
    const text = `%Raw data\n${tableText(names && [names], 1000, headset)}`;
    for (const as of ["recording", "auto"]) {
      const { kind, shape, rate, events, data } = await read(text, { as });
      assert.deepEqual([kind, shape, rate, events], ["recording", [1000, 4], 250, [{ at: 700, label: "3" }]]);
      assert.deepEqual(
        [...data.slice(-4)],
        text.trim().split("\n").at(-1).split(",").slice(1, 5).map(Number),
      );
    }
    assert.deepEqual((await read(text, { as: "samples", roles: { 7: "auxiliary" } })).shape, [1000, 4]);
    const chosen = await recording(text, { columns: [2, 1] });
    assert.deepEqual([chosen.shape, chosen.rate, chosen.events.length], [[1000, 2], 250, 1]);
  });
}

test("the rate comes from a comment or a clock whose unit can be told", async () => {
  for (const [above, name, time, rate] of [
    ["# Sampling rate: 1 kHz\n", "n", (i) => i, 1000],
    ["", "Time (ms)", (i) => 2 * i, 500],
    ["", "Zeit", (i) => (i / 128 + (i > 150 ? 60 : 0)).toFixed(4), 128],
    ["", "clock", (i) => timeOfDay(86_399_000 + 10 * i), 100],
    ["", "t", (i) => (i / 29.97).toFixed(5), 29.97],
    ["", "aika", (i) => `"1,00${(i / 50).toFixed(2)}"`, 50],
    ["", "time", (i) => 4 * i, undefined],
  ]) {
    const result = await recording(
      above + tableText([name, "a", "b"], 300, (i) => [time(i), ...channels(2)]),
    );
    assert.deepEqual([result.shape, result.rate], [[300, 2], rate], name);
  }
});

test("an event is a turn to a value other than zero, or a row of its own", async () => {
  const held = await recording(
    tableText(["a", "b", "STI"], 8, (i) => [...channels(2), [0, 5, 5, 0, 5, 2, 2, 0][i]]),
  );
  assert.deepEqual(held.events, [
    { at: 1, label: "5" },
    { at: 4, label: "5" },
    { at: 5, label: "2" },
  ]);
  const lines = tableText(["t", "a", "b", "Elements"], 400, (i) => [i / 100, ...channels(2)]).split("\n");
  const { shape, events, rate, data } = await recording(
    lines.toSpliced(301, 0, "2.995,,,blink", "2.996,,,blink").join("\n"),
  );
  assert.deepEqual([shape, rate, events], [[400, 2], 100, Array(2).fill({ at: 300, label: "blink" })]);
  assert.ok(data.every(Number.isFinite));
});

test("a motion sensor's own channels, spike counts and a drift are signals", async () => {
  for (const [names, row] of [
    [["acc_x", "acc_y", "gyro_x"], () => channels(3)],
    ["", () => channels(3).map((value) => Number(value > 70))],
    ["", (i) => [(i / 10 + next()).toFixed(2), whole(400, 600), noise()]],
  ]) {
    assert.deepEqual((await recording(tableText(names, 1000, row))).shape, [1000, 3]);
  }
});

test("Muse's file has four channels at 256 Hz, and its markers", needsShared, async () => {
  const bytes = sharedBytes("formats/muse_p300.csv");
  const rows = String(bytes)
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.trim().split(","));
  const events = rows.flatMap((cells, at) => (cells[6] === "0" ? [] : [{ at, label: cells[6] }]));
  const result = await recording(bytes);
  assert.deepEqual(
    [result.columns, result.rate, result.events],
    [["TP9", "AF7", "AF8", "TP10"], 256, events],
  );
  assert.deepEqual(
    [...result.data],
    rows.flatMap((cells) => cells.slice(1, 5).map(Number)),
  );
});

const wave = (i) => Array.from({ length: 8 }, (_, j) => Math.sin(i / (3 + j)) + next() / 4);
const rating = (i) => [1 + Math.floor(i / 300), 1 + ((7 * i) % 1009), whole(1, 10) / 2, whole(9e8, 15e8)];
const popular = (count) => Math.ceil(count * next() ** 2);
const drawn = [...new Set(Array.from({ length: 6000 }, () => `${popular(943)},${popular(1682)}`))];
const scattered = (i) => [1 + ((i * 37) % 211), 1 + ((i * 101) % 499), whole(1, 5)];
for (const [what, kind, file] of [
  ["MovieLens", "entries", tableText(["userId", "movieId", "rating", "timestamp"], 3000, rating)],
  ["MovieLens without a header", "entries", tableText("", 3000, rating)],
  ["shuffled ratings", "entries", tableText(["käyttäjä", "elokuva", "arvio"], 3000, scattered)],
  [
    "ratings in random order",
    "entries",
    tableText("", drawn.length, (i) => [drawn[i], whole(1, 5), whole(8e8, 9e8)]),
  ],
  ["a few named ratings", "entries", "who,what,stars\nann,x,1\nann,y,2\nbo,x,4\n"],
  [
    "three whole measurements",
    "samples",
    tableText("", 300, () => [whole(20, 80), whole(150, 200), whole(50, 99)]),
  ],
  [
    "two classes and a measurement",
    "samples",
    tableText(["kind", "site", "mass"], 60, (i) => ["ab"[i % 2], "xyz"[i % 3], noise()]),
  ],
  ["a table of 16 columns", "samples", tableText("", 1600, () => channels(16))],
  [
    "a table of mostly gaps",
    "samples",
    tableText("", 40, (i) => [1 + next(), i % 9 ? "" : 2, "", 5 + next()]),
  ],
  ["a 5000×8 signal", "recording", tableText("", 5000, wave)],
  [
    "a 5000×8 array",
    "recording",
    npy({ data: Array.from({ length: 5000 }, (_, i) => wave(i)).flat(), shape: [5000, 8] }),
  ],
  ["flat matrices", "matrices", tableText("", 20, (i) => [2 + next(), i / 40, i / 40, 3 + next()])],
  ["stacked matrices", "matrices", tableText("", 20, (i) => (i % 2 ? [0.5, 2 + next()] : [3 + next(), 0.5]))],
]) {
  test(`auto takes ${what} for ${kind}`, async () =>
    assert.equal((await read(file, { as: "auto" })).kind, kind));
}
