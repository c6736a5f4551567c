import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { snippetsOf } from "../../scripts/snippets.js";
import { CHECKOUT, test } from "./outside.js";

const MODULE = "github.com/riemopt/riemopt";

const textOf = (path) => readFile(join(CHECKOUT, path), "utf8");

test("another Go module runs the manual's programs, with and without SIMD, and under -race", async ({
  app,
  repository,
}) => {
  test.setTimeout(600_000);
  const programs = [
    ...snippetsOf(await textOf("docs/go.md"), "go").filter(({ code }) => code.startsWith("package main")),
    { code: await textOf("e2e/packaging/testdata/first-release.go"), output: "[2 0 0 3] converged" },
  ];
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
  const hasC = (await app.run(["go", "env", "CGO_ENABLED"])) === "1";
  for (const GOEXPERIMENT of ["", "simd"]) {
    for (const flags of [[], [hasC ? "-race" : "-gcflags=all=-d=checkptr"]]) {
      for (const { code, output } of programs) {
        await app.write({ "main.go": code });
        const command = ["go", "run", "-mod=mod", ...flags, "."];
        expect(await app.run(command, { ...fromRepository, GOEXPERIMENT })).toBe(output);
      }
    }
  }
});
