import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import * as vite from "vite";
import { serve } from "../../scripts/serve.js";
import { xlsx } from "../../wasm/js/test/formats.js";
import { CHECKOUT, test } from "./outside.js";

const WORKBOOK = xlsx({
  Sheet: [
    [1, 0, 0, 9],
    [4, 0, 0, 1],
  ],
});

// It reads files too, since that has a worker of its own to find, and the worker a library for workbooks.
const program = (from, show) => `import { centroid, read } from "${from}";
for (const file of [new TextEncoder().encode("1,0,0,9\\n4,0,0,1\\n"), Uint8Array.of(${[...WORKBOOK]})]) {
  const { point } = await centroid(await read(file, { as: "matrices" }));
  ${show}(Array.from(point.data, (value) => value.toFixed(6)).join(" ") + ";");
}`;
const ANSWER = "2.000000 0.000000 0.000000 3.000000;";

const site = (from) => ({
  "index.html":
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.js"></script>',
  "main.js": program(from, "document.body.append"),
});

async function expectAnswer(page, url, close) {
  page.on("pageerror", (error) => expect.soft(error).toBeUndefined());
  try {
    await page.goto(url);
    await expect(page.locator("body")).toHaveText(ANSWER + ANSWER);
  } finally {
    await close();
  }
}

async function expectNodeToRun(app) {
  await app.write({ "main.js": program("riemopt", "console.log") });
  expect(await app.run([process.execPath, "main.js"], { PATH: "" })).toBe(`${ANSWER}\n${ANSWER}`);
}

test.describe.configure({ mode: "default", timeout: 600_000 });

test("the tarball runs in Node, and brings nothing else", async ({ app, tarball }) => {
  await app.install(tarball);
  await expectNodeToRun(app);
  expect((await readdir(join(app.path, "node_modules"))).filter((name) => name[0] !== ".")).toEqual([
    "riemopt",
  ]);
  expect(await readFile(join(app.path, "node_modules/riemopt/lib/index.js"), "utf8")).not.toMatch(/uplot/i);
});

test("it runs from a plain module script", async ({ app, tarball, page }) => {
  await app.install(tarball);
  await app.write(site("./node_modules/riemopt/lib/index.js"));
  const { url, close } = await serve(app.path);
  await expectAnswer(page, url, close);
});

test("it runs in Vite's dev server", async ({ app, tarball, page }) => {
  await app.install(tarball);
  await app.write(site("riemopt"));
  const server = await vite.createServer({
    root: app.path,
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  await server.listen();
  await expectAnswer(page, server.resolvedUrls.local[0], () => server.close());
});

test("it runs in Vite's build", async ({ app, tarball, page }) => {
  await app.install(tarball);
  await app.write(site("riemopt"));
  await vite.build({ root: app.path, logLevel: "warn" });
  const { url, close } = await serve(join(app.path, "dist"));
  await expectAnswer(page, url, close);
});

for (const [module, moduleResolution] of [
  ["nodenext", "nodenext"],
  ["esnext", "bundler"],
]) {
  test(`its types check in strict TypeScript (${moduleResolution})`, async ({ app, tarball }) => {
    await app.install(tarball);
    const compilerOptions = {
      module,
      moduleResolution,
      strict: true,
      noEmit: true,
      target: "es2022",
      types: [],
    };
    await app.write({
      "tsconfig.json": JSON.stringify({ compilerOptions }),
      "main.ts": `import { centroid, minimize, pca, RiemoptError, transform, type CentroidResult } from "riemopt";
        const matrices: number[][][] = [[[1]], [[4]]];
        const mean: CentroidResult = await centroid(matrices, { solver: "srg+", onIterate: (it) => it.passes });
        const fit = await pca({ data: new Float32Array(4), shape: [2, 2] }, { rank: 1 });
        export const scores: Float64Array = (await transform(fit, mean.point)).data;
        await minimize({ manifold: "spd", shape: [1, 1], cost: (x) => x.data[0], gradient: () => [[1]] });
        export const index = (error: unknown): number | undefined => (error instanceof RiemoptError ? error.index : 0);
        // @ts-expect-error there is no such solver
        await centroid(matrices, { solver: "adam" });
        // @ts-expect-error rank is required
        await pca([[1]], {});`,
    });
    expect(await app.run([join(CHECKOUT, "node_modules/.bin/tsc")])).toBe("");
  });
}

test("installing from a git URL builds it", async ({ app, repository }) => {
  await app.install(`git+${repository}`);
  await expectNodeToRun(app);
});
