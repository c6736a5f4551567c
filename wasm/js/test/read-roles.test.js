import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "riemopt";
import { random, rowsOf, tableText } from "./files.js";
import { assertRefused, needsShared, sharedBytes, sharedJson } from "./support.js";

const next = random(11);
const noise = () => (100 * (next() + next() - 1)).toFixed(2);
const whole = (low, high) => low + Math.floor(next() * (high - low + 1));
const sorted = (count, draw) => Array.from({ length: count }, draw).sort((a, b) => a - b);
const shuffled = (count, from) =>
  Array.from({ length: count }, (_, i) => [next(), from + i])
    .sort(([a], [b]) => a - b)
    .map(([, id]) => id);
const times = (count, cell) => Array.from({ length: count }, (_, i) => cell(i));
const walk = (count, step) => {
  let sum = 0;
  return times(count, () => {
    sum += step();
    return sum.toFixed(3);
  });
};
const samples = (text, options) => read(text, { as: "samples", ...options });
/** A column in front of three of noise. Without a name, the table has no header. */
const withColumn = (name, cells) =>
  tableText(name && [name, "p", "q", "r"], cells.length, (i) => [cells[i], noise(), noise(), noise()]);

for (const [what, role, cells, names] of [
  ["a counter", "id", times(214, (i) => i + 1), ["", "No", "Lfd. Nr.", "järjestys", "V1"]],
  ["a counter that wraps", "id", times(600, (i) => (i + 200) % 256), ["", "Paket"]],
  ["a counter of packets", "id", times(600, (i) => (i >> 1) % 101), [""]],
  ["a counter that restarts", "id", times(40, (i) => 1 + (i % 5)), ["", "essai"]],
  ["a counter with rows removed", "id", times(300, (i) => i + Math.floor(i / 7)), ["", "rivi"]],
  ["shuffled numbers that fill a range", "id", shuffled(24, 5001), ["", "Probe", "muestra"]],
  ["patient numbers", "id", times(30, () => whole(1e5, 9e7)), ["Patient", "Kundennummer", "case_no"]],
  ["codes with leading zeros", "id", times(20, (i) => `00${1000 + 37 * i}`), ["", "asiakas"]],
  ["repeated codes", "text", times(20, (i) => ["02639", "10115"][i % 2]), ["", "PLZ"]],
  [
    "an even clock",
    "clock",
    times(40, (i) => (i / 256).toFixed(3)),
    ["", "t", "aika", "Time:256Hz", "Elapsed time"],
  ],
  ["a clock in milliseconds", "clock", times(40, (i) => 4 * i), ["", "ms"]],
  ["a clock in bursts", "clock", times(240, (i) => (0.048 * Math.floor(i / 12)).toFixed(3)), ["", "horloge"]],
  ["a clock that restarts", "clock", times(400, (i) => ((i % 100) / 250).toFixed(3)), ["", "Zeit"]],
  ["an uneven clock", "clock", walk(40, next), ["Zeit", "temps (s)", "time"]],
  ["Unix time", "clock", sorted(30, () => whole(1.6e9, 1.601e9)), ["", "luotu"]],
  ["serial dates", "clock", times(20, () => whole(45000, 45500)), ["Datum", "fecha", "birthDate"]],
  ["compact dates", "clock", times(20, () => 20240300 + whole(1, 28)), ["", "päivä"]],
  ["dates", "clock", times(20, (i) => `${1 + (i % 4)}.3.2024`), ["", "Tag"]],
  ["a class", "label", times(30, (i) => 1 + Math.floor(i / 10)), ["Type", "Klasse", "groupe"]],

  ["sorted ages", "measurement", sorted(60, () => whole(18, 80)), ["", "age", "ikä"]],
  ["thousands of sorted ages", "measurement", sorted(3000, () => whole(18, 80)), ["", "ikä"]],
  ["every age in turn", "measurement", times(48, (i) => 18 + i), ["", "ikä"]],
  ["every age from birth", "measurement", times(100, (i) => i), ["age", "Alter"]],
  ["years", "measurement", times(60, (i) => 1960 + i), ["", "year", "vuosi"]],
  ["every fifth year", "measurement", times(30, (i) => 1870 + 5 * i), ["", "vuosi"]],
  ["counts", "measurement", times(300, () => (next() < 0.93 ? 0 : whole(1, 4))), ["", "events", "status"]],
  ["sorted counts", "measurement", sorted(40, () => whole(0, 3)), ["children", "lapset"]],
  ["prices", "measurement", sorted(50, () => whole(1e5, 9e5)), ["price", "hinta"]],
  ["round prices", "measurement", times(50, () => 100 * whole(1e3, 9e3)), [""]],
  ["sorted prices in cents", "measurement", sorted(400, () => (1 + next()).toFixed(2)), ["", "hinta"]],
  ["billions", "measurement", sorted(30, () => whole(1e9, 2e9)), ["revenue"]],
  [
    "salaries in the range of dates",
    "measurement",
    times(30, () => whole(40000, 50000)),
    ["", "palkka", "pay at start"],
  ],
  ["a drifting channel", "measurement", times(500, (i) => (i / 10 + next()).toFixed(2)), ["", "Fp1"]],
  ["a running total", "measurement", walk(500, next), ["", "sade"]],
  ["doses", "measurement", times(20, (i) => 5 * i), ["", "annos"]],
  ["depths", "measurement", times(50, (i) => i / 2), ["depth", "syvyys (m)"]],
  ["reaction times", "measurement", times(30, () => next().toFixed(3)), ["time", "Zeit"]],
  ["a small table's 1, 2, 3", "measurement", times(6, (i) => i + 1), ["", "k"]],
  [
    "a count that rises only at first",
    "measurement",
    times(900, (i) => (i < 250 ? i : whole(0, 300))),
    ["", "k"],
  ],
]) {
  test(`${what}: ${role}`, async () => {
    for (const name of names) {
      const { fileColumns, shape, data } = await samples(withColumn(name, cells));
      assert.equal(fileColumns[0].role, role, `under "${name}": ${fileColumns[0].why}`);
      assert.deepEqual(shape, [cells.length, role === "measurement" ? 4 : 3]);
      if (role === "measurement") assert.equal(data.at(-4), Number(cells.at(-1)));
    }
  });
}

