/**
 * NumPy's format, version 1.0, with the data aligned to 64 bytes as it asks.
 * @param {import("../arrays.js").Tensor} array
 */
export function toNpy({ data, shape }) {
  const fields = `{'descr': '<f8', 'fortran_order': False, 'shape': (${shape.join(", ")},), }`;
  const header = `${fields.padEnd(64 * Math.ceil((fields.length + 11) / 64) - 11)}\n`;
  const magic = Uint8Array.of(0x93, ...new TextEncoder().encode("NUMPY"), 1, 0);
  return new Blob([magic, Uint16Array.of(header.length), header, data.slice()]);
}
