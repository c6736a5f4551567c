import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { snippetsOf } from "../snippets.js";

const pages = [
  "README.md",
  ...readdirSync("docs", { recursive: true }).map((name) => join("docs", name)),
].filter((path) => path.endsWith(".md"));
const text = (page) => readFileSync(page, "utf8");
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

for (const page of pages) {
  for (const [i, { code, output }] of snippetsOf(text(page), "js").entries()) {
    test(`snippet ${i + 1} of ${page} prints what it says`, async () => {
      assert.notEqual(output, "", "it must say what it prints, in a comment that starts with →");
      const env = { ...process.env, FORCE_COLOR: "0" };
      const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", code], {
        env,
      });
      assert.equal(stdout.trim(), output);
    });
  }
}

test("every link within the manual leads somewhere", () => {
  for (const page of pages) {
    for (const [link, path, anchor] of text(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target), `${page}: ${link}`);
      if (!anchor) continue;
      const anchors = Array.from(text(target).matchAll(/^#+ (.*)/gm), ([, heading]) => anchorOf(heading));
      assert.ok(anchors.includes(anchor), `${page}: ${link}`);
    }
  }
});
