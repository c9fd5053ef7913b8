import { closestPoints, gap } from "../../../geometry/distance.ts";
import type { Inches } from "../../../geometry/length.ts";
import { apart, type Point } from "../../../geometry/point.ts";
import type { Arc, Cover } from "../terms.ts";
import type { Base, Body } from "./body.ts";
import type { Feature, Field } from "./field.ts";

export class Lookout {
  readonly #shooter: Body;
  readonly #target: Body;
  constructor(_field: Field, shooter: Body, target: Body, _halfIsCover: boolean) {
    this.#shooter = shooter;
    this.#target = target;
  }
  distance(model: number): Inches {
    return gap(this.#base(model).shape, this.#target.boundary);
  }
  farthest(model: number): Inches {
    return Math.max(...this.#target.boundary.points.map((point) => apart(point, this.#base(model).front)));
  }
  arc(model: number): Arc {
    return this.#target.arcOf(this.#base(model).front);
  }
  line(model: number, _overModels: boolean): readonly [Point, Point] | undefined {
    if (this.#shooter.arcOf(this.#target.centre) !== "front") return undefined;
    return closestPoints(this.#base(model).shape, this.#target.boundary);
  }
  cover(_model: number, _overModels: boolean): Cover {
    return "none";
  }
  blockers(): "arc" | (Body | Feature)[] {
    return "arc";
  }
  #base(model: number): Base {
    return this.#shooter.bases[model] as Base;
  }
}
