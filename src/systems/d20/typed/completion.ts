import type { Person } from "../../../engine/game/seats.ts";
import type { Language } from "../../../text/language.ts";
import { finishing } from "../../../text/names.ts";
import type { Fight } from "../fight.ts";
import { verbIn, verbList } from "../words/verbs.ts";
import { abilitiesIn } from "./playing.ts";
import { Reading } from "./who.ts";

export function completionsOf(line: string, fight: Fight, language: Language, author: Person): string[] {
  const reading = new Reading("", fight, author);
  const isFirstWord = !/\S\s/.test(line);
  const names = [...(isFirstWord ? reading.names : reading.targets), ...abilitiesIn(reading).map(({ name }) => name)];
  return finishing(line, [...(isFirstWord ? verbList.map((verb) => verbIn(language, verb)) : []), ...names]);
}
