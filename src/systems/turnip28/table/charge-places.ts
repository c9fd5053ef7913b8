import { closestPoints, gap, overlaps } from "../../../geometry/distance.ts";
import { Floor, type Route } from "../../../geometry/floor.ts";
import { type Inches, inchesOf, isWithin } from "../../../geometry/length.ts";
import { apart, plus, times, towards } from "../../../geometry/point.ts";
import { grown, type Point, type Shape, segment } from "../../../geometry/shape.ts";
import { areLinked } from "./coherency.ts";
import { type Body, barrierOf, clearance, type Field } from "./field.ts";
import { type Base, type Basing, baseAt, byLength, closestPair, gapTo, shapesOf } from "./formation.ts";

/** One model's move. It ends `length` along its route. */
export interface Stride {
  readonly to: Base;
  readonly route: Route | undefined;
  readonly length: Inches;
}

/** How finely a blocked model feels its way back along its route. */
const backStep: Inches = 0.25;
/** How far round its blocked place a model looks for another. */
const neighbourhood: Inches = 3;
/** How much longer than its charge a way round may be, and still be worth starting on. */
const longestDetour: Inches = 48;

/** Where one charging model can go, given those that have moved before it. */
export class ChargePlaces {
  private readonly floor: Floor;
  private readonly basing: Basing;
  private readonly target: Body;
  private readonly targets: readonly Shape[];
  private readonly coherency: Inches;
  /** Within 1″ of other units: a charger may pass there, but not stop. */
  private readonly zones: readonly Shape[];
  private readonly zonesByTarget: readonly Shape[];
  private readonly ways = new Map<Base, Route | undefined>();

  constructor(field: Field, charger: Body, target: Body) {
    const others = field.besides(charger, target);
    const { shape } = baseAt(charger.basing, [0, 0]);
    const { base } = charger.basing;
    const [narrowest, widest] = typeof base === "number" ? [base, base] : [Math.min(...base), Math.hypot(...base)];
    this.basing = charger.basing;
    this.target = target;
    this.targets = shapesOf(target.bases);
    this.coherency = field.coherency;
    const obstacles = [
      ...this.targets,
      ...(inchesOf(narrowest) <= field.coherency ? wideGaps(target, inchesOf(narrowest), field.coherency) : []),
      ...field.terrain("impassable").map((piece) => piece.shape),
      ...others.flatMap((other) => barrierOf(other, charger)),
    ];
    this.floor = new Floor(shape, obstacles, field.size);
    const zonesOf = (bodies: readonly Body[]): Shape[] =>
      bodies.flatMap(({ unit, bases }) =>
        clearance(charger.unit, unit) > 0 ? bases.map((other) => grown(other.shape, 1)) : [],
      );
    this.zones = zonesOf(others);
    this.zonesByTarget = zonesOf(others.filter(({ hull }) => gap(hull, target.hull) <= 1 + inchesOf(widest)));
  }

  /** The model's shortest way into contact, as if it charged alone. */
  wayIn(model: Base): Route | undefined {
    if (!this.ways.has(model)) {
      const most = gapTo(model.shape, this.target.bases) + longestDetour;
      this.ways.set(model, this.floor.routeToTouch(model.at, this.targets, { keepOff: this.zonesByTarget, most }));
    }
    return this.ways.get(model);
  }

  /** The nearest free place in contact. With `mustJoin`, only one that is chained to those already moved. */
  inContact(model: Base, moved: readonly Base[], most: Inches, mustJoin: boolean): Stride | undefined {
    const alone = this.wayIn(model);
    if (!alone || !isWithin(alone.length, most)) return undefined;
    const accept = (at: Point): boolean => !mustJoin || this.joins(baseAt(this.basing, at), moved);
    const keepOff = [...this.zonesByTarget, ...shapesOf(moved)];
    const isFree = this.mayStop(baseAt(this.basing, alone.end), moved) && accept(alone.end);
    const route = isFree ? alone : this.floor.routeToTouch(model.at, this.targets, { keepOff, accept, most });
    return route && { to: baseAt(this.basing, route.end), route, length: route.length };
  }

  /** The free place nearest to the target that the model reaches. It stays where it is if there is none. */
  nearest(model: Base, moved: readonly Base[], inches: Inches, mustJoin: boolean): Stride {
    const isAllowed = (base: Base): boolean => this.mayStop(base, moved) && (!mustJoin || this.joins(base, moved));
    const way = this.wayIn(model);
    const length = Math.min(inches, way?.length ?? gapTo(model.shape, this.target.bases));
    const goal = closestPair([model], this.target.bases).other;
    const along = (distance: Inches): Point =>
      way?.pointAt(distance) ?? plus(model.at, times(towards(model.at, goal.at), distance));
    const farthest = baseAt(this.basing, along(length));
    if (way && isAllowed(farthest)) return { to: farthest, route: way, length };

    const backward = Array.from({ length: Math.ceil(length / backStep) }, (_, step) => along(length - step * backStep));
    const inReach = (shape: Shape): boolean => isWithin(gap(model.shape, shape), inches);
    const crowd = [...shapesOf(moved), ...this.zones].filter(inReach);
    const nearby = crowd.filter((shape) => isWithin(gap(farthest.shape, shape), neighbourhood));
    const toward = [farthest.at, closestPoints(model.shape, goal.shape)[1], model.at];
    const beside = this.floor.placesTouching(nearby.length > 0 ? nearby : shapesOf(moved), crowd, toward);
    const places = byLength([...beside, ...backward], (at) => apart(model.at, at))
      .filter((at) => isWithin(apart(model.at, at), inches))
      .map((at) => baseAt(this.basing, at));
    for (const to of byLength(places, ({ shape }) => gapTo(shape, this.target.bases))) {
      const route = isAllowed(to) ? this.strideTo(model, to, inches) : undefined;
      if (route) return route;
    }
    return { to: model, route: undefined, length: 0 };
  }

  strideTo(model: Base, to: Base, inches: Inches): Stride | undefined {
    const route = this.floor.isFree(to.at) ? this.floor.route(model.at, to.at, inches) : undefined;
    return route && { to, route, length: route.length };
  }

  mayStop({ shape }: Base, moved: readonly Base[]): boolean {
    return !moved.some((other) => overlaps(shape, other.shape)) && !this.zones.some((zone) => overlaps(shape, zone));
  }

  private joins(base: Base, moved: readonly Base[]): boolean {
    return moved.length === 0 || moved.some((other) => areLinked(base, other, this.coherency));
  }
}

/** Lines across the target's gaps, where a small base could otherwise slip through. */
function wideGaps({ bases }: Body, width: Inches, coherency: Inches): Shape[] {
  return bases.flatMap((base, at) =>
    bases
      .slice(at + 1)
      .filter((other) => areLinked(base, other, coherency) && isWithin(width, gap(base.shape, other.shape)))
      .map((other) => segment(base.at, other.at)),
  );
}
