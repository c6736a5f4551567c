// Everything public, for both entry points.

export * from "./centroid.js";
export { RiemoptError } from "./error.js";
export * from "./generate.js";
export * from "./geometry.js";
export * from "./minimize.js";
export * from "./pca.js";
export * from "./types.js";
export * as view from "./view.js";
