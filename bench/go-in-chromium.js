// Runs a Go program, compiled to WebAssembly, in a Chromium worker.

import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";

// Playwright answers every request itself, so nothing listens here.
const ORIGIN = "http://localhost";

const WORKER = `
importScripts("wasm_exec.js");
onmessage = async ({ data: args }) => {
  const go = new Go();
  const decoder = new TextDecoder();
  let output = "";
  let code = 0;
  fs.writeSync = (_, bytes) => {
    output += decoder.decode(bytes, { stream: true });
    return bytes.length;
  };
  go.argv = ["program", ...args];
  go.exit = (status) => { code = status; };
  try {
    const { instance } = await WebAssembly.instantiateStreaming(fetch("program.wasm"), go.importObject);
    await go.run(instance);
    postMessage({ output, code });
  } catch (error) {
    postMessage({ output: output + error, code: 1 });
  }
};`;

/**
 * @param {string} program The path of the .wasm file.
 * @param {string[]} args
 * @param {string} goRoot The GOROOT of the toolchain that built it.
 * @returns {Promise<string>} What the program printed. Rejects with that if it fails.
 */
export async function runInChromium(program, args, goRoot) {
  const files = {
    "/": { contentType: "text/html", body: "" },
    "/worker.js": { contentType: "text/javascript", body: WORKER },
    "/wasm_exec.js": { path: `${goRoot}/lib/wasm/wasm_exec.js` },
    "/program.wasm": { contentType: "application/wasm", path: program },
  };
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage();
    for (const [path, response] of Object.entries(files))
      await page.context().route(ORIGIN + path, (route) => route.fulfill(response));
    await page.goto(ORIGIN);
    /** @type {{ output: string, code: number }} */
    const { output, code } = await page.evaluate(
      (args) =>
        new Promise((resolve, reject) => {
          const worker = new Worker("worker.js");
          worker.onmessage = (event) => resolve(event.data);
          worker.onerror = (event) => reject(new Error(event.message));
          worker.postMessage(args);
        }),
      args,
    );
    if (code !== 0) throw new Error(`The program ended with status ${code}:\n${output}`);
    return output;
  } finally {
    await browser.close();
  }
}
