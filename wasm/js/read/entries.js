// The known cells of a table, from rows of id, id, value.

import { checkedCount } from "../arrays.js";
import { Evidence } from "./evidence.js";
import { badFile, badRow, listed, quote } from "./faults.js";
import { isClockName, isIdName, isValueName } from "./hints.js";
import { Names, tidy } from "./names.js";
import { isBlank, NumberReader } from "./numbers.js";
import { eachRow, findColumn } from "./outline.js";
import { givenRoles } from "./roles.js";
import { summarise } from "./totals.js";

/**
 * @import { Column, Outline } from "./outline.js"
 * @import { ReadEntries, ReadSettings, Role, Table } from "./types.js"
 */

/**
 * @param {Table} table
 * @param {Outline} plan
 * @param {ReadSettings} settings
 * @returns {Omit<ReadEntries, "format">}
 */
export function readEntries(table, plan, settings) {
  const present = plan.columns.slice(0, plan.present);
  const used =
    settings.columns?.map((wanted) => findColumn(plan.columns, wanted)) ?? chooseByRole(present, settings);
  const [row, col, value] = used.map(({ index }) => index);
  const most = table.mostRows(plan.start, plan.needed);
  checkedCount([most, 3], "the entries");
  const [rows, cols, values] = [new Int32Array(most), new Int32Array(most), new Float64Array(most)];
  const [rowIds, colIds, numbers] = [
    new Names(),
    new Names(),
    new NumberReader(table, settings, plan.body, [value]),
  ];

  let [count, missing] = [0, 0];
  /** @type {Parameters<typeof eachRow>[2]} */
  const visit = (cells, at) => {
    const number = numbers.read(cells[value], at, 0);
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
  };
  const notes = eachRow(table, plan, visit, (column) =>
    summarise(column === used[2] ? { count, at: (k) => values[k] } : undefined),
  );
  numbers.finish();
  if (missing > 0) notes.push(`rows without a value are left out: ${missing}`);

  return {
    kind: "entries",
    fileColumns: present.map((column) => ({ name: column.name, ...roleOf(column, used) })),
    preview: plan.preview.map((cells) => cells.slice(0, present.length)),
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
    notes: [...plan.notes, ...notes, ...rowIds.doubts(), ...colIds.doubts()],
    ...(table.delimiter && { delimiter: table.delimiter, decimal: numbers.mark ?? "." }),
  };
}

/**
 * @param {Column} column
 * @param {Column[]} used
 * @returns {{ role: Role, why: string }}
 */
function roleOf(column, used) {
  const place = used.indexOf(column);
  if (place === 2) return { role: "measurement", why: "the entry's value" };
  if (place >= 0) return { role: "id", why: `the entry's ${place === 0 ? "row" : "column"}` };
  return {
    role: isClock(column) ? "clock" : column.numeric ? "auxiliary" : "text",
    why: "not part of an entry",
  };
}

/** @param {Column} column */
function isClock(column) {
  const evidence = new Evidence(column);
  return isClockName(column.name) || (column.numeric ? evidence.unixScale > 0 : evidence.dates);
}

/**
 * The columns that `roles` and `ids` make the ids and the value, and the rest to choose from.
 * @param {Column[]} all
 * @param {ReadSettings} settings
 */
function chooseByRole(all, { roles, ids }) {
  const verdicts = givenRoles(all, { as: "entries", roles, ids });
  const given = (/** @type {Role} */ role) =>
    all.filter((_, j) => verdicts[j].given && verdicts[j].role === role);
  const [keys, [value]] = [given("id"), given("measurement")];
  const free = all.filter((_, j) => !verdicts[j].given);
  return chooseColumns(
    all.filter((column) => free.includes(column) || keys.includes(column) || column === value),
    keys,
    value,
  );
}

/**
 * The value is the column named like one, or else the first numeric one after the ids.
 * @param {Column[]} all
 * @param {Column[]} keys those that were given as ids
 * @param {Column} [given] the one that was given as the value
 */
function chooseColumns(all, keys, given) {
  const isSpare = (/** @type {Column} */ column) =>
    column.isIndex || isClock(column) || /^(id|index)$/i.test(column.name);
  const essential = all.filter((column) => keys.includes(column) || column === given || !isSpare(column));
  const columns = essential.length >= 3 ? essential : all;
  const named =
    given ?? columns.find((column) => column.numeric && isValueName(column.name) && !keys.includes(column));
  const rest = columns.filter((column) => column !== named);
  const calledIds = rest.filter(({ name }) => isIdName(name));
  const likely = [...new Set([...keys, ...(calledIds.length >= 2 ? calledIds : rest)])].slice(0, 2);
  const ids = keys.length >= 2 ? likely : rest.filter((column) => likely.includes(column));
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
