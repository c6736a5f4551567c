// Folders outside the checkout, in which to act as a user of the packages.

import { execFile } from "node:child_process";
import { cp, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { test as base } from "@playwright/test";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const UNTRACKED = [".git", ".tools", "build", "dist", "lib", "node_modules", "test-results"];

class Folder {
  static async make() {
    return Object.assign(new Folder(), { path: await realpath(await mkdtemp(join(tmpdir(), "riemopt-"))) });
  }

  async write(files) {
    for (const [name, text] of Object.entries(files)) await writeFile(join(this.path, name), text);
  }

  async run([command, ...args], env = {}) {
    const { MAKEFLAGS, MAKELEVEL, GOEXPERIMENT, ...inherited } = process.env;
    const running = promisify(execFile)(command, args, { cwd: this.path, env: { ...inherited, ...env } });
    const { stdout } = await running.catch((error) =>
      Promise.reject(new Error(error.message + error.stdout)),
    );
    return stdout.trim();
  }

  async install(source) {
    await this.write({ "package.json": JSON.stringify({ type: "module", private: true }) });
    await this.run(["npm", "install", "--no-audit", "--no-fund", source]);
  }
}

/** A fixture: a new folder, which `fill` turns into the value that tests get. */
const inFolder =
  (fill) =>
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async ({}, use) => {
    const folder = await Folder.make();
    await use(await fill(folder));
    await rm(folder.path, { recursive: true, force: true });
  };

async function pack(folder) {
  const name = await folder.run(["npm", "pack", "--silent", "--ignore-scripts", CHECKOUT]);
  return join(folder.path, name);
}

/** Commits a copy of the working tree, so that what is tested is what is there now. */
async function commit(folder) {
  await cp(CHECKOUT, folder.path, {
    recursive: true,
    filter: (path) => !UNTRACKED.includes(relative(CHECKOUT, path)),
  });
  const settings = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const args of [
    ["init", "--initial-branch=main"],
    ["add", "."],
    [...settings, "commit", "--message=Test"],
  ]) {
    await folder.run(["git", ...args]);
  }
  return pathToFileURL(folder.path).href;
}

export const test = base.extend({
  app: inFolder((folder) => folder),
  tarball: [inFolder(pack), { scope: "worker" }],
  repository: [inFolder(commit), { scope: "worker" }],
});
