import { type Arc, angleOf, freeArcs, fullTurn, wholeCircle, wrapped } from "../convex/arcs.ts";
import { type Corner, cornersRound, type Hand, hands, tangent, touchPoint } from "../convex/tangent.ts";
import { type Inches, rounding } from "../length.ts";
import { apart, type Point } from "../point.ts";
import { disc, type Shape } from "../shape.ts";
import type { Space } from "./space.ts";

/** A corner of a block, which routes bend round, and what has been learned about it. */
export interface Pivot {
  readonly corner: Corner;
  readonly block: Shape | undefined;
  arcs: readonly Arc[] | undefined;
  /** The legs that leave it, by obstacle and hand. */
  readonly legs: Map<number, readonly Leg[]>;
}

/** A straight stretch that leaves a pivot along its tangent. */
export interface Leg {
  readonly from: Point;
  readonly to: Point;
  readonly length: Inches;
  /** Its direction, as an angle. */
  readonly angle: number;
  /** What it comes to: a pivot, with the hand that it lies on, or else the goal of this rank. */
  readonly pivot: Pivot | undefined;
  readonly hand: Hand;
  readonly rank: number;
  isClear: boolean | undefined;
}

export const pivotAt = (corner: Corner, block?: Shape): Pivot => ({ corner, block, arcs: undefined, legs: new Map() });

export const legOf = (from: Point, to: Point, direction: Point, rank: number, pivot?: Pivot, hand: Hand = 1): Leg => ({
  from,
  to,
  length: apart(from, to),
  angle: angleOf(direction),
  pivot,
  hand,
  rank,
  isClear: undefined,
});

/** Where on its pivot a leg at this angle touches. */
export const touchAngle = (angle: number, hand: Hand): number => angle - (hand * Math.PI) / 2;

/** How far along an arc an angle lies; more than its span if it is not on it. */
export const placeOn = (arc: Arc, angle: number): number => wrapped(angle - arc.start + rounding) - rounding;

export const isWhole = (arc: Arc): boolean => arc.span > fullTurn - rounding;

/** The tangents between the blocks of a space. Each is found when a search first asks, and kept for the next. */
export class Graph {
  readonly space: Space;
  readonly #pivots = new Map<number, readonly Pivot[]>();

  constructor(space: Space) {
    this.space = space;
  }

  /** The legs from a pivot to the obstacle with this index, clear or not. */
  legs(from: Pivot, hand: Hand, obstacle: number): readonly Leg[] {
    const key = 2 * obstacle + (hand > 0 ? 1 : 0);
    const known = from.legs.get(key);
    if (known) return known;
    const legs: Leg[] = [];
    for (const to of this.#pivotsOf(obstacle)) {
      for (const toHand of hands) {
        const direction = tangent(from.corner, hand, to.corner, toHand);
        if (!direction) continue;
        const start = touchPoint(from.corner, hand, direction);
        legs.push(legOf(start, touchPoint(to.corner, toHand, direction), direction, 0, to, toHand));
      }
    }
    from.legs.set(key, legs);
    return legs;
  }

  /** The free arc of a pivot that holds this angle. */
  arcAt(pivot: Pivot, angle: number): Arc | undefined {
    pivot.arcs ??= this.#freeArcsOf(pivot);
    return pivot.arcs.find((arc) => placeOn(arc, angle) <= arc.span + rounding);
  }

  isClear(leg: Leg): boolean {
    leg.isClear ??= this.space.isClear(leg.from, leg.to);
    return leg.isClear;
  }

  #pivotsOf(obstacle: number): readonly Pivot[] {
    let pivots = this.#pivots.get(obstacle);
    if (!pivots) {
      const blocks = this.space.blocksOf(this.space.obstacles[obstacle]!);
      pivots = blocks.flatMap((block) => cornersRound(block).map((corner) => pivotAt(corner, block)));
      this.#pivots.set(obstacle, pivots);
    }
    return pivots;
  }

  #freeArcsOf({ corner: { centre, radius, outward, spread }, block }: Pivot): Arc[] {
    const circle = disc(centre, radius);
    const others = this.space.blocksNear(circle, this.space.obstacles).filter((other) => other !== block);
    const half = Math.acos(Math.max(-1, spread));
    const arc = spread < -1 ? wholeCircle : { start: angleOf(outward) - half, span: 2 * half };
    return freeArcs(centre, radius, arc, [...others, ...this.space.edgesNear(circle)]);
  }
}
