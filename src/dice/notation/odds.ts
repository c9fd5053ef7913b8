import type { Expression } from "./expression.ts";
import { handfulOdds } from "./handful-odds.ts";
import { added, certain, multiplied, negated, type Spend, type Spread } from "./spread.ts";

export interface DiceOdds extends Spread {
  /** The chance of the long runs of explosions that were not followed. With it the chances sum to 1. */
  readonly omitted: number;
}

/** The chance of each total. `spend` is told of work before it is done, in units of about 100 ns, and may throw. */
export function diceOdds(expression: Expression, spend: Spend = () => {}): DiceOdds {
  let omitted = 0;
  function oddsOf(part: Expression): Spread {
    switch (part.kind) {
      case "number":
        return certain(part.value);
      case "dice": {
        const { spread, cut } = handfulOdds(part, spend);
        omitted += cut * (1 - omitted);
        return spread;
      }
      case "sum":
        return part.terms
          .map(({ sign, of }) => (sign < 0 ? negated(oddsOf(of)) : oddsOf(of)))
          .reduce((a, b) => added(a, b, spend));
      case "product":
        return part.factors.map(oddsOf).reduce((a, b) => multiplied(a, b, spend));
    }
  }
  const { values, chances } = oddsOf(expression);
  return { values, chances, omitted };
}
