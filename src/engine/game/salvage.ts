import type { Coded } from "../../text/language.ts";
import { Refused } from "../../text/refusal.ts";
import type { GameRules } from "./commands.ts";
import { Game } from "./game.ts";
import type { Entry } from "./log.ts";

/** Opens as much of a log as holds together. Throws only if none of it does. */
export function salvage<State, View, Action extends Coded>(
  rules: GameRules<State, View, Action>,
  entries: readonly Entry[],
): Game<State, View, Action> {
  for (let whole = entries.length; ; ) {
    try {
      return new Game(rules, entries.slice(0, whole));
    } catch (error) {
      if (!(error instanceof Refused) || !("entry" in error.refusal)) throw error;
      whole = Math.min(whole - 1, Number(error.refusal.entry));
      if (whole <= 0) throw error;
    }
  }
}
