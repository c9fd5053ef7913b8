import { describe, expect, it } from "vitest";
import { patch } from "./measuring-scenes.ts";
import { binomial, blue, expectHits, mostHits, on, onTable, red, refusalOf, sumOf } from "./volleys.ts";

// One shooter that needs 4+, and 10″ ahead of it a target whose front runs from 18 to 22.
const facing = (shooter, target, others = [], terrain = [], rest = {}) =>
  onTable([red("a", [20, 10], shooter), blue("d", [20, 20], target), ...others], terrain, rest);

function expectNeed(situation, need) {
  if (need === "sight") expect(refusalOf(situation).code).toBe("no-line-of-sight");
  else expectHits(situation, binomial(1, on(need)));
}

const [round, between] = [(kind) => patch(kind, 15, 19, 25, 23), (kind) => patch(kind, 10, 14, 30, 16)];
const wall = (right) => patch("wall", 17, 19.5, right, 20);
const gigantic = { height: "gigantic" };

describe("terrain", () => {
  it.each([
    ["in a field", 5, [round("field")]],
    ["behind a field", 4, [between("field")]],
    ["in a forest", 5, [round("forest")]],
    ["behind a forest", 5, [between("forest")]],
    ["in ruins", 6, [round("ruins")]],
    ["behind ruins", 4, [between("ruins")]],
    ["in ruins behind a forest", 6, [round("ruins"), between("forest")]],
    ["in a field behind a forest", 5, [round("field"), between("forest")]],
    ["at a wall", 6, [wall(23)]],
    ["with only half its front at a wall", 4, [wall(20)]],
    ["well behind a wall", 4, [between("wall")]],
    ["behind impassable terrain", "sight", [between("impassable")]],
    ["mostly behind impassable terrain", 6, [patch("impassable", 15, 18, 21, 19)]],
    ["behind a hill", "sight", [between("hill")]],
    ["mostly behind a hill", 6, [patch("hill", 15, 18, 21, 19)]],
    ["on a hill", 4, [round("hill")]],
    [
      "a third in ruins and a third in a field",
      5,
      [patch("ruins", 15, 19, 19.3, 23), patch("field", 20.7, 19, 25, 23)],
    ],
  ])("a target %s needs %s", (_, need, terrain) => expectNeed(facing({}, {}, [], terrain), need));

  it.each([
    ["field", 4, round("field")],
    ["ruins", 4, round("ruins")],
    ["wall", 4, wall(23)],
    ["forest", 5, round("forest")],
  ])("a Gigantic target with a %s needs %d", (_, need, piece) => expectNeed(facing({}, gigantic, [], [piece]), need));

  it("that the shooter stands in is ignored", () => {
    expectNeed(facing({}, {}, [], [patch("forest", 15, 8, 25, 23)]), 4);
  });

  it("and Hard Target add up", () => expectNeed(facing({}, { hardTarget: 1 }, [], [round("field")]), 6));

  it("is judged for each model", () => {
    // Twelve abreast from 14 to 26. The wood ends at 20, just ahead of them, and the sixth can look round it.
    const wood = patch("forest", 10, 10.1, 20, 10.2);
    expectHits(facing({ models: 12 }, {}, [], [wood]), sumOf(binomial(5, on(5)), binomial(7, on(4))));
    expect(mostHits(facing({ models: 12 }, {}, [], [{ ...wood, kind: "impassable" }]))).toBe(7);
  });
});

describe("a unit in between", () => {
  const [large, tall, bow] = [{ height: "large" }, { rules: ["tall"] }, { weapon: "bow" }];
  const screen = (fields) => [red("screen", [20, 15], { models: 10, ...fields })];

  it.each([
    ["as high as both ends", "sight", {}, {}, {}],
    ["lower than the target", 5, {}, {}, large],
    ["lower than the shooter", 5, large, {}, {}],
    ["of skirmishers", 5, {}, { rules: ["skirmisher"] }, {}],
    ["when the target is Tall", 5, {}, {}, tall],
    ["when the shooter is Tall", 5, tall, {}, {}],
    ["that is Tall, as the target is", "sight", {}, tall, tall],
    ["that is Large, when the target is only Tall", "sight", {}, large, tall],
    ["that is Standard, when the target is Gigantic", 4, {}, {}, gigantic],
    ["that is Large, when the target is Gigantic", 5, {}, large, gigantic],
    ["under Volley Fire that no model can aim", "sight", bow, {}, {}],
    ["under Volley Fire at a Large target", 4, bow, {}, large],
    ["higher than those who use Volley Fire", 5, bow, large, gigantic],
  ])("%s: %s", (_, need, shooter, others, target) => expectNeed(facing(shooter, target, screen(others)), need));

  it("is ignored when either end is on a hill", () => {
    expectNeed(facing({}, {}, screen(), [patch("hill", 15, 7, 25, 11)]), 4);
    expectNeed(facing({}, {}, screen(), [round("hill")]), 4);
  });

  it("is ignored by all under Volley Fire, once one model sees past it", () => {
    // It stands just ahead of all but the last two of ten.
    const close = [red("screen", [18, 11.1], { models: 10 })];
    expectHits(facing({ models: 10, ...bow }, {}, close), binomial(10, on(4)));
    expect(mostHits(facing({ models: 10 }, {}, close))).toBeLessThan(4);
  });
});

describe("exactly half of a side", () => {
  const hidden = (kind, right, halfIsCover) =>
    facing({}, {}, [], [patch(kind, 15, 19, right, 23)], { houseRules: { halfIsCover } });

  it("is no cover, though a little more is", () => {
    expectNeed(hidden("ruins", 20, undefined), 4);
    expectNeed(hidden("ruins", 20.01, false), 6);
  });

  it("is cover by the house rule, though a little less is not", () => {
    expectNeed(hidden("ruins", 20, true), 6);
    expectNeed(hidden("field", 20, true), 5);
    expectNeed(hidden("ruins", 19.99, true), 4);
  });

  it("in ruins, with the rest in a field, is soft, and hard by the house rule", () => {
    const terrain = [patch("ruins", 15, 19, 20, 23), patch("field", 20, 19, 25, 23)];
    expectNeed(facing({}, {}, [], terrain), 5);
    expectNeed(facing({}, {}, [], terrain, { houseRules: { halfIsCover: true } }), 6);
  });
});
