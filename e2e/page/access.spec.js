// The page for everyone: assistive technology, phones, dark screens and older browsers.

import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { apart, DISK, test } from "./explorer.js";

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing serious, in ${colorScheme}`, async ({ page, explorer }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await explorer.open();
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await page.getByText("Advanced").click();
    for (const scene of ["SPD centroid", "Grassmann PCA", "Completion"]) {
      await page.getByLabel(scene).check();
      await explorer.settled();
      await expectAccessible(page);
    }
    await explorer.pick("Matrices", "bad.csv", "1,0,0,4\n1,2,2,1\n9,0,0,1\n");
    await page.getByText("Reading options").click();
    await expect(page.locator("#refusal")).toBeVisible();
    await expectAccessible(page);
    await explorer.proceed("Leave it out");
    await expectAccessible(page);
  });
}

test("with reduced motion the race is shown whole, and the theme button recolours it", async ({
  page,
  explorer,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await explorer.open();
  await expect(page.locator("#play")).toHaveAccessibleName("Replay");
  const { path, optimum } = await explorer.drawn(DISK);
  expect(apart(path("srg+").at(-1), optimum)).toBeLessThan(0.01);
  await page.getByRole("button", { name: "Dark theme" }).click();
  await explorer.frames();
  const { marks } = await explorer.drawn(DISK);
  expect(marks.find(({ stroke }) => stroke === "#f26f21").points).toEqual(path("srg+"));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true });

  test("nothing overflows, canvases are sharp, and a finger drags the start", async ({ page, explorer }) => {
    await explorer.open();
    const canvas = explorer.canvas(DISK);
    const { x, y, width } = await canvas.boundingBox();
    expect(await canvas.evaluate((node) => node.width)).toBe(Math.round(3 * width));
    const { start } = await explorer.drawn(DISK);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((at) => ({ x: x + at[0], y: y + at[1] })),
      });
    await touch("touchStart", start);
    await touch("touchMove", [120, 70]);
    await touch("touchEnd");
    await expect.poll(async () => apart((await explorer.drawn(DISK)).start, [120, 70])).toBeLessThan(2);

    const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth);
    for (const scene of ["Grassmann PCA", "Completion"]) {
      expect(await pageWidth()).toBe(360);
      await page.getByLabel(scene).check();
      await explorer.settled();
    }
    await explorer.pick("Table", `${"long".repeat(40)}.csv`, "a,b\n1,2\n3,5\n4,4\n");
    await explorer.proceed();
    expect(await pageWidth()).toBe(360);
  });
});

test("a browser without SIMD is told so", async ({ page, explorer: _ }) => {
  await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  await page.goto("./");
  await expect(page.getByRole("alert").filter({ visible: true })).toContainText(
    /cannot run the solvers.*lacks WebAssembly SIMD/s,
  );
  await expectAccessible(page);
});

test("a failed download shows as loading, then as a failure that can be retried", async ({
  page,
  explorer,
}) => {
  const route = new Promise((resolve) => page.route("**/riemopt.wasm", resolve, { times: 1 }));
  await page.goto("./");
  await expect(page.getByText("Loading…")).toBeVisible();
  await (await route).fulfill({ contentType: "text/html", body: "Not a module" });
  await expect(page.getByText("The solvers did not load")).toBeVisible();
  await page.getByRole("button", { name: "Try again" }).click();
  await explorer.settled();
  expect((await explorer.results())["R-SRG+"][0]).toBe("Converged");
});
