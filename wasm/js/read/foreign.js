// Files that people often have and that are not read, each named with the way out.

// biome-ignore-all lint/suspicious/noControlCharactersInRegex: signatures are bytes

import { badFile, listed } from "./faults.js";

const DATA = "choose a file of numbers, such as CSV, .xlsx, .npy, .mat or EDF";
const AS_CSV = "save the table as CSV";

/** @type {[signature: RegExp, what: string][]} */
const BY_FIRST_BYTES = [
  [/^MATLAB 7\.3/, "a MATLAB v7.3 file, which is HDF5; save it again with save(name, '-v7')"],
  [/^\x89HDF/, "an HDF5 file; save the array with numpy.save"],
  [/^CDF[\x01\x02\x05]/, "a NetCDF file; save the array with numpy.save"],
  [/^Octave-1-[LB]/, "in Octave's binary format; save it again with save -v7"],
  [
    /^\xd0\xcf\x11\xe0/,
    "an older Excel workbook (.xls), another Office file or one with a password; save the sheet as .xlsx or CSV, without a password",
  ],
  [
    /^\x1f\x8b/,
    "compressed with gzip, as R's .rds and .RData also are; unpack it first, or use write.csv in R",
  ],
  [/^BZh\d1AY&SY/, "compressed with bzip2; unpack it first"],
  [/^\xfd7zXZ/, "compressed with xz; unpack it first"],
  [/^\x28\xb5\x2f\xfd/, "compressed with Zstandard; unpack it first"],
  [/^(7z\xbc\xaf|Rar!\x1a|.{257}ustar(\0| {2}\0))/s, "an archive; unpack it first"],
  [/^%PDF-/, "a PDF document; copy its table into a spreadsheet, and save that as .xlsx or CSV"],
  [/^\x89PNG/, `a PNG image; ${DATA}`],
  [/^\xff\xd8\xff/, `a JPEG image; ${DATA}`],
  [/^GIF8[79]a/, `a GIF image; ${DATA}`],
  [/^(II\*\0|MM\0\*)/, `a TIFF image; ${DATA}`],
  [/^(BM.{4}\0{4}|RIFF.{4}WEBP|\0.{3}ftyp(hei|avif|mif1))/s, `an image; ${DATA}`],
  [/^(RIFF.{4}(WAVE|AVI )|\0.{3}ftyp|OggS\0|fLaC\0|ID3[\x02-\x04])/s, `sound or video; ${DATA}`],
  [/^(PAR1\x15|ARROW1\0)/, `a Parquet or Arrow table; ${AS_CSV}`],
  [/^SQLite format 3\0/, `an SQLite database; ${AS_CSV}`],
  [/^(\$FL[23]@|<stata_dta>|\0{12}\xc2\xea\x81\x60)/, `an SPSS, Stata or SAS data set; ${AS_CSV}`],
  [/^(RD[XA][23]\n|X\n\0\0\0)/, "an R data file; save the table with write.csv"],
  [/^\x80[\x02-\x05]/, "a Python pickle; save the array with numpy.save"],
  [/^(GDF \d\.\d|XDF:|\0\0\0d\0\0\0\x1f)/, "a GDF, XDF or FIF recording; export it as EDF, as MNE can"],
  [/^(\xef\xbb\xbf)?Brain ?Vision /, "part of a BrainVision recording; export it as EDF, as MNE can"],
  [
    /^(\xef\xbb\xbf)?\s*<(!doctype html|html|\?xml|svg)/i,
    `a web page or XML; download the data itself, or ${AS_CSV}`,
  ],
  [/^\{\\rtf/, `a rich text document; ${AS_CSV}`],
];

/** @type {[entry: RegExp, what: string][]} */
const BY_ZIP_ENTRY = [
  [/^xl\/workbook\.bin$/, "a binary Excel workbook (.xlsb); save it as .xlsx or CSV"],
  [/^(word|ppt)\/.*\.xml$/, `a Word or PowerPoint document; ${AS_CSV}`],
  [/^content\.xml$/, "an OpenDocument file, such as .ods; save the sheet as .xlsx or CSV"],
  [/^Index\/.*\.iwa$/, "a Numbers document; export it as .xlsx or CSV"],
  [/\/data\.pkl$/, "a PyTorch file; save the array with numpy.save"],
];

/** @param {string} head the file's first bytes */
export function refuseForeign(head) {
  const known = BY_FIRST_BYTES.find(([signature]) => signature.test(head));
  if (known) throw badFile(`the file is ${known[1]}`);
}

/** @param {string[]} names of the entries of a zip archive that is neither .npz nor .xlsx */
export function foreignArchive(names) {
  const known = BY_ZIP_ENTRY.find(([entry]) => names.some((name) => entry.test(name)));
  return badFile(
    `the file is ${known?.[1] ?? `a zip archive of ${listed(names) || "nothing"}; unpack it first`}`,
  );
}

/**
 * Text has no control characters, or in UTF-16 none that fill both bytes of a unit.
 * @param {string} head
 */
export const isBinary = (head) =>
  !/^(\xff\xfe|\xfe\xff)/.test(head) &&
  /[\0-\x08\x0e-\x19]/.test(head) &&
  !/^(?:[^\0-\x08\x0e-\x19]\0){4}|^(?:\0[^\0-\x08\x0e-\x19]){4}/.test(head);

export const unknownBinary = () => badFile(`the file is in a binary format that is not read; ${DATA}`);
