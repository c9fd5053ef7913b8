import { describe, expect, it } from "vitest";
import { blue, box, near, places, red, told } from "./tabletop.ts";
import { tableGame } from "./whole-game.ts";

const lord = red("lord", "toff", "6 10");
const baron = blue("baron", "toff", "44 44");
/** One Brute at 10 10, who hits on a 5, and an enemy that cannot reply. */
const facing = (at, others = [], rest = {}) =>
  tableGame(
    [lord, red("mob", "brutes", "10 10"), baron, blue("foe", "fodder", at, { weapon: "close-combat" }), ...others],
    rest,
  );
const saying = (rule, words) => ({ rule, message: expect.stringContaining(words) });

describe("volley fire", () => {
  it("shoots at I − 1, and loses that on a blunder, for a token", () => {
    const [steady, blundering] = [facing("10 20"), facing("10 20")];
    steady.type("mob volley", "blunder 2, hit 4, save 1");
    blundering.type("mob volley", "blunder 1, hit 4");
    expect([steady.unit("foe").models, steady.unit("mob").panic]).toEqual([0, 0]);
    expect([blundering.unit("foe").models, blundering.unit("mob").panic]).toEqual([1, 1]);
  });

  it("is refused before any die, with the rule and the amount", () => {
    for (const line of ["mob volley", "mob volley foe", "mob shoot foe"]) {
      expect(facing("10 30.2").refused(line)).toMatchObject(
        saying("range", "Fodder (foe) is 19.2 inches away; the range is 18"),
      );
    }
    const hidden = facing("10 20", [], { terrain: [box("impassable", "8 14, 12 15", { name: "Barn" })] });
    expect(hidden.refused("mob volley foe")).toMatchObject(saying("sight", "Barn"));
    expect(facing("10 20", [blue("far", "fodder", "22 10")]).refused("mob volley far")).toMatchObject(
      saying("closest-enemy", "11 inches away, but Fodder (foe) is in sight and closer, at 9"),
    );
  });

  it("allows no move, and no friend for a target", () => {
    expect(facing("10 20").refused("mob volley to 10 12").code).toBe("order-has-no-move");
    expect(facing("10 20").refused("mob volley lord").code).toBe("not-an-enemy");
  });

  it("asks which of two equally close enemies", () => {
    const game = facing("10 20", [blue("twin", "fodder", "20 10", { weapon: "close-combat" })]);
    game.type("mob volley", "blunder 2");
    expect(game.match().awaits).toBe("target");
    game.type("twin", "hit 6, save 1");
    expect([game.unit("foe").models, game.unit("twin").models]).toEqual([1, 0]);
  });
});

describe("move and shoot", () => {
  it("moves up to M, and then shoots from there at plain I", () => {
    const game = facing("10 35");
    expect(game.refused("mob move to 10 16.5")).toMatchObject(saying("moving", "6.5 inches; the most is 6"));
    game.type("mob move to 10 16", "blunder 2");
    game.type("foe", "hit 4");
    expect(game.unit("mob")).toMatchObject({ at: places("10 16"), smoke: true, ordered: true });
  });

  it("moves only D6″ after a blunder, and asks again if that spoils the plan", () => {
    const game = facing("10 40");
    game.type("mob move to 10 16", "blunder 1, stumble 2");
    expect(game.refused("to 10 13")).toMatchObject(saying("moving", "3 inches; the most is 2"));
    game.type("to 10 12");
    expect([game.unit("mob"), game.match().turn]).toMatchObject([{ at: places("10 12"), panic: 1 }, "blue"]);
  });

  it("may hold its fire", () => {
    const game = facing("10 20");
    game.type("mob move to 10 12", "blunder 2");
    game.type("hold");
    expect([game.unit("mob").smoke, game.match().turn]).toEqual([false, "blue"]);
  });
});

