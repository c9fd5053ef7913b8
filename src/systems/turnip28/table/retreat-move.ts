import { type Inches, isWithin, tolerance } from "../../../geometry/length.ts";
import { towards } from "../../../geometry/point.ts";
import { grown, type Point, type Shape } from "../../../geometry/shape.ts";
import { roomOnTable, sweep } from "../../../geometry/sweep.ts";
import { isSnob } from "../unit.ts";
import { type Body, clearance, type Field } from "./field.ts";
import { type Base, closestPair } from "./formation.ts";

type Stretch = readonly [enter: Inches, leave: Inches];

/** What one base meets on its way, the enemy that it runs from aside. */
interface Lane {
  /** The table's edge or impassable terrain. */
  readonly wall: Inches;
  /** Dangerous terrain or Followers. */
  readonly danger: Inches;
  /** Where it would be too close to another unit to stop. */
  readonly crowded: readonly Stretch[];
}

const ahead = (base: Shape, direction: Point, shapes: readonly Shape[]): Stretch[] =>
  shapes.flatMap((shape) => sweep(base, direction, shape)).filter(([, leave]) => leave > tolerance);

const firstOf = (stretches: readonly Stretch[]): Inches =>
  stretches.reduce((first, [enter]) => Math.min(first, Math.max(0, enter)), Infinity);

/** One unit's ways of running from one enemy. Each base's lane in each direction is measured once. */
export class Escapes {
  private readonly size: Point;
  private readonly walls: readonly Shape[];
  private readonly dangers: readonly Shape[];
  private readonly zones: readonly Shape[];
  private readonly lanes = new Map<string, Map<Base, Lane>>();

  constructor(field: Field, runner: Body, enemy: Body) {
    const others = field.besides(runner, enemy);
    this.size = field.size;
    this.walls = field.terrain("impassable").map(({ shape }) => shape);
    this.dangers = [
      ...field.terrain("dangerous").map(({ shape }) => shape),
      ...others.filter(({ unit }) => !isSnob(unit)).map(({ hull }) => hull),
    ];
    this.zones = others.map(({ unit, hull }) => grown(hull, clearance(runner.unit, unit)));
  }

  /** In its own shape, along the line through the two closest bases. */
  course(runners: readonly Base[], enemies: readonly Base[]): Course {
    const { own, other } = closestPair(runners, enemies);
    const direction = towards(other.at, own.at);
    const key = `${Math.round(direction[0] * 1e9)} ${Math.round(direction[1] * 1e9)}`;
    const known = this.lanes.get(key) ?? new Map<Base, Lane>();
    this.lanes.set(key, known);
    const lanes = runners.map((base) => {
      const lane = known.get(base) ?? this.laneOf(base.shape, direction);
      known.set(base, lane);
      return lane;
    });
    return new Course(direction, lanes, runners, enemies);
  }

  private laneOf(base: Shape, direction: Point): Lane {
    return {
      wall: Math.min(roomOnTable(base, direction, this.size), firstOf(ahead(base, direction, this.walls))),
      danger: firstOf(ahead(base, direction, this.dangers)),
      crowded: ahead(base, direction, this.zones),
    };
  }
}

/** A straight line of retreat for a whole unit. */
export class Course {
  readonly direction: Point;
  private readonly wall: Inches = Infinity;
  private readonly danger: Inches = Infinity;
  private readonly lanes: readonly Lane[];
  private readonly runners: readonly Base[];
  private readonly enemies: readonly Base[];
  private crowded: readonly Stretch[] | undefined;

  constructor(direction: Point, lanes: readonly Lane[], runners: readonly Base[], enemies: readonly Base[]) {
    for (const { wall, danger } of lanes) {
      this.wall = Math.min(this.wall, wall);
      this.danger = Math.min(this.danger, danger);
    }
    this.direction = direction;
    this.lanes = lanes;
    this.runners = runners;
    this.enemies = enemies;
  }

  /** What a retreat of this length runs into, going on until the unit is clear. */
  meets(inches: Inches): { wall: boolean; danger: boolean } {
    const run = this.clearAfter(inches);
    return { wall: !isWithin(run, this.wall), danger: !isWithin(Math.min(run, this.wall), this.danger) };
  }

  /** How far it goes. At a wall it stops, or as near to the wall as it may stand. */
  end(inches: Inches): Inches {
    let run = this.clearAfter(inches);
    if (isWithin(run, this.wall)) return run;
    run = this.wall;
    for (let stretch = this.crowdAt(run); stretch && run > 0; stretch = this.crowdAt(run)) run = stretch[0];
    return Math.max(0, run);
  }

  /** Whether the unit could stop exactly there. */
  allowsStep(inches: Inches): boolean {
    return isWithin(inches, this.wall) && !this.crowdAt(inches);
  }

  private clearAfter(inches: Inches): Inches {
    let run = inches;
    for (let stretch = this.crowdAt(run); stretch; stretch = this.crowdAt(run)) run = stretch[1];
    return run;
  }

  private crowdAt(run: Inches): Stretch | undefined {
    if (!this.crowded) {
      const zones = this.enemies.map(({ shape }) => grown(shape, 1));
      const byEnemy = this.runners.flatMap(({ shape }) => ahead(shape, this.direction, zones));
      this.crowded = [...byEnemy, ...this.lanes.flatMap(({ crowded }) => crowded)];
    }
    return this.crowded.find(([enter, leave]) => run > enter + tolerance && run < leave - tolerance);
  }
}
