import type { Findings } from "../../../engine/odds/question.ts";
import type { Assumption } from "../../answer.ts";
import { fieldsOf, isUnarmed } from "../encounter.ts";
import { roles } from "../fight.ts";
import { changedRules, usualRules } from "../house-rules.ts";
import { houseRuleOf, isRule } from "../rulebook.ts";
import type { Turnip28Situation } from "../situation.ts";
import type { Words } from "./words.ts";

export function assumptionsOf(situation: Turnip28Situation, { habits, rulings }: Findings, words: Words): Assumption[] {
  const houseRules = usualRules(situation.houseRules);
  const changed = situation.houseRules ? changedRules(houseRules) : [];
  const assumptions: Assumption[] = [];
  if (habits.has("reroll-if-short")) {
    assumptions.push({ kind: "choice", code: "reroll-if-short", text: words.report.rerollIfShort });
  }
  for (const code of [...rulings, ...rulingsOfOpenGround(situation)].filter(isRule)) {
    const setting = houseRuleOf[code];
    // The players' own rule has replaced ours, and is listed below.
    if (setting && changed.includes(setting)) continue;
    assumptions.push({
      kind: "ruling",
      code,
      text: words.rules.rules[code][1],
      ...(setting && { houseRule: setting }),
    });
  }
  for (const code of changed) {
    const text = `${code} = ${houseRules[code]}. ${words.rules.houseRules[code]}`;
    assumptions.push({ kind: "house-rule", code, text });
  }
  if (situation.dangerous && situation.order !== "charge") {
    assumptions.push({ kind: "default", code: "dangerous-unused", text: words.report.dangerousUnused });
  }
  return [...assumptions, ...defaultsOf(situation, words)];
}

function rulingsOfOpenGround(situation: Turnip28Situation): string[] {
  const attacker = fieldsOf(situation, "attacker");
  const isHazardous = situation.order === "charge" && (situation.dangerous || attacker.edge !== undefined);
  const isFortified = attacker.defensible || fieldsOf(situation, "defender").defensible;
  return [...(isFortified ? ["defensible-cover"] : []), "open-ground", ...(isHazardous ? ["open-charge"] : [])];
}

function defaultsOf(situation: Turnip28Situation, { report, rules }: Words): Assumption[] {
  return roles.flatMap((role): Assumption[] => {
    const fields = fieldsOf(situation, role);
    if (fields.unit || fields.weapon) return [];
    if (role === "defender" && isUnarmed(fields)) return [{ kind: "default", code: "unarmed", text: report.unarmed }];
    return [{ kind: "default", code: `${role}-weapon`, text: report.usualWeapon(rules.roles[role]) }];
  });
}
