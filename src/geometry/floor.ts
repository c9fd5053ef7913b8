import { leftness, pointGoal } from "./floor/goal.ts";
import { Graph } from "./floor/graph.ts";
import type { Rim } from "./floor/rim.ts";
import { type Route, straight } from "./floor/route.ts";
import { search } from "./floor/search.ts";
import { Space } from "./floor/space.ts";
import { Touch } from "./floor/touch.ts";
import { type Inches, isWithin, tolerance } from "./length.ts";
import { apart, middle, type Point } from "./point.ts";
import type { Shape } from "./shape.ts";

export type { Route };

interface TouchOptions {
  /** Shapes that the base may cross but not end on. */
  readonly keepOff?: readonly Shape[];
  /** Sifts the ends that are tried, which are feet and corners. The edge of what it accepts makes no new corner. */
  readonly accept?: (at: Point) => boolean;
  readonly most?: Inches;
}

/**
 * Exact shortest routes for one base that slides without turning. Places are those of its centre. A floor is cheap to
 * make and learns as it is asked, so keep it for as long as the obstacles stay put.
 */
export class Floor {
  readonly #space: Space;
  readonly #graph: Graph;
  readonly #rims = new WeakMap<Shape, Rim>();

  /** The base is convex and centred on the origin. */
  constructor(base: Shape, obstacles: readonly Shape[], size: Point) {
    this.#space = new Space(base, [...obstacles], size);
    this.#graph = new Graph(this.#space);
  }

  /** On the table, and overlapping no obstacle. */
  isFree(at: Point): boolean {
    return this.#space.isFree(at);
  }

  /** Nothing if every route is longer than `most`, or if either end is not free. */
  route(from: Point, to: Point, most: Inches = Infinity): Route | undefined {
    if (!isWithin(apart(from, to), most) || !this.isFree(from) || !this.isFree(to)) return undefined;
    return this.#space.isClear(from, to) ? straight(from, to) : search(this.#graph, from, pointGoal(to), most);
  }

  /**
   * The shortest route to a free place that touches one of the convex targets and overlaps none. Ties go to the target
   * listed first, and then to the left as seen from the start.
   */
  routeToTouch(from: Point, targets: readonly Shape[], options: TouchOptions = {}): Route | undefined {
    const { keepOff = [], accept, most = Infinity } = options;
    if (!this.isFree(from)) return undefined;
    const touch = new Touch(this.#space, this.#rims, targets, keepOff);
    const nearest = touch.nearest(from, most);
    if (nearest.length === 0) return undefined;
    const end = nearest.find((at) => this.#space.isClear(from, at) && (accept?.(at) ?? true));
    return end ? straight(from, end) : search(this.#graph, from, touch.goal(from, most, accept), most);
  }

  /** Such places, reachable or not: for each target its nearest to each `toward` point, and its corners. */
  placesTouching(targets: readonly Shape[], keepOff: readonly Shape[], toward: readonly Point[]): Point[] {
    const touch = new Touch(this.#space, this.#rims, targets, keepOff);
    const places: Point[] = [];
    targets.forEach((target, rank) => {
      const nearest = toward.flatMap((point) => touch.nearest(point, Infinity, [rank]).slice(0, 1));
      // In an order that turning the table does not change.
      const seenFrom = toward[0] ?? middle(targets.map(({ centre }) => centre));
      const left = (at: Point): number => leftness(seenFrom, target.centre, at);
      const corners = touch
        .contact(rank)
        .corners()
        .toSorted((a, b) => left(b) - left(a));
      for (const at of [...nearest, ...corners]) {
        if (places.every((other) => apart(other, at) > tolerance)) places.push(at);
      }
    });
    return places;
  }
}
