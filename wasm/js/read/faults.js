import { RiemoptError } from "../error.js";

/**
 * @import { ErrorCode, ErrorDetails } from "../error.js"
 * @import { Table } from "./types.js"
 */

/**
 * @param {string} message
 * @param {ErrorDetails} [details]
 */
export const badFile = (message, details) => new RiemoptError("bad-file", message, details);

/**
 * A fault of one row. The message goes on from the row's place: "line 3" + " has no id".
 * @param {Pick<Table, "where">} table
 * @param {number} at
 * @param {string} message
 * @param {ErrorDetails & { code?: ErrorCode }} [details]
 */
export function badRow(table, at, message, { code = "bad-file", ...details } = {}) {
  const { text, line } = table.where(at);
  return new RiemoptError(code, text + message, { ...details, line });
}

/**
 * A piece of the file, cut short for a message.
 * @param {string} text
 */
export const quote = (text) => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** @param {string[]} names */
export const listed = (names) => names.slice(0, 12).map(quote).join(", ") + (names.length > 12 ? ", …" : "");

/** @param {string} cause */
export const damaged = (cause) =>
  badFile(`the file is cut short or damaged (${cause}); save or download it again`);
