import * as z from "zod/mini";
import { Form } from "../files/form.ts";
import { recognise } from "../text/names.ts";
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

/** What the file of a typed question would hold. Its first word may name the game; else it is the first in the list. */
export function situationFromWords(words: readonly string[]): unknown {
  const named = recognise(words[0] ?? "", ids, glossary);
  return systemOf({ system: named ?? ids[0] }).fromWords(named ? words.slice(1) : words);
}
