export const languages = ["en", "ru"] as const;
export type Language = (typeof languages)[number];

/** One of a thing for each language, so that a missing translation fails the type check. */
export type Translated<T> = Readonly<Record<Language, T>>;

/** Something that happened or was refused, as data: a code and its parameters. */
export interface Coded {
  readonly code: string;
}

/** A phrase for every code of `Data`, each given just the parameters of its code. */
export type Phrases<Data extends Coded, Context = void, Result = string> = {
  readonly [Code in Data["code"]]: (data: Data & { readonly code: Code }, context: Context) => Result;
};

export function phrase<Data extends Coded, Context, Result>(
  phrases: Phrases<Data, Context, Result>,
  data: Data,
  context: Context,
): Result {
  return phrases[data.code as Data["code"]](data, context);
}
