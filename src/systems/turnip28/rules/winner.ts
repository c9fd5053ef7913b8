import type { Dice } from "../events.ts";
import type { Result, Role } from "../fight.ts";
import type { Scene } from "../scene.ts";

/** The unit that caused more unsaved wounds wins. `dealt` and `taken` are as the attacker sees them. */
export function compareWounds(dice: Dice, scene: Scene, dealt: number, taken: number): Result {
  const isMelee = scene.order === "charge";
  const rule = isMelee ? "melee-result" : "engagement-result";
  if (dealt === taken) {
    dice.tell?.({ code: "tied", rule, unit: scene.attacker.unit.id, wounds: dealt, isMelee });
    return "no-winner";
  }
  const { unit } = dealt > taken ? scene.attacker : scene.defender;
  dice.tell?.({ code: "won", rule, unit: unit.id, dealt: Math.max(dealt, taken), taken: Math.min(dealt, taken) });
  return dealt > taken ? "attacker-wins" : "defender-wins";
}

export function loserOf(result: Result | null): Role | undefined {
  if (result === "attacker-wins") return "defender";
  return result === "defender-wins" ? "attacker" : undefined;
}