test("pixels, a lone column and the entries of matrices are kept, however orderly", async () => {
  const pixels = (i) => [0, i, ...times(14, () => (next() < 0.8 ? 0 : whole(0, 255)))];
  assert.deepEqual(
    (
      await samples(
        tableText(
          times(16, (j) => `pixel${j}`),
          100,
          pixels,
        ),
      )
    ).shape,
    [100, 16],
  );
  assert.deepEqual((await samples(tableText(["k"], 50, (i) => [i]))).shape, [50, 1]);
  const matrices = await read(
    tableText("", 30, (i) => [i + 1, 0.5, 0.5, 2]),
    { as: "matrices" },
  );
  assert.deepEqual(matrices.shape, [30, 2, 2]);
});

for (const [name, column, role, row] of [
  ["patient numbers", "column 1", "id", (i) => [whole(8e3, 9e7), "MB"[i % 2], noise(), noise()]],
  ["recent serial dates", "column 2", "clock", (i) => [i, whole(45300, 45600), noise(), noise()]],
  ["a sorted class", "column 4", "label", (i) => [i + 1, noise(), noise(), 1 + Math.floor(i / 70)]],
]) {
  test(`asks about ${name} without a header, and takes either answer`, async () => {
    const text = tableText("", 214, row);
    const error = await samples(text).catch((refusal) => refusal);
    assert.deepEqual(
      [error.code, error.column, error.option, error.choices],
      ["bad-file", column, "roles", [role, "measurement"]],
    );
    assert.deepEqual(
      [error.fileColumns.length, error.preview.length, error.preview[0].join()],
      [4, 8, text.split("\n")[0]],
    );
    assert.equal((await samples(text, { roles: { [column]: role } })).shape[1], 2);
    assert.equal((await samples(text, { roles: { [column.at(-1) - 1]: "measurement" } })).shape[1], 3);
  });
}

test("ids and roles override the evidence, and text stays exact", async () => {
  const text = "code,name,kind,a,b\n007, Ann,1.0,5,2\n010,Bo,2.0,x,4\n";
  const result = await samples(text, { ids: ["code", 1], roles: { kind: "label", a: "text" } });
  assert.deepEqual(
    [result.ids, result.labelNames, [...result.data]],
    [
      ["007", "010"],
      ["1", "2"],
      [2, 4],
    ],
  );
  assert.deepEqual(result.texts, [
    { name: "code", role: "id", values: ["007", "010"] },
    { name: "name", role: "id", values: [" Ann", "Bo"] },
    { name: "kind", role: "label", values: ["1.0", "2.0"] },
    { name: "a", role: "text", values: ["5", "x"] },
  ]);
  const counted = await samples(
    withColumn(
      "No",
      times(20, (i) => i),
    ),
    { ids: false },
  );
  assert.deepEqual([counted.shape, counted.ids], [[20, 4], undefined]);
  await assertRefused(samples(text, { roles: { a: "number" } }), "bad-option", /roles must be/);
  await assertRefused(samples(text, { ids: "nope" }), "bad-file", /no column "nope"/);
});

