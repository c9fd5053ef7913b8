import { describe, expect, it } from "vitest";
import { odds } from "../../src/index.ts";
import { scripted } from "./scripted.ts";
import { apart, blue, box, near, onTable, places, red, refusalOf, told } from "./tabletop.ts";

const charge = (units, terrain, rest) => onTable("charge", units, terrain, rest);
/** Fodder have M 6 and one Attack, which hits on a 6. */
const charger = (at = "10 10", rest = {}) => red("a", "fodder", at, rest);
const target = (at = "10 19", rest = {}) => blue("d", "fodder", at, { smoke: true, ...rest });
const wall = (corners) => box("impassable", corners, { blocksSight: false });
const kill = "hit 6, save 1";

describe("a charge, model by model", () => {
  it("may be declared within M + 12″", () => {
    expect(scripted(charge([charger(), target("10 29")]), `charge 6 6, ${kill}`).result).toBe("attacker-wins");
    expect(refusalOf(charge([charger(), target("10 29.5")]))).toMatchObject({
      rule: "charge-range",
      distance: near(18.5),
      range: 18,
    });
  });

  it("brings each model of a line to the one opposite", () => {
    const lines = charge([charger("10 10, 11.5 10, 13 10"), target("10 19, 11.5 19, 13 19")]);
    expect(scripted(lines, "charge 1 1, hit 6x3, save 1x3").attacker.at).toEqual(places("10 18, 11.5 18, 13 18"));
  });

  it("succeeds with one model in contact, moves none farther than the dice, and all fight", () => {
    const { attacker, result } = scripted(charge([charger("10 8.5, 10 10"), target()]), "charge 1 1, hit 1 6, save 1");
    expect([result, attacker.at]).toEqual(["attacker-wins", places("10 16.5, 10 18")]);
  });

  it("gives the closest model the nearest place, and the others the places beside it", () => {
    const { at } = scripted(
      charge([charger("10 7, 10 8.5, 10 10"), target()]),
      "charge 6 6, hit 6 1 1, save 1",
    ).attacker;
    const beside = (side) => [near(10 + (side * Math.sqrt(3)) / 2), near(18.5)];
    expect(at[2]).toEqual([10, 18].map(near));
    expect(at.slice(0, 2).sort(([a], [b]) => a - b)).toEqual([beside(-1), beside(1)]);
  });

  it("does not break the chain to reach more of the enemy", () => {
    const wide = charge(
      [charger("9.3 10, 10.7 10"), target("6 19, 8 19, 10 19, 12 19, 14 19")],
      [wall("9.9 11, 10.1 18.4")],
    );
    const { at } = scripted(wide, "charge 6 6, hit 6 1, save 1, hit 1x4, retreat 1").attacker;
    expect(apart(...at) - 1).toBeLessThanOrEqual(1 + 1e-6);
  });

  it("meets a rectangular base at its side", () => {
    const riders = charger("10 10", { base: [25.4, 50.8] });
    const tray = target("11 19.5", { base: [76.2, 25.4] });
    expect(scripted(charge([riders, tray]), `charge 1 1, ${kill}`).attacker.at).toEqual(places("10 18"));
  });
});

describe("a failed charge", () => {
  it("still moves every model the whole distance, and says how short it fell", () => {
    const played = scripted(charge([charger("10 10, 11.5 10"), target("10 25, 11.5 25")]), "charge 1 2");
    expect(played).toMatchObject({ result: "fell-short", attacker: { at: places("10 19, 11.5 19"), panic: 0 } });
    expect(told(played.events, "charged")).toMatchObject([{ inches: near(9), short: near(5), arrives: false }]);
  });

  it("goes M + D6 after a blunder", () => {
    const situation = charge([charger(), target("10 22")], [], { blunder: true });
    expect(scripted(situation, "charge 2").attacker).toMatchObject({ at: places("10 18"), panic: 1 });
  });

  it("gets as close as it can when there is no way at all", () => {
    const played = scripted(charge([charger(), target()], [wall("0 14, 48 16")]), "charge 6 6");
    expect(played).toMatchObject({ result: "fell-short", attacker: { at: places("10 13.5") } });
  });
});

