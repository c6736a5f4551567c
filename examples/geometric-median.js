import { centroid, distance, log, minimize } from "riemopt";

/**
 * The SPD matrix with the least mean distance to the given ones. Outliers barely move it.
 * @param {import("riemopt").ArrayInput} matrices n×d×d
 */
export async function geometricMedian(matrices) {
  const { point: mean } = await centroid(matrices);
  const size = mean.data.length;
  /** @type {import("riemopt").Problem} */
  const problem = {
    manifold: "spd",
    shape: mean.shape,
    async cost(point) {
      const { data } = await distance(matrices, point);
      return data.reduce((sum, length) => sum + length, 0) / data.length;
    },
    // Each matrix pulls along the geodesic to it, with unit force however far it is.
    async riemannianGradient(point) {
      const { data: lengths } = await distance(matrices, point);
      const { data: tangents } = await log(matrices, point, { form: "matrix" });
      const gradient = new Float64Array(size);
      for (const [i, length] of lengths.entries()) {
        for (let k = 0; k < size && length > 0; k++) {
          gradient[k] -= tangents[i * size + k] / length / lengths.length;
        }
      }
      return gradient;
    },
  };
  return minimize(problem, { start: mean });
}
