import { overlaps } from "../../../geometry/distance.ts";
import { type Inches, isWithin } from "../../../geometry/length.ts";
import { plus, times, towards } from "../../../geometry/point.ts";
import type { Point } from "../../../geometry/shape.ts";
import { ChargePlaces, type Stride } from "./charge-places.ts";
import { areLinked, isCoherent } from "./coherency.ts";
import type { Body } from "./field.ts";
import { type Base, baseAt, byLength, closestPair, gapTo } from "./formation.ts";
import type { Surroundings } from "./surroundings.ts";

/** Some of a charge's models, moved. Charges of any length or strength that begin alike share the work. */
export class Advance {
  readonly strides: ReadonlyMap<Base, Stride>;
  readonly moved: readonly Base[];
  readonly contacts = new Map<Base, Stride | undefined>();
  readonly approaches = new Map<string, Stride>();
  private readonly following = new Map<string, Advance>();

  constructor(strides: ReadonlyMap<Base, Stride> = new Map()) {
    this.strides = strides;
    this.moved = Array.from(strides.values(), ({ to }) => to);
  }

  with(model: Base, stride: Stride): Advance {
    const key = `${model.at} ${stride.to.at}`;
    const next = this.following.get(key) ?? new Advance(new Map(this.strides).set(model, stride));
    this.following.set(key, next);
    return next;
  }

  get longest(): Inches {
    return Math.max(0, ...Array.from(this.strides.values(), ({ length }) => length));
  }

  get ways(): Point[][] {
    return [...this.strides.values()].flatMap(({ route, length }) => (route ? [route.pointsUpTo(length)] : []));
  }
}

/** A unit's charges at one target. */
export class Charge {
  private readonly places: ChargePlaces;
  private readonly charger: Body;
  private readonly target: Body;
  private readonly coherency: Inches;
  private readonly range: Inches;
  private readonly closestFirst: readonly Base[];
  private readonly free = new Advance();
  private readonly joined = new Advance();

  /** No charge that is asked about is longer than `range`. */
  constructor(around: Surroundings, target: Body, range: Inches) {
    const { field, charger } = around;
    this.places = new ChargePlaces(around, target);
    this.charger = charger;
    this.target = target;
    this.coherency = field.coherency;
    this.range = range;
    this.closestFirst = byLength(charger.bases, ({ shape }) => gapTo(shape, target.bases));
  }

  /** The shortest charge that brings any of these models into contact. */
  least(models: readonly Base[]): Inches {
    let least = Infinity;
    for (const model of this.inOrder(models)) {
      if (isWithin(least, gapTo(model.shape, this.target.bases))) break;
      least = Math.min(least, this.places.wayIn(model)?.length ?? Infinity);
    }
    return least;
  }

  /** A charge that falls short is judged by its models' own ways, so the odds need not place them. */
  fallsShortInDanger(models: readonly Base[], inches: Inches): boolean {
    return models.some((model) => !isWithin(inches, this.places.dangerOnWay(model)));
  }

  isHazardous({ strides }: Advance): boolean {
    return [...strides.values()].some((stride) => this.places.isHazardous(stride));
  }

  isInContact({ moved }: Advance): boolean {
    return moved.some(({ shape }) => isWithin(gapTo(shape, this.target.bases), 0));
  }

  /** Each model for itself if that keeps the unit whole; else each beside the last; else all in their present shape. */
  advance(models: readonly Base[], inches: Inches): Advance {
    const order = this.inOrder(models);
    const free = this.oneByOne(order, inches, false);
    if (this.isWhole(free)) return free;
    const joined = this.oneByOne(this.alongChain(order), inches, true);
    return this.isWhole(joined) ? joined : this.inShape(order, inches);
  }

  private inOrder(models: readonly Base[]): readonly Base[] {
    const standing = new Set(models);
    return this.closestFirst.filter((model) => standing.has(model));
  }

  private oneByOne(order: readonly Base[], inches: Inches, mustJoin: boolean): Advance {
    const { places } = this;
    let advance = mustJoin ? this.joined : this.free;
    for (const model of order) {
      const { contacts, approaches, moved } = advance;
      if (!contacts.has(model)) contacts.set(model, places.inContact(model, moved, this.range, mustJoin));
      let stride = contacts.get(model);
      if (!stride || !isWithin(stride.length, inches)) {
        const key = `${model.at} ${inches}`;
        stride = approaches.get(key) ?? places.nearest(model, moved, inches, mustJoin);
        approaches.set(key, stride);
      }
      advance = advance.with(model, stride);
    }
    return advance;
  }

  private isWhole({ strides, moved }: Advance): boolean {
    const stayed = [...strides.values()].filter(({ route }) => !route).map(({ to }) => to);
    const isTrampled = (base: Base): boolean =>
      moved.some((other) => other !== base && overlaps(base.shape, other.shape));
    return !stayed.some(isTrampled) && isCoherent(moved, this.coherency);
  }

  /** Closest first, but only ever a neighbour of a model that has moved. */
  private alongChain(order: readonly Base[]): Base[] {
    const left = [...order];
    const chain: Base[] = [];
    while (left.length > 0) {
      const next = left.findIndex((model) => chain.some((link) => areLinked(link, model, this.coherency)));
      chain.push(...left.splice(Math.max(0, next), 1));
    }
    return chain;
  }

  private inShape(models: readonly Base[], inches: Inches): Advance {
    const { own, other, gap: toTarget } = closestPair(models, this.target.bases);
    const direction = towards(own.at, other.at);
    for (let length = Math.min(inches, toTarget); length > 0; length -= 0.25) {
      const strides = new Map<Base, Stride>();
      for (const model of models) {
        const to = baseAt(this.charger.basing, plus(model.at, times(direction, length)));
        const stride = this.places.mayStop(to, []) ? this.places.strideTo(model, to, inches) : undefined;
        if (!stride) break;
        strides.set(model, stride);
      }
      if (strides.size === models.length) return new Advance(strides);
    }
    return new Advance(new Map(models.map((model) => [model, { to: model, route: undefined, length: 0 }])));
  }
}
