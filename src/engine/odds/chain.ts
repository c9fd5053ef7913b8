/** A Markov chain that starts in state 0. Its states are given their moves one after another, in order. */
export class Chain {
  /** The moves from state `s` are those from `firstMove[s]` up to `firstMove[s + 1]`. None leads back to `s`. */
  firstMove = new Int32Array(512);
  target = new Int32Array(1024);
  chance = new Float64Array(1024);
  size = 0;
  private moves = 0;
  private canStay = false;

  addMove(target: number, chance: number): void {
    if (target === this.size) {
      this.canStay = true;
      return;
    }
    if (this.moves === this.target.length) {
      this.target = doubled(this.target, Int32Array);
      this.chance = doubled(this.chance, Float64Array);
    }
    this.target[this.moves] = target;
    this.chance[this.moves++] = chance;
  }

  endState(): void {
    if (this.canStay) this.shareOutStaying();
    if (++this.size === this.firstMove.length) this.firstMove = doubled(this.firstMove, Int32Array);
    this.firstMove[this.size] = this.moves;
  }

  /** However often a state returns to itself, it is left at last by its other moves, in proportion. */
  private shareOutStaying(): void {
    const { chance, moves } = this;
    const first = this.firstMove[this.size]!;
    let leaves = 0;
    for (let move = first; move < moves; move++) leaves += chance[move]!;
    for (let move = first; move < moves; move++) chance[move]! /= leaves;
    this.canStay = false;
  }
}

function doubled<List extends Int32Array | Float64Array>(list: List, Kind: new (length: number) => List): List {
  const longer = new Kind(list.length * 2);
  longer.set(list);
  return longer;
}
