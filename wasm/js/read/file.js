// From a file's bytes to the result of `read`.

import { RiemoptError } from "../error.js";
import { csvTable } from "./csv.js";
import { readEntries } from "./entries.js";
import { badFile } from "./faults.js";
import { openJson } from "./json.js";
import { asMatrices, asSamples } from "./layout.js";
import { checkFileSize, MAX_TEXT } from "./limits.js";
import { chooseMember } from "./members.js";
import { HEADER_ROOM, npyHeader, readNpy } from "./npy.js";
import { npzMembers } from "./npz.js";
import { spacingOf } from "./precision.js";
import { readSamples } from "./samples.js";
import { arrayTable } from "./table.js";

/**
 * @import { Found, Member, ReadRequest, ReadSettings, Table, Understood } from "./types.js"
 * @typedef {{ format: Understood["format"], content: Found | Table | Member[] }} Opened
 */

/** Formats that people often have, by their first bytes, with the way out. */
const FOREIGN = /** @type {const} */ ([
  ["MATLAB ", "a MATLAB .mat file; save the array with writematrix"],
  ["\x89HDF", "an HDF5 file; save the array with numpy.save"],
  ["\x1f\x8b", "compressed with gzip; unpack it first"],
  ["\xd0\xcf\x11\xe0", "an Excel workbook; save the sheet as CSV"],
]);

/**
 * @param {ReadRequest} request
 * @param {(fraction: number) => void} onProgress
 */
export async function readFile({ source, settings }, onProgress) {
  const { format, content } = await open(source, settings, onProgress);
  const { chosen, about } = Array.isArray(content) ? chooseMember(content, settings) : { chosen: content };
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
  const picksColumns = settings.columns || typeof settings.labels === "number";
  return picksColumns ? { ...content, ...readSamples(arrayTable(content), settings) } : content;
}

/**
 * Tells the format, and checks the limits, from the first bytes alone.
 * @param {ReadRequest["source"]} source
 * @param {ReadSettings} settings
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Opened>}
 */
async function open(source, settings, onProgress) {
  if (typeof source === "string") return openText(source.replace(/^\ufeff/, ""), settings, onProgress);
  const size = source instanceof Blob ? source.size : source.length;
  const head = await bytesOf(source, HEADER_ROOM);
  const magic = String.fromCharCode(...head.subarray(0, 8));
  if (magic.startsWith("\x93NUMPY")) {
    npyHeader(head, size);
    return { format: "npy", content: readNpy(await bytesOf(source, size)) };
  }
  if (magic.startsWith("PK\x03\x04"))
    return { format: "npz", content: npzMembers(await bytesOf(source, size)) };
  const foreign = FOREIGN.find(([start]) => magic.startsWith(start));
  if (foreign) throw badFile(`the file is ${foreign[1]}`);
  checkFileSize(size, MAX_TEXT, "the text");
  return openText(decode(await bytesOf(source, size), settings.encoding), settings, onProgress);
}

/**
 * @param {string} text
 * @param {ReadSettings} settings
 * @param {(fraction: number) => void} onProgress
 * @returns {Opened}
 */
function openText(text, settings, onProgress) {
  if (/^\s*(\{\s*["}]|\[\s*([-[\]{"\d]|null|NaN))/.test(text))
    return { format: "json", content: openJson(text) };
  if (text.startsWith("%%MatrixMarket") && !settings.skip) {
    const remedy = 'if it is "general", set skip to pass over its comments and its line of sizes';
    throw badFile(`the file is in Matrix Market format; ${remedy}`, { option: "skip" });
  }
  if (text.slice(0, 1000).includes("\0")) throw notText("UTF-8");
  return { format: "csv", content: csvTable(text, settings, onProgress) };
}

/**
 * @param {Uint8Array<ArrayBuffer> | Blob} source
 * @param {number} end
 */
async function bytesOf(source, end) {
  if (source instanceof Uint8Array) return source.subarray(0, end);
  try {
    return new Uint8Array(await source.slice(0, end).arrayBuffer());
  } catch (cause) {
    throw badFile(`the file could not be read (${cause}); it may be a folder, or have moved or changed`);
  }
}

/** @param {Uint8Array} bytes */
function decode(bytes, encoding = "UTF-8") {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError)
      throw new RiemoptError("bad-option", `there is no encoding "${encoding}"`);
    throw notText(encoding);
  }
}

/** @param {string} encoding */
const notText = (encoding) =>
  badFile(`the file is not .npy, .npz or ${encoding} text; save it as UTF-8, or set encoding`, {
    option: "encoding",
    choices: ["windows-1252", "utf-16"],
  });
