import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/**
 * A program that answers each line of JSON with another.
 * @param {string} command
 * @param {string[]} args
 */
export function converse(command, ...args) {
  // These two, where a machine sets them, hold OpenBLAS to slow kernels.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...env } = process.env;
  const child = spawn(command, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  /** @param {object} request */
  async function ask(request) {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    const { value, done } = await lines.next();
    if (done) throw new Error(`${command} ended early; docs/performance.md lists what it needs`);
    return JSON.parse(value);
  }
  return { ask, run: () => ask({ do: "run" }), close: () => child.stdin.end() };
}

/** @param {string} script */
export const conversePython = (script) => converse(process.env.RIEMOPT_PYTHON ?? "python3", script);
