// Finds the Chromium that tests, benchmarks and pictures run in.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @param {string} name */
function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/**
 * The browser named by the setting CHROMIUM, else one on PATH, else Playwright's own download.
 * @returns {string | undefined}
 */
export function findChromium() {
  const chosen = process.env.CHROMIUM;
  if (!chosen)
    return [...NAMES.map(onPath), chromium.executablePath()].find((path) => path && existsSync(path));
  const path = existsSync(chosen) ? chosen : onPath(chosen);
  if (!path) throw new Error(`CHROMIUM is set to "${chosen}", but there is no such program.`);
  return path;
}

/**
 * Options for Playwright's `chromium.launch`, with the browser's own network traffic switched off.
 * @returns {import("@playwright/test").LaunchOptions}
 */
export function launchOptions() {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("No Chromium found. Run `make chromium`, or set CHROMIUM to its path.");
  return {
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  };
}
