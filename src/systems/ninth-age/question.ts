import { isEqual } from "../../engine/game/patch.ts";
import type { Likeness, Measure, Question } from "../../engine/odds/question.ts";
import { type Progress, troopsOf, type Volley } from "./phase.ts";
import { Scene } from "./scene.ts";
import { stepsOf } from "./steps.ts";
import { healthOf, modelsLeft, type Troops } from "./unit.ts";

export const results = ["no-test", "holds", "panics", "destroyed"] as const;
export type Result = (typeof results)[number];

export const resultOf = (troops: Troops): Result =>
  healthOf(troops) === 0 ? "destroyed" : (troops.tested ?? "no-test");

const sameTroops = (a: Troops, b: Troops): boolean =>
  a === b ||
  (a.health === b.health &&
    a.tested === b.tested &&
    a.hasFledOff === b.hasFledOff &&
    isEqual(a.characters, b.characters) &&
    isEqual(a.conditions, b.conditions) &&
    isEqual(a.place, b.place));

const sameVolley = (a: Volley | null, b: Volley | null): boolean =>
  a === b || (a !== null && b !== null && a.firings === b.firings && a.fired === b.fired && isEqual(a.hits, b.hits));

const mixed = (hash: number, value: number): number => (Math.imul(hash, 0x2c1b3c6d) + value) | 0;

function hashOf({ troops, orders, volley, tests, flights, hits }: Progress): number {
  let hash = mixed(hits, orders.length * 16 + tests.length * 4 + flights.length);
  for (const { health, characters, tested, place } of troops) {
    hash = mixed(hash, health * 8 + (tested?.length ?? 0));
    for (const own of characters) hash = mixed(hash, own);
    if (place && tested) hash = mixed(hash, (place.at[0] * 61 + place.at[1] * 97) | 0);
  }
  for (const { count, isPoisoned } of volley?.hits ?? []) hash = mixed(hash, isPoisoned ? -count : count);
  return hash;
}

/** What a unit has lost follows from what it has left, and the orders left from their number. */
const likeness: Likeness<Progress> = {
  hash: hashOf,
  same: (a, b) =>
    a.hits === b.hits &&
    a.orders.length === b.orders.length &&
    sameVolley(a.volley, b.volley) &&
    a.troops.every((troops, at) => sameTroops(troops, b.troops[at] as Troops)) &&
    (a.tests === b.tests ||
      (a.tests.length === b.tests.length && a.tests.every((scare, at) => isEqual(scare, b.tests[at])))) &&
    isEqual(a.flights, b.flights),
};

/** The odds of the volleys that are ordered, all at one target. */
export function questionOf(scene: Scene, start: Progress, target: number): Question<Progress> {
  const unit = scene.unit(target);
  const before = troopsOf(start, target);
  const hits: Record<string, Measure<Progress>> = { hits: (end) => end.hits - start.hits };
  const harm: Record<string, Measure<Progress>> = {
    "defender.hpLost": (end) => healthOf(before) - healthOf(troopsOf(end, target)),
    "defender.modelsLost": (end) => modelsLeft(unit, before) - modelsLeft(unit, troopsOf(end, target)),
    result(end) {
      const troops = troopsOf(end, target);
      // A test that was taken before these volleys is not their result.
      return before.tested && healthOf(troops) > 0 ? "no-test" : resultOf(troops);
    },
  };
  const asking = (asked: Scene, measures: Question<Progress>["measures"]): Question<Progress> => {
    const steps = stepsOf(asked);
    // Where the target runs to, and who else takes fright, is not measured.
    const isSettled = (now: Progress): boolean => {
      if (now.volley || now.orders.length > 0) return false;
      const troops = troopsOf(now, target);
      return asked.interest === "hits" || troops.tested !== null || healthOf(troops) === 0;
    };
    return { start, likeness, measures, nextStep: (now) => (isSettled(now) ? undefined : steps(now)) };
  };
  const apart = (interest: "hits" | "harm"): Scene => new Scene(scene.setup, interest, scene);
  return { ...asking(scene, { ...hits, ...harm }), parts: [asking(apart("hits"), hits), asking(apart("harm"), harm)] };
}
