// Writes files as other programs do, without the library's help.

import { zipSync } from "fflate";

const SETTERS = {
  f8: "Float64",
  f4: "Float32",
  i8: "BigInt64",
  i4: "Int32",
  i2: "Int16",
  i1: "Int8",
  u8: "BigUint64",
  u4: "Uint32",
  u2: "Uint16",
  u1: "Uint8",
};
export const NPY_TYPES = Object.keys(SETTERS);

/** An .npy file with any header and body. */
export function rawNpy(descr, shape, body = [], fortran = false) {
  const sizes = shape.length === 1 ? `${shape[0]},` : shape.join(", ");
  const dictionary = `{'descr': '${descr}', 'fortran_order': ${fortran ? "True" : "False"}, 'shape': (${sizes}), }`;
  const header = Buffer.from(`\x93NUMPY\x01\x00\x76\x00${dictionary.padEnd(117)}\n`, "latin1");
  return Buffer.concat([header, Buffer.from(body)]);
}

export function npy({ data, shape }, descr = "<f8", fortran = false) {
  const [type, size] = [descr.slice(1), Number(descr[2])];
  const view = new DataView(new ArrayBuffer(data.length * size));
  for (const [flat, value] of data.entries()) {
    let [rest, at] = [flat, 0];
    for (const length of shape.toReversed())
      [rest, at] = [Math.floor(rest / length), at * length + (rest % length)];
    const item = SETTERS[type].startsWith("Big") ? BigInt(value) : value;
    view[`set${SETTERS[type]}`]((fortran ? at : flat) * size, item, descr[0] !== ">");
  }
  return rawNpy(descr, shape, view.buffer, fortran);
}

export const npz = (arrays, level = 6) =>
  zipSync(Object.fromEntries(Object.entries(arrays).map(([name, bytes]) => [`${name}.npy`, bytes])), {
    level,
    mtime: "2020-01-01",
  });

export const rowsOf = ({ data, shape }, width = data.length / shape[0]) =>
  Array.from({ length: data.length / width }, (_, i) => [...data.slice(i * width, (i + 1) * width)]);

export const csv = (rows, print = String, delimiter = ",") =>
  rows.map((row) => `${row.map((cell) => print(cell)).join(delimiter)}\n`).join("");

/** Seeded, uniform on [0, 1). */
export function random(seed) {
  let state = seed * 7919 + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** CSV text of `count` rows, under a header if there are names. */
export const tableText = (names, count, row) =>
  `${[...(names ? [names] : []), ...Array.from({ length: count }, (_, i) => row(i))].join("\n")}\n`;
