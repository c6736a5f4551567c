// Examples of the centroid, each of which teaches one thing.

/**
 * The centroid experiments of Kasai, Sato and Mishra, at their size and settings, on generated data.
 * @param {number} n
 * @returns {import("./index.js").Preset}
 */
const paper = (n) => ({
  title: `Paper’s size: n = ${n.toLocaleString("en-GB")}, d = 10`,
  blurb:
    "With the authors’ step, batch and threshold, R-SRG+ leaves each loop once it has nothing more to give, and so needs the fewest passes.",
  settings: { n, d: 10, spread: 0.8, condition: 10, step: 0.01, batch: 10, maxPasses: 24 },
});

/** @type {import("./index.js").Preset[]} */
export const SPD_PRESETS = [
  {
    title: "Four ways to average ellipses",
    blurb:
      "Four solvers race to the mean of 120 matrices, looking at one at a time: R-SGD never stops shaking, while the others cancel their own noise and home in.",
    settings: { n: 120, spread: 1.7, condition: 8, seed: 4, step: 0.025, batch: 1, maxPasses: 24 },
  },
  {
    title: "Why not just add them up?",
    blurb:
      "The arithmetic mean of these ellipses is swollen, larger than most of them; the centroid keeps their typical area.",
    settings: { n: 60, spread: 1.8, condition: 1, solvers: ["srg+"], step: 0.02, batch: 1 },
  },
  {
    title: "Leaving a loop early",
    blurb:
      "R-SRG spends most of a long loop standing still; R-SRG+ notices that its estimate has shrunk, leaves at each diamond, and takes a fresh gradient.",
    settings: {
      n: 300,
      spread: 0.8,
      solvers: ["srg", "srg+"],
      step: 0.05,
      batch: 4,
      innerSteps: 200,
      maxPasses: 40,
    },
  },
  {
    title: "A step too long",
    blurb:
      "With a long step, each sample’s noise throws the solvers about and progress is slow; set the step size to Auto and they calm down.",
    settings: {
      n: 200,
      spread: 1.2,
      solvers: ["sgd", "svrg", "srg"],
      step: 0.3,
      batch: 1,
      start: [-0.3, -0.4, 1],
      follow: "svrg",
    },
  },
  {
    title: "Whole passes or small batches",
    blurb:
      "A full-batch stride costs a whole pass, so R-SRG+ leads at first; but on so few samples it is caught up, and Newton’s method (Auto) beats them all.",
    settings: {
      n: 200,
      spread: 1.6,
      solvers: ["srg+", "sd", "cg", "lbfgs", "auto"],
      batch: 2,
      follow: "lbfgs",
    },
  },
  {
    title: "Diffusion tensors",
    blurb:
      "A 3 × 3 matrix is an ellipsoid, as in diffusion MRI, and the solvers move in six dimensions, of which the map shows two.",
    settings: { n: 300, d: 3, spread: 0.8, condition: 8, clusters: 3, step: 0.02, batch: 2 },
  },
  paper(5000),
  paper(10_000),
];
