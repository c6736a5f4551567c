import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "riemopt";
import { csv, random, rowsOf } from "./files.js";
import { assertRefused } from "./support.js";

const samples = (text, options) => read(text, { as: "samples", ...options });
const TABLE = [
  [1.5, -2, 1070.25],
  [0.125, 4, 6],
  [7, 8.5, 0],
];
const BODY = csv(TABLE);
const NAMES = ["a", "b", "c"];
const exponent = (digits) => (x) => x.toExponential(digits).replace(/e(.)(\d)$/, "e$10$2");
const lines = (text, change) => text.trimEnd().split("\n").map(change).join("\n");
const european = (text) => text.replaceAll(",", ";").replaceAll(".", ",");

for (const [name, text, expected = {}] of [
  [
    "no header",
    BODY,
    { columns: ["column 1", "column 2", "column 3"], leftOut: [], notes: [], format: "csv" },
  ],
  ["a header", `a,b,c\n${BODY}`, { columns: NAMES }],
  ["a BOM and CRLF", Buffer.from(`\ufeffa,b,c\n${BODY}`.replaceAll("\n", "\r\n")), { columns: NAMES }],
  ["CR", BODY.replaceAll("\n", "\r")],
  ["blank rows", `\n\n${BODY.replace("\n", "\n\n  \n,,\n")},,\n\n`],
  ["tabs", `a a\tb\tc\n${BODY.replaceAll(",", "\t")}`, { columns: ["a a", "b", "c"] }],
  ["decimal commas", european(`a,b,c\n${BODY}`), { delimiter: ";", decimal: "," }],
  ["quoted decimal commas", csv(TABLE, (x) => `"${String(x).replace(".", ",")}"`)],
  ["grouped thousands", european(BODY).replace("1070", "1.070")],
  [
    "a title",
    `My data, 2024\n\na,b,c\n${BODY}`,
    { columns: NAMES, notes: ['line 1 is above the data: "My data  2024"'] },
  ],
  ["a padded title and details", `Export,,\nRate,160,\na,b,c\n${BODY}`, { columns: NAMES }],
  ["a title and no header", `My data\n${BODY}`],
  ["units", `a,b,c\nm,m,kg\n${BODY}`, { columns: NAMES }],
  ["dashes for units", `a,b,c\n-,-,-\n${BODY}`, { columns: NAMES }],
  ["thousands parted by a fixed space", european(BODY).replace("1070", "1\u00a0070")],
  ["totals", `a,b,c\n${BODY}Total,10.5,1076.25`, { notes: ["line 5 holds totals, and is left out"] }],
  ["trailing separators", lines(`a,b,c\n${BODY}`, (line) => `${line},`), { columns: NAMES, leftOut: [] }],
  ["numpy.savetxt", `# a b c\n${csv(TABLE, exponent(18), " ")}# the end\n`, { columns: NAMES }],
  ["MATLAB's save -ascii", csv(TABLE, (x) => exponent(7)(x).padStart(16), "")],
  ["pandas", `,a,b,c\n${lines(BODY, (line, i) => `${i},${line}`)}`, { columns: NAMES, ids: ["0", "1", "2"] }],
  [
    "pandas without names",
    `,0,1,2\n${lines(BODY, (line, i) => `${i},${line}`)}`,
    { columns: ["0", "1", "2"] },
  ],
  ["pandas without an index", `0,1,2\n${csv(TABLE, (x) => x.toFixed(3))}`, { columns: ["0", "1", "2"] }],
  ["R's write.csv", `"","a","b","c"\n${lines(BODY, (line, i) => `"${i + 1}",${line}`)}`, { columns: NAMES }],
  [
    "R's write.table",
    `"a" "b" "c"\n${lines(csv(TABLE, String, " "), (line, i) => `"${i + 1}" ${line}`)}`,
    { columns: NAMES },
  ],
  [
    "ids, labels and an empty column",
    `name,a,b,c,class,notes\n${lines(BODY, (line, i) => `"s\n${i}",${line},${i % 2}.0,`)}`,
    {
      ids: ["s\n0", "s\n1", "s\n2"],
      labels: Int32Array.of(0, 1, 0),
      labelNames: ["0", "1"],
      leftOut: [
        { name: "name", reason: "ids" },
        { name: "class", reason: "labels" },
        { name: "notes", reason: "empty" },
      ],
    },
  ],
  ["a clock", `time,a,b,c\n${lines(BODY, (line, i) => `${i / 4},${line}`)}`, { columns: NAMES }],
  ["nested JSON", JSON.stringify(TABLE), { format: "json" }],
  ["JSON of a typed array", JSON.stringify({ data: Float64Array.from(TABLE.flat()), shape: [3, 3] })],
  [
    "JSON records",
    JSON.stringify(TABLE.map(([a, b, c]) => ({ a, b, c, label: "x" }))),
    { columns: NAMES, labelNames: ["x"] },
  ],
  [
    "JSON with labels",
    JSON.stringify({ X: TABLE, y: ["u", "v", "u"] }),
    { key: "X", labelNames: ["u", "v"] },
  ],
]) {
  test(`reads a table with ${name}`, async () => {
    const result = await samples(text);
    assert.deepEqual(rowsOf(result), TABLE);
    for (const [key, value] of Object.entries(expected)) assert.deepEqual(result[key], value, key);
  });
}

