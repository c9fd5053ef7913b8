import { setImmediate as breath } from "node:timers/promises";
import { savedGame } from "../engine/game/saved.ts";
import { closing, savedText } from "../engine/game/saved-text.ts";
import type { Language } from "../text/language.ts";
import type { Holder } from "./keys.ts";
import type { Rooms } from "./rooms.ts";

const page = 200;

/**
 * For the host an ordinary saved game, and for anyone else their own view and history.
 * It comes a page at a time, and others are heard in between.
 */
export async function exported(rooms: Rooms, holder: Holder, language: Language): Promise<AsyncIterable<string>> {
  const { system, version, state } = await rooms.view(holder, language);
  async function* saved(): AsyncIterable<string> {
    yield savedText(savedGame(system, [])).slice(0, -closing.length);
    for (let from = 0; from < version; from += page) {
      await breath();
      yield (from > 0 ? ",\n" : "") +
        (await rooms.store.texts(holder.room, from, Math.min(version, from + page))).join(",\n");
    }
    yield closing;
  }
  async function* view(): AsyncIterable<string> {
    yield `${JSON.stringify({ format: "zalp-view", version: 1, system, state }).slice(0, -1)},"events":[`;
    let comma = "";
    for (let from = 0; from < version; from += page) {
      await breath();
      const { news } = await rooms.news(
        holder.room,
        [{ standing: holder, language, from }],
        Math.min(page, version - from),
        "first",
      );
      for (const event of news[0]?.events ?? []) {
        yield `${comma}\n${JSON.stringify(event)}`;
        comma = ",";
      }
    }
    yield closing;
  }
  return holder.role === "host" ? saved() : view();
}
