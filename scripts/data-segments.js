// Go's linker cuts a wasm's data into a new segment at every eight zeros, some 50,000 in all. Their headers
// compress far worse than the zeros would, so joining them takes a sixteenth off the download.

const [HEADER_BYTES, DATA_SECTION] = [8, 11];
const [ACTIVE, I32_CONST, END] = [0x00, 0x41, 0x0b];

/**
 * The same module with its data in one segment. Memory starts as zeros, so writing the gaps changes nothing.
 * @param {Uint8Array} wasm
 */
export function joinSegments(wasm) {
  let at = HEADER_BYTES;
  const readNumber = () => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      value += (wasm[at] & 127) * scale;
      if (wasm[at++] < 128) return value;
    }
  };
  /** @param {number} byte */
  const expect = (byte) => {
    if (wasm[at++] !== byte) throw new Error(`byte ${at - 1} of the wasm is not as Go's linker writes it`);
  };
  while (at < wasm.length && wasm[at] !== DATA_SECTION) {
    at++;
    const length = readNumber();
    at += length;
  }
  const before = wasm.subarray(0, at);
  expect(DATA_SECTION);
  readNumber();
  const segments = Array.from({ length: readNumber() }, () => {
    expect(ACTIVE);
    expect(I32_CONST);
    const offset = readNumber();
    expect(END);
    const length = readNumber();
    at += length;
    return { offset, bytes: wasm.subarray(at - length, at) };
  });
  const start = segments.reduce((least, { offset }) => Math.min(least, offset), Number.POSITIVE_INFINITY);
  const end = segments.reduce((most, { offset, bytes }) => Math.max(most, offset + bytes.length), 0);
  const data = new Uint8Array(end - start);
  for (const { offset, bytes } of segments) data.set(bytes, offset - start);
  const head = [1, ACTIVE, I32_CONST, ...leb128(start), END, ...leb128(data.length)];
  const section = Uint8Array.of(DATA_SECTION, ...leb128(head.length + data.length), ...head);
  return Buffer.concat([before, section, data, wasm.subarray(at)]);
}

/**
 * Five bytes, which read the same signed and unsigned.
 * @param {number} value below 2³¹
 */
const leb128 = (value) => [0, 1, 2, 3, 4].map((k) => ((value >> (7 * k)) & 127) | (k < 4 ? 128 : 0));
