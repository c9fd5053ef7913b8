import type { UnitView } from "../game.ts";
import type { NameOf, RuleWords } from "./words.ts";

/** Units are called by their names, else their profiles. Two that would share a name are told apart by their ids. */
export function namesOf(units: readonly Pick<UnitView, "id" | "name" | "unit">[], words: RuleWords): NameOf {
  const label = (id: string): string => (id === "attacker" || id === "defender" ? words.roles[id] : id);
  const plain = units.map(({ id, name, unit }) => name ?? (unit ? words.profiles[unit] : label(id)));
  return (id) => {
    const name = plain[units.findIndex((unit) => unit.id === id)] ?? id;
    return plain.indexOf(name) === plain.lastIndexOf(name) ? name : `${name} (${label(id).toLowerCase()})`;
  };
}
