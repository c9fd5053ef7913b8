import { isNear, passesNear, separation } from "./convex/separation.ts";
import { type Inches, tolerance } from "./length.ts";
import type { Point } from "./point.ts";
import { partsOf, type Shape, segment } from "./shape.ts";

export { closestPoints } from "./closest.ts";
export { contains, isWhollyInside } from "./inside.ts";

/** Edge to edge; 0 if they touch or overlap. */
export function gap(a: Shape, b: Shape): Inches {
  const least = a.pieces || b.pieces ? leastOfParts(a, b) : separation(a, b);
  return least > tolerance ? least : 0;
}

function leastOfParts(a: Shape, b: Shape): Inches {
  let least = Infinity;
  for (const p of partsOf(a)) {
    for (const q of partsOf(b)) if (isNear(p, q, least)) least = Math.min(least, separation(p, q, least));
  }
  return least;
}

/** Shapes that only touch do not overlap. */
export function overlaps(a: Shape, b: Shape): boolean {
  if (!isNear(a, b, -tolerance)) return false;
  if (a.pieces) return partsOf(a, b).some((part) => overlaps(part, b));
  if (b.pieces) return partsOf(b, a).some((part) => overlaps(a, part));
  return separation(a, b, -tolerance) < -tolerance;
}

/** Whether the segment goes through the shape's inside. Grazing does not count. */
export const crosses = (from: Point, to: Point, shape: Shape): boolean =>
  passesNear(from, to, shape, -tolerance) && overlaps(segment(from, to), shape);