describe("a march", () => {
  it.each([
    ["blunder 2, march 3 4", "10 23"],
    ["blunder 1, march 3", "10 19"],
  ])("is M + 2D6, or M + D6 when blundered, and fires no shot: %s", (dice, at) => {
    const game = facing("10 30");
    game.type("mob march toward foe", dice);
    expect([game.unit("mob").at, game.match().turn]).toEqual([places(at), "blue"]);
  });

  it("is never blundered by a Snob that orders itself", () => {
    const game = facing("10 30");
    game.type("lord march toward 6 40", "march 1 1");
    expect(game.unit("lord").at).toEqual(places("6 18"));
  });

  it("is refused beyond the best dice", () => {
    expect(facing("40 30").refused("mob march to 10 29")).toMatchObject(saying("moving", "19 inches; the most is 18"));
  });

  it("stops 1″ from an enemy", () => {
    const game = facing("10 17");
    expect(game.refused("mob march to 10 15.4")).toMatchObject(
      saying("one-inch", "0.6 inches from Fodder (foe); the least is 1"),
    );
    game.type("mob march toward foe", "blunder 2, march 6 6");
    expect(game.unit("mob").at).toEqual(places("10 15"));
  });

  it("keeps 1″ from an enemy all the way", () => {
    const events = facing("10 14").type("mob march to 10 18", "blunder 2, march 6 6");
    // Two tangents from 4″ away to a circle of radius 2, and a sixth of that circle.
    expect(told(events, "moved")[0].inches).toBeCloseTo(2 * Math.sqrt(12) + (2 * Math.PI) / 3, 2);
  });

  it("ends 1″ from friendly Followers, but may touch a Snob", () => {
    const game = facing("10 40", [red("friends", "fodder", "16 10")]);
    expect(game.refused("mob march to 14.5 10")).toMatchObject({ code: "too-close", other: "friends", gap: near(0.5) });
    game.type("mob march to 7 10", "blunder 2, march 1 1");
    expect(game.unit("mob").at).toEqual(places("7 10"));
  });

  it("keeps on the table, out of walls, and counts the way round them", () => {
    const game = facing("40 40", [], { terrain: [box("impassable", "7 14, 13 16")] });
    expect(game.refused("mob march to 10 0.4").code).toBe("off-table");
    expect(game.refused("mob march to 10 15").rule).toBe("impassable");
    game.type("mob march", "blunder 2, march 3 3");
    expect(game.refused("to 10 20")).toMatchObject(saying("moving", "12.69 inches; the most is 12"));
  });

  it("may re-form the unit, but not break its chain", () => {
    const game = tableGame([lord, red("mob", "fodder", "10 10, 11.5 10"), baron]);
    game.type("mob march", "blunder 2, march 1 1");
    expect(game.refused("to 10 14 12.5 14")).toMatchObject(saying("coherency", "1.5 inches from the rest"));
    game.type("to 10 14 10 16");
    expect(game.unit("mob").at).toEqual(places("10 14, 10 16"));
  });

  it("tests after crossing dangerous ground", () => {
    const game = facing("40 40", [], { terrain: [box("dangerous", "8 12, 12 13")] });
    game.type("mob march to 10 16", "blunder 2, march 1 1, dangerous 1");
    expect([game.unit("mob").models, game.match().turn]).toEqual([0, "blue"]);
  });

  it("is not for a Stump Gun, nor is a charge", () => {
    const game = tableGame([lord, red("gun", "stump-gun", "10 10"), blue("baron", "toff", "10 15")]);
    for (const line of ["gun march", "gun move to 10 11", "gun charge baron"])
      expect(game.refused(line).rule).toBe("immobile");
  });
});

describe("a charge", () => {
  it("is M + 2D6, and leaves both units where the melee did", () => {
    const game = facing("10 21, 10 22.5");
    game.type("mob charge", "blunder 2, charge 2 2, hit 5 1, save 1, hit 1, retreat 3");
    expect(game.unit("mob")).toMatchObject({ at: places("10 20"), panic: 1 });
    expect(game.unit("foe")).toMatchObject({ at: places("10 24"), panic: 1, models: 1, ordered: false });
  });

  it("is M + D6 after a blunder", () => {
    const game = facing("10 23");
    game.type("mob charge", "blunder 1, charge 3");
    expect(game.unit("mob")).toMatchObject({ at: places("10 19"), panic: 1 });
  });

  it("stays put if a blunder leaves nothing in range", () => {
    const game = facing("10 23.1");
    game.type("mob charge foe", "blunder 1");
    expect([game.unit("mob"), game.match().turn]).toMatchObject([{ at: places("10 10"), panic: 1 }, "blue"]);
  });

  it("is refused beyond M + 12″", () => {
    expect(facing("10 29.5").refused("mob charge foe")).toMatchObject(
      saying("charge-range", "18.5 inches away; the charge range is 18"),
    );
  });

  it("waits for the owner's casualty when asked to, and takes no order meanwhile", () => {
    const game = facing("10 21, 10 22.5");
    game.type("casualties ask blue");
    game.type("mob charge", "blunder 2, charge 2 2, hit 5 1, save 1");
    expect(game.read("foe march")).toBeUndefined();
    game.choose("1", "hit 1, retreat 3");
    expect(game.unit("foe").at).toEqual(places("10 25.5"));
  });
});

describe("free moves", () => {
  it("Vanguard: M before the first round, with no roll, and the unit still gets its order", () => {
    const game = tableGame([lord, red("scouts", "chaff", "10 6"), baron, blue("spies", "chaff", "40 40")]);
    expect(game.match()).toMatchObject({ round: 0, awaits: "move", active: "scouts" });
    expect(game.refused("to 10 13")).toMatchObject(saying("moving", "7 inches; the most is 6"));
    game.type("to 10 12");
    expect(game.match()).toMatchObject({ round: 0, turn: "blue", active: "spies" });
    game.type("stay");
    expect(game.unit("scouts")).toMatchObject({ at: places("10 12"), ordered: false });
    game.pass("scouts", "spies");
    expect(game.match()).toMatchObject({ round: 2, awaits: "order" });
  });

  it.each([["blunder 2, march 1 1"], ["blunder 1, march 2"]])("Dash: a whole M after the order, once: %s", (dice) => {
    const game = tableGame([lord, red("hounds", "whelps", "10 10"), baron]);
    game.type("hounds march toward 10 40", dice);
    expect(game.refused("to 10 37")).toMatchObject(saying("moving", "13 inches; the most is 12"));
    game.type("to 10 36");
    expect([game.unit("hounds").at, game.match()]).toMatchObject([places("10 36"), { turn: "blue", awaits: "order" }]);
  });
});
