import { expect } from "vitest";
import { odds } from "../../src/index.ts";
import { expectSameOdds, thrown } from "../support/expect.ts";

/** One bow at short range that hits on 4+ and wounds on 4+, at a target too large to panic. The fields change that. */
export const volley = (attacker = {}, defender = {}, rest = {}) => ({
  system: "ninth-age",
  distance: 6,
  attacker: { models: 1, weapon: "bow", aim: 4, ...attacker },
  defender: { models: 200, resilience: 3, discipline: 7, ...defender },
  ...rest,
});

export const volleys = (attackers, defender, rest) => ({
  ...volley({}, defender, rest),
  attacker: undefined,
  attackers,
});

/** Hits that need no roll, and wound on 4+. */
export const autoHits = (attacks, rest) => ({ attacks, hitsOn: "auto", strength: 3, ...rest });

const inchSquare = { base: [25.4, 25.4], resilience: 3, discipline: 7 };
/** Red faces up the table and blue down it, on bases an inch square. */
export const red = (id, at, rest) => ({
  ...inchSquare,
  id,
  side: "red",
  at,
  models: 1,
  weapon: "crossbow",
  aim: 4,
  ...rest,
});
export const blue = (id, at, rest) => ({ ...inchSquare, id, side: "blue", at, facing: 180, models: 4, ...rest });

/** The unit "a" shoots at the unit "d". */
export const onTable = (units, terrain = [], rest = {}) => ({
  system: "ninth-age",
  ...(rest.attackers ? {} : { attacker: "a" }),
  defender: "d",
  table: { size: [72, 48], terrain, units },
  ...rest,
});

export function exact(situation) {
  const answer = odds(situation);
  expect(answer.method).toBe("exact");
  return answer.odds;
}

export const refusalOf = (situation) => thrown(() => odds(situation));

export const mostHits = (situation) => Math.max(...Object.keys(exact(situation).hits).map(Number));

/** The chance that a D6 shows this or more. */
export const on = (need) => (7 - need) / 6;

export const meanOf = (chances) => Object.entries(chances).reduce((sum, [value, chance]) => sum + value * chance, 0);

/** Each pair is a weight and the chances that hold with it. */
export function mixture(...pairs) {
  const mixed = {};
  for (const [weight, chances] of pairs) {
    for (const [value, chance] of Object.entries(chances)) mixed[value] = (mixed[value] ?? 0) + weight * chance;
  }
  return mixed;
}

/** Goes on from each value to the chances that follow from it. */
export const andThen = (chances, next) =>
  mixture(...Object.entries(chances).map(([value, chance]) => [chance, next(Number(value))]));

export const mapped = (chances, change) => andThen(chances, (value) => ({ [change(value)]: 1 }));

export const capped = (chances, most) => mapped(chances, (value) => Math.min(most, value));

export const sumOf = (...parts) =>
  parts.reduce((sum, part) => andThen(sum, (value) => mapped(part, (more) => value + more)), { 0: 1 });

export const binomial = (tries, chance) => sumOf(...Array(tries).fill({ 0: 1 - chance, 1: chance }));

export const die = (sides) => Object.fromEntries(Array.from({ length: sides }, (_, at) => [at + 1, 1 / sides]));

export const atLeast = (chances, least) =>
  Object.entries(chances).reduce((sum, [value, chance]) => (value >= least ? sum + chance : sum), 0);

const expecting = (measure) => (situation, chances) => expectSameOdds(exact(situation), { [measure]: chances }, 1e-12);

export const expectHits = expecting("hits");
export const expectHpLost = expecting("defender.hpLost");
export const expectModelsLost = expecting("defender.modelsLost");
export const expectResult = expecting("result");
