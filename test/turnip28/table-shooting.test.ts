import { describe, expect, it } from "vitest";
import { thrown } from "../support/expect.ts";
import { begun, scripted } from "./scripted.ts";
import { blue, box, near, onTable, places, points, red, refusalOf } from "./tabletop.ts";

const shot = (units, terrain, rest) => onTable("move-and-shoot", units, terrain, rest);
const shooter = red("a", "brutes", "10 10");
const target = (at = "10 20", rest = {}) => blue("d", "fodder", at, { smoke: true, ...rest });
const expectAllowed = (situation) => expect(scripted(situation, "hit 1").result).toBe("no-winner");
const expectHidden = (situation, ...blockedBy) =>
  expect(refusalOf(situation)).toMatchObject({ code: "no-line-of-sight", rule: "sight", blockedBy });

describe("range", () => {
  it("is from edge to edge, and a refusal says by how much", () => {
    expectAllowed(shot([shooter, target("10 29")]));
    const { refusal, message } = thrown(() => begun(shot([shooter, target("10 30.2")])));
    expect(refusal).toMatchObject({ code: "out-of-range", rule: "range" });
    expect(message).toContain("19.2 inches away; the range is 18");
  });

  it("needs only one model, and then the whole unit shoots", () => {
    const column = red("a", "brutes", "10 6, 10 8, 10 10");
    expect(scripted(shot([column, target("10 29")]), "hit 1 1 6, save 1").defender.fate).toBe("destroyed");
  });

  it("is to a model that is seen, not to a nearer one that is hidden", () => {
    const situation = shot([red("a", "toady", "10 10"), target("10 17, 12 17")], [box("impassable", "8 15, 10.6 16")]);
    expect(refusalOf(situation)).toMatchObject({ code: "out-of-range", distance: near(Math.hypot(2, 7) - 1) });
  });

  it("holds for return fire too", () => {
    expect(scripted(shot([shooter, blue("d", "toady", "10 17")]), "hit 1, hit 5, save 1").result).toBe("defender-wins");
    expectAllowed(shot([shooter, blue("d", "toady", "10 17.1")]));
  });
});

describe("sight", () => {
  it.each([
    ["a friend", red],
    ["an enemy", blue],
  ])("is blocked by %s, gaps and all", (_, side) => {
    expectHidden(shot([shooter, target(), side("screen", "chaff", "9 15, 11 15")]), "screen");
  });

  it("passes between two units, however close", () => {
    expectAllowed(shot([shooter, target(), red("left", "chaff", "9.45 15"), red("right", "chaff", "10.55 15")]));
  });

  it("is never blocked by a Snob", () => {
    expectAllowed(shot([shooter, target(), red("snob", "toff", "10 15", { base: 80 })]));
  });

  it("is blocked by impassable terrain and by what is marked so, which the refusal names", () => {
    const past = (kind, rest) => shot([shooter, target()], [box(kind, "5 14, 15 16", rest)]);
    expectHidden(past("impassable"), ...places("10 15"));
    expectHidden(past("cover", { blocksSight: true, name: "Wood" }), "Wood");
    expectAllowed(past("impassable", { blocksSight: false }));
    for (const kind of ["cover", "dangerous", "defensible"]) expectAllowed(past(kind));
  });

  it("goes into and out of a wood", () => {
    for (const corners of ["5 5, 15 13", "5 17, 15 25"]) {
      expectAllowed(shot([shooter, target()], [box("cover", corners, { blocksSight: true })]));
    }
  });

  it("finds a slit of a hundredth of an inch, off the line between the centres", () => {
    const walls = (from) => [box("impassable", "5 14, 10.3 16"), box("impassable", `${from} 14, 15 16`)];
    expectAllowed(shot([shooter, target()], walls(10.31)));
    expect(refusalOf(shot([shooter, target()], walls(10.29))).code).toBe("no-line-of-sight");
  });

  it("is clear along a line that only grazes", () => {
    expectAllowed(shot([shooter, target()], [box("impassable", "5 14, 10.5 16")]));
    expectHidden(shot([shooter, target()], [box("impassable", "5 14, 10.51 16")]), ...places("7.755 15"));
  });

  it("is needed for a charge", () => {
    expectHidden(onTable("charge", [shooter, target()], [box("impassable", "9 14, 11 16")]), ...places("10 15"));
  });
});