describe("the way of a charge", () => {
  const expectNeeds = (situation, short, enough) => {
    expect(scripted(situation, `charge ${short}`).result).toBe("fell-short");
    const played = scripted(situation, `charge ${enough}, ${kill}`);
    expect(played.result).toBe("attacker-wins");
    return played;
  };

  it("is the shortest round impassable ground", () => {
    const situation = charge([charger(), target("10 20")], [wall("7 14, 13 16")]);
    // A tangent to the corner 5″ away and the arc round it, twice; the wall's end; less the two radii.
    const way = 2 * (Math.sqrt(5 ** 2 - 0.5 ** 2) + 0.5 * (Math.atan(3 / 4) + Math.asin(0.5 / 5))) + 2 - 1;
    const { events } = expectNeeds(situation, "2 3", "3 3");
    expect(told(events, "charged")[0].inches).toBeCloseTo(way, 2);
    expect(odds({ system: "turnip28", ...situation }).odds.result["fell-short"]).toBeCloseTo(10 / 36, 12);
  });

  it("goes round a Snob, though sight does not", () => {
    expectNeeds(charge([charger(), target(), red("snob", "toff", "10 14.5")]), "1 1", "1 2");
  });

  it("never goes through the gap in a unit, however wide", () => {
    const snobs = red("snobs", "toady", "8.9 14.5, 11.1 14.5");
    expectNeeds(charge([charger(), target(), snobs], [], { houseRules: { coherency: 2 } }), "1 1", "1 2");
  });

  it("never leaves the table to pass a wall", () => {
    const along = (from) => charge([charger("0.5 10"), target("0.5 19")], [wall(`${from} 14, 48 16`)]);
    expect(scripted(along(1.01), `charge 1 1, ${kill}`).result).toBe("attacker-wins");
    expect(scripted(along(0.99), "charge 6 6").result).toBe("fell-short");
  });

  it("may pass within 1″ of another enemy", () => {
    const situation = charge([
      charger("10 10", { rules: ["sharpshooters"] }),
      target(),
      blue("other", "fodder", "11.2 14"),
    ]);
    expect(scripted(situation, `charge 1 1, ${kill}`).attacker.at).toEqual(places("10 18"));
  });

  it.each([
    ["another enemy", blue("other", "toady", "11.2 19")],
    ["friendly Followers", red("other", "fodder", "11.7 18")],
  ])("does not end within 1″ of %s", (_, other) => {
    const [at] = expectNeeds(charge([charger(), target(), other]), "1 1", "1 2").attacker.at;
    expect([apart(at, [10, 19]) - 1, apart(at, other.at[0]) - 1]).toEqual([0, 1].map((gap) => expect.closeTo(gap, 2)));
  });

  it("may end beside a friendly Snob", () => {
    const situation = charge([charger(), target(), red("snob", "toady", "11.2 18")]);
    expect(scripted(situation, `charge 1 1, ${kill}`).attacker.at).toEqual(places("10 18"));
  });
});

describe("a charge over dangerous ground", () => {
  const lines = [charger("10 10, 11.5 10"), target("10 19, 11.5 19")];

  it("tests the whole unit if one model crosses, before the melee", () => {
    const played = scripted(
      charge(lines, [box("dangerous", "11.8 13, 15 15")]),
      "charge 1 1, dangerous 1 2, hit 6, save 1, hit 1, retreat 1",
    );
    expect(played).toMatchObject({ result: "attacker-wins", attacker: { models: 1, panic: 2 } });
  });

  it("does not test for ground that it only passes by", () => {
    expect(
      scripted(charge(lines, [box("dangerous", "12.1 13, 15 15")]), "charge 1 1, hit 6 6, save 1 1").attacker.models,
    ).toBe(2);
  });

  it("tests when it fails, only if it got that far", () => {
    const far = charge([charger(), target("10 28")], [box("dangerous", "5 19, 15 21")]);
    expect(scripted(far, "charge 1 1").attacker.fate).toBe("holds");
    expect(scripted(far, "charge 1 2, dangerous 1").attacker.fate).toBe("destroyed");
  });
});

