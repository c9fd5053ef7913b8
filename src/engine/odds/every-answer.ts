import type { Pool, Tally } from "../../dice/pool.ts";
import { PoolOdds, type Spread } from "../../dice/pool-odds.ts";
import { isPassed, type Roll, totalChances } from "../../dice/roll.ts";
import type { Dice } from "../steps.ts";
import type { Budget } from "./budget.ts";
import { Unattended } from "./unattended.ts";

/** A question that the step asked, and which of its answers is being tried. */
interface Fork {
  readonly spread: Spread<unknown>;
  taken: number;
}

const passOrFail = [true, false];

/**
 * Dice that give every combination of answers, one for each run of a step, like an odometer.
 * A step is pure, so after the same answers it asks the same question, and only its first asking is worked out.
 */
export class EveryAnswer extends Unattended implements Dice {
  /** The chance of the answers given so far in this run. */
  chance = 1;
  private readonly budget: Budget;
  private readonly forks: Fork[] = [];
  private asked = 0;
  private readonly pools = new Map<Pool, PoolOdds<string>>();
  private readonly totals = new Map<number, readonly number[]>();

  constructor(budget: Budget) {
    super();
    this.budget = budget;
  }

  /** Turns to the next combination. After the last one it says false, and is ready for another step. */
  advance(): boolean {
    const { forks } = this;
    this.asked = 0;
    this.chance = 1;
    while (forks.length > 0) {
      const last = forks[forks.length - 1]!;
      if (++last.taken < last.spread.chances.length) return true;
      forks.pop();
    }
    return false;
  }

  passes(test: Roll): boolean {
    if (this.asked === this.forks.length) this.fork(this.verdicts(test));
    return this.answer() as boolean;
  }

  total(roll: Roll, caseOf?: (total: number) => unknown): number {
    if (this.asked === this.forks.length) this.fork(this.cases(roll, caseOf));
    return this.answer() as number;
  }

  pool<Count extends string>(pool: Pool<Count>, dice: number): Tally<Count> {
    if (this.asked === this.forks.length) this.fork(this.oddsOf(pool).of(dice));
    return this.answer() as Tally<Count>;
  }

  private fork(spread: Spread<unknown>): void {
    this.forks.push({ spread, taken: 0 });
  }

  private answer(): unknown {
    const { spread, taken } = this.forks[this.asked++]!;
    this.chance *= spread.chances[taken]!;
    return spread.values[taken];
  }

  private verdicts(test: Roll): Spread<boolean> {
    const totals = this.totalsOf(test);
    let pass = 0;
    let fail = 0;
    for (let total = test.dice; total < totals.length; total++) {
      if (isPassed(test, total)) pass += totals[total]!;
      else fail += totals[total]!;
    }
    return pass > 0 && fail > 0 ? { values: passOrFail, chances: [pass, fail] } : { values: [pass > 0], chances: [1] };
  }

  private cases(roll: Roll, caseOf?: (total: number) => unknown): Spread<number> {
    const totals = this.totalsOf(roll);
    const names: unknown[] = [];
    const values: number[] = [];
    const chances: number[] = [];
    for (let total = roll.dice; total < totals.length; total++) {
      const name = caseOf ? caseOf(total) : total;
      const known = names.lastIndexOf(name);
      if (known >= 0) {
        chances[known]! += totals[total]!;
        continue;
      }
      names.push(name);
      values.push(total);
      chances.push(totals[total]!);
    }
    return { values, chances };
  }

  private totalsOf({ dice, sides }: Roll): readonly number[] {
    // Cantor's pairing: one small number for each pair.
    const key = ((dice + sides) * (dice + sides + 1)) / 2 + dice;
    let totals = this.totals.get(key);
    if (!totals) {
      this.budget.spend(dice * sides);
      totals = totalChances(dice, sides);
      this.totals.set(key, totals);
    }
    return totals;
  }

  private oddsOf(pool: Pool): PoolOdds<string> {
    let odds = this.pools.get(pool);
    if (!odds) {
      odds = new PoolOdds(pool, (work) => this.budget.spend(work));
      this.pools.set(pool, odds);
    }
    return odds;
  }
}
