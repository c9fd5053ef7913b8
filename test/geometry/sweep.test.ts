import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gap, overlaps } from "../../src/geometry/distance.ts";
import { heading, times } from "../../src/geometry/point.ts";
import { disc, moved, polygon } from "../../src/geometry/shape.ts";
import { roomOnTable, sweep } from "../../src/geometry/sweep.ts";
import { box, carried, carry, forAll, motions, points, scenesOf, unshifted } from "./scenes.ts";

const cup = polygon(points(0, 0, 6, 0, 6, 6, 4, 6, 4, 2, 2, 2, 2, 6, 0, 6));

describe("sweep", () => {
  it("gives the touching distances, behind as well as ahead", () => {
    expect(sweep(disc([0, 0], 2), [1, 0], disc([10, 3], 3))).toEqual([[6, 14]]);
    expect(sweep(box(0, 0, 1, 1), [0, 1], box(0, -5, 3, -3))).toEqual([[-6, -3]]);
  });

  it("slides along an edge freely", () => {
    expect(sweep(box(0, 0, 1, 1), [1, 0], box(3, 1, 9, 2))).toEqual([]);
    expect(sweep(disc([3, 9], 1), [0, -1], cup)).toEqual([[6, 10]]);
  });

  it("leaves a place in a bay that fits exactly, and none in one that is too narrow", () => {
    expect(sweep(disc([-2, 4], 1), [1, 0], cup).flat()).toEqual([1, 5, 5, 9]);
    expect(sweep(disc([-2, 4], 1.5), [1, 0], cup)).toEqual([[0.5, 9.5]]);
  });

  it("measures the room to the table's edge", () => {
    expect(roomOnTable(disc([5, 5], 1), [0.6, -0.8], [20, 20])).toBe(5);
    expect(roomOnTable(box(0, 0, 2, 1), [1, -1e-16], [20, 20])).toBe(18);
    expect(roomOnTable(disc([1, 5], 1), [-1, 0], [20, 20])).toBe(0);
  });

  const scenes = scenesOf(({ convex, terrain, facing }) => fc.tuple(convex(), facing.map(heading), terrain, motions));

  it("agrees with stepping", () => {
    forAll(scenes, 500, ([base, direction, obstacle]) => {
      const stretches = sweep(base, direction, obstacle);
      const at = (t: number) => moved(base, times(direction, t));
      const steps = Array.from({ length: 300 }, (_, i) => i / 10 - 15.0123);
      const isIn = (t: number) => stretches.some(([enter, leave]) => enter < t && t < leave);
      expect(steps.filter((t) => overlaps(at(t), obstacle) !== isIn(t))).toEqual([]);
      for (const t of stretches.flat()) expect([gap(at(t), obstacle), overlaps(at(t), obstacle)]).toEqual([0, false]);
    });
  });

  it("is the same when the scene is turned, moved or mirrored", () => {
    forAll(scenes, 1500, ([base, direction, obstacle, motion]) => {
      const turned = sweep(carried(motion, base), carry(unshifted(motion), direction), carried(motion, obstacle));
      const plain = sweep(base, direction, obstacle);
      expect(turned.flat()).toEqual(plain.flat().map((t) => expect.closeTo(t, 6)));
    });
  });
});
