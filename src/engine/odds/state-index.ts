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

const none = -1;

/** A chained hash table. `Map` cannot be given a hash, and building string keys costs more than the rules do. */
class ByLikeness<State> implements StateIndex<State> {
  readonly states: State[] = [];
  private readonly likeness: Likeness<State>;
  private readonly hashes: number[] = [];
  private readonly nextInBucket: number[] = [];
  private buckets: number[] = new Array(256).fill(none);

  constructor(likeness: Likeness<State>) {
    this.likeness = likeness;
  }

  numberOf(state: State): number {
    const hash = Math.imul(this.likeness.hash(state), 0x9e3779b1) >>> 2;
    for (let at = this.buckets[this.bucketOf(hash)]!; at !== none; at = this.nextInBucket[at]!) {
      if (this.hashes[at] === hash && this.likeness.same(state, this.states[at]!)) return at;
    }
    const number = this.states.push(state) - 1;
    this.hashes.push(hash);
    this.file(number);
    if (number === this.buckets.length) this.grow();
    return number;
  }

  private bucketOf(hash: number): number {
    return (hash ^ (hash >>> 15)) & (this.buckets.length - 1);
  }

  private file(number: number): void {
    const bucket = this.bucketOf(this.hashes[number]!);
    this.nextInBucket[number] = this.buckets[bucket]!;
    this.buckets[bucket] = number;
  }

  private grow(): void {
    this.buckets = new Array(this.buckets.length * 4).fill(none);
    for (let number = 0; number < this.states.length; number++) this.file(number);
  }
}
