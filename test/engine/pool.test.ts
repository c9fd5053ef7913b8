import fc from "fast-check";
import { expect, it } from "vitest";
import { generatorAt, seeded } from "../../src/dice/generator.ts";
import { countOutcomes, throwPool } from "../../src/dice/pool.ts";
import { PoolOdds } from "../../src/dice/pool-odds.ts";
import { totalChances } from "../../src/dice/roll.ts";
import { expectSameOdds } from "../support/expect.ts";

/** Three stages of D3, where a miss may be re-rolled and a top face skips the last stage. */
function poolOf({ damage, mostHits, rerolls }) {
  const face = (value, rest) => ({ name: `${value}`, from: value, to: value, ...rest });
  const save = {
    name: "save",
    sides: 3,
    outcomes: [{ name: "saved", from: 2, to: 3 }, face(1, { scores: { wounds: damage } })],
  };
  const hit = (name, next) => ({
    name,
    sides: 3,
    outcomes: [
      face(3, { scores: { hits: 1, wounds: 1 } }),
      face(2, { scores: { hits: 1 }, next: save }),
      face(1, { next }),
    ],
  });
  return { first: hit("hit", rerolls ? hit("again") : undefined), most: { hits: mostHits, wounds: 4 } };
}

/** Throws the pool as a referee would, once for every sequence of faces. */
function everyThrow(pool, dice, faces = [], chances = {}) {
  const left = [...faces];
  let ranOut = false;
  const tally = throwPool({ ...pool, handfuls: [{ first: pool.first, dice }] }, (stage, count) => {
    ranOut ||= left.length < count;
    return countOutcomes(stage.outcomes, left.splice(0, count));
  });
  const key = JSON.stringify({
    hits: Math.min(tally.hits, pool.most.hits),
    wounds: Math.min(tally.wounds, pool.most.wounds),
  });
  if (ranOut) for (const face of [1, 2, 3]) everyThrow(pool, dice, [...faces, face], chances);
  else chances[key] = (chances[key] ?? 0) + 3 ** -faces.length;
  return chances;
}

it("gives a pool the chances of throwing it face by face", () => {
  const pools = fc.record({ damage: fc.integer({ min: 1, max: 5 }), mostHits: fc.nat(3), rerolls: fc.boolean() });
  const agrees = (settings, dice) => {
    const pool = poolOf(settings);
    const { values, chances } = new PoolOdds(pool).of(pool, dice);
    const collapsed = Object.fromEntries(values.map((tally, at) => [JSON.stringify(tally), chances[at]]));
    expectSameOdds({ tally: collapsed }, { tally: everyThrow(poolOf(settings), dice) }, 1e-12);
  };
  fc.assert(fc.property(pools, fc.nat(3), agrees), { seed: 1, numRuns: 40 });
});

it("throws re-rolls before the saves that both feed", () => {
  const { first, most } = poolOf({ damage: 1, mostHits: 1, rerolls: true });
  const thrown = [];
  throwPool({ handfuls: [{ first, dice: 3 }], most }, ({ name, outcomes }) => {
    thrown.push(name);
    return outcomes.map(() => 1);
  });
  expect(thrown).toEqual(["hit", "again", "save"]);
});

it("adds handfuls of different dice as it adds dice of one kind", () => {
  const [one, other] = [1, 1].map((damage) => poolOf({ damage, mostHits: 3, rerolls: true }));
  const handfuls = [
    { first: one.first, dice: 2 },
    { first: other.first, dice: 3 },
  ];
  const byTally = ({ values, chances }) => ({
    tally: Object.fromEntries(values.map((tally, at) => [JSON.stringify(tally), chances[at]])),
  });
  expectSameOdds(byTally(new PoolOdds(one).ofAll(handfuls)), byTally(new PoolOdds(one).of(one, 5)), 1e-12);
});

it("knows the totals of 2D6", () => {
  expect(totalChances(2, 6).map((chance) => Math.round(chance * 36))).toEqual([0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
});

it("opens neighbouring seeds with unpatterned rolls", () => {
  const firsts = Array.from({ length: 3601 }, (_, seed) => generatorAt(seeded(seed)).roll(6));
  const pairs = Array(36).fill(0);
  for (let seed = 0; seed < 3600; seed++) pairs[(firsts[seed] - 1) * 6 + firsts[seed + 1] - 1]++;
  const chiSquared = pairs.reduce((sum, seen) => sum + (seen - 100) ** 2 / 100, 0);
  expect(chiSquared).toBeLessThan(90);
});
