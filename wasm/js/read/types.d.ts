// What `read` takes and gives, and what its parts pass to each other.

import type { ErrorFields } from "../error.js";
import type { Endpoint } from "../protocol.js";

export type Layout = "flat" | "stacked" | "side-by-side" | "last-axis";

export type Kind = "matrices" | "samples" | "entries" | "recording";

/** What a table's column is for. Only measurements go into the data. */
export type Role = "measurement" | "id" | "label" | "clock" | "marker" | "auxiliary" | "text";

export interface FileColumn {
  name: string;
  role: Role;
  /** The evidence, in a short phrase. */
  why: string;
}

export interface ReadSettings {
  /** n×d×d, n×d, a table's known cells as id, id, value rows, time × channels, or whichever the file holds. */
  as: Kind | "auto";
  /** The file's name, for messages. The format is told from the contents. */
  name?: string;
  /** The array to take from an .npz, .mat or JSON file, or the sheet of a workbook. */
  key?: string;
  /** The columns to use, by name or by position from 0. For entries: row id, column id and value. */
  columns?: (string | number)[];
  /** The column or array that holds the labels, or `false` for none. */
  labels?: string | number | false;
  /** The column or columns that name the samples, or `false` for none. */
  ids?: string | number | (string | number)[] | false;
  /** Roles by column name, or by position from 0, in place of those that the evidence gives. */
  roles?: Record<string | number, Role>;
  /** Whether the table's first row names the columns. */
  header?: boolean;
  /** Lines to pass over at the top of a text file. */
  skip?: number;
  /** What separates cells. A space stands for any run of spaces and tabs. */
  delimiter?: string;
  /** The decimal mark. The other one may then group thousands. */
  decimal?: "." | ",";
  /** Any that `TextDecoder` knows. Default `"utf-8"`. */
  encoding?: string;
  /** How matrices lie in the file. Default: the one way that makes them symmetric. */
  layout?: Layout;
  /** The file holds one sample a column. */
  transpose?: boolean;
}

export interface Understood {
  kind: Kind;
  format: "npy" | "npz" | "mat" | "edf" | "bdf" | "xlsx" | "csv" | "json";
  /** The array or sheet that was taken. */
  key?: string;
  delimiter?: string;
  decimal?: "." | ",";
  /** The names of the columns used. Those of a table without a header are "column 1" and so on. */
  columns?: string[];
  /** The columns or arrays that are not in the data. */
  leftOut: { name: string; reason: string }[];
  /** Lines that were passed over, and the like. */
  notes: string[];
  /** Every column of a table, in the file's order. */
  fileColumns?: FileColumn[];
  /** A table's first rows of data, up to 8, as the cells' exact text. */
  preview?: string[][];
}

export interface ReadArray extends Understood {
  data: Float64Array;
  shape: number[];
  /** The numbers' relative spacing, or 0 if they are exact or float64. */
  precision: number;
  /** Their absolute spacing if they have fixed decimals, or 0. */
  resolution: number;
  layout?: Layout;
  /** Each sample's label, as an index into `labelNames`. */
  labels?: Int32Array;
  labelNames?: string[];
  /** Each sample's name, from an id or index column. */
  ids?: string[];
  /** Each sample's row in the file, from 0, if rows of empty cells were skipped. */
  positions?: Int32Array;
  /** A table's id, label and text columns, and its dates: the exact text, one value a sample. */
  texts?: { name: string; role: Role; values: string[] }[];
  /** A recording's rows a second, if the file tells. */
  rate?: number;
  /** A recording's annotations and markers. `at` is a row. */
  events?: { at: number; label: string }[];
  /** The rows that follow a break in a discontinuous recording. */
  gaps?: number[];
}

export interface ReadEntries extends Understood {
  /** Indices into `rowIds`. */
  rows: Int32Array;
  /** Indices into `colIds`. */
  cols: Int32Array;
  values: Float64Array;
  shape: [number, number];
  /** In order of first appearance. */
  rowIds: string[];
  colIds: string[];
}

/** An array as the file holds it. */
export type Found = Pick<ReadArray, "data" | "shape"> & Partial<ReadArray>;

/** One of the arrays or sheets in a file that holds several, not yet loaded. */
export interface Member {
  name: string;
  shape: number[];
  isText?: boolean;
  /** Why it cannot be read, if it cannot. */
  fault?: Error;
  /** The cells of a cell array that is listed as one array. */
  parts?(): Member[];
  load(): Found | Table | Promise<Found | Table>;
  /** Its values as text. */
  texts(): string[] | Promise<string[]>;
}

/** `at` is whatever the table's `refuse` and `where` need to find the row. */
export interface Row {
  cells: string[];
  at: number;
  /** How many rows of nothing but delimiters come just before it. */
  empties?: number;
}

/** Rows of text, whatever format they came from. */
export interface Table {
  /** The first rows, blank ones left out. */
  head: Row[];
  /** The columns' names, if the format gives them apart from the rows. */
  names?: string[];
  delimiter?: string;
  /** Delimited text, exactly as it was given. */
  text?: string;
  /** The most rows that there can be from `at` on, if each has so many cells. */
  mostRows(at: number, width: number): number;
  /** Visits the rows from `at` on. */
  each(at: number, visit: (cells: string[], at: number, empties?: number) => void): void;
  /** The row's place for a message, such as "line 3". */
  where(at: number): { text: string; line?: number };
}

/** A table's numbers, without gaps. */
export interface Filled {
  data: Float64Array;
  shape: number[];
  /** Each row's place in the file, counted as `read` counts them, if some samples are not among them. */
  positions?: ArrayLike<number>;
}

export interface ReadRequest {
  /** Asks for the file back, with these in its gaps. */
  filled?: Filled;
  source: Uint8Array<ArrayBuffer> | Blob | string;
  settings: ReadSettings;
}

/** The library's end of a reader's worker. */
export interface Reader {
  endpoint: Endpoint<ReadRequest>;
  listen(reply: ReadReply): void;
}

export type ReadReply =
  | { type: "progress"; fraction: number }
  | {
      type: "settle";
      result?: ReadArray | ReadEntries | { bytes: Uint8Array };
      error?: ErrorFields & { code: import("../error.js").ErrorCode };
    }
  | { type: "dead"; reason: string };
