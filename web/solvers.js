// The solvers that can race. Each one's colour is the style sheet's variable `--solver-<colour>`.

/**
 * @typedef {object} Solver
 * @property {import("riemopt").SolverName} id
 * @property {string} name
 * @property {string} colour
 * @property {string} help
 * @property {string[]} options The settings that it reads, besides those that every solver does.
 */

const LOOPED = ["step", "batch", "innerSteps"];

/** @type {Solver[]} */
export const SOLVERS = [
  {
    id: "sgd",
    name: "R-SGD",
    colour: "sgd",
    help: "Stochastic gradient descent",
    options: ["step", "batch"],
  },
  { id: "svrg", name: "R-SVRG", colour: "svrg", help: "Corrects each batch at an anchor", options: LOOPED },
  {
    id: "srg",
    name: "R-SRG",
    colour: "srg",
    help: "Corrects each batch at the last iterate",
    options: LOOPED,
  },
  {
    id: "srg+",
    name: "R-SRG+",
    colour: "srg-plus",
    help: "R-SRG that leaves a loop early",
    options: [...LOOPED, "threshold"],
  },
  { id: "sd", name: "R-SD", colour: "sd", help: "Steepest descent on all the data", options: [] },
  { id: "cg", name: "R-CG", colour: "cg", help: "Conjugate gradients on all the data", options: [] },
  { id: "lbfgs", name: "L-BFGS", colour: "lbfgs", help: "Quasi-Newton on all the data", options: [] },
  { id: "auto", name: "Auto", colour: "auto", help: "The library’s default method", options: [] },
];
