import { distanceTo } from "../convex/separation.ts";
import { type Inches, tolerance } from "../length.ts";
import { apart, type Point, towards } from "../point.ts";
import type { Shape } from "../shape.ts";
import { Contact } from "./contact.ts";
import { type Goal, leftness, legToPoint } from "./goal.ts";
import { type Leg, legOf } from "./graph.ts";
import { Rim } from "./rim.ts";
import type { Space } from "./space.ts";

/** One question about touching some targets. A target's rank is its index, and it costs little until it is needed. */
export class Touch {
  readonly #space: Space;
  readonly #rims: WeakMap<Shape, Rim>;
  readonly #targets: readonly Shape[];
  readonly #keepOff: readonly Shape[];
  readonly #contacts: (Contact | undefined)[] = [];

  /** `rims` outlives the question. */
  constructor(space: Space, rims: WeakMap<Shape, Rim>, targets: readonly Shape[], keepOff: readonly Shape[]) {
    this.#space = space;
    this.#rims = rims;
    this.#targets = targets;
    const crossable = targets.filter((target) => !space.isObstacle(target));
    this.#keepOff = crossable.length > 0 ? [...keepOff, ...crossable] : keepOff;
  }

  contact(rank: number): Contact {
    let contact = this.#contacts[rank];
    if (!contact) {
      const target = this.#targets[rank]!;
      let rim = this.#rims.get(target);
      if (!rim) {
        rim = new Rim(this.#space, target);
        this.#rims.set(target, rim);
      }
      contact = new Contact(rim, this.#space.blocksNear(rim.block, this.#keepOff));
      this.#contacts[rank] = contact;
    }
    return contact;
  }

  /** The open place that is nearest in a straight line, and those that tie with it, the preferred one first. */
  nearest(from: Point, most: Inches, ranks: readonly number[] = this.#targets.map((_, rank) => rank)): Point[] {
    const bounds = ranks.map((rank) => this.#bound(from, rank));
    const found: { at: Point; rank: number; distance: Inches }[] = [];
    let limit = most + tolerance;
    // Few targets are ever looked at, so picking the least each time is quicker than sorting.
    for (let next = leastOf(bounds); next >= 0 && bounds[next]! <= limit; next = leastOf(bounds)) {
      const rank = ranks[next]!;
      bounds[next] = Infinity;
      for (const at of this.contact(rank).placesNear(from)) {
        const distance = apart(from, at);
        if (distance <= limit) found.push({ at, rank, distance });
        limit = Math.min(limit, distance + tolerance);
      }
    }
    const left = (at: Point, rank: number): number => leftness(from, this.#targets[rank]!.centre, at);
    return found
      .filter(({ distance }) => distance <= limit)
      .sort((a, b) => a.rank - b.rank || left(b.at, b.rank) - left(a.at, a.rank))
      .map(({ at }) => at);
  }

  /** For a search, of the targets in reach that still have an open place. */
  goal(from: Point, most: Inches, accept?: (at: Point) => boolean): Goal {
    const open = this.#targets
      .map((_, rank) => rank)
      .filter((rank) => this.#bound(from, rank) <= most + tolerance)
      .map((rank) => this.contact(rank))
      .filter((contact) => contact.placesNear(from).length > 0);
    return {
      centres: open.map(({ rim }) => rim.block.centre),
      estimate(at) {
        let least = Infinity;
        for (const { rim } of open) least = Math.min(least, distanceTo(rim.block, at, least));
        return Math.max(0, least);
      },
      lastLegs(corner, hand) {
        const legs: Leg[] = [];
        open.forEach((contact, rank) => {
          for (const leg of contact.rim.squareLegs(corner, hand, rank)) if (contact.isOpen(leg.to)) legs.push(leg);
          for (const at of contact.corners()) {
            const leg = legToPoint(corner, hand, at, rank);
            if (leg) legs.push(leg);
          }
        });
        return legs;
      },
      firstLegs: () =>
        open.flatMap((contact, rank) =>
          [...contact.rim.feet(from).filter((at) => contact.isOpen(at)), ...contact.corners()].map((at) =>
            legOf(from, at, towards(from, at), rank),
          ),
        ),
      allows: (at) => accept?.(at) ?? true,
    };
  }

  /** No place on the target's rim is nearer than this. */
  #bound(from: Point, rank: number): Inches {
    const { centre, reach } = this.#targets[rank]!;
    return apart(from, centre) - reach - this.#space.swell;
  }
}

/** The index of the least finite number, or -1. */
function leastOf(numbers: readonly number[]): number {
  let index = -1;
  let least = Infinity;
  for (let i = 0; i < numbers.length; i++) {
    if (numbers[i]! >= least) continue;
    index = i;
    least = numbers[i]!;
  }
  return index;
}
