import { type Inches, rounding, tolerance } from "../length.ts";
import type { Point } from "../point.ts";
import { disc, grown, type Shape } from "../shape.ts";
import { crossings } from "./crossings.ts";
import { isDeepIn } from "./separation.ts";

/** Angles here are radians, anticlockwise from +x. */
export interface Arc {
  readonly start: number;
  readonly span: number;
}

export const fullTurn = 2 * Math.PI;
export const wholeCircle: Arc = { start: 0, span: fullTurn };

export const angleOf = (direction: Point): number => Math.atan2(direction[1], direction[0]);

/** The same angle, from 0 up to a full turn. */
export const wrapped = (angle: number): number => angle - fullTurn * Math.floor(angle / fullTurn);

export const onCircle = (centre: Point, radius: Inches, angle: number): Point => [
  centre[0] + radius * Math.cos(angle),
  centre[1] + radius * Math.sin(angle),
];

/** What is left of an arc outside some convex shapes. Grazing one does not break it. */
export function freeArcs(centre: Point, radius: Inches, arc: Arc, shapes: readonly Shape[]): Arc[] {
  const circle = disc(centre, radius);
  const cuts = [0, arc.span];
  for (const shape of radius > 0 ? shapes : []) {
    for (const point of crossings(circle, grown(shape, -tolerance))) {
      const cut = wrapped(Math.atan2(point[1] - centre[1], point[0] - centre[0]) - arc.start);
      if (cut < arc.span) cuts.push(cut);
    }
  }
  cuts.sort((a, b) => a - b);
  const free: [from: number, to: number][] = [];
  let goesOn = false;
  for (let i = 1; i < cuts.length; i++) {
    const [from, to] = [cuts[i - 1]!, cuts[i]!];
    if (to - from < rounding) continue;
    const probe = onCircle(centre, radius, arc.start + (from + to) / 2);
    const isFree = !shapes.some((shape) => isDeepIn(shape, probe));
    if (isFree && goesOn) free.at(-1)![1] = to;
    else if (isFree) free.push([from, to]);
    goesOn = isFree;
  }
  if (arc.span === fullTurn && free.length > 1 && goesOn && free[0]![0] < rounding) {
    free[0]![0] = free.pop()![0] - fullTurn;
  }
  return free.map(([from, to]) => ({ start: arc.start + from, span: to - from }));
}
