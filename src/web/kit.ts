import type { Kit } from "../systems/board.ts";
import { gameOf } from "../systems/list.ts";

const loaded = new Map<string, Kit>();

export const loadedKit = (system: string): Kit | undefined => loaded.get(system);

export async function kitOf(id: string): Promise<Kit> {
  const game = gameOf({ system: id });
  const [system, controls] = await Promise.all([game.load(), game.loadControls()]);
  const kit = loaded.get(game.id) ?? { system, controls };
  loaded.set(game.id, kit);
  return kit;
}
