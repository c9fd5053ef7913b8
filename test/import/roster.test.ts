import { expect, it } from "vitest";
import { bought, imported, left, lines, marshFolk, profile, ranged, roster, system } from "./files.ts";

const archers = (number, ...options) =>
  bought("Fen Watch", "unit", 1, {
    selections: [
      bought("Archer", "model", number, { profiles: lines("Archer", { worn: "Light Armour" }) }),
      ...options,
    ],
  });
const option = (name, fields) => bought(name, "upgrade", 1, fields);
const weapon = (name, fields) => option(name, { profiles: [ranged(name)], ...fields });

it("gives a unit as bought: its size, its equipment and its command", () => {
  const result = imported(
    roster([archers(17, option("Shield"), weapon("Reed Bow (3+)"), option("Champion"), option("Musician"))]),
  );
  expect(result.units).toMatchObject([
    { name: "Fen Watch", models: 17, armour: 2, weapon: "Reed Bow", aim: 3, champion: true },
  ]);
  expect(left(result, "unmodelled-rule")).toEqual(["Musician"]);
});

it("tells two of a kind apart, and keeps a player's own name", () => {
  const named = archers(12).replace("<selection ", '<selection customName="Eel &amp; Pike" ');
  const { units } = imported(roster([archers(10), archers(10), named]));
  expect(units.map(({ name }) => name)).toEqual(["Fen Watch", "Fen Watch 2", "Eel & Pike"]);
});

it("gives the Champion's weapon to the Champion", () => {
  const champion = option("Champion", { selections: [weapon("Long Gun (3+)")] });
  const { units } = imported(roster([archers(10, champion, weapon("Reed Bow (4+)"))]));
  expect(units).toMatchObject([{ weapon: "Reed Bow", aim: 4, champion: { weapon: "Long Gun", aim: 3 } }]);
});

it("does not guess which of two weapons is the Champion's", () => {
  const result = imported(roster([archers(10, option("Champion"), weapon("Long Gun (3+)"), weapon("Reed Bow (4+)"))]));
  expect([result.units[0].weapon, left(result, "whose-weapon")]).toEqual([undefined, ["Long Gun, Reed Bow"]]);
});

const mounted = (mount) =>
  bought("Reeve", "unit", 1, {
    profiles: lines("Reeve", { hp: 3, res: 4, dis: 9, worn: "Heavy Armour, Aegis (5+)" }),
    selections: [option("Steed", { profiles: lines("Steed", { dis: "C", ...mount }) })],
  });

it("makes one model of a rider and a mount", () => {
  const steed = { adv: '7"', hp: "C", res: "C", arm: "C+2", size: { Type: "Cavalry", Base: "25×50" } };
  expect(imported(roster([mounted(steed)])).units).toMatchObject([
    {
      models: 1,
      hp: 3,
      resilience: 4,
      armour: 4,
      aegis: 5,
      discipline: 9,
      advance: 7,
      base: [25, 50],
      rules: ["tall"],
    },
  ]);
});

it("gives a gigantic mount none of its rider's protection", () => {
  const [unit] = imported(roster([mounted({ hp: 6, res: 6, arm: 3, size: { Height: "Gigantic" } })])).units;
  expect([unit.hp, unit.armour, unit.aegis, unit.discipline]).toEqual([6, 3, undefined, 9]);
});

it("fills in from the catalogue what the roster did not copy", () => {
  const bare = option("Reed Bow (3+)", { entryId: "link::reed" });
  const result = imported(roster([archers(10, bare)]), marshFolk, system);
  expect(result.units).toMatchObject([{ weapons: [{ name: "Reed Bow", aim: 3, range: 24 }] }]);
  expect(result.warnings.join()).toContain("only to complete the roster");
});

it("reads New Recruit's JSON, and Turnip28 Followers under their Snob", () => {
  const characteristics = (models) =>
    Object.entries({ M: 6, A: 1, I: "6+", W: 1, V: "6+", Range: 18, Models: models }).map(([name, $text]) => ({
      name,
      $text,
    }));
  const unit = (name, models, selections) => ({
    name,
    number: 1,
    profiles: [{ name, characteristics: characteristics(models) }],
    selections,
  });
  const selections = [unit("Squire", 1, [unit("Moles", 12, [{ name: "Missile weapons", number: 1 }])])];
  const { units } = imported(JSON.stringify({ roster: { gameSystemName: "Turnip 28", forces: [{ selections }] } }));
  expect(units.map(({ name, models, weapon }) => [name, models, weapon])).toEqual([
    ["Squire", 1, undefined],
    ["Moles", 12, "missile"],
  ]);
});

it("refuses another game's roster", () => {
  const marine = bought("Trooper", "model", 1, { profiles: [profile("Trooper", { M: 6, T: 4, W: 2 })] });
  expect(() => imported(roster([marine], { gameSystemId: "stars" }))).toThrow("not for a game that Zalp imports");
});
