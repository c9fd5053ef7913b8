/** Lets so many pieces of work go on at once. The others wait, in the order of their arrival. */
export class Lane {
  private free: number;
  private readonly queue: (() => void)[] = [];

  constructor(width: number) {
    this.free = width;
  }

  async run<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.free-- <= 0) await new Promise<void>((turn) => this.queue.push(turn));
    try {
      return await work();
    } finally {
      this.free++;
      this.queue.shift()?.();
    }
  }
}
