import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { crosses, gap } from "../../src/geometry/distance.ts";
import { apart } from "../../src/geometry/point.ts";
import { disc, grown, polygon, type Shape } from "../../src/geometry/shape.ts";
import { lineOfSight } from "../../src/geometry/sight.ts";
import { along, edgeOf, signedDistance } from "./brute.ts";
import { box, carried, forAll, motions, points, scenesOf, some } from "./scenes.ts";

const [west, east] = [disc([0, 0], 1), disc([10, 0], 1)];

describe("lineOfSight", () => {
  it("gives the shortest line when it is clear", () => {
    expect(lineOfSight(west, east, [disc([5, 1], 0.5)])).toEqual({ line: points(1, 0, 9, 0) });
  });

  it("names only the blockers that stand between", () => {
    const blockers = [disc([5, 3], 1), box(4, -2, 5, 0.5), disc([13, 0], 1), box(6, -0.5, 7, 2)];
    expect(lineOfSight(west, east, blockers)).toEqual({ blockedBy: [1, 3] });
  });

  it("lets shapes that touch see each other", () => {
    expect(lineOfSight(west, disc([2, 0], 1), [box(-5, -5, 5, 5)])).toEqual({ line: points(1, 0, 1, 0) });
  });

  it.each<[string, boolean, Shape[]]>([
    ["a slit of a thousandth of an inch", true, [box(3, -5, 7, 0.3), box(3, 0.301, 7, 5)]],
    ["a seam", false, [box(3, -5, 7, 0.3), box(3, 0.3, 7, 5)]],
    ["bases that touch", false, [disc([5, 1], 1), disc([5, -1], 1)]],
    ["bases that nearly touch", true, [disc([5, 1.301], 1), disc([5, -0.7], 1)]],
    ["corners that touch", false, [box(3, -5, 5, 0), box(5, 0, 7, 5)]],
    ["a wall that it grazes", true, [box(4, -5, 5, 1)]],
    ["a wall that is just higher", false, [box(4, -5, 5, 1.0001)]],
    ["two walls that it grazes side by side", true, [box(4, -5, 5, 1), box(5, -5, 6, 1)]],
    ["a graze on each side", true, [box(2, -5, 3, 0.5), box(4, 0.5, 5, 5), box(6, -5, 7, 0.5)]],
    ["a concave wall", false, [polygon(points(3, 0, 7, -4, 5, 0, 7, 4))]],
    ["the bay that it stands in", true, [polygon(points(3, 2, -2, 2, -2, -2, 3, -2, 3, -3, -3, -3, -3, 3, 3, 3))]],
    ["a blocker that covers most of it", true, [box(-3, -5, 0.9, 5)]],
    ["a blocker that covers all of it", false, [box(-3, -5, 1.1, 5)]],
  ])("past %s, at any rotation: %s", (_, sees, blockers) => {
    expect("line" in lineOfSight(west, east, blockers)).toBe(sees);
    forAll(motions, 40, (motion) => {
      const others = blockers.map((blocker) => carried(motion, blocker));
      expect("line" in lineOfSight(carried(motion, west), carried(motion, east), others)).toBe(sees);
    });
  });

  const scenes = scenesOf(({ convex, terrain, place }) =>
    fc.tuple(convex(place(1, 5)), convex(place(6, 11)), some(terrain, 1, 4), motions),
  ).filter(([from, to]) => gap(from, to) > 0);

  it("gives only clear lines, and misses none that sampling finds", () => {
    forAll(scenes, 500, ([from, to, blockers]) => {
      const sight = lineOfSight(from, to, blockers);
      if ("line" in sight) {
        const [start, end] = sight.line;
        expect(Math.max(signedDistance(from, start), signedDistance(to, end))).toBeLessThan(1e-6);
        const depths = along(start, end, 0.02).flatMap((point) => blockers.map((it) => signedDistance(it, point)));
        expect(Math.min(...depths)).toBeGreaterThan(-2e-6);
        return;
      }
      // Growing the blockers a little closes their seams.
      const named = blockers.filter((_, i) => sight.blockedBy.includes(i)).map((it) => grown(it, 1e-5));
      const ends = edgeOf(to, 0.15);
      const isOpen = edgeOf(from, 0.15).some((a) => ends.some((b) => !named.some((it) => crosses(a, b, it))));
      expect(isOpen).toBe(false);
    });
  });

  it("is the same both ways, and when the scene is turned, moved or mirrored", () => {
    const summary = (sight: ReturnType<typeof lineOfSight>) => ("line" in sight ? apart(...sight.line) : sight);
    forAll(scenes, 1500, ([from, to, blockers, motion]) => {
      const plain = summary(lineOfSight(from, to, blockers));
      const others = blockers.map((blocker) => carried(motion, blocker));
      const turned = summary(lineOfSight(carried(motion, to), carried(motion, from), others));
      // Which of many clear lines is given can depend on how concave terrain was cut up.
      const length = blockers.some(({ pieces }) => pieces) ? expect.any(Number) : expect.closeTo(Number(plain), 2);
      expect(turned).toEqual(typeof plain === "number" ? length : plain);
    });
  });
});
