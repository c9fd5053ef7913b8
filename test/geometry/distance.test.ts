import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { closestPoints, contains, crosses, gap, isWhollyInside, overlaps } from "../../src/geometry/distance.ts";
import { apart, type Point } from "../../src/geometry/point.ts";
import { disc, grown, polygon, rectangle, type Shape, segment } from "../../src/geometry/shape.ts";
import { along, edgeOf, signedDistance } from "./brute.ts";
import { box, carried, carry, forAll, motions, points, scenesOf } from "./scenes.ts";

const cup = polygon(points(0, 0, 6, 0, 6, 6, 4, 6, 4, 2, 2, 2, 2, 6, 0, 6));
const distances = (shape: Shape, samples: Point[]): number[] => samples.map((point) => signedDistance(shape, point));

describe("distance", () => {
  it("measures edge to edge", () => {
    expect(gap(disc([0, 0], 1), disc([3, 4], 2))).toBe(2);
    expect(gap(box(0, 0, 1, 1), box(4, 5, 6, 6))).toBe(5);
    expect(gap(disc([3, 5], 0.25), cup)).toBe(0.75);
    expect(gap(disc([1, 1], 0.25), cup)).toBe(0);
    expect(gap(segment([0, 0], [1, 0]), segment([3, 0], [4, 0]))).toBe(2);
  });

  it("tells touching from overlapping", () => {
    expect(overlaps(box(0, 0, 1, 1), box(0, 0, 1, 1))).toBe(true);
    expect(overlaps(box(0, 0, 1, 1), box(1, 0, 2, 1))).toBe(false);
    expect(overlaps(rectangle([0, 0], 1, 9, 0), rectangle([0, 0], 1, 9, 90))).toBe(true);
    expect(overlaps(box(2, 2, 4, 9), cup)).toBe(false);
    expect(overlaps(disc([3, 3], 1.00001), cup)).toBe(true);
  });

  it("joins parallel edges in the middle of where they face", () => {
    expect(closestPoints(box(0, 0, 4, 1), box(2, 3, 9, 4))).toEqual(points(3, 1, 3, 3));
  });

  it("lets no line slip through the inside of concave terrain", () => {
    expect(crosses([-1, -1], [3, 3], cup)).toBe(true);
    expect(crosses([7, -1], [3, 3], cup)).toBe(true);
    expect(crosses([2, 2], [2, 9], cup)).toBe(false);
  });

  it("keeps a shape that spans a bay or a hole from being wholly inside", () => {
    expect(isWhollyInside(disc([1, 5], 1), cup)).toBe(true);
    expect(isWhollyInside(cup, cup)).toBe(true);
    expect(isWhollyInside(box(1, 1, 5, 5), cup)).toBe(false);
    const ring = grown(polygon(points(0, 0, 9, 0, 9, 9, 5, 9, 5, 7, 7, 7, 7, 2, 2, 2, 2, 7, 4, 7, 4, 9, 0, 9)), 1);
    expect(isWhollyInside(box(1, 1, 8, 8), ring)).toBe(false);
  });

  const pairs = scenesOf(({ terrain, convex, place }) =>
    fc.record({ a: fc.oneof(convex(), terrain), b: terrain, from: place(), to: place(), motion: motions }),
  );

  it("agrees with points sampled along the edges", () => {
    forAll(pairs, 500, ({ a, b, from, to }) => {
      const ofA = distances(b, edgeOf(a, 0.05));
      const least = Math.min(...ofA, ...distances(a, edgeOf(b, 0.05)));
      expect(gap(a, b)).toBeLessThan(Math.max(0, least) + 1e-9);
      expect(gap(a, b)).toBeGreaterThan(least - 0.05);
      if (Math.abs(least) > 0.05) expect(overlaps(a, b)).toBe(least < 0);
      const [p, q] = closestPoints(a, b);
      expect(apart(p, q)).toBeCloseTo(gap(a, b), 5);
      expect(Math.max(signedDistance(a, p), signedDistance(b, q))).toBeLessThan(1e-6);
      expect(contains(b, from)).toBe(signedDistance(b, from) <= 1e-6);
      const depth = Math.min(...distances(b, along(from, to, 0.01)));
      if (Math.abs(depth) > 0.01) expect(crosses(from, to, b)).toBe(depth < 0);
    });
  });

  it("finds a base wholly inside when its whole edge is", () => {
    const scenes = scenesOf(({ base, place }) => fc.tuple(base(place(0.5, 3)), fc.constantFrom(0, 0.5), motions));
    forAll(scenes, 500, ([base, radius, motion]) => {
      const terrain = grown(cup, radius);
      const outside = Math.max(
        ...distances(terrain, edgeOf(base, 0.02)),
        -Math.min(...distances(base, edgeOf(terrain, 0.5))),
      );
      if (outside > 1e-5 || outside < 1e-9) expect(isWhollyInside(base, terrain)).toBe(outside < 1e-9);
      expect(isWhollyInside(carried(motion, base), carried(motion, terrain))).toBe(isWhollyInside(base, terrain));
    });
  });

  it("is the same when the scene is turned, moved or mirrored", () => {
    forAll(pairs, 1500, ({ a, b, from, to, motion }) => {
      const [c, d] = [carried(motion, a), carried(motion, b)];
      expect(gap(c, d)).toBeCloseTo(gap(a, b), 9);
      expect(overlaps(d, c)).toBe(overlaps(a, b));
      expect(crosses(carry(motion, from), carry(motion, to), d)).toBe(crosses(from, to, b));
      if (a.pieces || b.pieces || gap(a, b) === 0) return;
      expect(apart(closestPoints(c, d)[0], carry(motion, closestPoints(a, b)[0]))).toBeLessThan(1e-6);
    });
  });
});