describe("the closest enemy", () => {
  const nearer = blue("nearer", "chaff", "18 10");

  it.each(["volley-fire", "move-and-shoot", "charge"])("is the only target for %s", (order) => {
    const { refusal, message } = thrown(() => begun(onTable(order, [shooter, target(), nearer])));
    expect(refusal).toMatchObject({ code: "not-closest-enemy", rule: "closest-enemy" });
    expect(message).toContain("9 inches away, but nearer is in sight and closer, at 7");
  });

  it("may be a Snob", () => {
    expect(refusalOf(shot([shooter, target(), blue("snob", "toady", "18 10")])).nearer).toBe("snob");
  });

  it("is the closest that can be seen", () => {
    expectAllowed(shot([shooter, target(), nearer], [box("impassable", "14 8, 15 12")]));
  });

  it("is the player's pick among equals", () => {
    const equal = blue("equal", "fodder", "16 18", { smoke: true });
    expectAllowed(shot([shooter, target(), equal]));
    expectAllowed(shot([shooter, equal, target()]));
  });

  it("does not bind Sharpshooters", () => {
    expectAllowed(shot([red("a", "chaff", "10 10"), target(), nearer]));
  });
});

describe("cover", () => {
  // Brutes hit on a 5 in the open, so a save is rolled only there.
  const expectCovered = (situation) => expect(scripted(situation, "hit 5").defender.panic).toBe(0);
  const expectExposed = (situation) => expect(scripted(situation, "hit 5, save 6").defender.panic).toBe(1);
  const line = target("8.5 20, 10 20, 11.5 20, 13 20");

  it("adds 1 to I for a unit in it or behind it, and not for one in front of it", () => {
    expectCovered(shot([shooter, target()], [box("cover", "8 18, 12 22")]));
    expectCovered(shot([shooter, target()], [box("cover", "8 14, 12 15")]));
    expectExposed(shot([shooter, target()], [box("cover", "8 20.1, 12 22")]));
    expect(scripted(shot([shooter, target()], [box("cover", "8 18, 12 22")]), "hit 6, save 6").defender.panic).toBe(1);
  });

  it("takes over half of the bases", () => {
    expectExposed(shot([shooter, line], [box("cover", "7 19, 10.5 21")]));
    expectCovered(shot([shooter, line], [box("cover", "7 19, 11.6 21")]));
  });

  it("is ignored by a shooter that stands in the same piece", () => {
    expectExposed(shot([shooter, target()], [box("cover", "8 8, 12 22")]));
  });

  it("from one shooter slows them all, if that one has the range", () => {
    const hedge = [box("cover", "11.3 10.7, 13 11")];
    const pair = red("a", "brutes", "10 10, 12 10");
    expect(scripted(shot([pair, target("10 28")], hedge), "hit 5 5").defender.panic).toBe(0);
    expect(scripted(shot([pair, target("10 29")], hedge), "hit 5 5, save 6 6").defender.panic).toBe(1);
  });

  it("is not given by impassable terrain", () => {
    expectExposed(shot([shooter, target()], [box("impassable", "8 14, 12 15", { blocksSight: false })]));
  });

  it("counts against return fire, and against stand and shoot", () => {
    const [units, wood] = [[shooter, blue("d", "brutes", "10 20")], [box("cover", "8 8, 12 12")]];
    expect(scripted(shot(units, wood), "hit 1, hit 5").attacker.panic).toBe(0);
    expect(scripted(onTable("charge", units, wood), "hit 5, charge 1 1").attacker.panic).toBe(0);
  });

  it("is worth what the house rule says", () => {
    expectExposed(shot([shooter, target()], [box("cover", "8 18, 12 22")], { houseRules: { cover: 0 } }));
  });
});

