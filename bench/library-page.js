// A blank page in a new Chromium, with the built library loaded as `globalThis.riemopt`.

import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { serve } from "../scripts/serve.js";

/** The whole checkout is served, so the page can fetch from build/ too. */
export async function openLibraryPage() {
  const [server, browser] = await Promise.all([serve("."), chromium.launch(launchOptions())]);
  const page = await browser.newPage();
  await page.route(server.url, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(server.url);
  await page.unrouteAll();
  await page.evaluate(
    async (url) => void Object.assign(globalThis, { riemopt: await import(url) }),
    "/lib/index.js",
  );
  return { page, version: browser.version(), close: () => Promise.all([browser.close(), server.close()]) };
}
