import type { Awaited } from "../../engine/game/game.ts";
import type { Person } from "../../engine/game/seats.ts";
import type { GameEvent } from "../../engine/steps.ts";
import type { AnyGame } from "../../systems/board.ts";
import { chronicler, type StoryLine } from "../../systems/story.ts";
import type { AnySystem } from "../../systems/system.ts";
import type { Language } from "../../text/language.ts";

/** An event as its game made it, with the version that it belongs to, and its words. */
export interface ToldEvent extends GameEvent, StoryLine {}

export interface Seen {
  readonly version: number;
  readonly state: unknown;
  readonly waiting: readonly Awaited[];
}

export function seenBy(viewer: Person, game: AnyGame): Seen {
  const { state, waiting } = game.view(viewer);
  return { version: game.entries.length, state, waiting };
}

export function eventsFor(
  viewer: Person,
  system: AnySystem,
  game: AnyGame,
  language: Language,
  from: number,
  to?: number,
): ToldEvent[] {
  const history = game.history(viewer, from, to);
  if (history.length === 0) return [];
  const lineOf = chronicler(system, game, viewer, language);
  return history.flatMap(({ entry, events }) => events.map((event) => ({ ...event, ...lineOf(event, entry) })));
}
