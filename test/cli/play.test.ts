import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { scratch, zalp } from "../support/zalp.ts";

const example = "examples/charge.yaml";
const byHand = `play ${example} --dice manual`;
const typed = (...lines) => ({ input: lines.map((line) => `${line}\n`).join("") });
/** The target holds and misses, the charge reaches, and the Brutes win 4 to 0. */
const wholeCharge = ["3", "0", "3 4", "keep", "5", "1", "0", "4"];
const stateAfter = async (call, options) => JSON.parse((await zalp(`${call} --json`, options)).out).state;

describe("with the referee's dice", () => {
  it("names the rule behind every roll", async () => {
    const { status, out } = await zalp(`play ${example} --seed 7`);
    const rolls = out.split("\n").filter((line) => line.includes("•"));
    expect(status).toBe(0);
    expect(rolls.length).toBeGreaterThan(3);
    expect(rolls.filter((line) => !/\[.+\]$/.test(line))).toEqual([]);
  });

  it("prints the seed that repeats the game", async () => {
    const { out } = await zalp(`play ${example}`);
    expect((await zalp(`play ${example} ${/--seed \d+/.exec(out)[0]}`)).out).toBe(out);
  });

  it("marks a ruling of ours", async () => {
    expect((await zalp("play brutes charge fodder smoke 10 dangerous --seed 1")).out).toContain(
      "[Dangerous terrain, our ruling]",
    );
  });

  it("asks the owner to decide, or takes the default and says so", async () => {
    const call = "play brutes cc charge fodder smoke 3 --seed 1";
    expect((await zalp(call, typed("yes"))).out).toContain("charge re-roll, any 2D6 reaches");
    expect((await zalp(call)).out).toContain("re-roll the charge? keep (the default)");
    expect((await zalp(`${call} --defaults`)).out).not.toContain("Type re-roll");
  });
});

describe("with the players' dice", () => {
  it("takes counts and totals", async () => {
    const { result, units } = await stateAfter(byHand, typed(...wholeCharge));
    expect([result, units[1].models, units[1].fate]).toEqual(["attacker-wins", 8, "holds"]);
  });

  it("takes faces, apart or run together, to the same end", async () => {
    const faces = ["3", "1 2 3 4 5 1 2 3 4 5 1 2", "7", "2", "444561112233", "6,1,2,3,4", "11111111", "4"];
    expect(await stateAfter(byHand, typed(...faces))).toEqual(await stateAfter(byHand, typed(...wholeCharge)));
  });

  it("undoes a mistyped roll, even the last", async () => {
    const mistyped = ["6", "undo", ...wholeCharge.slice(0, -1), "1", "2", "отмена", "undo", "undo", "redo", "4"];
    expect(await stateAfter(byHand, typed(...mistyped))).toEqual(await stateAfter(byHand, typed(...wholeCharge)));
  });

  it("says what is wrong with a roll, and asks again", async () => {
    const { status, err } = await zalp(byHand, typed("7", "three", "-1", "3", "13", "1 2", ...wholeCharge.slice(1)));
    expect(status).toBe(0);
    expect(err.trim().split("\n")).toEqual([
      "! A D6 has no face 7.",
      '! "three" is not a roll. Type what the dice show, or help.',
      '! "-1" is not a roll. Type what the dice show, or help.',
      "! There can be from 0 to 12 successes here, not 13.",
      "! This throw has 12 dice, and you gave 2 faces.",
    ]);
  });

  it("does not guess whether a counting player's 1 on one die is a face", async () => {
    const call = "play chaff volley brutes smoke 5 --dice manual";
    const { err, out } = await zalp(call, typed("1", "1", "=1"));
    expect(err).toContain("could be its face or one success");
    expect(out).toContain("(V 5): 1 save");
    expect((await zalp(call, typed("6 1 1 1", "1", "3"))).out).toContain("(V 5): 1 → 0 saves");
  });

  it("takes a count by its own noun, and never misses for hits", async () => {
    const { err, out } = await zalp(
      "play chaff volley brutes smoke 5 --dice manual",
      typed("3 misses", "1 hit", "quit"),
    );
    expect(err).toContain('"3 misses" is not a roll');
    expect(out).toContain(": 1 hit ");
  });

  it("shows the first half of a bout before the second is rolled, with every wound counted", async () => {
    expect((await stateAfter(byHand, typed(...wholeCharge.slice(0, 6), "quit"))).units[1].models).toBe(8);
    expect((await zalp("play brutes charge toady smoke 3 --dice manual", typed("34", "5", "0"))).out).toContain(
      "5 wounds, 1 model lost",
    );
  });

  it("undoes past a decision that --defaults took, and says what it undid", async () => {
    const { out } = await zalp(`${byHand} --defaults`, typed("3", "0", "7", "undo", "undo", "quit"));
    expect(out).toMatch(/Undone: Brutes: re-roll.*Undone: Brutes: charge roll/s);
  });

  it("takes a gun's hits and natural ones together", async () => {
    const { units } = await stateAfter("play gun volley brutes 30 --dice manual", typed("1/2", "3"));
    expect([units[0].panic, units[1].models]).toEqual([2, 4]);
  });

  it("fails when the input ends before an unsaved game does", async () => {
    expect(await zalp(byHand, typed("3"))).toMatchObject({ status: 2, err: expect.stringContaining("--save") });
  });
});

