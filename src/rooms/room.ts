import { changedBy, type Entry, latestMoment } from "../engine/game/log.ts";
import type { Moment } from "../engine/game/referee.ts";
import type { Position } from "./referee/position.ts";
import type { Pace } from "./referee/referee.ts";
import { refuse } from "./refusals.ts";
import type { Store } from "./store/store.ts";

/** Enough for viewers who are a few moves behind, and for most undos, without asking the database. */
const kept = 8;

/** What this server knows of one room. The database is the truth, and this may lag it. */
export class Room implements Pace {
  readonly id: string;
  isSlow = false;
  /** Work that is queued or under way. */
  pending = 0;
  private readonly store: Store;
  private system = "";
  private moment: Moment<unknown> | undefined;
  private recent: Entry[] = [];
  private length = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(id: string, store: Store) {
    this.id = id;
    this.store = store;
  }

  get version(): number {
    return this.length;
  }

  /** One thing at a time, in the order of arrival. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    this.pending++;
    const done = this.queue.then(work).finally(() => this.pending--);
    this.queue = done.catch(() => {});
    return done;
  }

  /** Takes in whatever has been stored since it last looked, by any server. */
  async catchUp(): Promise<void> {
    if (this.moment) {
      for (const entry of await this.store.entries(this.id, this.length)) this.append(entry);
      return;
    }
    const tail = await this.store.tail(this.id);
    if (!tail) throw refuse({ code: "bad-key" });
    this.system = tail.system;
    this.moment = latestMoment(tail.entries);
    this.length = tail.from + tail.entries.length;
    this.recent = tail.entries.slice(-kept);
  }

  append(entry: Entry): void {
    this.moment = changedBy(this.moment as Moment<unknown>, entry.changes, this.length++);
    this.recent = [...this.recent.slice(1 - kept), entry];
  }

  /** With the entries from one number up to another. */
  async position(from = this.length, to = this.length): Promise<Position> {
    const { system, length: version, recent } = this;
    const position = { system, version, moment: this.moment as Moment<unknown> };
    const firstKept = version - recent.length;
    const older = from < firstKept ? await this.store.entries(this.id, from, Math.min(to, firstKept)) : [];
    const numbered = [
      ...older.map((entry, at) => [from + at, entry]),
      ...recent.map((entry, at) => [firstKept + at, entry]),
    ];
    return { ...position, entries: Object.fromEntries(numbered) };
  }

  /** With the entry that an undo or a redo would take back, and the one before it. */
  async positionToTakeBack(code: "undo" | "redo"): Promise<Position> {
    const number = this.recent.at(-1)?.[code];
    return number === undefined ? this.position() : this.position(Math.max(0, number - 1), number + 1);
  }
}
