// Zip archives, zip64 included. fflate lists them too, but gives neither checksums nor packed bytes.

import CRC32 from "crc-32";
import { badFile, damaged, quote } from "./faults.js";
import { inflate, inflateHead } from "./inflate.js";
import { checkFileSize, checkPartCount } from "./limits.js";

/**
 * @typedef {{ name: string, size: number, method: number, encrypted: boolean, checksum: number,
 *   packed: Uint8Array<ArrayBuffer> }} ZipEntry
 */

const [DIRECTORY_RECORD, END, END_64_LOCATOR] = [0x02014b50, 0x06054b50, 0x07064b50];
/** In place of a size or offset, it says that the zip64 field has the value. */
const SEE_ZIP64 = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];
/** @type {Record<number, string>} */
const OTHER_METHODS = { 9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "Zstandard", 95: "xz", 98: "PPMd" };
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0);

/** @param {Uint8Array<ArrayBuffer>} archive */
export function zipEntries(archive) {
  try {
    const entries = directory(archive);
    // Entries that share their bytes could unpack to any size.
    if (entries.reduce((sum, { packed }) => sum + packed.length, 0) > archive.length)
      throw damaged("its entries overlap");
    return entries.filter(({ name }) => !name.startsWith("__MACOSX"));
  } catch (error) {
    throw error instanceof RangeError ? damaged("its list of contents is incomplete") : error;
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} archive
 * @returns {ZipEntry[]}
 */
function directory(archive) {
  const view = new DataView(archive.buffer, archive.byteOffset, archive.length);
  const u16 = (/** @type {number} */ at) => view.getUint16(at, true);
  const u32 = (/** @type {number} */ at) => view.getUint32(at, true);
  const u64 = (/** @type {number} */ at) => Number(view.getBigUint64(at, true));
  const names = new TextDecoder();

  let end = archive.length - 22;
  while (u32(end) !== END) {
    end--;
    if (archive.length - end > 22 + 0xffff) throw damaged("it has no list of contents");
  }
  const end64 = end >= 20 && u32(end - 20) === END_64_LOCATOR ? u64(end - 12) : undefined;
  let [count, at] = end64 === undefined ? [u16(end + 10), u32(end + 16)] : [u64(end64 + 32), u64(end64 + 48)];

  return Array.from({ length: checkPartCount(count, 2 ** 16) }, () => {
    if (u32(at) !== DIRECTORY_RECORD) throw damaged("its list of contents is wrong");
    const record = at;
    const extras = record + 46 + u16(record + 28);
    const comment = extras + u16(record + 30);
    at = comment + u16(record + 32);

    let wide = extras;
    while (wide < comment && u16(wide) !== 1) wide += 4 + u16(wide + 2);
    const [size, packedSize, local] = [24, 20, 42].map((field) => {
      if (u32(record + field) !== SEE_ZIP64) return u32(record + field);
      wide += 8;
      return u64(wide - 4);
    });
    const start = local + 30 + u16(local + 26) + u16(local + 28);
    return {
      name: names.decode(archive.subarray(record + 46, extras)),
      size,
      method: u16(record + 10),
      encrypted: (u16(record + 8) & 1) === 1,
      checksum: u32(record + 16),
      packed: archive.subarray(start, start + packedSize),
    };
  });
}

/** @param {ZipEntry} entry */
function isDeflated({ name, method, encrypted }) {
  if (encrypted) throw badFile(`${quote(name)} is protected by a password; save it without one`);
  if (method === STORED || method === DEFLATED) return method === DEFLATED;
  const packer = OTHER_METHODS[method] ?? `method ${method}`;
  throw badFile(
    `${quote(name)} is compressed with ${packer}; unpack the archive, or save it with ordinary zip compression, as numpy.savez_compressed does`,
  );
}

/**
 * At least the first `length` bytes, if there are so many, unverified.
 * @param {ZipEntry} entry
 * @param {number} length
 */
export const unpackHead = (entry, length) =>
  isDeflated(entry) ? inflateHead(entry.packed, length) : entry.packed.subarray(0, length);

/** @param {ZipEntry} entry */
export async function unpack(entry) {
  const { name, size, checksum, packed } = entry;
  checkFileSize(size, undefined, quote(name));
  if (!isDeflated(entry)) {
    if (packed.length === size && CRC32.buf(packed) >>> 0 === checksum) return packed;
    throw damaged(`the checksum of ${quote(name)} is wrong`);
  }
  // Gzip has the same stream and checksum, so zlib verifies it while it unpacks.
  const trailer = new DataView(new ArrayBuffer(8));
  trailer.setUint32(0, checksum, true);
  trailer.setUint32(4, size, true);
  return inflate([GZIP_HEADER, packed, new Uint8Array(trailer.buffer)], "gzip", size);
}
