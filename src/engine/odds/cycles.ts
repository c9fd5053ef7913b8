import type { Chain } from "./chain.ts";

/** The states, ordered so that no move leads back, except within a cycle, whose members are neighbours. */
export interface Ordering {
  readonly states: Int32Array;
  /** For each state, a label that it shares with just the members of its cycle. */
  readonly cycleOf: Int32Array;
}

/** Tarjan's strongly connected components, with its own stack: a long fight would overflow the call stack. */
export function orderByCycles({ size, firstMove, target }: Chain): Ordering {
  const memory = new Int32Array(6 * size);
  const part = (at: number): Int32Array => memory.subarray(at * size, (at + 1) * size);
  // Visits and cycles are counted from 1, so 0 is "not yet".
  const [visitedAt, earliest, cycleOf, nextMove, path] = [part(0), part(1), part(2), part(3), part(4)];
  // Unsettled states pile up from its front, and settled ones fill it from the back.
  const states = part(5);
  let visits = 1;
  let unsettled = 1;
  let settled = size;
  visitedAt[0] = earliest[0] = 1;

  for (let depth = 0; depth >= 0; ) {
    const state = path[depth]!;
    const end = firstMove[state + 1]!;
    let move = nextMove[state]!;
    for (; move < end; move++) {
      const to = target[move]!;
      if (visitedAt[to] === 0) {
        if (firstMove[to] !== firstMove[to + 1]) break;
        // Half of all states are ends, which are settled at sight.
        visitedAt[to] = cycleOf[to] = to + 1;
        states[--settled] = to;
      }
      if (cycleOf[to] === 0 && earliest[to]! < earliest[state]!) earliest[state] = earliest[to]!;
    }
    if (move < end) {
      // This move is looked at again on the way back, when its target knows how early it reaches.
      const to = target[move]!;
      nextMove[state] = move;
      nextMove[to] = firstMove[to]!;
      visitedAt[to] = earliest[to] = ++visits;
      path[++depth] = states[unsettled++] = to;
      continue;
    }
    depth--;
    if (earliest[state] !== visitedAt[state]) continue;
    while (cycleOf[state] === 0) {
      const member = states[--unsettled]!;
      cycleOf[member] = state + 1;
      states[--settled] = member;
    }
  }
  return { states, cycleOf };
}
