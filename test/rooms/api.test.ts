import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { zalp } from "../support/zalp.ts";
import { call, connect, example, fight, makeRoom, outcome, range, stored } from "./client.ts";
import { freshDatabase, onEachDatabase, startServer, temporaryFolder } from "./hosting.ts";

const games = [
  { system: "d20", situation: fight, line: "attack wolf", question: "sheet mira" },
  { system: "turnip28", situation: example("game"), line: "deploy all", question: "targets mob" },
  {
    system: "ninth-age",
    situation: example("shooting-phase"),
    line: "bows guard 20",
    question: "odds catapult guard 20",
  },
];

const texts = (events) => events.map(({ text }) => text);

async function playedFrom(saved) {
  const file = join(temporaryFolder(), "game.json");
  writeFileSync(file, JSON.stringify(saved));
  const { status, out, err } = await zalp(["play", file, "--json"], { input: "quit\n" });
  expect(status, err).toBe(0);
  return JSON.parse(out);
}

onEachDatabase("the API", (kind) => {
  let server: Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => {
    server = await startServer(await freshDatabase(kind));
  });

  test.each(games)("plays $system, and exports what zalp play opens", async ({ system, situation, line, question }) => {
    const room = await makeRoom(server, situation);
    const { host, watch, sides, fighters } = room.keys;
    const names = system === "d20" ? ["party", "wolves", "mira", "wolf"] : ["red", "blue"];
    expect(Object.keys({ ...sides, ...fighters })).toEqual(names);
    const first = await room.read(watch);
    expect(first).toMatchObject({ version: 1, system, role: "watch", awaited: expect.any(String) });
    const live = await room.listen(watch);

    const { version, events } = await room.play(host, line);
    expect(version).toBe(2);
    expect(events[0]).toMatchObject({ code: expect.any(String), version: 2, text: expect.any(String) });
    expect(await room.play(host, question)).toMatchObject({ version: 2, events: [], notes: expect.any(Array) });
    const { awaited: _, ...seen } = await room.read(watch);
    expect(await live.reach(2)).toEqual({ ...seen, events });
    expect(await room.read(watch, "/history?after=1")).toEqual({ version: 2, latest: 2, events });
    expect(await room.read(watch, "/board")).toMatchObject({ version: 2, canUndo: false });
    const view = { format: "zalp-view", version: 1, system, state: seen.state, events: live.events() };
    expect(await room.read(watch, "/export")).toEqual(view);

    const [{ state, waiting }, played] = [await room.read(host), await playedFrom(await room.read(host, "/export"))];
    expect(played).toMatchObject({ system, state, waiting });
    expect(texts(played.events)).toEqual(texts(await room.history(host)));
  });

  test.each(["d20-fight-1", "engagement-1", "ninth-age-phase-1", "turnip28-game-1"])("starts from %s", async (name) => {
    const saved = stored(name);
    const room = await makeRoom(server, saved);
    const { entries } = await room.read(room.keys.host, "/export");
    expect(entries.slice(0, -1)).toEqual(saved.entries);
    expect(entries.at(-1).command).toEqual({ code: "handed-over" });
    expect(outcome(await room.say(room.keys.host, "undo"))).toBe("400 nothing-to-undo");
    expect((await room.play(room.keys.host, "roll d6")).version).toBe(saved.entries.length + 2);
  });

  test.each(["engagement-1", "ninth-age-phase-1"])("takes over from the players' dice anywhere in %s", async (name) => {
    const saved = stored(name);
    let throws = 0;
    for (const length of range(saved.entries.length - 1, 1)) {
      const next = saved.entries[length];
      if (next.command.code !== "report") continue;
      const room = await makeRoom(server, { ...saved, entries: saved.entries.slice(0, length) });
      const { events } = await room.read(room.keys.host, `/history?after=${length}`);
      // The throw that was awaited comes first: nothing before it is rolled or told again.
      expect(events.slice(0, 2)).toMatchObject([{ code: "handed-over" }, { throw: next.events[0].throw }]);
      expect((await room.read(room.keys.host)).waiting.filter((prompt) => prompt.kind !== "choice")).toEqual([]);
      throws++;
    }
    expect(throws).toBeGreaterThan(2);
  });

  test("rolls dice that no seed, export or undo foretells", async () => {
    const line = "roll 30d20";
    const faces = ({ events }) => events.at(-1).shown;
    const [one, other] = await Promise.all(range(2).map(() => makeRoom(server, { ...fight, seed: 7 })));
    const saved = await one.read(one.keys.host, "/export");
    const page = await one.listen(one.keys.host, { page: true });
    expect(page.messages[0].whole.moment.generator).toBeNull();
    const copies = await Promise.all(range(2).map(() => makeRoom(server, saved)));
    const rolls = await Promise.all([one, other, ...copies].map((room) => room.play(room.keys.host, line)));
    await one.play(one.keys.host, "undo");
    rolls.push(await one.play(one.keys.host, line));
    const file = join(temporaryFolder(), "game.json");
    writeFileSync(file, JSON.stringify(saved));
    const { events } = JSON.parse((await zalp(["play", file, "--json"], { input: `${line}\nquit\n` })).out);
    expect(new Set([...rolls, { events }].map(faces)).size).toBe(6);
    expect(faces({ events })).toMatch(/\d+, \d+/);
  });

  test("takes no dice from a player", async () => {
    const room = await makeRoom(server);
    for (const command of [{ code: "report", faces: [20] }, { code: "roll", notation: "d6" }, { code: "handed-over" }])
      expect((await room.send(room.keys.fighters.mira, { command })).status).toBe(400);
    expect(outcome(await room.say(room.keys.fighters.mira, "damage wolf 20"))).toMatch(/^403/);
  });

  test("answers an id once, refusals too, and each key's ids are its own", async () => {
    const room = await makeRoom(server);
    const { host, fighters } = room.keys;
    const answers = await Promise.all(range(10).map(() => room.say(host, "roll 20d20", { id: "a" })));
    expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
    expect(answers[0].body.version).toBe(2);
    expect(outcome(await room.say(host, "roll d6", { id: "a" }))).toBe("409 id-reused");
    expect((await room.say(fighters.mira, "roll d6", { id: "a" })).body.version).toBe(3);

    expect(outcome(await room.say(host, "redo", { id: "b" }))).toBe("400 nothing-to-redo");
    await room.play(host, "undo");
    expect(outcome(await room.say(host, "redo", { id: "b" }))).toBe("400 nothing-to-redo");

    expect(outcome(await room.say(host, "roll d6", { expectedVersion: 3 }))).toBe("409 stale");
    const again = () => room.say(host, "roll d6", { id: "c", expectedVersion: 4 });
    expect([(await again()).body.version, (await again()).body.version]).toEqual([5, 5]);
  });

  test("puts commands that come at once in one order, for everyone", async () => {
    const room = await makeRoom(server);
    const keys = [room.keys.host, ...Object.values(room.keys.sides)];
    const live = await room.listen(room.keys.watch, { after: 1 });
    const answers = await Promise.all(range(120).map((at) => room.play(keys[at % 3], `roll d20 n${at}`)));
    const events = answers.sort((a, b) => a.version - b.version).flatMap((answer) => answer.events);
    expect(events.map(({ version }) => version)).toEqual(range(120, 2));
    await live.reach(121);
    expect(live.events()).toEqual(events);
    const race = await Promise.all(range(9).map((at) => room.say(keys[at % 3], "roll d6", { expectedVersion: 121 })));
    expect(race.map(outcome).sort()).toEqual(["200", ...range(8).map(() => "409 stale")]);
  });

  test("undoes by the consent of another side or the host, and keeps it in the log", async () => {
    const room = await makeRoom(server);
    const { host, watch, sides, fighters } = room.keys;
    const codes = async (key, text) => (await room.play(key, text)).events.map(({ code }) => code);
    const state = async () => (await room.read(host)).state;
    const before = await state();
    expect(outcome(await room.say(sides.party, "undo"))).toBe("400 nothing-to-undo");
    await room.play(host, "damage wolf 3");
    const after = await state();
    expect(after).not.toEqual(before);

    expect(await codes(sides.party, "undo")).toEqual(["undo-asked"]);
    for (const key of [sides.party, fighters.mira])
      expect(outcome(await room.say(key, "undo"))).toBe("403 already-asked");
    expect(await state()).toEqual(after);
    expect(await codes(fighters.wolf, "undo")).toEqual(["undone"]);
    expect(await state()).toEqual(before);

    expect((await room.send(sides.wolves, { command: { code: "redo" } })).body.events[0].code).toBe("redo-asked");
    expect(await codes(host, "redo")).toEqual(["redone"]);
    expect(await state()).toEqual(after);

    // A request lapses with the next command.
    await room.play(sides.party, "undo");
    await room.play(host, "roll d6");
    expect(await codes(sides.wolves, "undo")).toEqual(["undo-asked"]);
    const log = (await room.history(watch)).filter(({ version }) => version > 2).map(({ code }) => code);
    expect(log.join(" ")).toBe("undo-asked undone redo-asked redone undo-asked rolled-freely undo-asked");
  });

  test("says what was undone, however far back it was", async () => {
    const room = await makeRoom(server);
    const { host, watch } = room.keys;
    for (const at of range(12)) await room.play(host, `roll d6 n${at}`);
    const live = await room.listen(watch, { after: 13 });
    const events = [];
    for (const word of ["undo", "redo"])
      for (const _ of range(12)) events.push(...(await room.play(host, word)).events);
    expect(texts(events).map((text) => /n(\d+)/.exec(text)?.[1])).toEqual(
      [...range(12).reverse(), ...range(12)].map(String),
    );
    await live.reach(37);
    expect(live.events()).toEqual(events);
    expect((await room.read(watch, "/history?after=36")).events).toEqual(events.slice(-1));
  });

  test("catches a dropped socket up, and pages a long history", async () => {
    const room = await makeRoom(server);
    const { host, watch } = room.keys;
    const first = await room.listen(watch);
    first.socket.terminate();
    await Promise.all(range(5).map(() => room.play(host, "roll d6")));
    const second = await room.listen(watch, { after: 1 });
    expect([...first.events(), ...second.events()]).toEqual(await room.history(watch));
    second.socket.terminate();

    await Promise.all(range(210).map(() => room.play(host, "roll d6")));
    const third = await room.listen(watch, { after: 6 });
    expect(third.events().map(({ version }) => version)).toEqual(range(200, 17));
    expect(await room.read(watch, "/history?after=6")).toMatchObject({ version: 206, latest: 216 });
    expect(await room.read(watch, "/history?after=999")).toEqual({ version: 216, latest: 216, events: [] });
    expect((await room.read(watch, "/export")).events).toEqual(await room.history(watch));
    const copy = await makeRoom(server, await room.read(host, "/export"));
    expect((await copy.history(copy.keys.watch)).slice(0, -1)).toEqual(await room.history(watch));
  });

  test("speaks Russian when asked", async () => {
    const room = await makeRoom(server);
    expect((await room.read(room.keys.watch, "?lang=ru")).awaited).toMatch(/[а-я]/);
    const refused = await call(server, "GET", room.path, "x", undefined, { "accept-language": "ru-RU,en" });
    expect(refused.body.error.message).toMatch(/ключ/);
    expect(texts((await room.listen(room.keys.watch, { lang: "ru" })).events()).join()).toMatch(/Раунд/);
  });

  test("refuses bad input as such", async () => {
    const room = await makeRoom(server);
    const deep = "[".repeat(15_000) + "]".repeat(15_000);
    const saved = stored("engagement-1");
    const [first] = saved.entries;
    const starts = [
      "",
      "{",
      "null",
      "[]",
      deep,
      { system: "chess" },
      { ...fight, fighters: 3 },
      { ...fight, fighters: [{ id: "a\0b", side: "c\0d", unit: "wolf" }, ...fight.fighters] },
      { ...saved, version: 2 },
      { ...saved, entries: [] },
      { ...saved, entries: saved.entries.slice(1) },
      { ...saved, system: "d20" },
      { ...saved, entries: [{ ...first, snapshot: { ...first.snapshot, state: {} } }] },
      JSON.stringify({ ...saved, entries: [{ ...first, more: "DEEP" }] }).replace('"DEEP"', deep),
    ];
    const made = await Promise.all(starts.map((body) => call(server, "POST", "/api/rooms", undefined, body)));
    expect(made.map(({ status }) => status)).toEqual(starts.map(() => 400));

    const commands = [
      "",
      "null",
      { text: "roll d6" },
      { id: "", text: "roll d6" },
      { id: 1 },
      { id: 2, text: {} },
      { id: 3, text: "roll d6", command: { code: "undo" } },
      { id: 4, text: "roll d6", expectedVersion: -1 },
      { id: 5, text: "x".repeat(2001) },
      { id: 6, text: "xyzzy \0 \ud800" },
      { id: 7, command: null },
      { id: 8, command: { code: "act", action: { code: "xyzzy" } } },
      { id: 9, command: { code: { toString: 1 } } },
      `{"id":10,"command":${deep}}`,
    ];
    const path = `${room.path}/commands`;
    const sent = await Promise.all(commands.map((body) => call(server, "POST", path, room.keys.host, body)));
    expect(sent.map(({ status }) => status)).toEqual(commands.map(() => 400));
    expect((await room.get(room.keys.host, "/history?after=x")).body.error.field).toBe("after");
    expect(outcome(await room.replace("side", "nobody"))).toBe("400 no-such-seat");
    expect(await (await connect(server, `${room.path}/live`, "{")).closed).toBe(4400);
    expect(await (await connect(server, `${room.path}/live`, "x".repeat(2000))).closed).toBe(1009);
    expect((await room.read(room.keys.host)).version).toBe(1);
    expect(server.log()).not.toContain('"level":50');
  });

  test("names the rule that forbids a move", async () => {
    const room = await makeRoom(server, example("shooting-phase"));
    const refused = await room.say(room.keys.sides.red, "bows guard 90");
    expect(refused).toMatchObject({ status: 422, body: { error: { rule: expect.any(String) } } });
    expect(outcome(await room.say(room.keys.sides.blue, "bows guard 20"))).toBe("403 not-your-phase");
  });
});
