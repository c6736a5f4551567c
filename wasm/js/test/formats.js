// Writes MATLAB, EDF, Excel and zip files from their specifications, without the library's help.

import { deflateRawSync, deflateSync } from "node:zlib";
import CRC32 from "crc-32";

const bytesOf = (parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const MAT_TYPES = { Int8: 1, Uint8: 2, Int16: 3, Uint16: 4, Int32: 5, Uint32: 6, Float32: 7, Float64: 9 };

function pack(type, values, bigEndian = false) {
  const size = Number(type.match(/\d+/)[0]) / 8;
  const view = new DataView(new ArrayBuffer(size * values.length));
  for (const [k, value] of values.entries()) view[`set${type}`](k * size, value, !bigEndian);
  return Buffer.from(view.buffer);
}

/**
 * A version 5 file. A value is text, a list (a cell array), { dims, items } with the items in column-major
 * order, { structs } (a struct array), or any other object (a struct).
 */
export function mat(variables, { bigEndian = false, compress = false } = {}) {
  const words = (...values) => pack("Uint32", values, bigEndian);
  function element(type, body) {
    if (body.length > 0 && body.length <= 4)
      return bytesOf([words(body.length * 2 ** 16 + type), body, Buffer.alloc(4 - body.length)]);
    return bytesOf([words(type, body.length), body, Buffer.alloc(-body.length & 7)]);
  }
  const numbers = (type, values) => element(MAT_TYPES[type], pack(type, values, bigEndian));
  function matrix(value, name = "") {
    const wrap = (flags, dims, parts) => {
      const heading = [numbers("Uint32", [flags, 0]), numbers("Int32", dims), element(1, Buffer.from(name))];
      return element(14, bytesOf([...heading, ...parts]));
    };
    if (typeof value === "string") {
      const units = value.split("").map((char) => char.charCodeAt(0));
      return wrap(4, [1, units.length], [numbers("Uint16", units)]);
    }
    if (Array.isArray(value))
      return wrap(
        1,
        [1, value.length],
        value.map((cell) => matrix(cell)),
      );
    const { dims, items, type = "Float64", flags = type === "Float32" ? 7 : 6, structs = [value] } = value;
    if (dims) return wrap(flags, dims, [numbers(type, items)]);
    const fields = Object.keys(structs[0]);
    const names = Buffer.from(fields.map((field) => field.padEnd(32, "\0")).join(""));
    const cells = structs.flatMap((struct) => fields.map((field) => matrix(struct[field])));
    return wrap(2, [1, structs.length], [numbers("Int32", [32]), element(1, names), ...cells]);
  }
  const stored = Object.entries(variables).map(([name, value]) => {
    if (!compress) return matrix(value, name);
    const packed = deflateSync(matrix(value, name));
    return bytesOf([words(15, packed.length), packed]);
  });
  return bytesOf(["MATLAB 5.0 MAT-file".padEnd(124), pack("Uint16", [0x100, 0x4d49], bigEndian), ...stored]);
}

export const mat4 = (variables, bigEndian = false) =>
  bytesOf(
    Object.entries(variables).flatMap(([name, { dims, items }]) => [
      pack("Uint32", [bigEndian ? 1000 : 0, ...dims, 0, name.length + 1], bigEndian),
      `${name}\0`,
      pack("Float64", items, bigEndian),
    ]),
  );

/** A signal is { label, records, range }. A record is a list of digital values, or the text of annotations. */
export function edf(signals, { bdf = false, kind = "", duration = 1, claimed } = {}) {
  const size = bdf ? 3 : 2;
  const count = signals[0].records.length;
  const field = (value, width) => String(value).padEnd(width);
  const each = (width, get) => signals.map((signal) => field(get(signal), width)).join("");
  const lengthOf = ({ records }) => (typeof records[0] === "string" ? 40 : records[0].length);
  const header = [
    field(bdf ? "\xffBIOSEMI" : "0", 168),
    `01.01.2000.00.00${field(256 * (1 + signals.length), 8)}${field(kind, 44)}`,
    field(claimed ?? count, 8) + field(duration, 8) + field(signals.length, 4),
    each(16, ({ label }) => label) + each(88, () => ""),
    ...[0, 1, 2, 3].map((k) => each(8, ({ range = [-1000, 1000, -1000, 1000] }) => range[k])),
    each(80, () => "") + each(8, lengthOf) + each(32, () => ""),
  ];
  const records = Array.from({ length: count }, (_, r) =>
    signals.map((signal) => {
      const [bytes, record] = [Buffer.alloc(size * lengthOf(signal)), signal.records[r]];
      if (typeof record === "string") bytes.write(record);
      else for (const [k, value] of record.entries()) bytes.writeIntLE(value, k * size, size);
      return bytes;
    }),
  );
  return bytesOf([Buffer.from(header.join(""), "latin1"), ...records.flat()]);
}

/** `claims` replaces the method or unpacked size that the archive states for the files that it names. */
export function zip(files, { zip64 = false, claims = {} } = {}) {
  const [u16, u32] = ["Uint16", "Uint32"].map(
    (type) =>
      (...values) =>
        pack(type, values),
  );
  const u64 = (...values) => pack("BigUint64", values.map(BigInt));
  const [bodies, records] = [[], []];
  let at = 0;
  for (const [name, content] of Object.entries(files)) {
    const [bytes, packed] = [Buffer.from(content), deflateRawSync(content)];
    const { method = 8, size = bytes.length } = claims[name] ?? {};
    const extra = zip64 ? bytesOf([u16(1, 24), u64(size, packed.length, at)]) : Buffer.alloc(0);
    const narrow = (value) => (zip64 ? 0xffffffff : value);
    const sizes = u32(CRC32.buf(bytes), narrow(packed.length), narrow(size));
    const shared = [u16(45, 0, method, 0, 33), sizes, u16(name.length, extra.length)];
    bodies.push(bytesOf(["PK\x03\x04", ...shared, name, extra, packed]));
    records.push(bytesOf(["PK\x01\x02", u16(45), ...shared, u16(0, 0, 0), u32(0, narrow(at)), name, extra]));
    at += bodies.at(-1).length;
  }
  const [directory, { length }] = [bytesOf(records), records];
  const end = zip64
    ? [
        ...["PK\x06\x06", u64(44), u16(45, 45), u32(0, 0), u64(length, length, directory.length, at)],
        ...["PK\x06\x07", u32(0), u64(at + directory.length), u32(1)],
        ...["PK\x05\x06", u16(0, 0, 0xffff, 0xffff), u32(0xffffffff, 0xffffffff)],
      ]
    : ["PK\x05\x06", u16(0, 0, length, length), u32(directory.length, at)];
  return bytesOf([...bodies, directory, ...end, u16(0)]);
}

/** The parts of a workbook. A sheet is rows of numbers, text, dates and nulls, or the XML of its rows. */
export function workbookParts(sheets) {
  function cell(value, place) {
    if (value === null) return "";
    if (value instanceof Date) return `<c r="${place}" s="1"><v>${value / 864e5 + 25569}</v></c>`;
    if (typeof value === "number") return `<c r="${place}"><v>${value.toPrecision(17)}</v></c>`;
    return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  }
  const row = (cells, i) =>
    `<row r="${i + 1}">${cells.map((value, j) => cell(value, String.fromCharCode(65 + j) + (i + 1))).join("")}</row>`;
  const names = Object.keys(sheets);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const listed = names.map((name, k) => `<sheet name="${name}" sheetId="${k + 1}" r:id="rId${k}"/>`);
  const relations = names.map(
    (_, k) => `<Relationship Id="rId${k}" Type="${type}/worksheet" Target="worksheets/sheet${k + 1}.xml"/>`,
  );
  const contents = Object.values(sheets).map((rows, k) => [
    `xl/worksheets/sheet${k + 1}.xml`,
    `<worksheet xmlns:r="${type}"><sheetData>${Array.isArray(rows) ? rows.map(row).join("") : rows}</sheetData></worksheet>`,
  ]);
  return {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${relations.join("")}</Relationships>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(contents),
  };
}

export const xlsx = (sheets, options) => zip(workbookParts(sheets), options);
