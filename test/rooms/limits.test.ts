import { expect, test } from "vitest";
import { call, example, fight, makeRoom, outcome, range } from "./client.ts";
import { freshDatabase, onEachDatabase, runZalp, startServer, until } from "./hosting.ts";

const create = (server, body, headers?) => call(server, "POST", "/api/rooms", undefined, body, headers);

function expectOver({ status, body }, wanted, limit) {
  expect({ status, ...body.error }).toEqual({
    status: wanted,
    code: "over-limit",
    message: expect.stringContaining(limit),
  });
}

/** Its odds take at least a thousand whole fights. */
const brawl = (count, hp) => ({
  system: "d20",
  ambush: "a",
  fighters: ["a", "b"].flatMap((side) => range(count).map((at) => ({ id: `${side}${at}`, side, unit: "warrior", hp }))),
});

onEachDatabase("the limits", (kind) => {
  test("of size, rooms, commands and connections each have their refusal", async () => {
    const database = await freshDatabase(kind);
    const server = await startServer(database, {
      ZALP_MAX_ROOMS: "3",
      ZALP_MAX_COMMANDS_PER_ROOM: "4",
      ZALP_MAX_CONNECTIONS: "3",
      ZALP_MAX_CONNECTIONS_PER_KEY: "2",
      ZALP_MAX_SITUATION_KILOBYTES: "5",
      ZALP_MAX_SAVED_GAME_KILOBYTES: "50",
      ZALP_MAX_COMMAND_KILOBYTES: "1",
      ZALP_MAX_ENTRY_KILOBYTES: "12",
    });
    const padded = (length) => JSON.stringify(fight).padEnd(length);
    expectOver(await create(server, padded(5001)), 413, "5 kB");
    expectOver(await create(server, padded(50_001)), 413, "50 kB");
    expectOver(await create(server, brawl(30, 10)), 413, "12 kB");
    const room = await makeRoom(server, padded(5000));
    const { host, watch } = room.keys;
    expectOver(await room.say(host, "x".repeat(1000)), 413, "1 kB");
    expectOver(await room.say(host, "add 40 warriors apart"), 413, "12 kB");

    for (const _ of range(3)) await room.play(host, "roll d6");
    expectOver(await room.say(host, "roll d6"), 507, "4 commands");
    const saved = await room.read(host, "/export");
    expectOver(await create(server, saved), 507, "4 commands");
    for (const _ of range(10)) await room.play(host, "order");
    expect(await database.query("select id from answers")).toHaveLength(8);

    const [first] = [await room.listen(watch), await room.listen(watch)];
    const refusal = async (key) => {
      const { messages, closed } = await room.listen(key);
      return [await closed, messages[0].error.message];
    };
    expect(await refusal(watch)).toEqual([4429, expect.stringContaining("is 2")]);
    const admitted = (key) => until(async () => (await room.listen(key)).messages[0].version);
    expect(await admitted(host)).toBe(4);
    expect(await refusal(host)).toEqual([4429, expect.stringContaining("is 3")]);
    first.socket.close();
    expect(await admitted(watch)).toBe(4);

    await Promise.all(range(8).map(() => create(server, fight)));
    expect((await database.query("select id from rooms")).length).toBeLessThanOrEqual(3);
    await until(async () => (await create(server, fight)).status !== 201);
    expect(await database.query("select id from rooms")).toHaveLength(3);
    expectOver(await create(server, fight), 507, "3 rooms");
    await call(server, "DELETE", room.path, host);
    expect((await create(server, fight)).status).toBe(201);
  });

  test("of rate are counted by key, and by the address that the proxy gives", async () => {
    const server = await startServer(await freshDatabase(kind), {
      ZALP_PROXIES: "1",
      ZALP_MAX_REQUESTS_PER_KEY: "3",
      ZALP_MAX_REQUESTS_PER_ADDRESS: "12",
      ZALP_MAX_NEW_ROOMS_PER_ADDRESS: "2",
    });
    const from = (addresses) => ({ "x-forwarded-for": addresses });
    const room = await makeRoom(server);
    for (const _ of range(3)) await room.read(room.keys.watch);
    const refused = await room.get(room.keys.watch);
    expectOver(refused, 429, "3 a minute");
    expect(refused.headers.get("retry-after")).toBe("60");
    await room.read(room.keys.host);

    await makeRoom(server);
    expectOver(await create(server, fight), 429, "2 a minute");
    expect((await create(server, fight, from("192.0.2.1"))).status).toBe(201);

    // What the client itself puts before the proxy's word counts for nothing.
    const guess = (at) => call(server, "GET", room.path, "guess", undefined, from(`198.51.100.${at}, 192.0.2.2`));
    for (const at of range(12)) expect(outcome(await guess(at))).toBe("401 bad-key");
    expectOver(await guess(12), 429, "12 a minute");
    await room.read(room.keys.host);
  });

  test("of work refuse what takes too long, and the room plays on", async () => {
    const server = await startServer(await freshDatabase(kind), { ZALP_MAX_WORK_SECONDS: "2" });
    const room = await makeRoom(server, brawl(60, 30));
    expectOver(await room.say(room.keys.host, "odds"), 422, "2 seconds");
    expect((await room.play(room.keys.host, "roll d6")).version).toBe(2);
  });

  test("leave other rooms playing while heavy ones work, and bound a room's queue", async () => {
    const server = await startServer(await freshDatabase(kind), { ZALP_MAX_WORK_SECONDS: "600" });
    const heavy = await Promise.all(range(3).map(() => makeRoom(server, brawl(60, 30))));
    const [crowded, light] = [await makeRoom(server, brawl(100, 9000)), await makeRoom(server, example("game"))];
    const live = await light.listen(light.keys.watch);
    const answered = [];
    const note = (asking) => asking.then((answer) => answered.push(outcome(answer)), String);
    // These odds take far longer than this test, and there are more of them than there are workers.
    for (const room of heavy) note(room.say(room.keys.host, "odds"));
    await light.play(light.keys.host, "deploy all");
    expect((await live.reach(2)).version).toBe(2);
    // Too long for the main thread, this needs a worker of its own.
    expect((await crowded.read(crowded.keys.host, "/board")).version).toBe(1);
    expect((await crowded.play(crowded.keys.host, "damage all 1")).version).toBe(2);
    expect(answered).toEqual([]);

    for (const _ of range(500)) note(heavy[0].get(heavy[0].keys.watch));
    await until(() => answered.length > 0);
    expect((await light.play(light.keys.host, "roll d6")).version).toBe(3);
    expect(answered).toEqual(["429 busy"]);
    await server.stop("SIGKILL");
  });
});

test("a setting that makes no sense is refused by its name", async () => {
  const { status, err } = await runZalp(["serve", "--port", "0"], {
    ...(await freshDatabase("SQLite")),
    env: { ZALP_MAX_ROOMS: "many" },
  });
  expect([status, err]).toEqual([2, expect.stringContaining("ZALP_MAX_ROOMS")]);
});
