// Each of these is a mistake that another calculator has made.
import { expect, it } from "vitest";
import { scratch, zalp } from "../support/zalp.ts";
import {
  andThen,
  autoHits,
  binomial,
  capped,
  die,
  exact,
  expectHits,
  expectHpLost,
  mapped,
  meanOf,
  mixture,
  sumOf,
  volley,
  volleys,
} from "./volleys.ts";

it("a needed 8 is not given one chance in twelve", () => {
  const needing = (hardTarget, attributes) => volley({ models: 10, aim: 6, attributes }, { hardTarget });
  expectHits(needing(1), binomial(10, 1 / 12));
  expectHits(needing(2), { 0: 1 });
  expectHpLost(needing(2, ["poison", "reroll-hits"]), { 0: 1 });
});

it("a 6 that poisons is not passed on as a Lethal Strike, and neither is lost", () => {
  const shot = volley({ attributes: ["poison", "lethal-strike"] }, { armour: 6, fortitude: 4 });
  const unsaved = (1 / 6) * (1 / 2);
  expectHpLost(shot, binomial(1, (1 / 6) * unsaved + (2 / 6) * (1 / 6 + (2 / 6) * unsaved)));
});

it("one 6 both starts a hopeless shot and poisons it", () => {
  expectHpLost(volley({ aim: 7, attributes: ["poison"] }, { resilience: 9 }), binomial(1, 1 / 12));
});

it("a re-roll has its own chance of a 6", () => {
  // Half of the first dice are rolled again, so each face comes up a quarter of the time.
  const poison = volley({ attributes: ["poison", "reroll-hits"] }, { resilience: 9 });
  expectHpLost(poison, binomial(1, 1 / 4 + (2 / 4) * (1 / 6)));
  const lethal = volleys([autoHits(1, { attributes: ["lethal-strike", "reroll-wounds"] })], { armour: 6 });
  expectHpLost(lethal, binomial(1, 1 / 4 + (2 / 4) * (1 / 6)));
});

it("no more is lost than the target has", () => {
  expectHpLost(volleys([autoHits(10), autoHits(10)], { models: 3 }), capped(binomial(20, 1 / 2), 3));
  const each = mixture([1 / 2, { 0: 1 }], [1 / 2, capped(die(6), 4)]);
  expectHpLost(
    volleys([autoHits(3, { multipleWounds: "D6" })], { models: 1, hp: 4 }),
    capped(sumOf(each, each, each), 4),
  );
});

it("D6+1 is not a D7", () => {
  const twoToSeven = mapped(die(6), (face) => face + 1);
  expectHits(volleys([autoHits("D6+1")]), twoToSeven);
  expectHpLost(
    volleys([autoHits(1, { multipleWounds: "D6+1" })], { hp: 9 }),
    mixture([1 / 2, { 0: 1 }], [1 / 2, twoToSeven]),
  );
  const twoModels = volley({ models: 2, weapon: { range: 24, strength: 3, shots: "D6+1" } });
  expectHits(
    twoModels,
    andThen(sumOf(twoToSeven, twoToSeven), (shots) => binomial(shots, 1 / 2)),
  );
});

it("a very large volley is still exact", () => {
  const odds = exact(volley({ models: 1000, weapon: { like: "bow", shots: 2 } }, { models: 1000, armour: 2 }));
  const lost = odds["defender.hpLost"];
  const variance = meanOf(mapped(lost, (health) => health ** 2)) - meanOf(lost) ** 2;
  expect(meanOf(odds.hits)).toBeCloseTo(1000, 6);
  expect(meanOf(lost)).toBeCloseTo(2000 / 6, 6);
  expect(variance).toBeCloseTo(2000 * (1 / 6) * (5 / 6), 5);
});

it("the working is shown, so that a right answer can be checked", async () => {
  const groups = [
    { models: 5, range: "short" },
    { models: 5, range: "long" },
  ];
  const situation = volley({ models: 15, files: 5, weapon: "crossbow", groups }, { models: 20, armour: 2 });
  const { out } = await zalp(["odds", scratch("volley.json", JSON.stringify(situation))]);
  for (const step of [
    /5 shots at 4\+/,
    /5 at 5\+.*long range/,
    /third rank/,
    /wound.*3\+/i,
    /armour.*6\+/i,
    /panic/i,
  ]) {
    expect(out).toMatch(step);
  }
});