describe("saved games", () => {
  it("resume at every prompt", async () => {
    const file = scratch("game.json");
    await zalp(`${byHand} --save ${file}`);
    for (const line of wholeCharge) expect((await zalp(`play ${file}`, typed(line, "quit"))).status).toBe(0);
    expect(await stateAfter(`play ${file}`)).toEqual(await stateAfter(byHand, typed(...wholeCharge)));
  });

  it("can be begun from a prompt, and undone after resuming", async () => {
    const file = scratch("game.json");
    await zalp(byHand, typed("3", `save ${file}`, "0", "quit"));
    const { waiting } = JSON.parse((await zalp(`play ${file} --json`, typed("undo", "undo"))).out);
    expect(waiting).toMatchObject([{ name: "panic" }]);
  });

  it("tell only the rolls that stand", async () => {
    const file = scratch("game.json");
    await zalp(`${byHand} --save ${file}`, typed("6", "undo", "3", "undo", "redo"));
    expect((await zalp(`play ${file}`)).out.match(/\d → \w+|Undone|Redone/g)).toEqual(["3 → passed"]);
  });

  it("never overwrite another file", async () => {
    const file = scratch("game.json", "precious");
    expect((await zalp(`${byHand} --save ${file}`)).status).toBe(2);
    expect((await zalp(byHand, typed(`save ${file}`, "quit"))).err).toContain("would be overwritten");
    expect(readFileSync(file, "utf8")).toBe("precious");
  });

  it("open after another tool has reformatted them", async () => {
    const file = scratch("game.json");
    await zalp(`${byHand} --save ${file}`, typed("3"));
    writeFileSync(
      file,
      `\ufeff${JSON.stringify(JSON.parse(readFileSync(file, "utf8")), null, 4).replaceAll("\n", "\r\n")}`,
    );
    await zalp(`play ${file}`, typed("0"));
    expect(JSON.parse(readFileSync(file, "utf8")).entries).toHaveLength(3);
  });

  it("open as far as they are whole when damaged, and are left as they were", async () => {
    const file = scratch("game.json");
    await zalp(`${byHand} --save ${file}`, typed("3", "0"));
    const torn = readFileSync(file, "utf8").slice(0, -40);
    writeFileSync(file, torn);
    const { status, err } = await zalp(`play ${file}`, typed(...wholeCharge.slice(1)));
    expect([status, readFileSync(file, "utf8")]).toEqual([0, torn]);
    expect(err).toContain("as far as it is whole (2 entries)");
    expect((await stateAfter(`play ${file.replace(".json", ".recovered.json")}`)).result).toBe("attacker-wins");
  });

  it("of format 1 open and go on", async () => {
    const file = scratch("game.json");
    copyFileSync("test/stored/engagement-1.json", file);
    expect(await stateAfter(`play ${file}`, typed(...wholeCharge.slice(5)))).toEqual(
      await stateAfter(byHand, typed(...wholeCharge)),
    );
  });
});
