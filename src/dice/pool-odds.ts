import { emptyTally, type Pool, type Stage, type Tally } from "./pool.ts";

/** Values and their chances, side by side. No chance is zero. */
export interface Spread<Value> {
  readonly values: readonly Value[];
  readonly chances: readonly number[];
}

/**
 * The chances of a pool's tallies: its stages collapsed to one die, and that die added to itself.
 * While it adds, a tally is one number, with a digit for each count.
 */
export class PoolOdds<Count extends string> {
  private readonly nothing: Tally<Count>;
  private readonly digits: { count: Count; most: number; unit: number }[] = [];
  private readonly spend: (work: number) => void;
  private readonly oneDie = { keys: [] as number[], chances: [] as number[] };
  /** Every tally met so far, as a number and as itself. Rows speak of tallies by their place here. */
  private readonly keys: number[] = [];
  private readonly tallies: Tally<Count>[] = [];
  private readonly places = new Map<number, number>();
  /** For each tally in turn, the place of what it becomes with each value of one more die. */
  private readonly sums: number[] = [];
  /** For each number of dice, the chance of each tally. */
  private readonly rows: (readonly number[])[] = [[1]];
  private readonly spreads: (Spread<Tally<Count>> | undefined)[] = [undefined];

  constructor(pool: Pool<Count>, spend: (work: number) => void = () => {}) {
    this.nothing = emptyTally(pool);
    this.spend = spend;
    let unit = 1;
    for (const count in pool.most) {
      const most = pool.most[count];
      if (most > 0) this.digits.push({ count, most, unit });
      unit *= most + 1;
    }
    if (!Number.isSafeInteger(unit)) throw new RangeError("a pool's counts must stop at smaller numbers");
    this.placeOf(0);
    this.collapse(pool.first, 0, 1);
  }

  of(dice: number): Spread<Tally<Count>> {
    while (this.rows.length <= dice) this.addDie();
    this.spreads[dice] ??= this.spreadOf(this.rows[dice]!);
    return this.spreads[dice];
  }

  private spreadOf(row: readonly number[]): Spread<Tally<Count>> {
    const isPossible = (_: unknown, place: number): boolean => row[place]! > 0;
    const values = this.tallies.slice(0, row.length);
    return row.includes(0)
      ? { values: values.filter(isPossible), chances: row.filter(isPossible) }
      : { values, chances: row };
  }

  private collapse(stage: Stage<Count>, before: number, reach: number): void {
    const { keys, chances } = this.oneDie;
    for (const { from, to, scores, next } of stage.outcomes) {
      const chance = (reach * (to - from + 1)) / stage.sides;
      const key = scores ? this.sum(before, this.keyOf(scores)) : before;
      if (next) this.collapse(next, key, chance);
      else if (keys.includes(key)) chances[keys.indexOf(key)]! += chance;
      else chances[keys.push(key) - 1] = chance;
    }
  }

  private addDie(): void {
    const { sums } = this;
    const { keys, chances } = this.oneDie;
    const row = this.rows[this.rows.length - 1]!;
    this.spend(row.length);
    for (let place = sums.length / keys.length; place < row.length; place++) {
      for (const key of keys) sums.push(this.placeOf(this.sum(this.keys[place]!, key)));
    }
    const next: number[] = [];
    for (let place = 0; place < this.keys.length; place++) next.push(0);
    for (let place = 0, at = 0; place < row.length; place++) {
      for (let die = 0; die < chances.length; die++) next[sums[at++]!]! += row[place]! * chances[die]!;
    }
    this.rows.push(next);
    this.spreads.push(undefined);
  }

  private keyOf(scores: Partial<Tally<Count>>): number {
    return this.digits.reduce((key, { count, most, unit }) => key + Math.min(most, scores[count] ?? 0) * unit, 0);
  }

  private sum(a: number, b: number): number {
    let key = 0;
    for (const { most, unit } of this.digits) key += Math.min(most, digit(a, unit, most) + digit(b, unit, most)) * unit;
    return key;
  }

  private placeOf(key: number): number {
    const known = this.places.get(key);
    if (known !== undefined) return known;
    const tally: Record<Count, number> = { ...this.nothing };
    for (const { count, most, unit } of this.digits) tally[count] = digit(key, unit, most);
    this.places.set(key, this.keys.length);
    this.tallies.push(tally);
    return this.keys.push(key) - 1;
  }
}

const digit = (key: number, unit: number, most: number): number => Math.floor(key / unit) % (most + 1);
