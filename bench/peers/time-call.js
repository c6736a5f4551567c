/**
 * Times riemopt as users call it. It stands alone, so that a page can run it too.
 * @param {typeof import("riemopt")} riemopt
 * @param {import("riemopt").NDArray} data
 * @param {any} options
 */
export async function timeCall(riemopt, data, options) {
  const start = performance.now();
  const { point } = await (options.rank ? riemopt.pca : riemopt.centroid)(data, options);
  return { seconds: (performance.now() - start) / 1000, point: [...point.data] };
}
