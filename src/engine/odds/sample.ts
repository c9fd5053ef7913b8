import { type Die, generatorAt, seeded } from "../../dice/generator.ts";
import { halfInterval } from "../../dice/margin.ts";
import { type Expression, parseDice } from "../../dice/notation/parse.ts";
import { rollDice } from "../../dice/notation/roll.ts";
import { emptyTally, type MixedPool, type Pool, type Stage, scored, type Tally } from "../../dice/pool.ts";
import { type Formula, isPassed, type Roll } from "../../dice/roll.ts";
import type { Dice, RollOff } from "../steps.ts";
import type { Findings, Question } from "./question.ts";
import { distributions } from "./scores.ts";
import { stateIndex } from "./state-index.ts";
import { Unattended } from "./unattended.ts";

export interface Sampling {
  readonly seed: number;
  readonly runs: number;
  /** In steps. No batch is begun once they are spent. */
  readonly work?: number;
  readonly onProgress?: (done: number, runs: number) => void;
}

export interface Sample extends Findings {
  readonly runs: number;
  /** The widest 95% half-interval of any one chance. */
  readonly margin: number;
  /** Games that were stopped at the limit of steps, and measured as they stood. */
  readonly unfinished: number;
}

/** Each batch has a stream of its own, so the answer does not depend on who runs which batch, or when. */
const batchSize = 1000;
const mostSteps = 10_000;
/** Once so many of a batch have been stopped, the rest get only a few times the steps of the longest that ended. */
const stoppedInFull = 5;

export function sample<State>(
  question: Question<State>,
  { seed, runs: wanted, work = Infinity, onProgress }: Sampling,
): Sample {
  const dice = new RandomAnswers();
  const ends = stateIndex(question.likeness);
  const games: number[] = [];
  let [runs, unfinished, spent] = [wanted, 0, 0];
  for (let done = 0; done < runs; ) {
    dice.roll = generatorAt(seeded(seed, done / batchSize)).roll;
    let [stopped, longest] = [0, 25];
    for (const last = Math.min(runs, done + batchSize); done < last; done++) {
      const limit = stopped < stoppedInFull ? mostSteps : Math.min(mostSteps, 4 * longest);
      const [end, steps] = playOut(question, dice, limit);
      spent += steps;
      const number = ends.numberOf(end);
      games[number] = (games[number] ?? 0) + 1;
      if (question.nextStep(end)) stopped++;
      else longest = Math.max(longest, steps);
    }
    unfinished += stopped;
    if (spent > work) runs = done;
    onProgress?.(done, runs);
  }
  const odds = distributions(question.measures, ends.states, games);
  const chances = Object.values(odds).flatMap((distribution) => Object.values(distribution));
  const margin = chances.reduce((widest, chance) => Math.max(widest, halfInterval(chance, runs)), 0);
  return { odds, runs, margin, unfinished, habits: dice.habits, rulings: dice.rulings };
}

function playOut<State>(question: Question<State>, dice: Dice, limit: number): [State, steps: number] {
  let state = question.start;
  for (let steps = 0; steps < limit; steps++) {
    const step = question.nextStep(state);
    if (!step) return [state, steps];
    state = step(state, dice);
  }
  return [state, limit];
}

class RandomAnswers extends Unattended implements Dice {
  roll!: Die;
  private readonly formulas = new Map<string, Expression>();

  passes(test: Roll): boolean {
    return isPassed(test, this.total(test));
  }

  total({ dice, sides }: Roll): number {
    let total = 0;
    for (let die = 0; die < dice; die++) total += this.roll(sides);
    return total;
  }

  formula({ notation }: Formula): number {
    const expression = this.formulas.get(notation) ?? parseDice(notation).expression;
    this.formulas.set(notation, expression);
    return rollDice(expression, this.roll).total;
  }

  rollOff({ length }: readonly Roll[]): RollOff {
    const order: number[] = [];
    for (let next = 0; next < length; next++) order.splice(this.roll(next + 1) - 1, 0, next);
    return { order };
  }

  pool<Count extends string>(pool: Pool<Count>, dice: number): Tally<Count> {
    this.noteRulings(pool);
    return this.throwStage(pool.first, dice, emptyTally(pool));
  }

  mixed<Count extends string>(pool: MixedPool<Count>): Tally<Count> {
    this.noteRulings(pool);
    return pool.handfuls.reduce((tally, { first, dice }) => this.throwStage(first, dice, tally), emptyTally(pool));
  }

  /** Nobody watches, so the dice of each outcome go on by themselves and wait for no others. */
  private throwStage<Count extends string>(
    { sides, outcomes }: Stage<Count>,
    dice: number,
    before: Tally<Count>,
  ): Tally<Count> {
    const faces: number[] = new Array(sides + 1).fill(0);
    for (let die = 0; die < dice; die++) faces[this.roll(sides)]!++;
    let tally = before;
    for (const { from, to, scores, next } of outcomes) {
      let count = 0;
      for (let face = from; face <= to; face++) count += faces[face]!;
      if (count === 0) continue;
      tally = scored(tally, scores, count);
      if (next) tally = this.throwStage(next, count, tally);
    }
    return tally;
  }
}
