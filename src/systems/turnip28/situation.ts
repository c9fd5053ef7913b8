import type { ProfileId, Shot, SpecialRule, Weapon } from "./profiles.ts";

/** What a Turnip28 situation file holds. Lengths are inches. */
export interface Turnip28Situation {
  readonly $schema?: string;
  readonly version?: 1;
  readonly system: "turnip28";
  readonly order: "charge" | "volley-fire" | "move-and-shoot";
  readonly blunder?: boolean | "roll";
  /** The gap between the closest bases. */
  readonly distance: number;
  /** The charger crosses dangerous ground. */
  readonly dangerous?: boolean;
  readonly attacker: ProfileId | UnitFields;
  readonly defender: ProfileId | UnitFields;
  readonly houseRules?: Partial<HouseRules>;
}

/** `unit` picks a profile. Any other field overrides the profile or stands in for it. */
export interface UnitFields {
  readonly unit?: ProfileId;
  readonly name?: string;
  readonly models?: number;
  readonly move?: number;
  readonly attacks?: number;
  readonly inaccuracy?: number;
  readonly wounds?: number;
  readonly vulnerability?: number;
  readonly range?: number;
  readonly weapon?: Weapon;
  readonly rules?: readonly SpecialRule[];
  readonly shot?: Shot;
  readonly damage?: number;
  readonly noSave?: boolean;
  readonly modifiers?: Modifiers;
  readonly panic?: number;
  readonly smoke?: boolean;
  /** Wounds on the hurt model. */
  readonly wounded?: number;
  readonly cover?: boolean;
  readonly defensible?: boolean;
  /** Inches from the unit's back to the table's edge. */
  readonly edge?: number;
}

/** Numbers are added to the stat, so −1 is better for both. A re-roll is of the dice that failed. */
export interface CombatModifiers {
  readonly inaccuracy?: number;
  readonly vulnerability?: number;
  readonly rerollHits?: boolean;
  readonly rerollSaves?: boolean;
}

/** How a cult bends a unit's numbers. */
export interface Modifiers extends CombatModifiers {
  /** Inches added to the charge distance. */
  readonly charge?: number;
  /** Added to the roll as tokens are, so −1 is better. */
  readonly panicTest?: number;
  /** For the unit's shots and its saves against shots only. */
  readonly shooting?: CombatModifiers;
  readonly melee?: CombatModifiers;
}

export interface HouseRules {
  readonly meleePanicBeforeRetreat: boolean;
  readonly tableEdge: "destroyed" | "models-per-token";
  readonly dangerousOn: number;
  readonly cover: number;
  readonly coherency: number;
}
