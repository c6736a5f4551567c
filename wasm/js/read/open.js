// Tells a file's format from its contents, and hands it to that format's parser.

import { RiemoptError } from "../error.js";
import { csvTable } from "./csv.js";
import { readEdf } from "./edf.js";
import { isEdf } from "./edf-header.js";
import { badFile } from "./faults.js";
import { foreignArchive, isBinary, refuseForeign, unknownBinary } from "./foreign.js";
import { openJson } from "./json.js";
import { checkFileSize, MAX_TEXT } from "./limits.js";
import { matMembers } from "./mat.js";
import { isMat5, matVariables } from "./mat-elements.js";
import { mat4Header, mat4Variables } from "./mat4.js";
import { HEADER_ROOM, npyHeader, readNpy } from "./npy.js";
import { npzMembers } from "./npz.js";
import { WORKBOOK, xlsxSheets } from "./xlsx.js";
import { zipEntries } from "./zip.js";

/**
 * @import { Found, Member, ReadRequest, ReadSettings, Table, Understood } from "./types.js"
 * @typedef {{ format: Understood["format"], content: Found | Table | Member[] }} Opened
 */

/**
 * Tells the format, and checks the limits, from the first bytes alone.
 * @param {ReadRequest["source"]} source
 * @param {ReadSettings} settings
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Opened>}
 */
export async function open(source, settings, onProgress) {
  if (typeof source === "string") return openText(source.replace(/^\ufeff/, ""), settings, onProgress);
  const size = source instanceof Blob ? source.size : source.length;
  const head = await bytesOf(source, HEADER_ROOM);
  const magic = String.fromCharCode(...head.subarray(0, 512));
  const whole = () => bytesOf(source, size);
  if (magic.startsWith("\x93NUMPY")) {
    npyHeader(head, size);
    return { format: "npy", content: readNpy(await whole()) };
  }
  if (["PK\x03\x04", "PK\x05\x06"].includes(magic.slice(0, 4))) return openZip(await whole(), settings);
  if (isMat5(magic)) return { format: "mat", content: await matMembers(matVariables(await whole())) };
  if (isEdf(magic))
    return { format: head[0] === 0xff ? "bdf" : "edf", content: readEdf(await whole(), settings) };
  refuseForeign(magic);
  if (mat4Header(head)) return { format: "mat", content: await matMembers(mat4Variables(await whole())) };

  checkFileSize(size, MAX_TEXT, "the text");
  try {
    return openText(decode(await whole(), settings.encoding), settings, onProgress);
  } catch (error) {
    const blamesEncoding = error instanceof RiemoptError && error.option === "encoding";
    throw blamesEncoding && isBinary(magic) ? unknownBinary() : error;
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} archive
 * @param {ReadSettings} settings
 * @returns {Promise<Opened>}
 */
async function openZip(archive, settings) {
  const entries = zipEntries(archive);
  const names = entries.map(({ name }) => name);
  if (names.includes(WORKBOOK)) return { format: "xlsx", content: await xlsxSheets(entries, settings) };
  const arrays = entries.filter(({ name }) => name.endsWith(".npy"));
  if (arrays.length === 0) throw foreignArchive(names);
  return { format: "npz", content: npzMembers(arrays) };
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
  badFile(`the file is not ${encoding} text; save it as UTF-8, or set encoding`, {
    option: "encoding",
    choices: ["windows-1252", "utf-16"],
  });
