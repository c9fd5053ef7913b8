import { limits } from "../files/battlescribe/limits.ts";
import { readArmyFile } from "../files/battlescribe/read.ts";
import { beyond } from "../files/battlescribe/refusals.ts";
import type { NamedBytes } from "../files/battlescribe/zip.ts";
import { decode } from "../files/decode.ts";
import { isFields } from "../files/shape.ts";
import { importFiles } from "../systems/common/import-files.ts";
import type { Imported } from "../systems/common/import-ledger.ts";
import { importers } from "../systems/importers.ts";
import type { Language } from "../text/language.ts";
import { Refused } from "../text/refusal.ts";
import type { Call } from "./call.ts";
import { RefusedInFile, readBytes } from "./source.ts";
import type { Terminal } from "./terminal.ts";

const placed = (name: string, error: unknown): unknown =>
  error instanceof Refused ? new RefusedInFile(name, error) : error;

export async function readFiles(files: readonly string[], terminal: Terminal): Promise<NamedBytes[]> {
  const read: NamedBytes[] = [];
  let size = 0;
  for (const file of new Set(files)) {
    const name = file === "-" ? "<stdin>" : file;
    const bytes = await readBytes(file, terminal, limits.megabytes * 1e6, () => beyond("megabytes")).catch((error) => {
      throw placed(name, error);
    });
    size += bytes.length;
    if (size > limits.megabytesInAll * 1e6) throw beyond("megabytesInAll");
    read.push({ name, bytes });
  }
  return read;
}

export function importFrom(files: readonly NamedBytes[], language: Language): Imported {
  let size = 0;
  const read = files.map((file) => {
    try {
      const contents = readArmyFile(file);
      size += contents.size;
      if (size > limits.megabytesInAll * 1e6) throw beyond("megabytesInAll");
      return contents;
    } catch (error) {
      throw placed(file.name, error);
    }
  });
  return importFiles(read, importers, language);
}

export const isImported = (data: unknown): boolean =>
  isFields(data) && Array.isArray(data.units) && Array.isArray(data.skipped);

/** The parts of an `army`: each earlier import as it is, and all the other files imported together. */
export async function armyFrom({ terminal, err, language }: Call, files: readonly string[]): Promise<unknown[]> {
  const parts: unknown[] = [];
  const fresh: NamedBytes[] = [];
  for (const file of await readFiles(files, terminal)) {
    const units = unitsIn(file.bytes);
    if (units) parts.push(units);
    else fresh.push(file);
  }
  if (fresh.length === 0) return parts;
  const imported = importFrom(fresh, language);
  // The other warnings would be noise on every question, but this one makes the answer wrong.
  for (const warning of imported.otherEditions ?? []) err.paragraph("", [warning, "yellow"]);
  return [...parts, imported];
}

function unitsIn(bytes: Uint8Array): object | undefined {
  try {
    const data: unknown = JSON.parse(decode(bytes));
    if (Array.isArray(data)) return { units: data };
    return isFields(data) && Array.isArray(data.units) ? data : undefined;
  } catch {
    return undefined;
  }
}
