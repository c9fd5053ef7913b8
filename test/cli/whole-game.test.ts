// The tests that start a process run what `npm run build` made.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { scratch, zalp } from "../support/zalp.ts";

const [main, example] = [resolve("dist/main.js"), resolve("examples/game.yaml")];
const typed = (...lines) => ({ input: lines.map((line) => `${line}\n`).join("") });
/** With the players' dice: Red wins the roll-off, both deploy, and the Fodder march 4″ on a roll of 7. */
const opening = ["6", "1", "deploy all", "place mob 6 6", "place lord 6 3", "mob march to 6 10", "2", "7"];
const begin = (...flags) => ["play", example, "--dice", "manual", ...flags];
const stateOf = async (file, ...lines) => JSON.parse((await zalp(["play", file, "--json"], typed(...lines))).out).state;
const unitIn = (state, id) => state.units.find((unit) => unit.id === id);

async function savedAfter(...lines) {
  const file = scratch("game.json");
  expect(await zalp(begin("--save", file), typed(...lines))).toMatchObject({ status: 0, err: "" });
  return file;
}

describe("a whole game at the terminal", () => {
  it("is ready to play by the game's name alone, with or without a table", async () => {
    for (const words of ["turnip28", "turnip28 no-table"]) {
      const { state } = JSON.parse((await zalp(`play ${words} --no-save --json`)).out);
      expect([state.units.length, state.game.rounds, state.game.objectives.length]).toEqual([14, 4, 5]);
    }
  });

  it("names the rule of a refusal, saves nothing for it, and goes on", async () => {
    const file = await savedAfter(...opening);
    const before = readFileSync(file, "utf8");
    const { status, err } = await zalp(["play", file], typed("mob march", "baron move to 18 10", "nonsense"));
    expect([status, readFileSync(file, "utf8")]).toEqual([0, before]);
    expect(err).toMatch(/turn of blue.*\[Command\].*the most is 6.*\[Moving.*"nonsense"/is);
  });

  it("answers help, status, targets and odds without changing the game", async () => {
    const file = await savedAfter(...opening, "place guard 6 20");
    const before = readFileSync(file, "utf8");
    const { out, err } = await zalp(["play", file], typed("help", "status", "targets guard", "odds guard charge mob"));
    expect([err, readFileSync(file, "utf8")]).toEqual(["", before]);
    expect(out).toMatch(/concede.*12 models, 0 panic tokens, ordered, at 6 10.*can shoot, can charge.*\d%/s);
  });

  it("is played in Russian to the same end", async () => {
    const file = scratch("game.json");
    const lines = [
      "6",
      "1",
      "выставить всех",
      "поставить мясо 6 6",
      "поставить lord 6 3",
      "мясо марш на 6 10",
      "2",
      "7",
      "помощь",
    ];
    const { out, err } = await zalp(begin("--save", file, "--lang", "ru"), typed(...lines));
    expect([err, out]).toEqual(["", expect.stringMatching(/Раунд 1.*сдаться/s)]);
    expect(await stateOf(file)).toEqual(await stateOf(await savedAfter(...opening)));
  });

  it("resumes after every line, and undoes and redoes across sittings", async () => {
    const file = await savedAfter();
    const states = [];
    for (const line of opening) states.push(await stateOf(file, line));
    expect(states.at(-1)).toEqual(await stateOf(await savedAfter(...opening)));
    expect(await stateOf(file, "undo", "undo", "undo")).toEqual(states.at(-4));
    expect(await stateOf(file, "redo", "redo", "redo")).toEqual(states.at(-1));
  });
});

describe("draw", () => {
  it("writes a table's terrain and units as SVG, to the output or a file", async () => {
    const file = scratch("table.svg");
    const { status, out } = await zalp("draw examples/table.yaml");
    await zalp(["draw", "examples/table.yaml", "-o", file]);
    expect([status, readFileSync(file, "utf8")]).toEqual([0, out]);
    expect(out).toMatch(/<svg.*<\/svg>\s*$/s);
    for (const word of ["Ruin", "Bog", "Copse", "Whelps", "Panic", "Line of sight", "Route"])
      expect(out).toContain(word);
    expect(out).not.toMatch(/NaN|undefined|Infinity/);
  });

  it("shows a shot that the rules forbid, and what blocks it", async () => {
    const blind = readFileSync("examples/table.yaml", "utf8")
      .replace("attacker: whelps", "attacker: toady")
      .replace("[[8, 2]]", "[[11.5, 9]]");
    const file = scratch("blind.yaml", blind);
    expect((await zalp(["odds", file])).status).toBe(1);
    expect(await zalp(["draw", file])).toMatchObject({ status: 0, out: expect.stringContaining("No line of sight") });
  });

  it("draws a saved game as it stands, the same from within the game", async () => {
    const [file, picture] = [await savedAfter(...opening), scratch("now.svg")];
    await zalp(["play", file], typed(`draw ${picture}`));
    const { out } = await zalp(["draw", file]);
    expect([out, readFileSync(picture, "utf8")]).toEqual([expect.stringContaining("round 1 of 3"), out]);
  });

  it("has nothing to draw without a table", async () => {
    const { status, out } = await zalp("draw examples/rosters.yaml --json");
    expect([status, JSON.parse(out).error.code]).toEqual([2, "nothing-to-draw"]);
  });
});

describe("report", () => {
  it("tells the game in Markdown, with what the players overruled and without what they undid", async () => {
    const file = await savedAfter(...opening, "set gun panic=5", "undo", "set guard panic=2", "concede");
    const { status, out } = await zalp(["report", file]);
    expect(status).toBe(0);
    expect(out).toMatch(/^# .*Turnip28.*\n## Round 1 of 3.*moved 4″, to 6 10.*Victory for Red/s);
    expect(out.match(/.*the players set.*/g)).toEqual([expect.stringContaining("Old Guard")]);
  });

  it("needs a saved game", async () => {
    expect(JSON.parse((await zalp(["report", example, "--json"])).out).error.code).toBe("not-a-saved-game");
  });

  it.each(["report", "draw"])("%s is never written over a saved game", async (command) => {
    const file = await savedAfter(...opening);
    const before = readFileSync(file, "utf8");
    expect((await zalp([command, file, "-o", file])).status).toBe(2);
    expect(readFileSync(file, "utf8")).toBe(before);
  });
});

describe("the save of a whole game", () => {
  const playIn = (cwd, flags, ...lines) =>
    spawnSync(process.execPath, [main, ...begin(...flags)], { cwd, ...typed(...lines) }).status;

  it("is made unasked in the current folder, and never over an earlier game", async () => {
    const folder = dirname(scratch("none"));
    expect([playIn(folder, [], ...opening), playIn(folder, [], "1", "6")]).toEqual([0, 0]);
    expect(readdirSync(folder).sort()).toEqual(["turnip28-game-2.json", "turnip28-game.json"]);
    expect(await stateOf(join(folder, "turnip28-game.json"))).toEqual(await stateOf(await savedAfter(...opening)));
  });

  it("is not made, or added to, with --no-save", async () => {
    const folder = dirname(scratch("none"));
    expect([playIn(folder, ["--no-save"], ...opening), readdirSync(folder)]).toEqual([0, []]);
    const file = await savedAfter(...opening);
    const before = readFileSync(file, "utf8");
    expect((await zalp(["play", file, "--no-save"], typed("concede"))).out).toContain("Victory");
    expect(readFileSync(file, "utf8")).toBe(before);
  });

  it("loses no acknowledged command when the process is killed", async () => {
    const file = await savedAfter(...opening);
    const child = spawn(process.execPath, [main, "play", file, "--lang", "en"], { stdio: ["pipe", "pipe", "ignore"] });
    onTestFinished(() => child.kill("SIGKILL"));
    const closed = once(child, "close");
    const count = (text) => text.match(/the players set/g)?.length ?? 0;
    let out = "";
    child.stdout.setEncoding("utf8").on("data", (text) => {
      out += text;
      if (count(out) >= 20) child.kill("SIGKILL");
    });
    // More than it is given time for, and the input stays open: it dies in the middle of its work.
    child.stdin
      .on("error", () => {})
      .write(typed(...Array.from({ length: 500 }, (_, at) => `set mob panic=${(at + 1) % 7}`)).input);
    await closed;

    const { events, state } = JSON.parse((await zalp(["play", file, "--no-save", "--json"])).out);
    const kept = events.filter(({ code }) => code === "corrected").length;
    expect([child.killed, count(out) >= 20]).toEqual([true, true]);
    expect(kept).toBeGreaterThanOrEqual(count(out));
    expect(unitIn(state, "mob").panic).toBe(kept % 7);
  });

  it.each([
    ["cut short", (text) => text.slice(0, text.lastIndexOf('"panic"'))],
    ["ending in zeros", (text) => `${text.slice(0, text.lastIndexOf('"panic"'))}\0\0\0\0`],
    ["garbled in its last entry", (text) => text.replace(/\n\{"author"(?![\s\S]*\n\{"author")/, "\n????")],
  ])("%s opens as far as it is whole, and goes on in another file", async (_, damage) => {
    const file = await savedAfter(...opening, "set mob panic=4");
    const damaged = damage(readFileSync(file, "utf8"));
    writeFileSync(file, damaged);
    expect(await stateOf(file, "set gun panic=1")).toEqual(
      await stateOf(await savedAfter(...opening, "set gun panic=1")),
    );
    expect((await zalp(["play", file, "--save", file], typed("concede"))).status).toBe(2);
    expect((await zalp(["report", file])).err).toContain("as far as it is whole");
    expect(readFileSync(file, "utf8")).toBe(damaged);
    expect(unitIn(await stateOf(file.replace(".json", ".recovered.json")), "gun").panic).toBe(1);
  });

  it("with nothing whole in it is refused, and left as it is", async () => {
    const file = await savedAfter(...opening);
    const stump = readFileSync(file, "utf8").slice(0, 300);
    writeFileSync(file, stump);
    expect((await zalp(["play", file], typed("concede"))).status).toBe(2);
    expect([readFileSync(file, "utf8"), readdirSync(dirname(file))]).toEqual([stump, ["game.json"]]);
  });

  it("of format 1 opens in the middle of a march, goes on, and can be undone to its start", async () => {
    const file = scratch("game.json");
    copyFileSync("test/stored/turnip28-game-1.json", file);
    expect((await stateOf(file)).game).toMatchObject({ round: 1, turn: "red", awaits: "move", active: "mob" });
    const state = await stateOf(file, "to 8 9", "riders pass");
    expect([state.game.round, unitIn(state, "riders").ordered, unitIn(state, "mob").ordered]).toEqual([1, true, true]);
    expect((await zalp(["report", file])).out).toMatch(/Fodder.*: moved .*, to 8 9/);
    expect((await stateOf(file, ...Array(6).fill("undo"))).game).toMatchObject({ round: 0, awaits: "deploy" });
  });
});
