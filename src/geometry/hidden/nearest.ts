import { chord } from "../convex/chord.ts";
import { crossings } from "../convex/crossings.ts";
import { passesNear } from "../convex/separation.ts";
import { circleAt, hands, tangent } from "../convex/tangent.ts";
import { contains } from "../distance.ts";
import { rounding, tolerance } from "../length.ts";
import { ahead, cross, dot, type Point, plus, towards } from "../point.ts";
import { grown, partsOf, type Shape } from "../shape.ts";
import { isClear } from "../sight/clear.ts";
import type { Obstacle } from "./obstacle.ts";

const origin: Point = [0, 0];

/**
 * Whether, from every point of a convex eye, the nearest point of a disc is hidden. All those lines are spokes of the
 * disc, and the answer only changes where a spoke passes a corner, so trying those and one between each two is exact.
 */
export function hidesNearest(eye: Shape, target: Shape, obstacles: readonly Obstacle[]): boolean {
  const { centre, radius } = target;
  const width = Math.max(eye.reach, radius) + tolerance;
  const near = obstacles.filter(({ shape }) => passesNear(eye.centre, centre, shape, width));
  if (near.length === 0) return false;
  // A tangent must not miss the eye by rounding.
  const swollen = grown(eye, rounding);

  const isSeenAlong = (spoke: Point): boolean => {
    const stretch = chord(swollen, centre, spoke);
    if (!stretch || stretch[1] < 0) return false;
    // An obstacle that only touches the disc does not hold its edge.
    const justInside = ahead(centre, spoke, radius - 10 * tolerance);
    const parts: Shape[] = [];
    for (const { shape, hides } of near) {
      if (!contains(shape, justInside)) parts.push(...(hides === "inside" ? [] : partsOf(shape)));
      else if (hides !== "behind") return false;
    }
    return isClear(ahead(centre, spoke, Math.max(radius, stretch[0])), ahead(centre, spoke, radius), parts);
  };

  const axis = towards(centre, eye.centre);
  if (isSeenAlong(axis)) return false;
  const corners = [eye, ...near.flatMap(({ shape }) => partsOf(shape))].flatMap((part) => [
    ...part.points.map((point) => circleAt(point, part.radius)),
    ...(part === eye ? [] : [...crossings(part, target), ...crossings(part, eye)]).map((point) => circleAt(point, 0)),
  ]);
  const hub = circleAt(centre, 0);
  const spokes = corners
    .flatMap((corner) => (corner.radius > 0 ? hands : [1 as const]).map((hand) => tangent(hub, 1, corner, hand)))
    .filter((spoke) => spoke !== undefined)
    .filter((spoke) => (chord(swollen, centre, spoke)?.[1] ?? -1) >= 0)
    .map((spoke) => ({ spoke, angle: Math.atan2(cross(axis, spoke), dot(axis, spoke)) }))
    .sort((a, b) => a.angle - b.angle)
    .map(({ spoke }) => spoke);
  return !spokes.some(
    (spoke, i) => isSeenAlong(spoke) || (i > 0 && isSeenAlong(towards(origin, plus(spoke, spokes[i - 1]!)))),
  );
}
