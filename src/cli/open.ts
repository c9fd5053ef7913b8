import type { Game } from "../engine/game/game.ts";
import { salvage } from "../engine/game/salvage.ts";
import type { SavedGame } from "../engine/game/saved.ts";
import type { AnySystem } from "../systems/system.ts";
import type { Coded } from "../text/language.ts";

export interface Opened {
  readonly system: AnySystem;
  readonly game: Game<unknown, unknown, Coded>;
  /** Nothing had to be left out. */
  readonly isWhole: boolean;
}

export function open({ system, saved, isWhole }: { system: AnySystem; saved: SavedGame; isWhole: boolean }): Opened {
  const game = salvage(system.game, saved.entries);
  return { system, game, isWhole: isWhole && game.entries.length === saved.entries.length };
}
