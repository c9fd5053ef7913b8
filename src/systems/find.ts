import * as z from "zod/mini";
import { Form } from "../files/form.ts";
import { recognise } from "../text/names.ts";
import { Refused } from "../text/refusal.ts";
import { systems } from "./list.ts";
import type { AnySystem } from "./system.ts";

const ids = systems.map(({ id }) => id);
const glossary = {
  system: ["система", "игра"],
  ...Object.fromEntries(systems.map(({ id, glossary }) => [id, glossary[id] ?? []])),
};

/** Reads the one field that says whose form the rest must fit. */
const cover = new Form(z.object({ system: z.enum(ids) }), glossary);

export function systemOf(input: unknown): AnySystem {
  const { system } = cover.read(input);
  return systems[ids.indexOf(system)] as AnySystem;
}

/** Every spelling that a situation can use. */
export const glossaryOfAll = Object.assign({}, ...systems.map((system) => system.glossary), glossary);

export const isSystem = (word: string): boolean => recognise(word, ids, glossary) !== undefined;

const longestName = 3;

/** What the file of a typed question would hold. Its first words may name the game; else it is the `usual` one. */
export function situationFromWords(typed: readonly string[], usual?: string): unknown {
  // A whole question may come in quotes.
  const isQuoted = typed.length === 1;
  const words = isQuoted ? (typed[0] ?? "").trim().split(/\s+/) : typed;
  for (let length = Math.min(longestName, words.length); length > 0; length--) {
    const named = recognise(words.slice(0, length).join(" "), ids, glossary);
    const rest = words.slice(length);
    if (named) return systemOf({ system: named }).fromWords(isQuoted && rest.length > 0 ? [rest.join(" ")] : rest);
  }
  const system = systemOf({ system: usual ?? ids[0] });
  try {
    return system.fromWords(typed);
  } catch (error) {
    throw error instanceof Refused && !usual ? withHint(error, system, typed) : error;
  }
}

const hints = {
  en: ({ id, title }: AnySystem): string => `For ${title}, start the question with ${id}.`,
  ru: ({ id, title }: AnySystem): string => `Для ${title} начните вопрос с ${id}.`,
};

/** A question that one game cannot read may be another's, if that one can answer it or knows the word at fault. */
function withHint(refused: Refused, tried: AnySystem, typed: readonly string[]): Refused {
  const { code, word = "" } = refused.refusal as { code: string; word?: string };
  const others = systems.filter((system) => system !== tried);
  const knows = ({ glossary }: AnySystem): unknown =>
    code === "unknown-word" && recognise(word, Object.keys(glossary), glossary);
  const meant = others.find((system) => canAnswer(system, typed)) ?? others.find(knows);
  return meant
    ? new Refused(refused.refusal, (language) => `${refused.say(language)} ${hints[language](meant)}`)
    : refused;
}

function canAnswer(system: AnySystem, typed: readonly string[]): boolean {
  try {
    system.pose(system.read(system.fromWords(typed)));
    return true;
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}
