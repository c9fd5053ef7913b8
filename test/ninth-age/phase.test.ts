import { copyFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { scratch, zalp } from "../support/zalp.ts";
import { patch } from "./measuring-scenes.ts";
import { blue, red } from "./volleys.ts";

const cannon = { artillery: "cannon", range: 72, strength: 4, area: [1, 5], bracketed: { strength: 10 } };
const table = {
  size: [72, 48],
  terrain: [{ ...patch("impassable", 46, 14, 60, 16), name: "Tower" }],
  units: [
    red("archers", [20, 10], { models: 6, weapon: "bow" }),
    red("arbalests", [28, 10], { models: 4 }),
    red("gun", [12, 10], { hp: 5, weapon: cannon }),
    red("runners", [36, 10], { models: 4, marched: true }),
    blue("orcs", [20, 20], { models: 12, files: 4 }),
    blue("goblins", [52, 20]),
    blue("trolls", [30, 22], { engaged: true }),
    blue("wolves", [20, 46], { files: 4 }),
  ],
};
const situation = () => scratch("phase.json", JSON.stringify({ system: "ninth-age", table }));

async function play(call, ...lines) {
  const input = [...lines, "quit", ""].join("\n");
  const { status, out, err } = await zalp(["play", ...call, "--json"], { input });
  expect(status).toBe(0);
  const { state, events, waiting } = JSON.parse(out);
  const units = Object.fromEntries(state.units.map((unit) => [unit.id, unit]));
  const refusals = err.split("\n").filter((line) => line.startsWith("!"));
  return { ...units, state, events, waiting, refusals, err };
}

const byHand = (...lines) => play([situation(), "--dice", "manual", "--no-save"], ...lines);
const coded = ({ events }, code) => events.filter((event) => event.code === code);

/** Four hits and two wounds: short of the three that make twelve orcs test. */
const archers = ["archers orcs", "4", "2"];
/** Two hits, one wound, a failed test and a flight of 5″. */
const arbalests = ["arbalests orcs", "2", "1", "8", "5"];
/** A jam. */
const gun = ["gun orcs", "face 1", "3"];
const wholePhase = [...archers, ...arbalests, ...gun, "end"];

describe("before a volley", () => {
  it("the referee lists who can shoot at what, and why not", async () => {
    const lines = (await byHand("targets")).err.split("\n");
    const about = (...words) =>
      lines.findLast((line) => words.every((word) => line.includes(word)) && line.includes("→"));
    expect(about("Archers", "Orcs")).toMatch(/6 .*4\+/);
    expect(about("Archers", "Trolls")).toMatch(/engaged/);
    expect(about("Archers", "Wolves")).toMatch(/36.*24/);
    expect(about("Arbalests", "Goblins")).toMatch(/arc/);
    expect(lines.find((line) => line.includes("Runners"))).toMatch(/marched/);
  });

  it.each([
    ["runners orcs", /marched/],
    ["archers trolls", /engaged/],
    ["archers wolves", /range/],
    ["archers gun", /side/],
    ["orcs archers", /red/i],
    ["archers orcs 10 soft", /table/],
  ])("%s is refused, and changes nothing", async (line, reason) => {
    const { refusals, events } = await byHand(line);
    expect([refusals, events]).toEqual([[expect.stringMatching(reason)], []]);
  });

  it("what hides a target is named", async () => {
    expect((await byHand("place arbalests 52 10", "arbalests goblins")).refusals).toEqual([
      expect.stringContaining("Tower"),
    ]);
  });

  it("asking for the odds changes nothing", async () => {
    const { err, events, refusals } = await byHand("odds archers orcs");
    // Three or more of six shots that each kill a quarter of the time: 694 in 4096.
    expect(err).toMatch(/17%|16\.9%/);
    expect([events, refusals]).toEqual([[], []]);
  });
});

describe("the phase", () => {
  it("runs to its end with the players' dice", async () => {
    const played = await byHand(...wholePhase);
    expect(played.refusals).toEqual([]);
    expect(played.orcs).toMatchObject({ models: 9, hpLostThisPhase: 3, conditions: ["fleeing"], result: "panics" });
    expect([played.gun.conditions, played.state.hits, played.state.phase.isEnded]).toEqual([
      ["jammed", "shot"],
      6,
      true,
    ]);
    expect(coded(played, "must-test")).toMatchObject([{ unit: "orcs", lost: 3, began: 12 }]);
    // Its centre was 8″ to the left of the arbalests' and 12″ beyond, and its front is 1.5″ from its centre.
    const run = 6.5 / Math.hypot(8, 12);
    expect(played.orcs.at).toEqual([expect.closeTo(20 - 8 * run, 6), expect.closeTo(21.5 + 12 * run, 6)]);
  });

  it("takes faces for counts", async () => {
    const faces = ["archers orcs", "6 5 4 4 3 1", "4 5 3 1", "arbalests orcs", "4413", "3 2", "4 4", "2 3"];
    expect((await byHand(...faces)).state).toEqual((await byHand(...archers, ...arbalests)).state);
  });

  it("takes units in the player's order, each once", async () => {
    const played = await byHand(...gun, "arbalests orcs", "0", ...archers, "archers orcs");
    expect(coded(played, "declared").map(({ unit }) => unit)).toEqual(["gun", "arbalests", "archers"]);
    expect(played.refusals).toEqual([expect.stringMatching(/already/)]);
  });

  it("sees one volley through before the next", async () => {
    const played = await byHand("archers orcs", "arbalests orcs", "end");
    expect([played.refusals.length, played.waiting]).toMatchObject([2, [{ name: "hit", dice: 6 }]]);
  });

  it("ends when the player says, though units could still shoot", async () => {
    const played = await byHand(...archers, "end", "arbalests orcs");
    expect([played.state.phase.isEnded, played.arbalests.conditions, played.waiting]).toEqual([true, [], []]);
  });

  it("lets models hold their fire", async () => {
    expect((await byHand("archers orcs hold=2")).waiting).toMatchObject([{ name: "hit", dice: 4 }]);
  });

  it("is repeated by its seed, and names the rule of every event", async () => {
    const seeded = () => play([situation(), "--seed", "9", "--no-save"], "archers orcs", "arbalests orcs", "end");
    const { events } = await seeded();
    expect((await seeded()).events).toEqual(events);
    expect(events.map(({ code }) => code)).toEqual(expect.arrayContaining(["declared", "rolled", "ended"]));
    expect(events.filter(({ rule }) => !rule)).toEqual([]);
  });

  it("with no table takes distances, and asks who takes the odd hit", async () => {
    const call = ["examples/shooting-phase.yaml", "--dice", "manual", "--no-save"];
    // The Champion's pistol is out of range. Two hits fall on the guard and one on their Marshal, whose armour fails.
    const volley = ["bows guard 20 soft", "3", "Marshal", "0", "face 5", "face 1"];
    const played = await play(call, "bows guard", ...volley);
    expect(played.refusals).toHaveLength(1);
    expect(coded(played, "rolled")[0].throw).toMatchObject({ dice: 19, modifiers: [{ by: -1 }, { by: -1 }] });
    expect(played.guard).toMatchObject({ models: 20, characters: [{ health: 2 }] });
  });
});

describe("undo", () => {
  it("takes back a roll, a whole volley and the end", async () => {
    const undone = (...lines) => [...lines, ...lines.map(() => "undo")];
    const mistaken = [...undone(...arbalests.slice(0, 3)), "archers orcs", ...undone("6"), "4", "2", ...undone("end")];
    const { state } = await byHand(...mistaken, ...wholePhase.slice(archers.length));
    expect(state).toEqual((await byHand(...wholePhase)).state);
  });

  it("brings a unit back from its flight, and redo sends it off again", async () => {
    const lines = [...archers, ...arbalests, "undo", "undo"];
    expect((await byHand(...lines)).orcs).toMatchObject({ at: [20, 20], facing: 180, conditions: [], models: 9 });
    expect((await byHand(...lines, "redo", "redo")).state).toEqual((await byHand(...archers, ...arbalests)).state);
  });
});

describe("overruling", () => {
  it("lets a forbidden unit shoot, and is in the log", async () => {
    const played = await byHand("set runners marched=no", "set trolls engaged=no", "runners trolls");
    expect(played.waiting).toMatchObject([{ name: "hit", dice: 4 }]);
    expect(coded(played, "corrected")[0]).toMatchObject({
      unit: "runners",
      was: { marched: true },
      now: { marched: false },
    });
  });

  it("keeps the dice that have been typed, where they still fit", async () => {
    const { waiting } = await byHand("archers orcs", "4", "set orcs resilience=4");
    expect(waiting).toMatchObject([{ name: "wound", dice: 4, outcomes: [{ from: 5 }, {}] }]);
  });

  it("changes the roll that is awaited", async () => {
    const { waiting } = await byHand("archers orcs", "set archers toHit=1", "set archers models=5");
    expect(waiting).toMatchObject([{ dice: 5, outcomes: [{ name: "hit", from: 3 }, {}] }]);
  });

  it("of losses counts toward panic", async () => {
    const { waiting } = await byHand("set orcs models=11 hpLostThisPhase=1", ...archers);
    expect(waiting).toMatchObject([{ name: "panic" }]);
  });

  it("moves a unit, from where it is then measured, but never onto another", async () => {
    const played = await byHand("place orcs 30 22", "place orcs 20 23", "archers orcs");
    expect([played.refusals.length, played.orcs.at]).toEqual([1, [20, 23]]);
    expect(played.waiting[0].modifiers).toEqual([{ rule: "long-range", by: -1 }]);
  });

  it("can be undone", async () => {
    expect((await byHand("set orcs models=3 fleeing=yes", "undo")).state).toEqual((await byHand()).state);
  });
});

describe("a saved phase", () => {
  it("resumes at every prompt", async () => {
    const file = scratch("game.json");
    await play([situation(), "--dice", "manual", "--save", file]);
    for (const line of wholePhase) expect((await play([file], line)).refusals).toEqual([]);
    expect((await play([file])).state).toEqual((await byHand(...wholePhase)).state);
  });

  it("of format 1 opens in the middle of a volley, goes on, and can be undone to its start", async () => {
    const file = scratch("game.json");
    copyFileSync("test/stored/ninth-age-phase-1.json", file);
    const opened = await play([file]);
    expect([opened.orcs.models, opened.waiting]).toMatchObject([10, [{ name: "wound", piece: "arbalests", dice: 2 }]]);
    const played = await play([file], ...arbalests.slice(2), ...gun, "end");
    expect(played.state).toEqual((await byHand("set runners marched=no", ...wholePhase)).state);
    expect((await zalp(["report", file])).out).toMatch(/Archers.*Orcs.*Arbalests.*Orcs/s);
    const undone = await play([file], ...Array(wholePhase.length + 1).fill("undo"));
    expect(undone.state).toEqual((await byHand()).state);
  });
});
