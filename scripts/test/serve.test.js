import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../serve.js";

test("serves a folder under a sub-path, and nothing outside it", async (t) => {
  const parent = mkdtempSync(join(tmpdir(), "riemopt-"));
  t.after(() => rmSync(parent, { recursive: true }));
  mkdirSync(join(parent, "site"));
  writeFileSync(join(parent, "site", "index.html"), "home");
  writeFileSync(join(parent, "beside.txt"), "not part of the site");
  const site = await serve(join(parent, "site"), { base: "/a/b/" });
  t.after(site.close);

  assert.equal(await (await fetch(site.url)).text(), "home");
  for (const path of ["/index.html", "missing.js", "..%2Fbeside.txt", "%"]) {
    assert.equal((await fetch(new URL(path, site.url))).status, 404, path);
  }
});
