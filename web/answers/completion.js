// The answer for a table with gaps: how far each column's filled-in values can be trusted.

import { count, number, some } from "../format.js";
import { columnErrors } from "../views/column-errors.js";
import { rangesOf, savedBasis } from "../views/tables.js";
import { panel } from "../views/view.js";
import { namesOr } from "./explanation.js";

/** @import { CompleteResult } from "riemopt" */

/** The ridge that `complete` reports when no direction helped. */
const NO_DIRECTION = 1e12;

/** @type {import("../scenes/index.js").Scene["explain"]} */
export function explainCompletion(fit, { outlierRows }, { shape: [, d] }) {
  /** @type {CompleteResult} */
  const answer = fit;
  const { point, rank = point.shape[1], ridge, scale, rowIds, meanColumns = [] } = answer;
  const { rows, cols } = answer.outliers ?? { rows: [], cols: [] };
  const names = namesOr(answer.columns ?? answer.colIds, d);
  const [errors, baselines] = [answer.columnErrors?.data, answer.meanErrors?.data];
  const byMean = new Set(meanColumns);
  const tested = names
    .map((name, j) => ({
      name,
      error: Number(errors?.[j]),
      baseline: Number(baselines?.[j]),
      byMean: byMean.has(j),
    }))
    .filter(({ error, baseline }) => error >= 0 && baseline >= 0);
  const better = tested.filter((column) => !column.byMean && column.error < column.baseline).length;

  const listings = [
    {
      title: "Every column’s error",
      header: ["Column", "Error", "Mean’s error", "Filled from"],
      length: errors && baselines ? d : 0,
      rowAt: (/** @type {number} */ j) => [
        names[j],
        number(Number(errors?.[j])),
        number(Number(baselines?.[j])),
        byMean.has(j) ? "its mean" : "the fit",
      ],
    },
    {
      title: `Outliers (${count(rows.length)})`,
      header: [rowIds ? "Row" : "Row, counting from 0", "Column"],
      length: rows.length,
      rowAt: (/** @type {number} */ e) => [
        String(rowIds?.[rows[e]] ?? outlierRows?.[e] ?? rows[e]),
        names[cols[e]],
      ],
    },
  ];
  return {
    sentences: [
      ridge >= NO_DIRECTION
        ? "No pattern among the columns helped, so the gaps are filled with means."
        : `The gaps are filled from ${rank === 1 ? "one pattern" : `${rank} patterns`} among the columns.`,
      tested.length > 0
        ? `On entries hidden from the fit, that beats the column’s mean in ${count(better)} of ${count(tested.length)} columns${tested.length < d ? `; ${count(d - tested.length)} more had none hidden` : ""}.`
        : "",
      scale
        ? "The columns were standardised for the fit; errors and filled values are in their own units."
        : "The columns were not standardised.",
      meanColumns.length > 0
        ? `Filled with the column’s mean, as the others do not predict it: ${some(meanColumns.map((j) => names[j]))}.`
        : "",
      rows.length > 0
        ? `The fit left out ${rows.length === 1 ? "one outlier, which stays" : `${count(rows.length)} outliers, which stay`} in the table.`
        : "",
    ],
    panels: [
      tested.length > 0
        ? panel(columnErrors, { columns: tested })
        : panel(savedBasis, { table: point, ranges: rangesOf(point, false) }),
    ],
    listings,
  };
}
