import { systems } from "./systems/all.ts";
import type { Answer, OddsOptions } from "./systems/answer.ts";
import { coverOf } from "./systems/common/cover.ts";
import type { D20Situation } from "./systems/d20/situation.ts";
import type { NinthAgeSituation } from "./systems/ninth-age/situation.ts";
import { oddsOf } from "./systems/odds.ts";
import type { Turnip28Situation } from "./systems/turnip28/situation.ts";
import { fieldName, Refused } from "./text/refusal.ts";

export type { Answer, Assumption, OddsOptions } from "./systems/answer.ts";

/** What a situation file holds, in its exact spelling. */
export type Situation = Turnip28Situation | NinthAgeSituation | D20Situation;

const systemOf = coverOf(systems);

/** A refusal: the rules forbid the situation, or the input is wrong. */
export class ZalpError extends Error {
  override readonly name = "ZalpError";
  /** Such as `out-of-range` or `unknown-field`. */
  readonly code: string;
  /** The rule that forbids it. Without one, the input is wrong. */
  readonly rule: string | undefined;
  /** Such as `defender.panic`. */
  readonly field: string | undefined;

  constructor(message: string, { code, rule, field }: { code: string; rule?: string; field?: string }) {
    super(message);
    this.code = code;
    this.rule = rule;
    this.field = field;
  }
}

/**
 * The odds of a situation: exact, unless it is too large to enumerate.
 * @throws {ZalpError}
 */
export function odds(situation: Situation, options?: OddsOptions): Answer;
/** Anything else, such as a parsed file, is respelled and checked first. */
export function odds(situation: unknown, options?: OddsOptions): Answer;
export function odds(situation: unknown, options?: OddsOptions): Answer {
  try {
    return oddsOf(systemOf(situation), situation, options ?? undefined).answer;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const { code, rule, path } = error.refusal;
    const field = path?.length ? fieldName(path) : undefined;
    const reason = error.say(options?.lang === "ru" ? "ru" : "en");
    throw new ZalpError(field ? `${field}: ${reason}` : reason, { code, rule, field });
  }
}
