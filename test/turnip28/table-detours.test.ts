import { expect, it } from "vitest";
import { odds } from "../../src/index.ts";
import { zalp } from "../support/zalp.ts";
import { blue, box, onTable, red } from "./tabletop.ts";
import { tableGame } from "./whole-game.ts";

const target = blue("b", "chaff", "24 20", { smoke: true });
const charge = (terrain) => ({
  system: "turnip28",
  ...onTable("charge", [red("r", "whelps", "21 4, 23 4, 25 4, 27 4"), target], terrain),
});

it("says that a charge across a river has no way in", async () => {
  const river = box("impassable", "0 12, 48 13", { blocksSight: false });
  const { out } = await zalp("odds -", { input: JSON.stringify(charge([river])) });
  expect(out).toContain("100% to fall short");
  expect(out).toContain("there is no way into contact");
});

it("takes a unit round one side of an obstacle when its models' own ways would part", () => {
  // An end model needs 15.3″, so a 4 on top of Move 12.
  const rock = box("impassable", "22.5 10, 25.5 17", { blocksSight: false });
  expect(odds(charge([rock])).odds.result["fell-short"]).toBeCloseTo(3 / 36, 12);
});

const snobs = [red("lord", "toff", "10 8"), blue("baron", "toff", "40 40")];

it("marches on to an objective beside a wall", () => {
  const line = red("mob", "brutes", "7.5 10, 8.6 10, 9.7 10, 10.8 10, 11.9 10, 13 10");
  const game = tableGame([...snobs, line], {
    terrain: [box("impassable", "11 13, 20 24")],
    game: { objectives: [[10, 18]] },
  });
  game.type("mob march toward objective 1", "blunder 6, march 6 6");
  expect(game.holders()).toEqual(["red"]);
});

it("takes an objective with the order, before a Dash leaves it", () => {
  const game = tableGame([...snobs, red("hounds", "whelps", "10 10")], { game: { objectives: [[10, 15]] } });
  game.type("hounds march to 10 15", "blunder 6, march 1 1");
  expect(game.refused("lord stay").code).toBe("not-now");
  game.type("forward 10");
  expect([game.holders(), game.unit("hounds").at]).toEqual([["red"], [[10, 25]]]);
});

it("completes the fields of a correction", () => {
  const game = tableGame(snobs);
  expect([game.complete("set lord pa"), game.complete("задать lord ды", "ru")]).toEqual([["panic="], ["дым="]]);
});
