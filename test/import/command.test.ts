import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { odds } from "../../src/index.ts";
import { scratch, zalp } from "../support/zalp.ts";
import { catalogue, entry, imported, marshFolk, profile, system } from "./files.ts";

const line = { M: '6"', A: 2, Acc: "4+", W: 1, Re: "5+", Range: '18"', Models: 6 };
const regiment = catalogue({
  gameSystemId: "roots",
  selectionEntries: [entry("Mud Larks", "unit", { profiles: [profile("Mud Lark", line)] })],
});
const charge = { system: "turnip28", order: "charge", distance: 11, defender: "fodder" };
const larks = { models: 6, move: 6, attacks: 2, inaccuracy: 4, wounds: 1, vulnerability: 5 };
const oddsOf = async (args) => JSON.parse((await zalp(["odds", ...args, "--json"])).out).odds;

it("prints a table and what was left out, in both languages", async () => {
  const files = [scratch("a.cat", marshFolk), scratch("a.gst", system)];
  const { status, out } = await zalp(["import", ...files]);
  expect(status).toBe(0);
  expect(out).toMatch(/Archer +10 +1 +3 +3 +Aegis 6\+ +7 +Reed Bow \(3\+\), Crossbow \(4\+\)/);
  expect(out).toContain("Bog Step");
  expect((await zalp(["import", ...files, "--lang", "ru"])).out).toContain("The 9th Age: 2 отряда");
});

it("prints JSON, from standard input too", async () => {
  expect(JSON.parse((await zalp("import - --json", { input: marshFolk })).out)).toEqual(imported(marshFolk));
});

it("writes over an earlier import, and over nothing else", async () => {
  const [file, saved] = [scratch("a.cat", marshFolk), scratch("army.json")];
  for (const _ of [1, 2]) expect((await zalp(["import", file, "-o", saved])).status).toBe(0);
  expect(JSON.parse(readFileSync(saved, "utf8"))).toEqual(imported(marshFolk));
  expect((await zalp(["import", file, "-o", file])).status).toBe(2);
  expect(readFileSync(file, "utf8")).toBe(marshFolk);
});

it("names the file that it refuses, and refuses two games at once", async () => {
  const file = scratch("bad.cat", "<!DOCTYPE a><catalogue/>");
  const { status, out } = await zalp(["import", file, "--json"]);
  expect([status, JSON.parse(out).error]).toMatchObject([2, { code: "entities", file }]);
  expect((await zalp(["import", scratch("a", marshFolk), scratch("b", regiment)])).err).toContain("different games");
});

it("opens a situation's army beside the situation", async () => {
  const file = scratch("charge.json", JSON.stringify({ ...charge, army: "r.cat", attacker: { unit: "mud larks" } }));
  expect((await zalp(["odds", file])).err).toContain("r.cat: Cannot read it");
  writeFileSync(join(dirname(file), "r.cat"), regiment);
  expect(await oddsOf([file])).toEqual(odds({ ...charge, attacker: larks }).odds);
});

it("takes --army for a typed question, from a catalogue or from its import", async () => {
  for (const army of [scratch("r.cat", regiment), scratch("r.json", JSON.stringify(imported(regiment)))]) {
    const answer = await oddsOf([..."9 mud larks charge fodder from 11".split(" "), "--army", army]);
    expect(answer).toEqual(odds({ ...charge, attacker: { ...larks, models: 9 } }).odds);
  }
});

it("takes --army to play and to draw", async () => {
  const army = ["--army", scratch("r.cat", regiment)];
  const units = [
    {
      id: "a",
      side: "red",
      unit: "Mud Lark",
      at: [
        [10, 10],
        [11.1, 10],
      ],
    },
    { id: "b", side: "blue", unit: "fodder", at: [10, 20] },
  ];
  const table = { system: "turnip28", order: "charge", attacker: "a", defender: "b", table: { size: [48, 48], units } };
  const file = scratch("table.json", JSON.stringify(table));
  expect(await zalp(["play", file, "--defaults", "--seed", "1", ...army])).toMatchObject({ status: 0, err: "" });
  expect((await zalp(["draw", file, ...army])).out).toContain("<svg");
});
