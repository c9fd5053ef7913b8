import { type Kysely, Migrator } from "kysely";
import { Refused } from "../../text/refusal.ts";
import { refuse } from "../refusals.ts";
import { migrations, type Tables } from "./schema.ts";

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly query: Kysely<Tables>;
  /** Called once the database is known to be one that we may write to. */
  prepare(): Promise<void>;
  /** Reads everything as of one moment, and holds up no writer. */
  snapshot(read: (query: Kysely<Tables>) => Promise<void>): Promise<void>;
  /** Tells the other servers, when the transaction commits, that these rooms have changed. */
  announce(transaction: Kysely<Tables>, rooms: readonly string[]): Promise<void>;
  /** `hear` is given no room when news may have been missed. */
  listen(hear: (room?: string) => void): void;
  close(): Promise<void>;
}

export type Whereabouts = { readonly url: string } | { readonly folder: string };

export async function openDatabase(where: Whereabouts): Promise<Database> {
  let database: Database | undefined;
  try {
    database =
      "url" in where
        ? (await import("./postgres.ts")).postgres(where.url)
        : (await import("./sqlite.ts")).sqlite(where.folder);
    await migrate(database);
    return database;
  } catch (error) {
    await database?.close();
    const { message, code } = error as NodeJS.ErrnoException;
    throw error instanceof Refused ? error : refuse({ code: "cannot-open-store", cause: message || String(code) });
  }
}

async function migrate(database: Database): Promise<void> {
  const query = database.query as unknown as Kysely<{ kysely_migration: { name: string } }>;
  const tables = await query.introspection.getTables({ withInternalKyselyTables: true });
  const had = tables.some(({ name }) => name === "kysely_migration")
    ? await query.selectFrom("kysely_migration").select("name").execute()
    : [];
  const unknown = had.find(({ name }) => !Object.hasOwn(migrations, name));
  if (unknown) throw refuse({ code: "newer-store", migration: unknown.name });
  await database.prepare();
  if (had.length === Object.keys(migrations).length) return;
  const migrator = new Migrator({ db: query, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
