import type { Inches } from "./length.ts";
import { type Point, turn } from "./point.ts";

/** Where the point of edge ab nearest to `point` lies: 0 at a, 1 at b. */
function share(point: Point, a: Point, b: Point): number {
  const x = b[0] - a[0];
  const y = b[1] - a[1];
  const along = (point[0] - a[0]) * x + (point[1] - a[1]) * y;
  return along <= 0 ? 0 : Math.min(1, along / (x * x + y * y));
}

export function nearestOnEdge(point: Point, a: Point, b: Point): Point {
  const t = share(point, a, b);
  return [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
}

export function distanceToEdge(point: Point, a: Point, b: Point): Inches {
  const t = share(point, a, b);
  const x = a[0] + (b[0] - a[0]) * t - point[0];
  const y = a[1] + (b[1] - a[1]) * t - point[1];
  return Math.sqrt(x * x + y * y);
}

/** The distance to the nearest edge of a closed ring, from inside or outside. */
export function distanceToRing(point: Point, ring: readonly Point[]): Inches {
  let least = Infinity;
  for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
    least = Math.min(least, distanceToEdge(point, ring[j]!, ring[i]!));
  }
  return least;
}

/** Where ab and cd cross, each passing strictly between the ends of the other. */
export function edgeCrossing(a: Point, b: Point, c: Point, d: Point): Point | undefined {
  if (turn(a, b, c) * turn(a, b, d) >= 0) return undefined;
  const before = turn(c, d, a);
  const after = turn(c, d, b);
  if (before * after >= 0) return undefined;
  const t = before / (before - after);
  return [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
}

/** A point on the ring itself may go either way. */
export function isInRing(point: Point, ring: readonly Point[]): boolean {
  let inside = false;
  for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
    const a = ring[j]!;
    const b = ring[i]!;
    const rises = b[1] > point[1];
    if (a[1] > point[1] !== rises && turn(a, b, point) > 0 === rises) inside = !inside;
  }
  return inside;
}