test("gaps are NaN, even in the first row", async () => {
  const expected = [NaN, 1, NaN, NaN, 2, NaN, 0, 3, -Infinity];
  assert.deepEqual([...(await samples(",1,NA\nnan,2, \n0,3,-inf")).data], expected);
  assert.deepEqual([...(await samples("[[NaN, 1], [null, 2]]")).data], [NaN, 1, NaN, 2]);
});

test("what first shows far down a file is still understood", async () => {
  const top = `a;b;c;d\n${"1;2;;\n".repeat(100_000)}`;
  const result = await samples(`${top}3,5;4;5;late\n`);
  assert.deepEqual(rowsOf(result).at(-1), [3.5, 4, 5]);
  assert.deepEqual(result.leftOut, [{ name: "d", reason: "text" }]);
  await assertRefused(samples(`${top}x;2;;\n`), "bad-file", /line 100002 has "x"/, { line: 100_002 });
});

for (const [name, text, pattern, line, code = "bad-file"] of [
  ["an empty file", " \n", /empty/],
  ["a header alone", "a,b\n", /no rows of numbers/],
  ["a short row", "1,2,3\n4,5\n6,7,8", /2 cells.* 3/, 2],
  ["a short first row", "4,5\n1,2,3\n6,7,8", /2 cells.* 3/, 1],
  ["a word among numbers", 'a,b\n"x\ny",1\nz,about 2\nw,3', /"about 2" under "b"/, 4],
  ["a word in the first row", "about 1,2,7\n3,4,9\n5,6,1", /"about 1"/, 1],
  ["a column of percentages", "a,b\n1,5%\n2,6%", /"5%"/, 2],
  ["decimal commas between commas", "a,b\n1,5,2,5\n3,5,4,5", /names 2 columns.* 4/, 1],
  ["two decimal marks", "1.5;2\n3,5;4", /"3,5".*line 1 has "1.5"/, 2],
  ["an open quotation", 'a,b\n1,2\n3,4\n"5,6\n7,8', /quotation/, 4],
  ["complex numbers", "(1+2j) (3+0j)\n(1+0j) (2-1j)", /real/, 1, "complex"],
  ["broken JSON", "[[1,2],\n[3 4]]", /JSON/, 2],
  ["ragged JSON", "[[1,2],[3]]", /\[1\]/],
]) {
  test(`refuses ${name}`, () => assertRefused(samples(text), code, pattern, { line }));
}

