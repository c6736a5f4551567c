// What is timed. `data` names a file of the reference data, or says what peers.py generates.

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {{ file: string } | { wishart: number[] } | { table: number[] }} data
 * @property {{ rank?: number, solver?: string }} options a rank means PCA
 * @property {string[]} peers
 */

/** @type {(name: string, data: Case["data"], options?: Case["options"]) => Case} */
const centroid = (name, data, options = {}) => ({ name, data, options, peers: ["pyRiemann"] });
/** @type {(file: string) => Case} */
const recorded = (file) => centroid(file, { file });
/** @type {(n: number, d: number) => Case} */
const wishart = (n, d) => centroid(`Wishart ${n}×${d}×${d}`, { wishart: [n, d] });
/** @type {(n: number, d: number, rank: number, ...peers: string[]) => Case} */
const pca = (n, d, rank, ...peers) => ({
  name: `PCA (${n}, ${d}, ${rank})`,
  data: { table: [n, d] },
  options: { rank },
  peers: ["scikit-learn", ...peers],
});

export const CASES = [
  recorded("spd_paper_d10"),
  centroid("spd_paper_d10, srg+", { file: "spd_paper_d10" }, { solver: "srg+" }),
  recorded("spd_paper_d3"),
  recorded("spd_eeg8"),
  recorded("spd_eeg8_large"),
  wishart(10000, 10),
  wishart(1000, 32),
  recorded("spd_eeg64"),
  pca(10000, 100, 10, "ml-pca"),
  pca(10000, 200, 10, "ml-pca"),
  pca(50000, 200, 10, "ml-pca"),
  pca(10000, 2000, 10),
  // Sizes that nothing was tuned to.
  wishart(37, 5),
  wishart(3001, 19),
  wishart(41, 101),
  pca(301, 17, 3, "ml-pca"),
  pca(3001, 777, 31),
  pca(201, 20001, 5),
];
