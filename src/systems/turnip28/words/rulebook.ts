import type { Rule, Rulebook } from "../../system.ts";
import { usualRules } from "../house-rules.ts";
import { profileIds, profiles } from "../profiles.ts";
import { type Chapter, chapters, houseRuleOf, type RuleId, sources } from "../rulebook.ts";
import { titleOf } from "./reasons.ts";
import type { RuleWords } from "./words.ts";

export function rulebookOf(words: RuleWords): Rulebook {
  const rule = (id: RuleId): Rule => {
    const [title, text] = words.rules[id];
    const name = houseRuleOf[id];
    const houseRule = name && { name, byDefault: usualRules()[name], text: words.houseRules[name] };
    return { id, title, text, source: sources[id], houseRule };
  };
  const rows = profileIds.map((id) => {
    const { models, move, attacks, inaccuracy, wounds, vulnerability, range, rules } = profiles[id];
    const numbers = [models, move, attacks, inaccuracy, wounds, vulnerability, range].map(String);
    return [words.profiles[id], ...numbers, rules.map((special) => titleOf(words, special)).join(", ")];
  });
  return {
    edition: words.edition,
    chapters: (Object.keys(chapters) as Chapter[]).map((chapter) => ({
      title: words.chapters[chapter],
      rules: (Object.keys(chapters[chapter]) as RuleId[]).map(rule),
    })),
    tables: [{ title: titleOf(words, "profiles"), rows: [words.columns, ...rows] }],
  };
}