for (const [text, option, value, expected] of [
  ["1,234;2\n3;4,567", "decimal", ",", [1.234, 2, 3, 4.567]],
  ["1,234;2\n3;4,567", "decimal", ".", [1234, 2, 3, 4567]],
  ["1.234;2\n3;4.567", "decimal", ",", [1234, 2, 3, 4567]],
  ["0,1,2\n5,3,9", "header", true, [5, 3, 9]],
  ["0,1,2\n5,3,9", "header", false, [0, 1, 2, 5, 3, 9]],
  ["land,2019,2020,2021\nx,5,3,9", "header", true, [5, 3, 9]],
  ['{"a": [[1]], "b": [[2]]}', "key", "b", [2]],
  [Buffer.from("\xb5V,b\n1,2", "latin1"), "encoding", "windows-1252", [1, 2]],
]) {
  test(`asks for ${option}, and takes ${value}`, async () => {
    await assert.rejects(samples(text), (error) => error.option === option && error.choices.includes(value));
    assert.deepEqual([...(await samples(text, { [option]: value })).data], expected);
  });
}

test("options choose columns, labels, lines and orientation", async () => {
  const text = "3 3\nid,a,b\n1,2,3\n4,5,6";
  const chosen = await samples(text, { skip: 1, columns: ["b", 0], labels: "a" });
  assert.deepEqual(
    [[...chosen.data], chosen.labelNames],
    [
      [3, 1, 6, 4],
      ["2", "5"],
    ],
  );
  const turned = await samples("Fz,1,2,4\nCz,7,5,6", { transpose: true });
  assert.deepEqual(
    [[...turned.data], turned.columns],
    [
      [1, 7, 2, 5, 4, 6],
      ["Fz", "Cz"],
    ],
  );
  await assertRefused(samples(text, { skip: 1, columns: ["z"] }), "bad-file", /no column "z"/);
  await assertRefused(samples(text, { seperator: ";" }), "bad-option", /no option "seperator"/);
  await assertRefused(read(text), "bad-option", /as must be/);
});

const MATRICES = [
  [4, 1, 1, 3],
  [5, 2, 2, 7],
  [9, 0, 0, 8],
  [6, 3, 3, 6],
];
for (const [layout, text] of [
  ["flat", csv(MATRICES)],
  ["stacked", MATRICES.map(([a, b, c, d]) => `# slice\n${a} ${b}\n${c} ${d}\n`).join("\n")],
  ["side-by-side", csv([0, 2].map((at) => MATRICES.flatMap((matrix) => matrix.slice(at, at + 2))))],
  [
    "last-axis",
    JSON.stringify([0, 2].map((i) => [0, 1].map((j) => MATRICES.map((matrix) => matrix[i + j])))),
  ],
]) {
  test(`reads ${layout} matrices`, async () => {
    const result = await read(text, { as: "matrices" });
    assert.deepEqual([result.layout, result.shape, rowsOf(result)], [layout, [4, 2, 2], MATRICES]);
  });
}

test("symmetry tells stacked matrices from flat ones, or else layout does", async () => {
  const shapeOf = async (text, layout) => (await read(text, { as: "matrices", layout })).shape;
  assert.deepEqual(await shapeOf("9,1,2,3\n1,9,4,5\n2,4,9,6\n3,5,6,9"), [1, 4, 4]);
  const either = "2,1,1,1\n1,2,2,1\n1,2,2,1\n1,1,1,2";
  await assertRefused(shapeOf(either), "bad-file", /several ways/, { choices: ["flat", "stacked"] });
  assert.deepEqual(await shapeOf(either, "flat"), [4, 2, 2]);
  await assertRefused(shapeOf("1,2,4\n4,5,9"), "bad-file", /not square matrices/, { option: "as" });
});

for (const [name, text, leftOut = []] of [
  ["a timestamp", "userId,movieId,rating,timestamp\nann,7,4.5,99\nNA,7,0,98\nann,3,2,97", ["timestamp"]],
  ["no header", "ann::7::4.5\nNA::7::0\nann::3::2"],
  ["the value first", "rating;user;item\n4,5;ann;7\n0;NA;7,0\n2;ann;3\n;ann;3"],
  ["pandas' index", ",u,i,r\n0,ann,7,4.5\n1,NA,7,0\n2,ann,3,2", ["column 1"]],
  ["JSON rows", '[["ann",7,4.5],["NA",7,0],["ann",3,2]]'],
]) {
  test(`reads entries with ${name}`, async () => {
    const result = await read(text, { as: "entries" });
    assert.deepEqual(
      [result.rows, result.cols, result.values, result.shape, result.rowIds, result.colIds],
      [
        Int32Array.of(0, 1, 0),
        Int32Array.of(0, 0, 1),
        Float64Array.of(4.5, 0, 2),
        [2, 2],
        ["ann", "NA"],
        ["7", "3"],
      ],
    );
    assert.deepEqual(
      result.leftOut.map((column) => column.name),
      leftOut,
    );
  });
}

