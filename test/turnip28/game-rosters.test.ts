import { describe, expect, it } from "vitest";
import { told } from "./tabletop.ts";
import { wholeGame } from "./whole-game.ts";

const start = (game = {}) =>
  wholeGame({
    game,
    units: [
      { id: "lord", side: "red", unit: "toff" },
      { id: "mob", side: "red", unit: "brutes", models: 3 },
      { id: "baron", side: "blue", unit: "toff" },
      { id: "foe", side: "blue", unit: "fodder", models: 4 },
    ],
  });

describe("a game with no table", () => {
  it("asks for the distance when it needs one", () => {
    const game = start();
    game.type("mob volley foe", "blunder 2");
    expect(game.question()).toMatch(/how many inches to .*foe/);
    expect(game.refused("foe").code).toBe("needs-distance");
    expect(game.refused("19.2")).toMatchObject({
      rule: "range",
      message: expect.stringContaining("19.2 inches away; the range is 18"),
    });
    expect(told(game.type("18", "hit 1x3, hit 1x4"), "declared")).toMatchObject([{ target: "foe", gap: 18 }]);
  });

  it("asks for none on a march, and says how far the unit may go", () => {
    const game = start();
    expect(told(game.type("mob march", "blunder 2, march 2 5"), "may-move")).toMatchObject([{ inches: 13 }]);
    expect(game.match()).toMatchObject({ turn: "blue", awaits: "order" });
  });

  it("carries losses, panic and smoke from one engagement to the next", () => {
    const game = start();
    game.type("mob volley foe 10", "blunder 2, hit 4 4 1, save 1 1, hit 6 1 1 1, save 1, retreat 1");
    expect(game.unit("foe")).toMatchObject({ models: 2, panic: 1, smoke: true });
    expect(game.refused("foe volley mob 13").rule).toBe("powder-smoke");
    // The two Brutes test for their token and cannot stand and shoot; two Fodder strike.
    game.type("foe charge mob 8", "blunder 2, panic 5, charge 1 1, hit 6 1, save 1, hit 1 1, fearless 3");
    expect([game.unit("mob"), game.unit("foe")]).toMatchObject([
      { models: 1, panic: 2, smoke: false },
      { models: 2, panic: 2, smoke: false },
    ]);
    expect(game.match().round).toBe(2);
  });

  it("carries a wound, and does not take an old retreat for a flight from the next charge", () => {
    const game = start();
    game.type("lord shoot baron 5", "hit 5, save 1, hit 1, retreat 1");
    expect(game.unit("baron")).toMatchObject({ models: 1, wounded: 1, panic: 1 });
    game.pass("foe");
    const events = game.type("mob charge baron 8", "blunder 2, panic 1, hit 1, charge 1 1, hit 5 1x5, save 1");
    expect(told(events, "ended")).toMatchObject([{ result: "attacker-wins" }]);
    expect(game.match().outcome).toEqual({ winner: "red", why: "snobs" });
  });

  it("takes the players' word for the ground, for that engagement only", () => {
    const game = start();
    game.type("mob shoot foe 10 cover edge=2", "blunder 2, hit 5 5 1, hit 1x4");
    game.pass("foe");
    game.type("mob shoot foe 10", "blunder 2, hit 5 1 1, save 1, hit 1x4, retreat 6");
    expect(game.unit("foe").models).toBe(3);
    game.pass("foe");
    game.type("mob shoot foe 10 edge=2", "blunder 2, hit 5 1 1, save 1, hit 1x3, retreat 1");
    expect(game.unit("foe").models).toBe(0);
  });

  it("has no places to move to", () => {
    expect(start().refused("place mob 10 10").code).toBe("no-table");
  });

  it("asks who holds the objectives before it names the winner", () => {
    const game = start({ rounds: 1 });
    game.pass("mob", "foe");
    expect(game.match()).toMatchObject({ awaits: "tally", outcome: null });
    for (const line of ["objective 1 red", "objective 2 blue", "objective 5 blue", "done"]) game.type(line);
    expect(game.match().outcome).toEqual({ winner: "blue", why: "objectives" });
  });
});