test("a last row is totals only if its numbers say so", async () => {
  const top = "firm,a,b\nu,1,10\nv,2,20\nw,3,30\nx,6,20\n";
  for (const [last, count] of [
    ["Total,12,80", 4],
    ["Summe,12,80", 4],
    ["mean,3,20", 4],
    ["Total,5,14", 5],
    ["average,1,7", 5],
  ])
    assert.equal((await samples(top + last)).shape[0], count, last);
});

test("decimals elsewhere settle what a comma in a whole column means", async () => {
  assert.deepEqual(rowsOf(await samples('mass,length\n"3,750",39.1\n950,40\n')), [
    [3750, 39.1],
    [950, 40],
  ]);
  assert.deepEqual([...(await samples("a;b\n3.750;39,1\n")).data], [3750, 39.1]);
  await assertRefused(samples("a;b\n0,5;1\n1.250;2\n"), "bad-file", /line 3/);
});

test("quotation marks in comments and titles open no cell", async () => {
  for (const text of [
    '# run,"4" of 5\na,b\n1,2\n# a 3","\n3,5\n',
    '"Run 4" today\na,b\n1,2\n3,5\n',
    '% by "me\na,b\n1,2\n3,5\n',
  ])
    assert.deepEqual([...(await samples(text)).data], [1, 2, 3, 5], text);
  assert.deepEqual((await samples('n,a\n"x\n# y",1\nz,2\n')).ids, ["x\n# y", "z"]);
});

test("a ragged file blames the ragged line", async () => {
  for (const [text, line] of [
    ["a,b,c\n1,2,3\n4,5\n", 3],
    ["a,b,c\n1,2\n4,5,7\n", 2],
    ["a,b,c\n1,2,3\n4,5,7,8\n", 3],
    ["a,b,c\n1,2,3,9\n4,5,7\n", 2],
    ["a,b,c\n1,2,3\n4,5\n6,8\n", 3],
    ["a,b,c\n1,2,3\n4,5,7,8\n6,8,1,2\n", 3],
    ["1,5,3\n4,5,7,8\n6,8,1\n", 2],
    ["1,5,3,8\n4,5,7\n6,8,1\n", 1],
  ]) {
    await assertRefused(samples(text), "bad-file", /cells/, { line });
  }
});

test("a gene table's annotation rows describe its samples", async () => {
  const genes = times(5, (i) => `g${i},kinase,${times(4, noise)}`).join("\n");
  const text = `!Series_title,"x"\ngene,about,s1,s2,s3,s4\nGewebe,,Leber,Leber,Herz,Herz\nsex,,f,m,f,m\n${genes}`;
  const result = await samples(text, { transpose: true });
  assert.deepEqual(
    [result.shape, result.ids, result.labelNames],
    [
      [4, 5],
      ["s1", "s2", "s3", "s4"],
      ["Leber", "Herz"],
    ],
  );
  assert.deepEqual((await samples(text, { transpose: true, labels: "sex" })).labelNames, ["f", "m"]);
  const coded = await samples("gene,u,v,w\nclass,1,1,2\ng1,0.5,2,3\ng2,4,9,6\n", { transpose: true });
  assert.deepEqual(
    [rowsOf(coded), [...coded.labels]],
    [
      [
        [0.5, 4],
        [2, 9],
        [3, 6],
      ],
      [0, 0, 1],
    ],
  );
});

test("the reference files have their shapes", needsShared, async () => {
  for (const { file, as, shape, options, mayAsk } of sharedJson("inputs/files/expected.json")) {
    const open = (more) => read(sharedBytes(`inputs/files/${file}`), { as, ...options, ...more });
    const result = await open().catch((error) => {
      if (!mayAsk) throw error;
      return open({ roles: { [error.column]: error.choices[0] } });
    });
    assert.deepEqual(result.shape, shape, file);
  }
});
