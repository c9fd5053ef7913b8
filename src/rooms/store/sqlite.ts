import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kysely, SqliteAdapter, SqliteDialect, type SqliteStatement, sql } from "kysely";
import Sqlite from "libsql";
import { remembered } from "../../systems/common/once.ts";
import type { Database } from "./database.ts";
import type { Tables } from "./schema.ts";

/** SQLite can change its schema in a transaction, though Kysely assumes not. So a kill cannot leave half a migration. */
class Dialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return Object.defineProperty(new SqliteAdapter(), "supportsTransactionalDdl", { value: true });
  }
}

export function sqlite(folder: string): Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(folder, "zalp.db"), { timeout: 3000 });
  // A statement's memory is outside the heap, where the collector feels no need to free it.
  const statements = new Map<string, SqliteStatement>();
  const prepare = (text: string): SqliteStatement =>
    remembered(statements, text, () => file.prepare(text) as unknown as SqliteStatement);
  const query = new Kysely<Tables>({ dialect: new Dialect({ database: { prepare, close: () => void file.close() } }) });
  return {
    query,
    async prepare() {
      // With "full", a commit is on the disk before it returns.
      for (const setting of ["journal_mode = wal", "synchronous = full", "foreign_keys = on"])
        await sql.raw(`pragma ${setting}`).execute(query);
    },
    snapshot: (read) => query.transaction().execute(read),
    // One file is for one server.
    announce: async () => {},
    listen() {},
    close: () => query.destroy(),
  };
}
