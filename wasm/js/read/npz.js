// NumPy's .npz format: a zip archive of .npy files.

import { unreadable } from "./members.js";
import { describeNpy, HEADER_ROOM, npyHeader, npyTexts, readNpy } from "./npy.js";
import { unpack, unpackHead } from "./zip.js";

/** @import { Member } from "./types.js" */

/**
 * Lists the arrays, unpacking only their headers.
 * @param {import("./zip.js").ZipEntry[]} entries
 * @returns {Member[]}
 */
export function npzMembers(entries) {
  return entries.map((entry) => {
    const name = entry.name.slice(0, -".npy".length);
    try {
      const head = unpackHead(entry, HEADER_ROOM);
      const { shape, type } = describeNpy(head);
      const checkHeader = () => npyHeader(unpackHead(entry, HEADER_ROOM), entry.size);
      const isText = /^[US][1-9]/.test(type);
      // Pickled objects and records are never the data. Any other fault waits until the array is chosen.
      if (type === "O" || type === "records") checkHeader();
      return {
        name,
        shape,
        isText,
        async load() {
          checkHeader();
          return readNpy(await unpack(entry));
        },
        texts: async () => npyTexts(await unpack(entry)),
      };
    } catch (error) {
      return unreadable(name, error);
    }
  });
}