describe("pursuit", () => {
  const shaken = (at = "10 19") => target(at, { panic: 1 });

  it("catches a target that is reached where it ran to", () => {
    const played = scripted(charge([charger(), shaken()]), "panic 6, retreat 1, charge 2 3");
    expect(played).toMatchObject({ result: "caught", attacker: { at: places("10 21") }, defender: { models: 0 } });
  });

  it("follows one that is not", () => {
    const played = scripted(charge([charger(), shaken()]), "panic 6, retreat 3, charge 2 2");
    expect(played).toMatchObject({
      result: "escaped",
      attacker: { at: places("10 20") },
      defender: { at: places("10 24") },
    });
  });

  it("must go round the friends that the target ran through", () => {
    const situation = charge([charger(), shaken(), blue("friends", "fodder", "8 22, 10 22, 12 22")]);
    expect(scripted(situation, "panic 6, retreat 3, dangerous 2, charge 3 4").result).toBe("escaped");
  });

  it("heads for where a fleeing target left the table", () => {
    const played = scripted(charge([charger("10 35"), shaken("10 46")]), "panic 6, retreat 1, charge 1 2");
    expect(played).toMatchObject({
      result: "escaped",
      attacker: { at: places("10 44") },
      defender: { fate: "destroyed" },
    });
  });

  it("can catch a target that the house rule stopped at the edge", () => {
    const situation = charge([charger("10 35"), shaken("10 46, 11.5 46")], [], {
      houseRules: { tableEdge: "models-per-token" },
    });
    expect(scripted(situation, "panic 6, retreat 6, charge 2 3").result).toBe("escaped");
    expect(scripted(situation, "panic 6, retreat 6, charge 3 3").result).toBe("caught");
  });
});

describe("after a lost melee", () => {
  const brute = (at) => blue("d", "brutes", at, { smoke: true, wounds: 2 });
  const beaten = (situation, dice) => scripted(situation, `charge 1 1, ${kill}, hit 1 1, fearless ${dice}`);

  it("a Fearless unit steps 1″ straight back, and is still the loser", () => {
    expect(beaten(charge([charger(), brute("10 19")]), 3)).toMatchObject({
      result: "attacker-wins",
      attacker: { at: places("10 18") },
      defender: { fate: "holds", at: places("10 20"), panic: 1 },
    });
  });

  it("it stays if the step would end within 1″ of other Followers", () => {
    const backedBy = (at) => charge([charger(), brute("10 19"), blue("friends", "fodder", at)]);
    expect(beaten(backedBy("10 21.9"), 3).defender.at).toEqual(places("10 19"));
    expect(beaten(backedBy("10 22"), 3).defender.at).toEqual(places("10 20"));
  });

  it("it stays, unharmed, with the edge or a wall at its back", () => {
    expect(beaten(charge([charger("10 38"), brute("10 47")]), 3).defender).toMatchObject({
      fate: "holds",
      at: places("10 47"),
    });
    expect(beaten(charge([charger(), brute("10 19")], [wall("5 20, 15 21")]), 3).defender.at).toEqual(places("10 19"));
  });

  it("a unit that fails the roll retreats from where it fought, before the melee's token", () => {
    expect(beaten(charge([charger(), brute("10 19")]), "2, retreat 4").defender.at).toEqual(places("10 23"));
  });

  it("a charger has left its defensible ground, and runs back the way it came", () => {
    const situation = charge([charger("10 10", { wounds: 2 }), target()], [box("defensible", "8 8, 12 12")]);
    expect(scripted(situation, `charge 1 1, hit 1, ${kill}, retreat 4`).attacker.at).toEqual(places("10 14"));
  });
});
