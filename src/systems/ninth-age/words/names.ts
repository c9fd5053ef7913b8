import { capitalised } from "../../../text/format.ts";
import { fold, spelledIn } from "../../../text/names.ts";
import { sideName } from "../../common/sides.ts";
import type { View } from "../game/view.ts";
import { unitNames } from "./command-words.ts";
import type { NameOf, Words } from "./words.ts";

/** Units are called by their names, with their ids where players will have to type one. Any other id is a side's. */
export function namesIn(
  { units, phase }: Pick<View, "units" | "phase">,
  { rules: { roles, bearers }, language }: Words,
): NameOf {
  const plain = units.map(({ id, side, name, weapon }) => {
    if (name !== undefined) return name;
    if (side === "attacker" && id.startsWith(side)) return weapon ? bearers[weapon] : roles.attacker;
    return id === "defender" ? roles.defender : capitalised(spelledIn(language, id, unitNames));
  });
  return (id, who = "troops") => {
    const at = units.findIndex((unit) => unit.id === id);
    const name = plain[at];
    if (name === undefined) return sideName(id, language);
    if (typeof who === "number") return units[at]?.characters[who]?.name ?? `${roles.character} ${who + 1}`;
    const isShared = plain.indexOf(name) !== plain.lastIndexOf(name);
    const isTyped = phase && units[at]?.name !== undefined && fold(name) !== fold(id);
    const shown = isShared || isTyped ? `${name} (${id.replace(/^attacker(?=\d)/, "")})` : name;
    return who === "champion" ? `${shown}, ${roles.champion}` : shown;
  };
}
