// Examples of completion, each of which teaches one thing.

/** @type {import("./index.js").Preset[]} */
export const COMPLETION_PRESETS = [
  {
    title: "A skyline fills in",
    blurb:
      "Half the pixels are missing, but every row is a mix of a few patterns; as a solver finds them, the towers and the moon appear.",
    settings: { solvers: ["sgd", "srg+", "lbfgs"], follow: "srg+", batch: 5, maxPasses: 60 },
  },
  {
    title: "Fitting the noise",
    blurb:
      "With a high rank and no ridge, the error on known pixels keeps falling while that on hidden ones climbs; set the ridge to Auto and the speckle goes.",
    settings: { r: 16, ridge: 0, noise: 0.08, observed: 0.4, solvers: ["lbfgs"], maxPasses: 40 },
  },
  {
    title: "Too few patterns",
    blurb:
      "At rank 2 the towers all take one height and the moon smears, and no solver can help: raise the rank.",
    settings: { r: 2, solvers: ["srg+", "lbfgs"], follow: "srg+", batch: 5, maxPasses: 40 },
  },
];
