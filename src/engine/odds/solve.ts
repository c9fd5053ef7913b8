import { Budget, OverBudget } from "./budget.ts";
import { Chain } from "./chain.ts";
import { EveryAnswer } from "./every-answer.ts";
import { flow } from "./flow.ts";
import type { Distribution, Findings, Question } from "./question.ts";
import { distributions } from "./scores.ts";
import { stateIndex } from "./state-index.ts";

/** In runs of a step. */
const usualBudget = 6_000_000;
/** A state is kept to the end, so it is charged for its memory. */
const workPerState = 12;

/** The exact odds, or nothing if finding them takes more work than the budget. */
export function solve<State>(question: Question<State>, work = usualBudget): Findings | undefined {
  const budget = new Budget(work / (question.effort ?? 1));
  const dice = new EveryAnswer(budget);
  const odds: Record<string, Distribution> = {};
  try {
    for (const part of question.parts ?? [question]) Object.assign(odds, oddsOf(part, dice, budget));
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
  return { odds, habits: dice.habits, rulings: dice.rulings };
}

function oddsOf<State>(question: Question<State>, dice: EveryAnswer, budget: Budget): Record<string, Distribution> {
  const ends: State[] = [];
  const chances: number[] = [];
  const { states, chain } = explore(question, dice, budget);
  flow(chain, budget, (state, chance) => {
    if (chance === 0) return;
    ends.push(states[state]!);
    chances.push(chance);
  });
  return distributions(question.measures, ends, chances);
}

/** Runs the next step of every state that can be reached, once for each combination of answers. */
function explore<State>(
  question: Question<State>,
  dice: EveryAnswer,
  budget: Budget,
): { states: readonly State[]; chain: Chain } {
  const index = stateIndex(question.likeness);
  const { states } = index;
  const chain = new Chain();
  index.numberOf(question.start);
  while (chain.size < states.length) {
    const state = states[chain.size]!;
    const step = question.nextStep(state);
    if (step) {
      do {
        const known = states.length;
        chain.addMove(index.numberOf(step(state, dice)), dice.chance);
        budget.spend(states.length > known ? workPerState : 1);
      } while (dice.advance());
    }
    chain.endState();
  }
  return { states, chain };
}
