import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Entry } from "../../engine/game/log.ts";
import { Watched } from "../watched.ts";

/** The version of everything that the page stores. A change of any stored shape needs a new one, and a migration here. */
const version = 1;

interface Stores extends DBSchema {
  things: { key: string; value: unknown };
  /** Each game's log. Two tabs cannot both add its next entry. */
  entries: { key: [game: string, number: number]; value: Entry };
}

export type Trouble = "blocked" | "full" | "newer";

/** The browser's store. Where it fails the page goes on from memory, and `trouble` says why. */
class Database extends Watched {
  trouble: Trouble | undefined;
  private opened: IDBPDatabase<Stores> | undefined;

  async open(): Promise<void> {
    try {
      this.opened = await openDB<Stores>("zalp", version, {
        upgrade(database) {
          database.createObjectStore("things");
          database.createObjectStore("entries");
        },
        // A newer release in another tab waits to migrate.
        blocking: () => {
          this.opened?.close();
          this.opened = undefined;
          this.report("newer");
        },
      });
    } catch (error) {
      this.report((error as Error).name === "VersionError" ? "newer" : "blocked");
    }
  }

  /** Nothing, if it failed. A key that is taken is no fault of the store's, and is thrown. */
  async attempt<Result>(act: (database: IDBPDatabase<Stores>) => Promise<Result>): Promise<Result | undefined> {
    try {
      return this.opened && (await act(this.opened));
    } catch (error) {
      const { name } = error as Error;
      if (name === "ConstraintError") throw error;
      this.report(name === "QuotaExceededError" ? "full" : "blocked");
      return undefined;
    }
  }

  private report(trouble: Trouble): void {
    this.trouble = trouble;
    this.changed();
  }
}

export const database = new Database();

export const freshId = (): string =>
  `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;
