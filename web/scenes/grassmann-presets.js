// Examples of PCA, each of which teaches one thing.

/**
 * The PCA experiments of Kasai, Sato and Mishra, at their size, on generated data.
 * @param {number} n
 * @param {number} d
 * @returns {import("./index.js").Preset}
 */
const paper = (n, d) => ({
  title: `Paper’s size: n = ${n.toLocaleString("en-GB")}, d = ${d}, r = 10`,
  blurb: `Ten directions among ${d}, found ten samples at a time: a pass holds so many steps that most of the way is covered in the first few.`,
  settings: { n, d, r: 10, noise: 0.5, clusters: 5, batch: 10, maxPasses: 24 },
});

/** @type {import("./index.js").Preset[]} */
export const GRASSMANN_PRESETS = [
  {
    title: "A plane settles into a cloud",
    blurb:
      "A plane through the cloud is one point on the sphere, its normal; as that point runs downhill, the plane swings into place.",
    settings: { n: 400, r: 2, noise: 0.4, clusters: 3, step: 0.01, batch: 1, start: [-0.382, 0.569, 0.722] },
  },
  {
    title: "A line escapes a saddle",
    blurb:
      "Started almost at right angles to the best line, the solvers find nearly level ground, and linger before they slide away.",
    settings: { n: 400, r: 1, noise: 0.7, step: 0.01, batch: 2, start: [-0.196, 0.9, -0.39] },
  },
  {
    title: "Clusters come into focus",
    blurb:
      "Seen in a random subspace of 50 dimensions, five clusters are one blur; they part as the principal angles close.",
    settings: { n: 1000, d: 50, r: 4, noise: 0.7, clusters: 5, step: 0.02, batch: 5, maxPasses: 40 },
  },
  {
    title: "A narrow gap",
    blurb:
      "When the last direction kept is hardly stronger than the first one left out, one angle closes far more slowly than the rest.",
    settings: {
      n: 1000,
      d: 20,
      r: 5,
      noise: 1,
      clusters: 3,
      solvers: ["srg+", "sd", "cg", "lbfgs"],
      maxPasses: 60,
      follow: "srg+",
    },
  },
  paper(10_000, 100),
  paper(10_000, 200),
  paper(50_000, 200),
];
