// From a file's bytes to the result of `read`.

import { readEntries } from "./entries.js";
import { badFile } from "./faults.js";
import { asMatrices, asSamples } from "./layout.js";
import { chooseMember } from "./members.js";
import { open } from "./open.js";
import { spacingOf } from "./precision.js";
import { readSamples } from "./samples.js";
import { arrayTable } from "./table.js";

/** @import { Found, ReadRequest, ReadSettings, Table } from "./types.js" */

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

  const shaped = (settings.as === "matrices" ? asMatrices : asSamples)(found, settings);
  const result = { ...shaped, ...spacingOf(shaped), ...about, leftOut, notes, format };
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

/**
 * @param {Found | Table} content
 * @param {ReadSettings} settings
 */
function interpret(content, settings) {
  const isTable = "head" in content;
  if (settings.as === "entries") return readEntries(isTable ? content : arrayTable(content), settings);
  if (isTable) return readSamples(content, settings);
  // A recording that names its signals has already picked among them.
  const picksColumns = !content.events && (settings.columns || typeof settings.labels === "number");
  return picksColumns ? { ...content, ...readSamples(arrayTable(content), settings) } : content;
}
