/**
 * @typedef {"bad-shape" | "bad-option" | "bad-weights" | "bad-file" | "bad-formula" | "nan" | "infinite"
 *   | "complex" | "not-symmetric" | "not-positive-definite" | "singular" | "too-large"
 *   | "unsupported" | "load-failed" | "worker-crashed" | "internal"} ErrorCode
 * @typedef {{ index?: number, indices?: number[], shrinkage?: number, line?: number, option?: string,
 *   choices?: (string | boolean)[], column?: string | number,
 *   fileColumns?: import("./read/types.js").FileColumn[],
 *   preview?: string[][] }} ErrorDetails
 * @typedef {ErrorDetails & { code: ErrorCode | "cancelled", message: string }} ErrorFields
 */

/** A refusal or failure. The message names the cause and the remedy. */
export class RiemoptError extends Error {
  name = "RiemoptError";

  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {ErrorDetails & ErrorOptions} [details]
   */
  constructor(code, message, details = {}) {
    super(message, details);
    /** What kind of fault it is. Codes are stable; messages are not. */
    this.code = code;
    /** The first sample at fault, if the fault is a sample's. */
    this.index = details.index;
    /** Every sample at fault. */
    this.indices = details.indices ?? (details.index === undefined ? undefined : [details.index]);
    /** A value of the `shrinkage` option with which the matrices would be accepted. */
    this.shrinkage = details.shrinkage;
    /** The line of a formula or text file at fault, from 1. */
    this.line = details.line;
    /** The option of `read` that settles an ambiguous file. */
    this.option = details.option;
    /** The values that it could take. */
    this.choices = details.choices;
    /** In a formula, the place in that line, from 1. In a table, the name of the column whose role is in question. */
    this.column = details.column;
    /** With `column`, all the table's columns and their likeliest roles. */
    this.fileColumns = details.fileColumns;
    /** With `column`, the table's first rows. */
    this.preview = details.preview;
  }
}
