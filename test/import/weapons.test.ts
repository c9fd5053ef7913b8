import { expect, it } from "vitest";
import { odds } from "../../src/index.ts";
import { scratch, zalp } from "../support/zalp.ts";
import { catalogue, entry, group, imported, left, lines, ranged } from "./files.ts";

const option = (name, values) => entry(name, "upgrade", { profiles: [ranged(name, values)] });
const file = catalogue({
  selectionEntries: [
    entry("Dyke Guard", "unit", {
      profiles: lines("Dyke Guard", { arms: "Accurate" }),
      selectionEntries: [option("Long Pipe (0+)", { Str: 5 }), option("Sling (4+)")],
    }),
    entry("Pikes", "unit", {
      profiles: lines("Pikes"),
      selectionEntryGroups: [group("Champion Weapon", { selectionEntries: [option("Dart (3+)")] })],
    }),
    entry("Barge", "unit", { profiles: [...lines("Barge"), ranged("Peat Cannon (4+)", { Str: "3[7]" })] }),
  ],
});
const army = imported(file);
const asked = async (words, ...flags) =>
  zalp(["odds", ...words.split(" "), "--army", scratch("a.cat", file), ...flags]);
const oddsOf = async (words) => JSON.parse((await asked(words, "--json")).out).odds;
const written = (attacker) =>
  odds({ system: "ninth-age", army, distance: 20, attacker, defender: { unit: "Pikes", models: 20, files: 5 } }).odds;
const target = "at 20 pikes files=5 from 20";

it("takes the weapon that is typed after a unit, and names it in the working", async () => {
  const question = `10 dyke guard long pipes ${target}`;
  expect(await oddsOf(question)).toEqual(written({ unit: "Dyke Guard", models: 10, weapon: "Long Pipe" }));
  expect((await asked(question)).out).toContain("Long Pipe: 10 shots at 2+");
});

it("adds a typed attribute to the unit's own", async () => {
  expect(await oddsOf(`10 dyke guard sling poison ${target}`)).toEqual(
    written({ unit: "Dyke Guard", models: 10, weapon: "Sling", attributes: ["accurate", "poison"] }),
  );
});

it.each([
  [`10 dyke guard ${target}`, "which weapon it shoots with: Long Pipe or Sling"],
  [`10 dyke guard sling junk ${target}`, '"junk" is no word'],
  [`10 dyke guard sling ${target} junk`, '"junk" is no word'],
  [`10 dyke guard pipe ${target}`, 'Did you mean "Long Pipe"?'],
  [`10 dyke guard sling ${target} barge`, "Keep one"],
  [`10 dyke guard sling ${target} shield`, "has its armour already"],
])("refuses %s", async (words, message) => {
  expect(await asked(words)).toMatchObject({ status: 2, err: expect.stringContaining(message) });
});

it("asks no weapon of a target", async () => {
  expect((await asked("10 dyke guard sling at 10 dyke guard from 10")).status).toBe(0);
});

it("does not hand a Champion's weapon to the whole unit", () => {
  expect(army.units[1]).not.toHaveProperty("weapons");
  expect(left(army, "champions-weapon")).toEqual(["Dart"]);
});

it("lists a gun of no kind, which a situation can complete", async () => {
  expect(left(army, "no-kind")).toEqual(["Peat Cannon"]);
  const weapon = { artillery: "cannon", area: [1, 5], range: 24, strength: 3, bracketed: { strength: 7 } };
  expect(await oddsOf(`barge cannon area=1x5 ${target}`)).toEqual(written({ models: 1, aim: 4, weapon }));
});

it("shows an Aim of 0+, and how to name a unit", async () => {
  const { out } = await zalp(["import", scratch("a.cat", file)]);
  expect(out).toContain("Long Pipe (0+)");
  expect(out).toContain("In a typed question");
});

it("promises no stat lines of a 3rd-edition file that has none", () => {
  const { otherEditions } = imported(catalogue({ gameSystemId: "8c9a-3026-84b4-cf16" }));
  expect(otherEditions).toEqual(['"Marsh Folk" is for the 3rd edition, but Zalp plays the 2nd edition\'s rules.']);
});
