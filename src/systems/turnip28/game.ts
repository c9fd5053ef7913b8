import type { GameRules } from "../../engine/game/commands.ts";
import { type Encounter, sceneOfEncounter } from "./encounter.ts";
import { stepsOf } from "./engagement.ts";
import { type Result, roles } from "./fight.ts";
import type { ProfileId } from "./profiles.ts";
import { isEncounter } from "./stored.ts";
import { type Fate, fateOf, modelsLeft, type Troops, type Unit, woundsCarried } from "./unit.ts";

export interface UnitView {
  readonly id: string;
  readonly side: string;
  readonly name?: string;
  readonly unit?: ProfileId;
  readonly models: number;
  readonly modelsLost: number;
  readonly wounded: number;
  readonly panic: number;
  readonly smoke: boolean;
  readonly fate: Fate;
}

/** The game has no secrets, so everyone sees the same. */
export interface View {
  readonly units: readonly UnitView[];
  /** Null until the engagement is over. */
  readonly result: Result | null;
}

export function viewOfUnit(unit: Unit, troops: Troops): UnitView {
  const models = modelsLeft(unit, troops);
  return {
    id: unit.id,
    side: unit.side,
    name: unit.name,
    unit: unit.profile,
    models,
    modelsLost: unit.models - models,
    wounded: woundsCarried(unit, troops),
    panic: troops.panic,
    smoke: troops.smoke,
    fate: fateOf(troops),
  };
}

export const game: GameRules<Encounter, View> = {
  nextStep(encounter) {
    const step = stepsOf(sceneOfEncounter(encounter))(encounter.fight);
    return step && ((before, dice) => ({ ...before, fight: step(before.fight, dice) }));
  },
  view: ({ declaration, fight }) => ({
    units: roles.map((role) => viewOfUnit(declaration[role], fight[role])),
    result: fight.step === "over" ? fight.result : null,
  }),
  isState: isEncounter,
};
