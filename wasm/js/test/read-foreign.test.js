import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "riemopt";
import { npy, rawNpy } from "./files.js";
import { zip } from "./formats.js";
import { assertRefused } from "./support.js";

const as = "samples";
const X = npy({ data: [1, 2, 3, 4, 5, 6], shape: [3, 2] });
const binary = (head) => Buffer.from(head.padEnd(200, "\0\xfe"), "latin1");

for (const [file, pattern] of [
  [binary("MATLAB 7.3 MAT-file"), /v7\.3.*'-v7'/],
  [binary("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), /\.xls\).*\.xlsx or CSV/],
  [binary("\x89PNG\r\n\x1a\n"), /PNG image/],
  [binary("\xff\xd8\xff\xe0"), /JPEG image/],
  [binary("%PDF-1.7"), /PDF/],
  [binary("BZh91AY&SY"), /bzip2; unpack/],
  [binary("PAR1\x15"), /Parquet/],
  [binary("\x80\x04\x95"), /pickle/],
  [binary("\x07\x01\x9c"), /binary format/],
  [Buffer.from("<!DOCTYPE html>\n<p>1,2"), /web page/],
  [zip({ "word/document.xml": "" }), /Word/],
  [zip({ "content.xml": "" }), /\.ods/],
  [zip({ "table.csv": "1,2" }), /"table.csv"; unpack/],
  [zip({ "X.npy": X }, { claims: { "X.npy": { method: 12 } } }), /^"X.npy" is compressed with bzip2/],
]) {
  test(`names the format: ${pattern.source}`, () =>
    assertRefused(read(file, { as }), "bad-file", pattern, { option: undefined }));
}

test("text in another encoding is not called binary", async () => {
  for (const text of ["\ufeffa,b\n1,2\n", "a,b\n1,2\n"]) {
    await assertRefused(read(Buffer.from(text, "utf16le"), { as }), "bad-file", /UTF-8/, {
      option: "encoding",
    });
  }
});

test("an archive opens as zip64, and past members that cannot be read", async () => {
  const files = { "junk.npy": "junk", "X.npy": X, "meta.npy": rawNpy("|O", [2, 2]), "packed.npy": X };
  for (const zip64 of [false, true]) {
    const file = zip(files, { zip64, claims: { "packed.npy": { method: 12 } } });
    const { data, leftOut } = await read(file, { as });
    assert.deepEqual([...data], [1, 2, 3, 4, 5, 6]);
    assert.deepEqual(
      leftOut,
      ["junk", "meta", "packed"].map((name) => ({ name, reason: "unreadable" })),
    );
    await assertRefused(read(file, { as, key: "meta" }), "bad-file", /astype/);
  }
});
