import { emptyTally, type Pool, type Stage, scored, type Tally } from "./pool.ts";

/** Values and their chances, side by side. No chance is zero. */
export interface Spread<Value> {
  readonly values: readonly Value[];
  readonly chances: readonly number[];
}

/** The chances of a pool's tallies: its stages collapsed to one die, and that die added to itself. */
export class PoolOdds<Count extends string> {
  private readonly pool: Pool<Count>;
  private readonly spend: (work: number) => void;
  /** Every tally met so far. The rest of this class speaks of tallies by their place here. */
  private readonly tallies: Tally<Count>[] = [];
  private readonly places = new Map<number, number>();
  private readonly oneDie = { values: [] as number[], chances: [] as number[] };
  /** For each tally, what it becomes with each value of one more die. */
  private readonly sums: number[][] = [];
  /** For each number of dice, the chance of each tally. */
  private readonly rows: number[][] = [[1]];
  private readonly spreads = new Map<number, Spread<Tally<Count>>>();

  constructor(pool: Pool<Count>, spend: (work: number) => void = () => {}) {
    this.pool = pool;
    this.spend = spend;
    const nothing = emptyTally(pool);
    this.placeOf(nothing);
    this.collapse(pool.first, nothing, 1);
  }

  of(dice: number): Spread<Tally<Count>> {
    const known = this.spreads.get(dice);
    if (known) return known;
    while (this.rows.length <= dice) this.addDie();
    const row = this.rows[dice]!;
    const spread = { values: [] as Tally<Count>[], chances: [] as number[] };
    for (let place = 0; place < row.length; place++) {
      if (row[place] === 0) continue;
      spread.values.push(this.tallies[place]!);
      spread.chances.push(row[place]!);
    }
    this.spreads.set(dice, spread);
    return spread;
  }

  private collapse(stage: Stage<Count>, before: Tally<Count>, reach: number): void {
    for (const outcome of stage.outcomes) {
      const chance = (reach * (outcome.to - outcome.from + 1)) / stage.sides;
      const tally = scored(this.pool, before, outcome.scores);
      if (outcome.next) {
        this.collapse(outcome.next, tally, chance);
        continue;
      }
      const place = this.placeOf(tally);
      if (!this.oneDie.values.includes(place)) {
        this.oneDie.values.push(place);
        this.oneDie.chances.push(0);
      }
      this.oneDie.chances[this.oneDie.values.indexOf(place)]! += chance;
    }
  }

  private addDie(): void {
    const { values, chances } = this.oneDie;
    const row = this.rows.at(-1)!;
    this.spend(row.length);
    while (this.sums.length < row.length) {
      const tally = this.tallies[this.sums.length]!;
      this.sums.push(values.map((die) => this.placeOf(scored(this.pool, tally, this.tallies[die]))));
    }
    const next = this.tallies.map(() => 0);
    for (let place = 0; place < row.length; place++) {
      const sums = this.sums[place]!;
      for (let die = 0; die < sums.length; die++) next[sums[die]!]! += row[place]! * chances[die]!;
    }
    this.rows.push(next);
  }

  private placeOf(tally: Tally<Count>): number {
    let key = 0;
    for (const count in tally) key = key * (this.pool.most[count] + 1) + tally[count];
    if (!Number.isSafeInteger(key)) throw new RangeError("a pool's counts must stop at smaller numbers");
    let place = this.places.get(key);
    if (place === undefined) {
      place = this.tallies.push(tally) - 1;
      this.places.set(key, place);
    }
    return place;
  }
}
