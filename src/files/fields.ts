import * as z from "zod/mini";

/** The kinds of field that schemas are made of. Each is optional, and described for editors that show a schema. */
export function field<Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> {
  return z.optional(schema).check(z.describe(description));
}

export const whole = (least: number, most: number): z.ZodMiniType<number, number> =>
  z.int().check(z.gte(least), z.lte(most));

export const between = (least: number, most: number): z.ZodMiniType<number, number> =>
  z.number().check(z.gte(least), z.lte(most));

/** Something visible, and no control characters: a name cannot move a terminal's cursor or forge a line of a log. */
export const printable: z.ZodMiniString<string> = z.string().check(z.maxLength(60), z.regex(/^(?=.*\S)\P{Cc}+$/u));