test("refuses entries without ids", async () => {
  await assertRefused(read("u,i,r\na,b,1\n,b,2", { as: "entries" }), "bad-file", /no id under "u"/, {
    line: 3,
  });
  await assertRefused(read(BODY, { as: "entries" }), "bad-file", /"1.5", which is no id/);
});

test("decimals of every length read exactly as Number reads them", async () => {
  const next = random(5);
  const cells = Array.from({ length: 3000 }, (_, k) => ((next() - 0.5) * 10 ** (k % 9)).toFixed(k % 14));
  const text = csv(rowsOf({ data: cells, shape: [1000] }));
  for (const file of [text, european(text)])
    assert.deepEqual([...(await samples(file)).data], cells.map(Number));
});

test("an id is one however its accents are encoded, and ids that differ only in case are noted", async () => {
  const { rowIds, notes } = await read("Zoe\u0308,x,1\nZo\u00eb,y,2\nal,x,3\nAl,y,4\n", { as: "entries" });
  assert.equal(rowIds.length, 3);
  assert.match(notes.join(), /"al" and "Al" are taken as different/);
});

test("a spoilt number in the first entry is refused, not taken for units", async () => {
  const entries = (value) =>
    read(`user,film,rating\nu1,a,${value}\nu1,b,2\nu2,a,3\nu2,b,4\n`, { as: "entries" });
  for (const value of ["#DIV/0!", "about 2", "<1", "２．５"])
    await assertRefused(entries(value), "bad-file", /line 2/);
  assert.equal((await entries("1/s")).values.length, 3);
});

test("rows and columns that are not data are told from those that are", async () => {
  const spectra = "0.11,0.52,0.33\n0.21,0.42,0.13\n0.31,0.62,0.73\n";
  for (const header of ["400,410,420", "400.5,412.1,419"]) {
    await assertRefused(samples(`${header}\n${spectra}`), "bad-file", /line 1/, { option: "header" });
  }
  const trailing = await samples("a,b,c\n10,2.5,3.5,\n4,5.5,6.5,\n7,8.5,9.5,\n");
  assert.deepEqual([trailing.columns, trailing.data[0]], [NAMES, 10]);
  assert.deepEqual((await samples("n,a,b\nx,1,2\ny,3,4\nz,5,9\nAll,9,15\n")).shape, [3, 2]);
  const indexed = await samples(csv(Array.from({ length: 9 }, (_, i) => [i, i * i + 0.5, 0.25 - i])));
  assert.deepEqual([indexed.shape, indexed.leftOut], [[9, 2], [{ name: "column 1", reason: "ids" }]]);
});

test("formats that would be misread are named", async () => {
  await assertRefused(samples('{"a":{"0":1,"1":2},"b":{"0":3,"1":4}}'), "bad-file", /orient="records"/);
  await assertRefused(samples('{"a":1}\n{"a":2}\n'), "bad-file", /on each line/);
  const market = "%%MatrixMarket matrix coordinate real general\n3 4 2\n1 1 0.5\n2 3 1.5\n";
  await assertRefused(read(market, { as: "entries" }), "bad-file", /Matrix Market/);
  assert.deepEqual([...(await read(market, { as: "entries", skip: 2 })).values], [0.5, 1.5]);
});

test("rows of empty cells are skipped, but each sample keeps its place", async () => {
  const { shape, positions, notes } = await samples("a,b,c\n,,\n1,2,3\n\n4,5,7\n,,\n,,\n8,1,2\n,,\n");
  assert.deepEqual(
    [shape, [...positions]],
    [
      [3, 3],
      [1, 2, 5],
    ],
  );
  assert.match(notes[0], /skipped, the first above line 3/);
  assert.equal((await samples(`a,b,c\n${BODY}\n,,\n`)).positions, undefined);
});
