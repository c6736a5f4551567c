// From a file's bytes to the result of `read`.

import { badFile } from "./faults.js";
import { interpret } from "./interpret.js";
import { chooseMember } from "./members.js";
import { open } from "./open.js";
import { spacingOf } from "./precision.js";

/** @import { ReadRequest } from "./types.js" */

/**
 * @param {ReadRequest} request
 * @param {(fraction: number) => void} onProgress
 */
export async function readFile({ source, settings }, onProgress) {
  const { format, content } = await open(source, settings, onProgress);
  const { chosen, about } = Array.isArray(content)
    ? await chooseMember(content, settings)
    : { chosen: content };
  const found = { leftOut: [], notes: [], ...interpret(chosen, settings) };
  const leftOut = [...(about?.leftOut ?? []), ...found.leftOut];
  const { notes } = found;
  if ("rows" in found) return { ...found, ...about, leftOut, notes, format };

  const result = { ...found, ...spacingOf(found), ...about, leftOut, notes, format };
  if (result.labels && result.labels.length !== result.shape[0]) {
    throw badFile(
      `there are ${result.labels.length} labels for ${result.shape[0]} samples; set labels to false`,
      {
        option: "labels",
        choices: [false],
      },
    );
  }
  return result;
}
