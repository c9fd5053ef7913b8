import { describe, expect, it } from "vitest";
import { odds } from "../../src/index.ts";
import { scripted } from "./scripted.ts";
import { blue, box, onTable, places, red } from "./tabletop.ts";

const shooter = red("a", "brutes", "10 10");
const whelps = (at, rest) => blue("d", "whelps", at, { smoke: true, ...rest });
const shot = (units, terrain, rest) => onTable("move-and-shoot", units, terrain, rest);
/** Whelps take one wound, lose nobody, and run with the token of the hit: the die and 2″. */
const run = (situation, dice) => scripted(situation, `hit 6, save 1, retreat ${dice}`).defender;
const stopping = { houseRules: { tableEdge: "models-per-token" } };

describe("a retreat", () => {
  it("is D6 and 2″ a token, straight away, in the unit's own shape", () => {
    expect(run(shot([shooter, whelps("10 20, 11.5 21", { panic: 1 })]), 3).at).toEqual(places("10 27, 11.5 28"));
  });

  it("runs along the line through the two closest bases", () => {
    const pair = red("a", "brutes", "8.5 10, 10 10");
    const { defender } = scripted(shot([pair, whelps("17.5 18, 16 18")]), "hit 6 1, save 1, retreat 3");
    expect(defender.at).toEqual(places("20.5 22, 19 22"));
  });

  it("takes the first listed of two bases that are equally close", () => {
    const wide = { houseRules: { coherency: 12 } };
    expect(run(shot([shooter, whelps("16 18, 4 18")], [], wide), 3).at).toEqual(places("19 22, 7 22"));
  });

  it("is the shooter's, if it loses", () => {
    const { attacker } = scripted(
      shot([red("a", "whelps", "10 10"), blue("d", "brutes", "10 20")]),
      "hit 1, hit 6, save 1, retreat 2",
    );
    expect(attacker.at).toEqual(places("10 6"));
  });
});

describe("a retreat through units", () => {
  const behind = (unit) => shot([shooter, whelps("10 20"), unit]);

  it.each([
    ["friends", blue],
    ["enemies", red],
  ])("goes on until it is 1″ clear of %s, and tests", (_, side) => {
    expect(run(behind(side("third", "fodder", "10 25")), "3, dangerous 2")).toMatchObject({
      at: places("10 27"),
      panic: 1,
    });
  });

  it("stops short of them untested, if that leaves 1″", () => {
    expect(run(behind(blue("third", "fodder", "10 25")), 1).at).toEqual(places("10 23"));
  });

  it("goes through them if it would stop within 1″", () => {
    expect(run(behind(blue("third", "fodder", "10 24.9")), "1, dangerous 2").at).toEqual(places("10 26.9"));
  });

  it("tests for the gap between their models", () => {
    expect(run(behind(blue("third", "fodder", "9 23, 11 23")), "6, dangerous 1").fate).toBe("destroyed");
  });

  it("does not test for a Snob, and may end beside its own", () => {
    expect(run(behind(blue("third", "toff", "10 25")), 3).at).toEqual(places("10 26"));
    expect(run(behind(red("third", "toff", "10 25")), 3).at).toEqual(places("10 27"));
  });

  it("leaves them where they stand", () => {
    const { others } = scripted(behind(blue("third", "fodder", "10 25")), "hit 6, save 1, retreat 3, dangerous 2");
    expect(others).toMatchObject([{ at: places("10 25"), panic: 0, models: 1 }]);
  });
});

describe("a retreat through dangerous ground", () => {
  const three = [shooter, whelps("10 20, 11.5 20, 13 20")];
  const bog = [box("dangerous", "12.8 23.5, 16 25")];

  it("tests every model if one crosses; each 1 removes one, and the unit gains one token", () => {
    expect(run(shot(three, bog), "6, dangerous 1 1 2")).toMatchObject({ models: 1, panic: 2, at: places("10 28") });
  });

  it("does not test if it stops at the brink", () => {
    expect(run(shot(three, bog), 1).models).toBe(3);
  });

  it("tests once for a bog and Followers together", () => {
    expect(run(shot([...three, blue("third", "fodder", "10 24")], bog), "6, dangerous 2 2 2").panic).toBe(1);
  });

  it("removes on the faces that the house rule names", () => {
    expect(run(shot(three, bog, { houseRules: { dangerousOn: 2 } }), "6, dangerous 2 3 3").models).toBe(2);
  });
});

describe.each([
  ["the table's edge", "10 30", "10 42.5, 11.5 42.5, 8.5 42.5", [], 47.5],
  ["impassable terrain", "10 10", "10 20, 11.5 20, 8.5 20", [box("impassable", "5 25.5, 15 26")], 25],
])("%s, 5″ behind", (_, from, at, terrain, limit) => {
  const units = [red("a", "brutes", from), whelps(at)];

  it("spares a unit that ends exactly there", () => {
    expect(run(shot(units, terrain), 3)).toMatchObject({ fate: "retreats", models: 3 });
  });

  it("destroys a unit that would go farther", () => {
    expect(run(shot(units, terrain), 4)).toMatchObject({ fate: "destroyed", models: 0, panic: 0, at: [] });
  });

  it("under the house rule stops it, for a model a token", () => {
    const unit = run(shot(units, terrain, stopping), 6);
    expect(unit).toMatchObject({ fate: "retreats", models: 2, panic: 1 });
    expect(unit.at.map(([, y]) => y)).toEqual([expect.closeTo(limit), expect.closeTo(limit)]);
  });

  it("is in the odds: a hit on 5, no save on 6, and a 4 or more to run", () => {
    const { odds: chances } = odds({ system: "turnip28", ...shot(units, terrain) });
    expect(chances["defender.fate"].destroyed).toBeCloseTo((2 / 6) * (5 / 6) * (3 / 6), 12);
  });
});

it("a unit that finds no room between its friends and the edge is lost", () => {
  const situation = shot([red("a", "brutes", "10 30"), whelps("10 42.5"), blue("third", "fodder", "10 46.5")]);
  expect(run(situation, 1).fate).toBe("destroyed");
});
