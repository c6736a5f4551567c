// NumPy's .npz format: a zip archive of .npy files.

import CRC32 from "crc-32";
import { Inflate, inflateSync, unzipSync } from "fflate";
import { badFile, quote } from "./faults.js";
import { checkFileSize } from "./limits.js";
import { describeNpy, HEADER_ROOM, npyHeader, npyTexts, readNpy } from "./npy.js";

/** @import { Member } from "./types.js" */

const DIRECTORY_RECORD = 0x02014b50;

/**
 * Lists the arrays, unpacking only their headers.
 * @param {Uint8Array<ArrayBuffer>} archive
 * @returns {Member[]}
 */
export function npzMembers(archive) {
  const files = guarded(() => directory(archive)).filter(({ name }) => /^(?!__MACOSX).*\.npy$/.test(name));
  if (files.length === 0) {
    throw badFile(
      "the archive holds no .npy arrays; unpack it or, if it is a workbook, save the sheet as CSV",
    );
  }
  return files.map(({ name, packed, compression, originalSize, checksum }) => {
    const head = compression ? guarded(() => inflateHead(packed)) : packed;
    const unpack = () => {
      checkFileSize(originalSize, undefined, `the array ${quote(name)}`);
      const bytes = compression
        ? guarded(() => inflateSync(packed, { out: new Uint8Array(originalSize) }))
        : packed;
      if (CRC32.buf(bytes) !== checksum) throw damaged(`the checksum of ${quote(name)} is wrong`);
      return /** @type {Uint8Array<ArrayBuffer>} */ (bytes);
    };
    return {
      name: name.slice(0, -".npy".length),
      shape: describeNpy(head).shape,
      load() {
        npyHeader(head, originalSize);
        return readNpy(unpack());
      },
      texts: () => npyTexts(unpack()),
    };
  });
}

/**
 * fflate lists the files, but gives neither their checksums nor their packed bytes.
 * @param {Uint8Array<ArrayBuffer>} archive
 */
function directory(archive) {
  /** @type {import("fflate").UnzipFileInfo[]} */
  const files = [];
  unzipSync(archive, { filter: (file) => files.push(file) < 0 });
  const view = new DataView(archive.buffer, archive.byteOffset, archive.length);
  let record = archive.length - 46;
  const located = files.reverse().map((file) => {
    do record--;
    while (view.getUint32(record, true) !== DIRECTORY_RECORD);
    const local = view.getUint32(record + 42, true);
    const start = local + 30 + view.getUint16(local + 26, true) + view.getUint16(local + 28, true);
    return {
      ...file,
      packed: archive.subarray(start, start + file.size),
      checksum: view.getInt32(record + 16, true),
    };
  });
  return located.reverse();
}

/** @param {Uint8Array} packed */
function inflateHead(packed) {
  const head = new Uint8Array(HEADER_ROOM);
  let filled = 0;
  const stream = new Inflate((bytes) => {
    head.set(bytes.subarray(0, HEADER_ROOM - filled), filled);
    filled = Math.min(filled + bytes.length, HEADER_ROOM);
  });
  const PIECE = 2 ** 12; // which unpacks to 4 MiB at most
  for (let at = 0; at < packed.length && filled < HEADER_ROOM; at += PIECE) {
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  }
  return head.subarray(0, filled);
}

/** @param {string} cause */
const damaged = (cause) =>
  badFile(`the archive is cut short or damaged (${cause}); save or download it again`);

/**
 * @template T
 * @param {() => T} work
 */
function guarded(work) {
  try {
    return work();
  } catch (error) {
    throw damaged(/** @type {Error} */ (error).message);
  }
}
