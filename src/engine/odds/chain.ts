/** A Markov chain that starts in state 0. The moves from state `s` are those from `firstMove[s]` to `firstMove[s + 1]`. */
export interface Chain {
  readonly firstMove: readonly number[];
  readonly target: readonly number[];
  readonly chance: readonly number[];
}

/** The states, ordered so that no move leads back, except within a cycle, whose members are neighbours. */
export interface Ordering {
  readonly states: readonly number[];
  /** For each state, a label that it shares with just the members of its cycle. */
  readonly cycleOf: readonly number[];
}

const unvisited = -1;

/** Tarjan's strongly connected components, with its own stack: a long fight would overflow the call stack. */
export function order({ firstMove, target }: Chain): Ordering {
  const size = firstMove.length - 1;
  const visitedAt: number[] = new Array(size).fill(unvisited);
  const cycleOf: number[] = new Array(size).fill(unvisited);
  const earliest: number[] = new Array(size).fill(0);
  const nextMove = firstMove.slice();
  const states: number[] = new Array(size).fill(0);
  const path = [0];
  const unsettled = [0];
  let visits = 1;
  let unplaced = size;
  visitedAt[0] = 0;

  while (path.length > 0) {
    const state = path[path.length - 1]!;
    const end = firstMove[state + 1]!;
    let move = nextMove[state]!;
    for (; move < end && visitedAt[target[move]!] !== unvisited; move++) {
      const to = target[move]!;
      if (cycleOf[to] === unvisited) earliest[state] = Math.min(earliest[state]!, earliest[to]!);
    }
    if (move < end) {
      // This move is looked at again on the way back, when its target knows how early it reaches.
      const to = target[move]!;
      nextMove[state] = move;
      visitedAt[to] = earliest[to] = visits++;
      path.push(to);
      unsettled.push(to);
      continue;
    }
    path.pop();
    if (earliest[state] !== visitedAt[state]) continue;
    for (let member = unvisited; member !== state; ) {
      member = unsettled.pop()!;
      cycleOf[member] = state;
      states[--unplaced] = member;
    }
  }
  return { states, cycleOf };
}
