import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { snippetsOf } from "../../scripts/snippets.js";
import { CHECKOUT, test } from "./outside.js";

const MODULE = "github.com/riemopt/riemopt";

test("another Go module runs the manual's program, with and without SIMD", async ({ app, repository }) => {
  test.setTimeout(600_000);
  const [{ code, output }] = snippetsOf(await readFile(join(CHECKOUT, "docs/go.md"), "utf8"), "go");
  await app.write({ "main.go": code });
  const fromRepository = {
    GONOPROXY: MODULE,
    GONOSUMDB: MODULE,
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `url.${repository}.insteadOf`,
    GIT_CONFIG_VALUE_0: `https://${MODULE}`,
  };
  const revision = await app.run(["git", "ls-remote", repository, "main"]);
  await app.run(["go", "mod", "init", "example.invalid/app"]);
  await app.run(["go", "get", `${MODULE}@${revision.slice(0, 40)}`], fromRepository);
  for (const GOEXPERIMENT of ["", "simd"]) {
    expect(await app.run(["go", "run", "-mod=mod", "."], { ...fromRepository, GOEXPERIMENT })).toBe(output);
  }
});
