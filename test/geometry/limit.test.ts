import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gap } from "../../src/geometry/distance.ts";
import type { Point } from "../../src/geometry/point.ts";
import { disc, grown, polygon, type Shape, segment } from "../../src/geometry/shape.ts";
import { lineOfSight, neverCrosses, staysIn } from "../../src/geometry/sight.ts";
import { along, edgeOf, signedDistance } from "./brute.ts";
import { box, forAll, points, scenesOf, some } from "./scenes.ts";

const eye = segment([2, 1], [3, 1]);
const wedge = polygon(points(2, 1, 3, 1, 33, 31, -28, 31));

describe("a limited line of sight", () => {
  it("must end in the region, though a shorter line is clear", () => {
    const target = disc([8, 5], 1);
    const sight = lineOfSight(eye, target, [], [staysIn(wedge, target)]);
    expect(sight).toEqual({ line: [expect.anything(), [expect.closeTo(7, 6), expect.closeTo(5, 6)]] });
  });

  it("may enter a shape but not leave it", () => {
    const bay = polygon(points(-9, 3, 12, 3, 12, 9, -9, 9, -9, 7, 11, 7, 11, 5, -9, 5));
    const [near, far] = [disc([2, 4], 0.5), disc([2, 8], 0.5)];
    expect(lineOfSight(eye, near, [], [neverCrosses(bay, near)])).toHaveProperty("line");
    expect(lineOfSight(eye, far, [], [neverCrosses(bay, far)])).toEqual({ blockedBy: [] });
  });

  it("finds the one corner of a target that stands in the shape", () => {
    const target = box(0, 6, 8, 7);
    const ridge = polygon(points(-9, 3, 12, 3, 12, 7.5, 7, 6, 6, 5, -9, 5));
    expect(lineOfSight(eye, target, [], [neverCrosses(ridge, target)])).toHaveProperty("line");
  });

  /** With a `margin`, a line must be that far from failing. A negative one forgives that much. */
  function isLegal([start, end]: readonly [Point, Point], blockers: Shape[], hill: Shape, margin: number): boolean {
    if (signedDistance(wedge, end) > -margin) return false;
    if (margin > 0 && Math.abs(signedDistance(hill, end)) <= margin) return false;
    let hasEntered = false;
    return along(start, end, 0.03).every((point) => {
      const height = signedDistance(hill, point);
      if (hasEntered && height > Math.abs(margin)) return false;
      hasEntered ||= height < margin;
      return blockers.every((it) => signedDistance(it, point) > margin);
    });
  }

  it("gives only legal lines, and misses none that sampling finds", () => {
    const scenes = scenesOf(({ base, terrain, place }) => fc.tuple(base(place(4, 8)), some(terrain, 0, 3), terrain));
    forAll(scenes, 120, ([target, blockers, outline]) => {
      const hill = grown(outline, -outline.radius);
      fc.pre(hill.points.length > 2 && gap(hill, eye) > 0);
      const sight = lineOfSight(eye, target, blockers, [staysIn(wedge, target), neverCrosses(hill, target)]);
      if ("line" in sight) {
        expect(isLegal(sight.line, blockers, hill, -1e-5)).toBe(true);
        return;
      }
      const ends = edgeOf(target, 0.2);
      const isOpen = along([2, 1], [3, 1], 0.34).some((a) => ends.some((b) => isLegal([a, b], blockers, hill, 0.02)));
      expect(isOpen).toBe(false);
    });
  });
});
