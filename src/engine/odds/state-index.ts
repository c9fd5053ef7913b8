import type { Likeness } from "./question.ts";

/** Numbers states in the order they are met, and gives equal states one number. */
export interface StateIndex<State> {
  readonly states: readonly State[];
  numberOf(state: State): number;
}

export function stateIndex<State>(likeness?: Likeness<State>): StateIndex<State> {
  return likeness ? new ByLikeness(likeness) : new ByJson();
}

class ByJson<State> implements StateIndex<State> {
  readonly states: State[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(state: State): number {
    const key = JSON.stringify(state);
    if (!this.numbers.has(key)) this.numbers.set(key, this.states.push(state) - 1);
    return this.numbers.get(key)!;
  }
}

/** An open hash table. `Map` cannot be given a hash, and building string keys costs more than the rules do. */
class ByLikeness<State> implements StateIndex<State> {
  readonly states: State[] = [];
  private readonly likeness: Likeness<State>;
  /** Pairs of a hash and its state's number. Numbers are stored plus one, so that 0 is a free pair. */
  private table = new Int32Array(2048);

  constructor(likeness: Likeness<State>) {
    this.likeness = likeness;
  }

  numberOf(state: State): number {
    const { table, states, likeness } = this;
    const hash = likeness.hash(state) | 0;
    let at = homeOf(hash, table);
    for (; table[at + 1] !== 0; at = after(at, table)) {
      const number = table[at + 1]! - 1;
      if (table[at] === hash && likeness.same(state, states[number]!)) return number;
    }
    table[at] = hash;
    table[at + 1] = states.push(state);
    if (4 * states.length > table.length) this.table = grown(table);
    return states.length - 1;
  }
}

/** Fibonacci hashing: the top bits of the product depend on every bit of the hash. */
const homeOf = (hash: number, table: Int32Array): number =>
  (Math.imul(hash, 0x9e3779b1) >>> (Math.clz32(table.length) + 2)) << 1;

const after = (at: number, table: Int32Array): number => (at + 2) & (table.length - 1);

function grown(old: Int32Array): Int32Array<ArrayBuffer> {
  const table = new Int32Array(old.length * 4);
  for (let from = 0; from < old.length; from += 2) {
    if (old[from + 1] === 0) continue;
    let at = homeOf(old[from]!, table);
    while (table[at + 1] !== 0) at = after(at, table);
    table[at] = old[from]!;
    table[at + 1] = old[from + 1]!;
  }
  return table;
}
