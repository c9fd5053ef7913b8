import type { Budget } from "./budget.ts";
import type { Chain } from "./chain.ts";
import { orderByCycles } from "./cycles.ts";

/**
 * Pours a chance of 1 into the chain's start, and reports where it comes to rest: in a state with no moves, or where
 * it enters a cycle with no way out.
 */
export function flow(chain: Chain, budget: Budget, rest: (state: number, chance: number) => void): void {
  const { firstMove, target, chance } = chain;
  const { states, cycleOf } = orderByCycles(chain);
  const inflow = new Float64Array(states.length);
  inflow[0] = 1;

  const passOn = (state: number, visits: number): void => {
    for (let move = firstMove[state]!; move < firstMove[state + 1]!; move++) {
      inflow[target[move]!]! += visits * chance[move]!;
    }
  };

  for (let from = 0, to = 1; from < states.length; from = to++) {
    const state = states[from]!;
    while (to < states.length && cycleOf[states[to]!] === cycleOf[state]) to++;
    if (to - from === 1) {
      if (firstMove[state] === firstMove[state + 1]) rest(state, inflow[state]!);
      else passOn(state, inflow[state]!);
      continue;
    }
    const members = Array.from(states.subarray(from, to));
    const visits = visitsInCycle(chain, members, inflow, budget);
    members.forEach((member, place) => {
      if (visits) passOn(member, visits[place]!);
      else rest(member, inflow[member]!);
    });
  }
}

/**
 * How often each member of a cycle is visited before the way out is taken, or nothing if there is no way out.
 * Members are eliminated one by one. A member's chance to leave is summed from its other moves and never found as
 * 1 − stay (Grassmann, Taksar and Heyman), so a cycle that is nearly closed loses no digits.
 */
function visitsInCycle(
  chain: Chain,
  members: readonly number[],
  inflow: Float64Array,
  budget: Budget,
): number[] | undefined {
  const size = members.length;
  // A row for each member, and a last one for what flows in. The last column is the way out.
  const width = size + 1;
  budget.spend(width * width);
  const moves: number[] = new Array(width * width).fill(0);
  const places = new Map(members.map((member, place) => [member, place]));
  members.forEach((member, row) => {
    moves[size * width + row] = inflow[member]!;
    for (let move = chain.firstMove[member]!; move < chain.firstMove[member + 1]!; move++) {
      moves[row * width + (places.get(chain.target[move]!) ?? size)]! += chain.chance[move]!;
    }
  });
  if (members.every((_, row) => moves[row * width + size] === 0)) return undefined;

  for (let gone = 0; gone < size; gone++) {
    let leaves = 0;
    for (let column = gone + 1; column < width; column++) leaves += moves[gone * width + column]!;
    for (let row = gone + 1; row < width; row++) {
      if (moves[row * width + gone] === 0) continue;
      // A multiplication is far cheaper than the run of a step, which is the budget's unit.
      budget.spend((width - gone) >> 5);
      const visits = moves[row * width + gone]! / leaves;
      moves[row * width + gone] = visits;
      for (let column = gone + 1; column < width; column++) {
        moves[row * width + column]! += visits * moves[gone * width + column]!;
      }
    }
  }

  const visits = moves.slice(size * width, -1);
  for (let place = size - 1; place >= 0; place--) {
    for (let row = place + 1; row < size; row++) visits[place]! += visits[row]! * moves[row * width + place]!;
  }
  return visits;
}
