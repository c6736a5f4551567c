// Installs a Chromium unless there is one: Debian's package when root there, otherwise Playwright's build.

import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findChromium } from "./chromium.js";

// Ubuntu has apt-get too, but its chromium package is only a pointer to a snap.
const debian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

if (!findChromium()) {
  const command =
    debian && process.getuid?.() === 0
      ? "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-liberation"
      : "npx playwright install --no-shell chromium";
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}
