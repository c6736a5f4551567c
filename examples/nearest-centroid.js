import { centroid, distance } from "riemopt";

/**
 * Labels each test matrix as the class whose Riemannian mean is nearest (pyRiemann's MDM).
 * @template Label
 * @param {import("riemopt").NestedInput[]} training d×d matrices
 * @param {Label[]} labels one for each of them
 * @param {import("riemopt").ArrayInput} test n×d×d
 */
export async function nearestCentroid(training, labels, test) {
  const classes = [...new Set(labels)];
  const members = classes.map((label) => training.filter((_, i) => labels[i] === label));
  const means = await Promise.all(members.map((matrices) => centroid(matrices)));
  const toMeans = await Promise.all(means.map((mean) => distance(test, mean.point)));
  return Array.from(toMeans[0].data, (_, i) => {
    const distances = toMeans.map(({ data }) => data[i]);
    return classes[distances.indexOf(Math.min(...distances))];
  });
}
