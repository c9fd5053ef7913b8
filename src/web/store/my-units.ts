import type { Draft } from "../../systems/controls.ts";
import { freshId } from "./database.ts";
import { shelf } from "./shelf.ts";

export type UnitKey = `unit/${string}`;

export const myUnits = (system: string): [UnitKey, Draft][] => shelf.under(`unit/${system}/`);

/** One that is already there, number for number, is not kept twice. */
export function keepUnits(system: string, units: readonly Draft[]): UnitKey[] {
  const known = new Set(myUnits(system).map(([, unit]) => JSON.stringify(unit)));
  const id = freshId();
  const fresh = units
    .filter((unit) => !known.has(JSON.stringify(unit)))
    .map((unit, at) => [`unit/${system}/${id}-${`${at}`.padStart(4, "0")}`, unit] as const);
  void shelf.putAll(fresh);
  return fresh.map(([key]) => key);
}
