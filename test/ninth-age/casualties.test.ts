import { describe, expect, it } from "vitest";
import { scripted } from "./scripted.ts";
import {
  andThen,
  autoHits,
  binomial,
  capped,
  die,
  expectHits,
  expectHpLost,
  expectModelsLost,
  expectResult,
  mapped,
  mixture,
  on,
  refusalOf,
  sumOf,
  volley,
  volleys,
} from "./volleys.ts";

/** What one hit that wounds on 4+ costs. */
const halfOf = (chances) => mixture([1 / 2, { 0: 1 }], [1 / 2, chances]);

describe("Multiple Wounds", () => {
  it("is rolled for each unsaved wound", () => {
    const hits = volleys([autoHits(2, { multipleWounds: "D3" })], { hp: 3 });
    expectHpLost(hits, sumOf(halfOf(die(3)), halfOf(die(3))));
  });

  it("comes after the saves, so that one save stops it all", () => {
    expectHpLost(volleys([autoHits(1, { multipleWounds: 3 })], { hp: 3, fortitude: 4 }), { 0: 3 / 4, 3: 1 / 4 });
  });

  it.each([
    ["D6", 4, die(6)],
    ["D3+1", 3, { 2: 1 / 3, 3: 2 / 3 }],
    ["2D3", 5, sumOf(die(3), die(3))],
    ["2D6", 7, sumOf(die(6), die(6))],
    ["D3*2", 5, { 2: 1 / 3, 4: 1 / 3, 6: 1 / 3 }],
    ["D6", 1, die(6)],
  ])("of %s is capped at %d HP", (multipleWounds, hp, rolled) => {
    expectHpLost(volleys([autoHits(1, { multipleWounds })], { hp }), halfOf(capped(rolled, hp)));
  });

  it("is not capped at what a hurt model has left", () => {
    const hit = volleys([autoHits(1, { multipleWounds: 3 })], { models: 9, hp: 3, hpLost: 2 });
    expectHpLost(hit, halfOf({ 3: 1 }));
    expectModelsLost(hit, halfOf({ 1: 1 }));
  });
});

describe("the pool of health", () => {
  it("carries damage between models, and between volleys", () => {
    const lost = mapped(binomial(7, 1 / 2), (wounds) => Math.floor(wounds / 3));
    expectModelsLost(volleys([autoHits(7)], { hp: 3 }), lost);
    expectModelsLost(volleys([autoHits(2), autoHits(5)], { hp: 3 }), lost);
  });

  it("holds the Champion, whom the overflow reaches", () => {
    const hits = volleys([autoHits(4)], { models: 3, champion: true, fearless: true });
    expectResult(hits, { "no-test": 1 / 16, holds: 10 / 16, destroyed: 5 / 16 });
  });

  it("once empty draws no more volleys", () => {
    const bow = { models: 1, weapon: "bow", aim: 4 };
    // The second bow fires unless the first has killed, and then hits half the time.
    expectHits(volleys([bow, bow], { models: 1 }), { 0: 1 / 4, 1: 1 / 4 + 1 / 8 + 1 / 4, 2: 1 / 8 });
  });
});

describe("a Character", () => {
  /** Wounded on 6+, where the troops are wounded on 4+. */
  const hero = { hp: 3, resilience: 5 };
  const joined = (models, character = {}, rest = {}) => ({
    models,
    fearless: true,
    characters: [{ ...hero, ...character }],
    ...rest,
  });
  const expectShares = (hits, unit, onTroops, onHero) =>
    expectHpLost(
      volleys([autoHits(hits)], unit),
      sumOf(capped(binomial(onTroops, on(4)), unit.models - (unit.hpLost ?? 0)), capped(binomial(onHero, on(6)), 3)),
    );

  it("is safe among five of its kind, and no overflow reaches it", () => {
    expectShares(9, joined(5), 9, 0);
    expectShares(9, joined(5, {}, { champion: true }), 9, 0);
  });

  it("takes an even share among four", () => {
    expectShares(10, joined(4), 8, 2);
    expectShares(10, joined(6, {}, { hpLost: 2 }), 8, 2);
  });

  it.each([{ height: "large" }, { otherType: true }])("that is %j takes its share among any number", (unlike) => {
    expectShares(9, joined(8, unlike), 8, 1);
  });

  it("shares with all but the Champion", () => {
    expectShares(8, joined(4, {}, { champion: true }), 6, 2);
    expectShares(2, joined(1, {}, { champion: true }), 0, 2);
  });

  it("takes the odd hit or not, as the attacker chooses", () => {
    const hits = volleys([autoHits(3)], joined(1, {}, { hp: 3 }));
    const healthAfter = (script, choice) => {
      const { health, characters } = scripted(hits, script, choice).defender;
      return [health, characters[0].health];
    };
    expect(healthAfter("wound 6, wound 6 6", "character0")).toEqual([2, 1]);
    expect(healthAfter("wound 6 6, wound 6", "troops")).toEqual([1, 2]);
  });

  it("shares evenly with another", () => {
    const unit = { models: 2, fearless: true, characters: [hero, { hp: 3, resilience: 1 }] };
    expectHpLost(volleys([autoHits(4)], unit), sumOf(binomial(2, on(4)), binomial(1, on(6)), binomial(1, on(2))));
  });

  it("has its own saves, and its own cap on Multiple Wounds", () => {
    const hits = volleys([autoHits(2, { multipleWounds: 5 })], joined(1, { resilience: 3, armour: 3 }, { aegis: 5 }));
    expectHpLost(hits, sumOf({ 0: 2 / 3, 1: 1 / 3 }, { 0: 3 / 4, 3: 1 / 4 }));
  });

  it("passes no overflow to the troops", () => {
    const { defender } = scripted(volleys([autoHits(4, { multipleWounds: 3 })], joined(1)), "wound 1 1, wound 6 6");
    expect([defender.health, defender.characters[0].health]).toEqual([1, 0]);
  });

  it("takes its share of rolled and of poisoned hits", () => {
    // Whatever hits goes to the Character, who stands out.
    const shot = volley({ attributes: ["poison"] }, joined(9, { otherType: true }));
    expectHpLost(shot, binomial(1, 1 / 6 + (2 / 6) * (1 / 6)));
  });

  it("is exposed to the next volley once the ranks have thinned", () => {
    const second = (lost) => mapped(binomial(1, lost === 0 ? on(4) : on(6)), (more) => lost + more);
    expectHpLost(volleys([autoHits(1), autoHits(1)], joined(5)), andThen(binomial(1, on(4)), second));
  });

  it("needs a Resilience only where a hit can reach it", () => {
    expectHpLost(volleys([autoHits(1)], { models: 5, characters: [{}] }), binomial(1, on(4)));
    expect(refusalOf(volleys([autoHits(1)], { models: 4, characters: [{}] })).field).toBe(
      "defender.characters[0].resilience",
    );
  });
});
