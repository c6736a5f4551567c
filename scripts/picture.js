// Photographs the built page for the README.

import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { serve } from "./serve.js";

const site = await serve("dist");
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1440, height: 965 } });
await page.goto(site.url);
await page.waitForSelector("body[data-phase=finished]");
await page.locator("#scrubber").fill("150");
await page.locator("#scrubber").blur();
await page.waitForTimeout(300);
await page.screenshot({ path: "docs/explorer.png" });
await browser.close();
await site.close();
