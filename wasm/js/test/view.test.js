import { test } from "node:test";
import { view } from "riemopt";
import { assertClose, assertRefused, diagonal } from "./support.js";

test("2×2 matrices go to the disk and back", async () => {
  const matrices = [
    diagonal(9, 1),
    [
      [2, 1],
      [1, 2],
    ],
  ];
  const points = await view.toDisk(matrices);
  assertClose(points, [0.5, 0, Math.log(9), 0, 2 - Math.sqrt(3), Math.log(3)], 1e-15);
  assertClose(await view.fromDisk(points), matrices, 1e-14);
  await assertRefused(view.fromDisk([[1, 1, 0]]), "not-positive-definite", /inside the unit disk/, {
    index: 0,
  });
  await assertRefused(view.toDisk(), "bad-shape");
});

test("one matrix's level sets are circles about it", async () => {
  const { data } = await view.levelSets([diagonal(1, 1)], diagonal(1, 1), [2]);
  assertClose(Math.hypot(data[14], data[15]), Math.tanh(0.5), 1e-9);
});

test("ellipsoids, the arithmetic mean and tangents", async () => {
  const { axes, logVolumes } = await view.ellipsoids([diagonal(4, 9)]);
  assertClose({ data: axes.data.map(Math.abs) }, [0, 3, 2, 0], 1e-15);
  assertClose(logVolumes, Math.log(6), 1e-15);
  assertClose(await view.arithmeticMean([diagonal(1, 4), diagonal(3, 2)]), diagonal(2, 3), 0);
  assertClose(await view.tangents([diagonal(2 * Math.E, 0)], diagonal(2, 0), { rank: 1 }), 1, 1e-15);
});

test("a film keeps its orientation from call to call", async () => {
  const fit = { components: [[1, 0, 0]], mean: [1, 1, 1], scale: [2, 1, 1] };
  const bases = [[[-0.6], [-0.8], [0]]];
  const film = await view.follow(bases, fit, [[3, 2, 9]]);
  assertClose(film.angles, Math.acos(0.6), 1e-15);
  assertClose(film.scores, 1.4, 1e-15);
  assertClose((await view.follow(bases, fit, [[3, 2, 9]], { previous: bases[0] })).scores, -1.4, 1e-15);
  await assertRefused(view.follow(bases, undefined, [[3, 2, 9]]), "bad-shape");
});

test("planes are points of a sphere, with a cost", async () => {
  assertClose(await view.toSphere([await view.fromSphere([0, 3, 4], { rank: 2 })]), [0, 0.6, 0.8], 1e-15);
  const { data } = await view.sphereCosts(
    [
      [0, 0, 2],
      [0, 0, -2],
    ],
    { rank: 2 },
  );
  assertClose([data[0], data[45 * 181]], [4, 0], 1e-15);
  await assertRefused(view.sphereCosts([[0, 0, 2]]), "bad-option", /rank/);
});
