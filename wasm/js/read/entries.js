// The known cells of a table, from rows of id, id, value.

import { checkedCount } from "../arrays.js";
import { badFile, badRow, listed, quote } from "./faults.js";
import { isClockName, isIdName, isValueName, Names, tidy } from "./names.js";
import { isBlank, NumberReader } from "./numbers.js";
import { eachRow, findColumn, outline } from "./outline.js";

/**
 * @import { Column } from "./outline.js"
 * @import { ReadEntries, ReadSettings, Table } from "./types.js"
 */

/**
 * @param {Table} table
 * @param {ReadSettings} settings
 * @returns {Omit<ReadEntries, "format">}
 */
export function readEntries(table, settings) {
  const plan = outline(table, settings);
  const present = plan.columns.slice(0, plan.needed);
  const used = settings.columns?.map((wanted) => findColumn(plan.columns, wanted)) ?? chooseColumns(present);
  const [row, col, value] = used.map(({ index }) => index);
  const most = table.mostRows(plan.start, plan.needed);
  checkedCount([most, 3], "the entries");
  const [rows, cols, values] = [new Int32Array(most), new Int32Array(most), new Float64Array(most)];
  const [rowIds, colIds, numbers] = [new Names(), new Names(), new NumberReader(table, settings)];

  let [count, missing] = [0, 0];
  eachRow(table, plan, (cells, at) => {
    const number = numbers.read(cells[value], at);
    if (number === undefined) throw numbers.refuse(cells[value], at, used[2].name);
    rows[count] = rowIds.indexOf(cells[row]);
    cols[count] = colIds.indexOf(cells[col]);
    if (rowIds.list[rows[count]] === "" || colIds.list[cols[count]] === "") {
      throw badRow(
        table,
        at,
        ` has no id under ${quote(used[isBlank(cells[row]) ? 0 : 1].name)}; fill it in`,
      );
    }
    if (Number.isNaN(number)) missing++;
    else values[count++] = number;
  });
  numbers.finish();
  if (missing > 0) plan.notes.push(`rows without a value are left out: ${missing}`);

  return {
    rows: rows.slice(0, count),
    cols: cols.slice(0, count),
    values: values.slice(0, count),
    shape: [rowIds.list.length, colIds.list.length],
    rowIds: rowIds.list,
    colIds: colIds.list,
    columns: used.map(({ name }) => name),
    leftOut: present
      .filter((column) => !used.includes(column))
      .map(({ name }) => ({ name, reason: "not chosen" })),
    notes: [...plan.notes, ...rowIds.doubts(), ...colIds.doubts()],
    ...(table.delimiter && { delimiter: table.delimiter, decimal: numbers.mark ?? "." }),
  };
}

/**
 * The value is the column named like one, or else the first numeric one after the ids.
 * @param {Column[]} all
 */
function chooseColumns(all) {
  const isSpare = (/** @type {Column} */ { isIndex, name }) =>
    isIndex || isClockName(name) || /^(id|index)$/i.test(name);
  const essential = all.filter((column) => !isSpare(column));
  const columns = essential.length >= 3 ? essential : all;
  const named = columns.find(({ name, numeric }) => numeric && isValueName(name));
  const rest = columns.filter((column) => column !== named);
  const calledIds = rest.filter(({ name }) => isIdName(name));
  const ids = (calledIds.length >= 2 ? calledIds : rest).slice(0, 2);
  const value = named ?? rest.find((column) => column.numeric && !ids.includes(column));
  const found = `the columns are ${listed(all.map(({ name }) => name))}`;
  if (!value || ids.length < 2)
    throw badFile(`entries need a row id, a column id and a number, but ${found}`);

  const remedy = 'set columns to the row id, the column id and the value, or read a table with as: "samples"';
  for (const { name, sample } of ids) {
    const fraction = sample.find((cell) => /^-?\d*[.,]\d+(e[-+]?\d+)?$/i.test(tidy(cell)));
    if (fraction)
      throw badFile(`${quote(name)} holds ${quote(fraction)}, which is no id; ${remedy}`, {
        option: "columns",
      });
  }
  if (!named && columns.filter((column) => column.numeric && !ids.includes(column)).length > 2) {
    throw badFile(`several columns could be the value: ${found}; ${remedy}`, { option: "columns" });
  }
  return [...ids, value];
}
