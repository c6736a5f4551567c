// Bundled as a file of its own, which is fetched only when a workbook is opened.

export { default as readSheets, readSheet } from "read-excel-file/universal";
