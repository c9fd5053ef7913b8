import type { RolledFreely } from "../engine/game/commands.ts";
import type { GameEvent } from "../engine/steps.ts";
import type { Line, Narrator } from "./system.ts";

/** An event that an editor has mangled in a saved game is shown raw, and does not keep the rest from being read. */
export function lineOf(event: GameEvent, narrator: Narrator): Line {
  if (event.code === "rolled-freely") {
    const { by, notation, comment, shown, total } = event as RolledFreely;
    return {
      kind: "roll",
      text: `${by ? `${by}: ` : ""}${notation}${comment ? ` (${comment})` : ""}: ${shown} = ${total}`,
    };
  }
  const raw: Line = { kind: "effect", text: JSON.stringify(event) };
  try {
    return narrator.tell(event) ?? raw;
  } catch {
    return raw;
  }
}
