// A client of the rooms' API, and the games that the tests play.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import WebSocket from "ws";
import { parse } from "yaml";
import { until } from "./hosting.ts";

export const example = (name) => parse(readFileSync(`examples/${name}.yaml`, "utf8"));

export const stored = (name) => JSON.parse(readFileSync(`test/stored/${name}.json`, "utf8"));

/** Mira acts first, whatever the dice. */
export const fight = {
  system: "d20",
  ambush: "party",
  fighters: [
    { id: "mira", side: "party", unit: "warrior" },
    { id: "wolf", side: "wolves", unit: "wolf", hp: 500 },
  ],
};

export const range = (length, from = 0) => Array.from({ length }, (_, at) => from + at);

export async function call(server, method, path, key?, body?, headers = {}) {
  const response = await fetch(server.url + path, {
    method,
    headers: { ...(key && { authorization: `Bearer ${key}` }), ...headers },
    body: body === undefined || typeof body === "string" ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const isJson = response.headers.get("content-type")?.includes("json");
  return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
}

/** The status and the code, such as "401 bad-key". */
export const outcome = ({ status, body }) => (body?.error ? `${status} ${body.error.code}` : `${status}`);

export async function connect(server, path, greeting?) {
  const socket = new WebSocket(server.url.replace("http", "ws") + path);
  const messages = [];
  // The page's empty heartbeat is no news.
  socket.on("message", (data) => `${data}` !== "{}" && messages.push(JSON.parse(`${data}`)));
  const closed = new Promise((done) => socket.on("close", done).on("error", () => {}));
  await once(socket, "open");
  if (greeting) socket.send(typeof greeting === "string" ? greeting : JSON.stringify(greeting));
  /** The first message of this version or later, or a refusal. */
  const reach = (version) => until(() => messages.find((message) => message.error || message.version >= version));
  return { socket, messages, closed, reach, events: () => messages.flatMap(({ events = [] }) => events) };
}

/** A room that exists, as reached through this server. */
export function roomAt(server, { id, keys }) {
  const path = `/api/rooms/${id}`;
  const send = (key, body) => call(server, "POST", `${path}/commands`, key, { id: randomUUID(), ...body });
  const get = (key, route = "") => call(server, "GET", path + route, key);
  const ok = ({ status, body, text }) => {
    expect(status, text).toBe(200);
    return body;
  };
  const read = async (key, route = "") => ok(await get(key, route));
  return {
    id,
    keys,
    path,
    send,
    get,
    read,
    say: (key, text, more = {}) => send(key, { text, ...more }),
    play: async (key, text) => ok(await send(key, { text })),
    replace: (role, name?) => call(server, "POST", `${path}/keys`, keys.host, { role, name }),
    async listen(key, more = {}) {
      const live = await connect(server, `${path}/live`, { key, ...more });
      await live.reach(0);
      return live;
    },
    async history(key) {
      const events = [];
      for (let page = { version: 0, latest: 1, events }; page.version < page.latest; events.push(...page.events))
        page = await read(key, `/history?after=${page.version}`);
      return events;
    },
  };
}

export async function makeRoom(server, situation = fight) {
  const { status, body, text } = await call(server, "POST", "/api/rooms", undefined, situation);
  expect(status, text).toBe(201);
  return roomAt(server, body);
}

/** Each room gets rolls from two senders until it is stopped. A roll's comment is its id, by which it is found. */
export function load(rooms) {
  const sent = [];
  let isStopped = false;
  const senders = [...rooms, ...rooms].map(async (room) => {
    while (!isStopped) {
      const id = `n${randomUUID().replaceAll("-", "")}`;
      const command = { room: room.id, id, text: `roll 2d6 ${id}`, answer: undefined, status: undefined };
      sent.push(command);
      const { status, body } = await room.send(room.keys.host, { id, text: command.text }).catch(() => ({}));
      command.status = status;
      if (status !== 200) return;
      command.answer = body;
    }
  });
  const answered = () => sent.filter(({ answer }) => answer);
  return {
    answered,
    /** Waits for so many more answers. */
    more(count) {
      const wanted = answered().length + count;
      return until(() => answered().length >= wanted);
    },
    async stop() {
      isStopped = true;
      await Promise.all(senders);
      return sent;
    },
  };
}

/** Sends the unanswered commands again, and expects the log to hold each command once, just as it was answered. */
export async function expectEachOnce(room, sent) {
  const own = sent.filter((command) => command.room === room.id);
  for (const command of own.filter(({ answer }) => !answer)) {
    const { status, body } = await room.say(room.keys.host, command.text, { id: command.id });
    expect(status).toBe(200);
    command.answer = body;
  }
  const answered = own.flatMap(({ answer }) => answer.events).sort((a, b) => a.version - b.version);
  expect(answered.map(({ version }) => version)).toEqual(range(own.length, 2));
  expect((await room.history(room.keys.host)).filter(({ version }) => version > 1)).toEqual(answered);
}
