import type { Awaited } from "../../engine/game/game.ts";
import type { Person } from "../../engine/game/seats.ts";
import type { GameEvent } from "../../engine/steps.ts";
import type { AnyGame } from "../../systems/board.ts";
import { storyteller } from "../../systems/story.ts";
import type { AnySystem, Line } from "../../systems/system.ts";
import type { Language } from "../../text/language.ts";

/** An event as its game made it, with the version that it belongs to, and its words. */
export interface ToldEvent extends GameEvent {
  readonly version: number;
  readonly text: string;
  readonly style: Line["kind"];
  /** The title of the rule behind it, if that is a ruling of ours. */
  readonly ruling?: string;
}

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
  const tell = history.length > 0 ? storyteller(system, game, viewer, language) : undefined;
  return history.flatMap(({ entry, events }) =>
    events.flatMap((event): ToldEvent[] => {
      const { kind, text, rule } = tell?.(event) ?? {};
      return kind && text !== undefined
        ? [
            {
              ...event,
              version: entry + 1,
              text,
              style: kind,
              ruling: rule?.source === "ours" ? rule.title : undefined,
            },
          ]
        : [];
    }),
  );
}
