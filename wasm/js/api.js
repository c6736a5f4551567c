// Everything public, for both entry points.

export * from "./centroid.js";
export * from "./complete.js";
export * from "./covariances.js";
export { RiemoptError } from "./error.js";
export { isFormula } from "./formulae.js";
export * from "./generate.js";
export * from "./geometry.js";
export * from "./minimize.js";
export * from "./options_gen.js";
export * from "./pca.js";
export * from "./read.js";
export * from "./types.js";
export * from "./variables-types.js";
export * as view from "./view.js";
