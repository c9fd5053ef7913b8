import { type Fight, openingFight, type Role } from "./fight.ts";
import { usualRules } from "./house-rules.ts";
import { muster, requireStats, type Stat } from "./muster.ts";
import { type Footing, OpenGround, type Switches } from "./open-ground.ts";
import { refuse } from "./refusals.ts";
import { whyForbidden } from "./rules/order.ts";
import { whyNoReturnFire } from "./rules/shooting.ts";
import { type Declaration, type Scene, sceneOf } from "./scene.ts";
import type { Turnip28Situation, UnitFields } from "./situation.ts";

/** One engagement on open ground, as plain JSON. It holds whole sheets, so a changed profile alters no saved game. */
export interface Encounter {
  readonly declaration: Declaration;
  readonly switches: Switches;
  readonly fight: Fight;
}

export const sceneOfEncounter = ({ declaration, switches }: Encounter): Scene =>
  sceneOf(declaration, new OpenGround(switches, declaration.order === "charge"));

export function fieldsOf(situation: Turnip28Situation, role: Role): UnitFields {
  const given = situation[role];
  return typeof given === "string" ? { unit: given } : given;
}

/** A target of bare numbers, none of which are about shooting. */
export const isUnarmed = ({ unit, inaccuracy, weapon, range, shot }: UnitFields): boolean =>
  [unit, inaccuracy, weapon, range, shot].every((given) => given === undefined);

/** Throws the refusal of a situation that lacks a number, or that the rules forbid. */
export function encounterOf(situation: Turnip28Situation): { encounter: Encounter; scene: Scene } {
  const { order, blunder = false, distance, dangerous = false } = situation;
  const attackers = fieldsOf(situation, "attacker");
  const defenders = fieldsOf(situation, "defender");
  const attacker = muster(attackers, { id: "attacker", side: "attacker" }, ["attacker"]);
  const armed: UnitFields = isUnarmed(defenders) ? { ...defenders, weapon: "close-combat" } : defenders;
  const defender = muster(armed, { id: "defender", side: "defender" }, ["defender"]);
  const houseRules = usualRules(situation.houseRules);
  const encounter: Encounter = {
    declaration: { order, blunder, attacker: attacker.unit, defender: defender.unit, houseRules },
    switches: { distance, dangerous, attacker: footingOf(attackers), defender: footingOf(defenders) },
    fight: openingFight(attacker.troops, defender.troops, distance),
  };
  const scene = sceneOfEncounter(encounter);
  requireStats(attackers, statsUsed("attacker", encounter.fight, scene), ["attacker"]);
  requireStats(defenders, statsUsed("defender", encounter.fight, scene), ["defender"]);
  if (order === "charge" && attacker.unit.attacks + defender.unit.attacks === 0) {
    throw refuse({ code: "nobody-can-strike", path: ["attacker", "attacks"] });
  }
  const forbidden = whyForbidden(encounter.fight, scene);
  if (forbidden) throw refuse(forbidden);
  return { encounter, scene };
}

const footingOf = ({ cover, defensible, edge }: UnitFields): Footing => ({ cover, defensible, edge });

function statsUsed(role: Role, fight: Fight, scene: Scene): Stat[] {
  const isAttacker = role === "attacker";
  if (scene.order === "charge")
    return isAttacker ? ["move", "inaccuracy", "vulnerability"] : ["inaccuracy", "vulnerability"];
  const isReturned = !whyNoReturnFire(fight, scene);
  const shoots = isAttacker || isReturned;
  const saves = isAttacker ? isReturned && !scene.defender.unit.noSave : !scene.attacker.unit.noSave;
  return [...(shoots ? (["inaccuracy"] as const) : []), ...(saves ? (["vulnerability"] as const) : [])];
}
