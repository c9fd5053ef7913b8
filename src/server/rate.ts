import { refuse } from "../rooms/refusals.ts";

const minute = 60_000;

/** So many a minute for each name. Every count starts afresh on the minute, so nothing is kept for long. */
export class Rate {
  private readonly most: number;
  private readonly counts = new Map<string, number>();
  private since = 0;

  constructor(most: number) {
    this.most = most;
  }

  /** Throws if that is one too many. */
  spend(name: string): void {
    if (Date.now() - this.since >= minute) {
      this.counts.clear();
      this.since = Date.now();
    }
    const count = (this.counts.get(name) ?? 0) + 1;
    this.counts.set(name, count);
    if (count > this.most) throw refuse({ code: "over-limit", limit: "rate", most: this.most });
  }
}
