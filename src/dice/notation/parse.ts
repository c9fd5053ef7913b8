import { Cursor } from "./cursor.ts";
import type { Expression, Term } from "./expression.ts";
import { check, within } from "./limits.ts";
import { withModifiers } from "./modifiers.ts";
import { refuse } from "./refusals.ts";

export { boundsOf } from "./bounds.ts";
export { type Expression, plainOf } from "./expression.ts";
export { notationOf } from "./print.ts";

const dice = /^\s*(?:(\d+)\s*)?[dдк]\s*(\d+|%)/i;
const signs = /^\s*[-+−–—][-+−–—\s]*/;
/** A dash before words starts a comment, as in `д20 — атака`. */
const dashBeforeWords = /^\s+[-−–—]+\s+(?![dдк]\s*[\d%])\p{L}/iu;

/** Reads a roll, and the comment after it. Whatever it returns is safe to roll. */
export function parseDice(text: string): { expression: Expression; comment: string } {
  within("text", text.length);
  if (text.trim() === "") throw refuse({ code: "no-dice" });
  const parser = new Parser(text);
  const expression = parser.sum(0);
  const comment = commentOf(parser.rest);
  check(expression);
  return { expression, comment };
}

class Parser extends Cursor {
  private terms = 0;

  sum(depth: number): Expression {
    const terms: Term[] = [];
    do terms.push({ sign: this.sign(), of: this.product(depth) });
    while (signs.test(this.rest) && !dashBeforeWords.test(this.rest));
    return sumOf(terms);
  }

  private sign(): 1 | -1 {
    return (this.take(signs)?.[0] ?? "").replace(/[+\s]/g, "").length % 2 === 0 ? 1 : -1;
  }

  private product(depth: number): Expression {
    const factors = [this.atom(depth)];
    while (this.take(/^\s*[*×]/)) factors.push(sumOf([{ sign: this.sign(), of: this.atom(depth) }]));
    return factors.length === 1 ? factors[0]! : { kind: "product", factors };
  }

  private atom(depth: number): Expression {
    if (this.take(/^\s*\(/)) {
      const inner = this.sum(within("depth", depth + 1));
      if (!this.take(/^\s*\)/)) throw refuse({ code: "bad-dice", fault: "bracket", rest: this.rest.trim() });
      return inner;
    }
    within("terms", ++this.terms);
    const handful = this.take(dice);
    if (handful) {
      const count = within("dice", Number(handful[1] ?? 1), 1);
      const sides = within("sides", handful[2] === "%" ? 100 : Number(handful[2]), 1);
      return withModifiers({ kind: "dice", dice: count, sides }, this);
    }
    const number = this.take(/^\s*(\d+)/);
    if (!number) throw refuse({ code: "bad-dice", fault: "operand", rest: this.rest.trim() });
    return { kind: "number", value: within("number", Number(number[1])) };
  }
}

const sumOf = (terms: readonly Term[]): Expression =>
  terms.length === 1 && terms[0]!.sign > 0 ? terms[0]!.of : { kind: "sum", terms };

/** Text that looks like more of the roll is refused: taken as a comment, it would quietly give a wrong total. */
function commentOf(after: string): string {
  const rest = after.trim();
  const bad = (fault: "division" | "cyrillic" | "unjoined" | "unknown"): Error =>
    refuse({ code: "bad-dice", fault, rest });
  if (/^[/÷]\s*[\d(]/.test(rest)) throw bad("division");
  if (/^[дк][hl]?\d/i.test(after)) throw bad("cyrillic");
  if (dice.test(rest)) throw bad("unjoined");
  const isApart = /^(\s|$|#|[,.:;?](\s|$))/.test(after);
  if (!isApart || /^(\)|[<>=≥≤≠]+\s*[-−]?(\d|$)|[%^]\s*\d|[xх]\s*\d+$)/i.test(rest)) throw bad("unknown");
  return rest.replace(/^(#|[-−–—,.:;]+(?=\s|$))\s*/, "");
}
