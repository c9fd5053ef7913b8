// The solver measures a table once for many states, and merges states that differ in nothing that matters.
import { expect, it } from "vitest";
import { patch } from "./measuring-scenes.ts";
import {
  andThen,
  binomial,
  blue,
  exact,
  expectHits,
  expectHpLost,
  mapped,
  meanOf,
  on,
  onTable,
  red,
  sumOf,
  volleys,
} from "./volleys.ts";

it("sees that a loss has put most of the target on a hill, though its boundary is the same", () => {
  // Only the front rank is on the hill: three models of six, and then three of five. From then on the screen is ignored.
  const units = [
    red("a", [28, 11], { facing: -45 }),
    red("b", [20, 10]),
    red("screen", [20, 15], { models: 5, rules: ["skirmisher"] }),
    blue("d", [20, 20], { models: 6, files: 3, fearless: true }),
  ];
  const situation = onTable(units, [patch("hill", 15, 19, 25, 20.9)], { attackers: ["a", "b"] });
  const second = (lost) => mapped(binomial(1, on(lost ? 4 : 5) * on(3)), (more) => lost + more);
  expectHpLost(situation, andThen(binomial(1, on(4) * on(3)), second));
});

it("keeps a gun's misfire from its second shot, and from no other gun's", () => {
  const gun = { models: 1, hp: 5, aim: 4, weapon: { artillery: "cannon", range: 48, strength: 4, shots: 2 } };
  // Four misfires in six silence it.
  const [second, neither] = [(1 / 6) * (2 / 6) + 2 / 6, (1 / 6) * (4 / 6)];
  const each = { 0: neither + second / 2, 1: second / 2 + 1 / 4, 2: 1 / 4 };
  expectHits(volleys([gun, gun]), sumOf(each, each));
});

it("is exact for five units at a target that may flee", () => {
  const weapon = { range: 72, strength: 3 };
  const shooters = [14, 20, 26, 32, 38].map((x) => red(`at${x}`, [x, 10], { models: 5, weapon }));
  const units = [...shooters, blue("d", [26, 24], { models: 26, files: 7 })];
  const odds = exact(onTable(units, [], { attackers: shooters.map(({ id }) => id) }));
  // Wherever it runs it stays in sight and at short range, and 25 shots cannot destroy it.
  expect([meanOf(odds.hits), meanOf(odds["defender.hpLost"])]).toEqual([
    expect.closeTo(25 / 2, 9),
    expect.closeTo(25 / 4, 9),
  ]);
});