describe("defensible ground", () => {
  const pair = target("10 20, 11.5 20");

  it("gives cover and Fearless to a unit wholly inside", () => {
    const played = scripted(
      shot([red("a", "brutes", "10 10, 8.5 10"), pair], [box("defensible", "9.5 19.5, 12 21")]),
      "hit 5 6, save 1, fearless 3",
    );
    expect(played.defender).toMatchObject({ fate: "holds", at: places("10 20") });
  });

  it("gives neither to a unit that sticks out", () => {
    const played = scripted(shot([shooter, pair], [box("defensible", "9.6 19.5, 12 21")]), "hit 5, save 1, retreat 1");
    expect(played.defender.fate).toBe("retreats");
  });
});

describe("casualties", () => {
  const gunner = red("a", "brutes", "10 10", { damage: 2 });
  const killTwo = "hit 6, save 1, fearless 3";
  const brutes = (at) => blue("d", "brutes", at, { smoke: true });
  const column = brutes("10 20, 10 22, 10 24, 10 26");
  const choosing = shot([gunner, column], [], { chooseCasualties: true });

  it("come from the back", () => {
    expect(scripted(shot([gunner, brutes("10 24, 10 20, 10 26, 10 22")]), killTwo).defender.at).toEqual(
      points("10 20, 10 22"),
    );
  });

  it("never include a link of the chain, even the farthest", () => {
    const arch = brutes("8.5 20, 8.7 21.7, 10 22.8, 11.5 21.8, 11.8 20.2");
    expect(scripted(shot([shooter, arch]), killTwo).defender.at).toEqual(
      points("8.5 20, 8.7 21.7, 10 22.8, 11.5 21.8"),
    );
  });

  it("are the owner's to pick, base by base", () => {
    expect(scripted(choosing, killTwo, "1", "1").defender.at).toEqual(points("10 24, 10 26"));
    expect(scripted(choosing, killTwo, "1", "farthest").defender.at).toEqual(points("10 22, 10 24"));
  });

  it("cannot be picked from the middle of a chain", () => {
    expect(thrown(() => scripted(choosing, killTwo, "2")).refusal).toMatchObject({
      code: "no-such-option",
      options: ["farthest", "1", "4"],
    });
  });
});

describe("shared and rectangular bases", () => {
  // Three inches wide and one deep.
  const tray = { base: [76.2, 25.4], perBase: 3 };

  it("roll a die for each figure", () => {
    expect(scripted(shot([red("a", "brutes", "10 10, 13 10", tray), target()]), "hit 1x6").attacker.models).toBe(6);
  });

  it("stay until their last figure falls", () => {
    const hitFor = (damage) =>
      scripted(
        shot([{ ...shooter, damage }, blue("d", "brutes", "10 20, 10 21", { ...tray, smoke: true })]),
        "hit 6, save 1, fearless 3",
      ).defender;
    expect(hitFor(2)).toMatchObject({ models: 4, at: points("10 20, 10 21") });
    expect(hitFor(3)).toMatchObject({ models: 3, at: points("10 20") });
  });

  it("are measured from the side or corner that is nearest, as they face", () => {
    const gapTo = (at, facing) => refusalOf(shot([shooter, target(at, { ...tray, facing })])).distance;
    expect([gapTo("10 40", 0), gapTo("10 40", 90), gapTo("26.5 30.5", 0)]).toEqual([29, 28, 24.5].map(near));
  });

  it("see as one, from any corner", () => {
    const wall = [box("impassable", "5 11, 11 12")];
    expect(scripted(shot([red("a", "brutes", "10 10", tray), target()], wall), "hit 1 1 1").result).toBe("no-winner");
    expectHidden(shot([shooter, target()], wall), ...places("8 11.5"));
  });
});
