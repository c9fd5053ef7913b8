import type { Stretch } from "../convex/chord.ts";
import { passesNear } from "../convex/separation.ts";
import { type Inches, rounding, tolerance } from "../length.ts";
import { middle, type Point } from "../point.ts";
import { partsOf, type Shape } from "../shape.ts";
import { changesAlong } from "./changes.ts";
import type { Obstacle } from "./obstacle.ts";
import { pathOf } from "./path.ts";
import { axesOf, clamped, cut, lengthOf, screensOf } from "./screen.ts";
import { shadowOf } from "./shadow.ts";

interface View {
  readonly place: Inches;
  /** One for each screen. */
  readonly shadows: readonly Stretch[];
  readonly hidden: Inches;
}

/** How much of a side touches some polygons, or lies in them. */
export function lengthTouching(side: readonly [Point, Point], shapes: readonly Shape[]): Inches {
  const axes = axesOf(side);
  const feet = shapes.flatMap((shape) => partsOf(shape)).map((part) => cut(axes, part).foot);
  return lengthOf(feet.filter((foot) => foot !== undefined).map((foot) => clamped(foot, [0, axes.length])));
}

/**
 * Whether more than `most` of a side is hidden from every point on the edge of an eye, which is a segment or a disc.
 * The side is seen from its left, and only points of the eye that are on its left count.
 *
 * The places where the shadows change order are found exactly. Between them the least hidden length has no closed
 * form, so the piece is halved until a bound settles it or it is shorter than the tolerance.
 */
export function hidesMore(
  eye: Shape,
  side: readonly [Point, Point],
  obstacles: readonly Obstacle[],
  most: Inches,
): boolean {
  const axes = axesOf(side);
  const centre = middle(side);
  const width = Math.max(eye.reach, axes.length / 2) + tolerance;
  const near = obstacles.filter(({ shape }) => passesNear(eye.centre, centre, shape, width));
  const { inside, screens } = screensOf(axes, near);
  if (lengthOf(inside) > most) return true;
  const path = screens.length > 0 ? pathOf(axes, eye) : undefined;
  if (!path) return false;

  const viewFrom = (place: Inches): View => {
    const point = path.at(place);
    const shadows = screens.map((screen) => shadowOf(screen, point));
    return { place, shadows, hidden: lengthOf([...inside, ...shadows]) };
  };

  /** What a convex screen hides from some points, it hides from all between them. */
  const alwaysHidden = (a: View, b: View): Inches => {
    const apex = path.apex(a.place, b.place);
    const shared = screens.map((screen, i) => {
      const both = common(a.shadows[i]!, b.shadows[i]!);
      return apex ? common(both, shadowOf(screen, apex)) : both;
    });
    return lengthOf([...inside, ...shared]);
  };

  let changes: readonly Inches[] | undefined;
  const holdsBetween = (a: View, b: View): boolean => {
    if (b.place - a.place <= tolerance || alwaysHidden(a, b) > most) return true;
    changes ??= changesAlong(path, screens, inside);
    const between = changes.filter((place) => place > a.place + rounding && place < b.place - rounding);
    const view = viewFrom(between[between.length >> 1] ?? (a.place + b.place) / 2);
    if (view.hidden <= most) return false;
    if (between.length === 0 && Math.min(a.hidden, b.hidden) - sag(a, view, b) > most) return true;
    return holdsBetween(a, view) && holdsBetween(view, b);
  };

  const views = path.joints.map(viewFrom);
  return views.every(({ hidden }) => hidden > most) && views.slice(1).every((view, i) => holdsBetween(views[i]!, view));
}

const common = (a: Stretch, b: Stretch): Stretch => [Math.max(a[0], b[0]), Math.min(a[1], b[1])];

/**
 * How far the hidden length can dip below a straight line between two views. An end of a shadow that bends one way
 * strays by at most twice what it does half way. With straight edges it always bends one way; with a disc this is an
 * estimate, on a piece that is already short.
 */
function sag(a: View, halfWay: View, b: View): Inches {
  let sum = 0;
  halfWay.shadows.forEach((shadow, i) => {
    for (const end of [0, 1] as const) sum += Math.abs(a.shadows[i]![end] + b.shadows[i]![end] - 2 * shadow[end]);
  });
  return sum;
}
