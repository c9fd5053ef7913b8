import * as z from "zod/mini";
import { largestSeed } from "../dice/generator.ts";
import { sample } from "../engine/odds/sample.ts";
import { solve } from "../engine/odds/solve.ts";
import { whole } from "../files/fields.ts";
import { Form } from "../files/form.ts";
import { languages } from "../text/language.ts";
import type { Answer, OddsOptions } from "./answer.ts";
import type { AnySystem, Posed, Report } from "./system.ts";

export const mostRuns = 1_000_000;

const optionsForm = new Form(
  z.strictObject({
    seed: z.optional(whole(0, largestSeed)),
    runs: z.optional(whole(1, mostRuns)),
    sample: z.optional(z.boolean()),
    lang: z.optional(z.enum(languages)),
    onProgress: z.optional(z.custom<OddsOptions["onProgress"]>((value) => typeof value === "function")),
  }),
  {},
);

export interface Explained {
  readonly answer: Answer;
  report(): Report;
}

/** The odds of an unchecked situation. */
export function oddsOf(system: AnySystem, input: unknown, options: OddsOptions = {}): Explained {
  return answerTo(system.id, system.pose(system.read(input)), optionsForm.read(options));
}

/** Exact if the budget of work allows, else sampled. */
export function answerTo<State>(system: string, posed: Posed<State>, options: OddsOptions): Explained {
  const { seed = 1, runs = 10_000, sample: mustSample, lang = "en", onProgress } = options;
  const explained = (answer: Answer): Explained => ({ answer, report: () => posed.report(answer.odds, lang) });

  const exact = mustSample ? undefined : solve(posed.question);
  if (exact) {
    const assumptions = posed.assumptions(exact, lang);
    return explained({ system, method: "exact", odds: exact.odds, assumptions });
  }
  const sampled = sample(posed.question, { seed, runs, onProgress });
  const { odds, margin, unfinished } = sampled;
  return explained({
    system,
    method: "sampled",
    runs,
    seed,
    margin,
    ...(unfinished > 0 && { unfinished }),
    odds,
    assumptions: posed.assumptions(sampled, lang),
  });
}
