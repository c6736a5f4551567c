import assert from "node:assert/strict";
import { test } from "node:test";
import { isFormula, read, writeFilled } from "riemopt";
import { npy, random } from "./files.js";
import { needsShared, sharedBytes } from "./support.js";

/** The file's text once every gap is filled with `value`, which is also offered for the cells that are known. */
async function filledWith(file, value, options = {}) {
  const { data, shape } = await read(file, { as: "samples", ...options });
  const bytes = await writeFilled(file, { data: data.fill(value), shape }, options);
  return Buffer.from(bytes).toString();
}

// In each, «x» is a gap that the file writes as x, and ¤ is where an apostrophe must appear.
const FILES = {
  "codes, remarks and odd notation":
    'customer_id,name,a,b,note\n005001,"Ng, ""Al""",1.50,«NA»,x\n005002,Bo,«»,+2e0,"two\nlines"\n005009,Cy,-1,3.25,\n',
  "a title, comments, blank lines and totals":
    '"Run 4" of the day\n# a 5" disk\n\nsite,a,b\nx,1.5,«»\n\n,,\n# later\ny,«?»,2.5\nz,3.5,4.5\nTotal,5.0,7.0',
  "mixed line ends and a byte order mark":
    '\ufeffé,b,c\r\n1.5,«»,"p\r\nq"\r\n«»,2.5,r\n3.5,4.5,s\r5.5,«»,t\r\n',
  "padding and quoted gaps": 'a, b, c\n1.5, «NA», 2.5\n"«»" ,"2.5","«NA»"\n3.5, 4.5, «»\n',
  spaces: "a    b\tc\n 1.5  «NaN»\t2.5\n«-»   2.5 3.5 \n4.5 1.5 0.5\n",
  "two colons": "1.5::«»::2.5\n«»::2.5::3.5\n4.5::1.5::0.5\n",
  formulae: '¤=title\nname,¤@a,b,note\n¤=1+1,-1.5,«»,-1\n"¤-A1\nB",«»,+2.5,-\nc,3.5,-4.5,¤-1+2\n',
};
const given = (file) => file.replace(/[«»¤]/g, "");
const wanted = (file, text) => file.replace(/«.*?»/g, text).replaceAll("¤", "'");

for (const [name, file] of Object.entries(FILES)) {
  test(`only the gaps change, with ${name}`, async () => {
    for (const source of [given(file), Buffer.from(given(file))])
      assert.equal(await filledWith(source, -7.25), wanted(file, "-7.25"));
  });
}

test("filled cells take the file's decimal mark", async () => {
  for (const file of [
    "a;b\n1,5;«»\n«»;1.002,5\n3;4\n",
    "a;b\n17;«.»\n«»;2\n3;4\n",
    "a\tb\n1,5\t«»\n«»\t2\n3\t4\n",
  ])
    assert.equal(await filledWith(given(file), 0.25), wanted(file, "0,25"));
  assert.equal(await filledWith("a;b\n1.5;\n;2\n3;4\n", 0.25), "a;b\n1.5;0.25\n0.25;2\n3;4\n");
  const quoted = 'a,b\n"1,5",«»\n«»,"2,5"\n"3,5","4,5"\n';
  assert.equal(await filledWith(given(quoted), 0.25), wanted(quoted, '"0,25"'));
});

test("a filled cell has more digits than its column, and no noise", async () => {
  const text = await filledWith("a,b\n1.5,\n,12.3456789\n0.5,4.5\n", 1 / 3);
  assert.equal(text, "a,b\n1.5,0.33333333333\n0.333333,12.3456789\n0.5,4.5\n");
});

test("rows that stop short gain their last cell", async () => {
  const rows = Array.from({ length: 12 }, (_, i) => `${Math.sin(i)},${Math.cos(i)},${Math.tan(i)}`);
  const file = (last) => `a,b,c,d\r\n1.5,2.5,3.5,4.5\r\n${rows.map((row) => row + last).join("\r\n")}`;
  assert.equal(await filledWith(file(""), 9), file(",9"));
});

test("each value goes to its own cell, whatever the options", async () => {
  const file = "gene,s1,s2,s3\nclass,0,1,1\np,1.5,,2.5\n,,,\nq,,3.5,\nr,4.5,5.5,0.5\n";
  const counting = (n, d) => ({
    data: Float64Array.from({ length: n * d }, (_, k) => 10 + k),
    shape: [n, d],
  });
  const lines = async (...args) =>
    Buffer.from(await writeFilled(file, ...args))
      .toString()
      .split("\n")
      .slice(2, 5);
  assert.deepEqual(await lines(counting(4, 2), { columns: ["s3", "s1"] }), [
    "p,1.5,,2.5",
    ",,,",
    "q,15,3.5,14",
  ]);
  assert.deepEqual(await lines(counting(3, 3), { transpose: true }), ["p,1.5,13,2.5", ",,,", "q,11,3.5,17"]);
  assert.deepEqual(await lines({ ...counting(2, 3), positions: [0, 3] }), [
    "p,1.5,,2.5",
    ",,,",
    "q,13,3.5,15",
  ]);
  await assert.rejects(lines(counting(4, 2)), { code: "bad-shape" });
  await assert.rejects(writeFilled(npy(counting(2, 2)), counting(2, 2)), { code: "bad-file" });
});

test("other encodings come back as UTF-8 that says so", async () => {
  const file = Buffer.from("größe,b\n1.5,\n2.5,3.5\n0.5,1.5\n", "latin1");
  assert.equal(
    await filledWith(file, 9, { encoding: "windows-1252" }),
    "\ufeffgröße,b\n1.5,9\n2.5,3.5\n0.5,1.5\n",
  );
});

test("a long file keeps its place across the parser's chunks", async () => {
  const next = random(3);
  const cell = () => (next() < 0.1 ? "«»" : next().toFixed(4));
  const file = `name,a,b\r\n${Array.from({ length: 30_000 }, (_, i) => `"é ""${i}""\r\n,",${cell()},${cell()}\r\n`).join("")}`;
  assert.ok((await filledWith(given(file), 9)) === wanted(file, "9"));
});

test("JSON records come back as CSV with all their columns", async () => {
  const records = [
    { code: "007", a: 1.5, b: null, note: "=x" },
    { code: "008", b: 2.5, note: "p, q" },
    { code: "011", a: -1, b: 0.5 },
  ];
  assert.equal(
    await filledWith(JSON.stringify(records), 9),
    `code,a,b,note\n007,1.5,9,'=x\n008,9,2.5,"p, q"\n011,-1,0.5,\n`,
  );
});

test("a sheet comes back as CSV with all its columns", needsShared, async () => {
  const lines = (await filledWith(sharedBytes("formats/datasets.xlsx"), 9, { key: "chickwts" })).split("\n");
  assert.deepEqual(lines.slice(0, 2), ["weight,feed", "179,horsebean"]);
  assert.equal(lines.length, 73);
});

test("formulae are told from signed numbers", () => {
  for (const cell of ["=1", " =1", "@a", "+a", "-1+2", "-e1", "-1e", "\t=1", "-1\n=2"])
    assert.ok(isFormula(cell), cell);
  for (const cell of ["-1", "+1.5e-3", "-1.234,5", "-.5", "-5%", "-", "a=1", ""])
    assert.ok(!isFormula(cell), cell);
});
