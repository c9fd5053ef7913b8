import { crossings } from "../convex/crossings.ts";
import { isDeepIn } from "../convex/separation.ts";
import { tolerance } from "../length.ts";
import { apart, type Point } from "../point.ts";
import type { Shape } from "../shape.ts";
import type { Rim } from "./rim.ts";

/** The places that are open on one rim, given blocks that the base may cross but not end on. */
export class Contact {
  readonly rim: Rim;
  readonly #taken: readonly Shape[];
  #corners: readonly Point[] | undefined;

  constructor(rim: Rim, taken: readonly Shape[]) {
    this.rim = rim;
    this.#taken = taken.filter((block) => block !== rim.block);
  }

  isOpen(at: Point): boolean {
    for (const block of this.#taken) if (isDeepIn(block, at)) return false;
    return this.rim.isFree(at);
  }

  /** The ends of the open stretches. */
  corners(): readonly Point[] {
    if (this.#corners) return this.#corners;
    const corners: Point[] = [];
    const keep = (at: Point): void => {
      if (this.isOpen(at) && corners.every((other) => apart(other, at) > tolerance)) corners.push(at);
    };
    this.rim.corners().forEach(keep);
    for (const block of this.#taken) crossings(this.rim.block, block).forEach(keep);
    this.#corners = corners;
    return corners;
  }

  /** Open places that include the nearest to a point. There are none only if the whole rim is closed. */
  placesNear(from: Point): readonly Point[] {
    const feet = this.rim.feet(from);
    const open = feet.filter((foot) => this.isOpen(foot));
    // No corner can be as near as the nearest foot.
    const isBest = open.some((foot) => feet.every((other) => apart(from, foot) <= apart(from, other)));
    return isBest ? open : [...open, ...this.corners()];
  }
}
