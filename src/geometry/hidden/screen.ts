import { merged, type Stretch } from "../convex/chord.ts";
import { type Inches, tolerance } from "../length.ts";
import { apart, beyond, leftOf, type Point, towards } from "../point.ts";
import { partsOf, type Shape } from "../shape.ts";
import type { Obstacle } from "./obstacle.ts";

/** Coordinates in which a side runs along the x axis from 0 to its length, and is seen from above. */
export interface Axes {
  readonly length: Inches;
  place(point: Point): Point;
}

/** As much of a convex obstacle as stands above the side's line. */
export interface Screen {
  /** An anticlockwise ring, or the centre of a disc. */
  readonly points: readonly Point[];
  readonly radius: Inches;
  /** Where it meets the side's line. */
  readonly foot: Stretch | undefined;
  /** The stretch of the side that it can hide. */
  readonly window: Stretch;
}

export function axesOf([start, end]: readonly [Point, Point]): Axes {
  const along = towards(start, end);
  const up = leftOf(along);
  return {
    length: apart(start, end),
    place(point) {
      const y = beyond(point, start, up);
      return [beyond(point, start, along), Math.abs(y) <= tolerance ? 0 : y];
    },
  };
}

/** The stretches of the side that are hidden from everywhere, and the screens that may hide more. */
export function screensOf(axes: Axes, obstacles: readonly Obstacle[]): { inside: Stretch[]; screens: Screen[] } {
  const inside: Stretch[] = [];
  const screens: Screen[] = [];
  for (const { shape, hides } of obstacles) {
    const cuts = partsOf(shape).map((part) => cut(axes, part));
    // An obstacle that is flush with the side holds it only from below.
    const held = cuts.flatMap(({ foot, isBelow }) => (foot && isBelow ? [clamped(foot, [0, axes.length])] : []));
    if (hides !== "behind") inside.push(...held);
    if (hides === "inside") continue;
    const windows = gapsBetween(hides === "behind" ? held : [], axes.length);
    for (const { points, radius, foot, isAbove } of cuts) {
      if (isAbove) for (const window of windows) screens.push({ points, radius, foot, window });
    }
  }
  return { inside, screens };
}

interface Cut extends Omit<Screen, "window"> {
  readonly isAbove: boolean;
  readonly isBelow: boolean;
}

export function cut(axes: Axes, part: Shape): Cut {
  const ring = part.points.map(axes.place);
  const { radius } = part;
  if (ring.length === 1) {
    const [x, y] = ring[0]!;
    const half = Math.sqrt(radius * radius - y * y);
    const [isAbove, isBelow] = [y + radius > tolerance, y - radius < -tolerance];
    return { points: ring, radius, foot: isAbove && isBelow ? [x - half, x + half] : undefined, isAbove, isBelow };
  }
  const points: Point[] = [];
  for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
    const [a, b] = [ring[j]!, ring[i]!];
    if (a[1] * b[1] < 0) points.push([a[0] + ((b[0] - a[0]) * a[1]) / (a[1] - b[1]), 0]);
    if (b[1] >= 0) points.push(b);
  }
  const feet = points.filter((point) => point[1] === 0).map((point) => point[0]);
  return {
    points,
    radius,
    foot: feet.length > 0 ? [Math.min(...feet), Math.max(...feet)] : undefined,
    isAbove: feet.length < points.length,
    isBelow: ring.some((point) => point[1] < 0),
  };
}

export const clamped = (stretch: Stretch, window: Stretch): Stretch => [
  Math.min(Math.max(stretch[0], window[0]), window[1]),
  Math.min(Math.max(stretch[1], window[0]), window[1]),
];

/** The length that some stretches cover together. One that ends before it starts is empty. */
export function lengthOf(stretches: readonly Stretch[]): Inches {
  let length = 0;
  let reached = -Infinity;
  for (const stretch of stretches.filter((it) => it[1] > it[0]).sort((a, b) => a[0] - b[0])) {
    if (stretch[1] <= reached) continue;
    length += stretch[1] - Math.max(stretch[0], reached);
    reached = stretch[1];
  }
  return length;
}

function gapsBetween(stretches: Stretch[], length: Inches): Stretch[] {
  const gaps: Stretch[] = [];
  let from = 0;
  for (const [enter, leave] of merged(stretches, 0)) {
    if (enter > from) gaps.push([from, enter]);
    from = leave;
  }
  if (from < length) gaps.push([from, length]);
  return gaps;
}
