import type { Language } from "../../../text/language.ts";
import { fold } from "../../../text/names.ts";
import { type Battle, isStanding } from "../battle/battle.ts";
import { commandWords } from "../words/command-words.ts";
import { words } from "../words/index.ts";

/** The words that could finish the last one of a command. */
export function completionsOf(begun: string, { pieces }: Battle, language: Language): string[] {
  const inRussian = (spellings: readonly string[]): string | undefined =>
    spellings.find((word) => /\p{Script=Cyrillic}/u.test(word));
  const commands = Object.entries(commandWords).flatMap(
    ([word, spellings]) => (language === "ru" && inRussian(spellings)) || word,
  );
  const units = pieces.filter(isStanding).flatMap(({ unit: { id, name, profile } }) => {
    const shown = name ?? (profile && words[language].rules.profiles[profile]);
    return [id, ...(shown ? [shown.toLowerCase().replaceAll(" ", "-")] : [])];
  });
  return [...new Set([...commands, ...units])].filter((word) => fold(word).startsWith(fold(begun)));
}
