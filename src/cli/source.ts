import { createReadStream, existsSync } from "node:fs";
import type { SavedGame } from "../engine/game/saved.ts";
import { readSavedText } from "../engine/game/saved-text.ts";
import { decode } from "../files/decode.ts";
import { type Document, readDocument } from "../files/document.ts";
import { refuse as refuseFile } from "../files/refusals.ts";
import { glossaryOfAll, isSystem } from "../systems/find.ts";
import { Refused } from "../text/refusal.ts";
import { causeOf, refuse } from "./refusals.ts";
import type { Terminal } from "./terminal.ts";

/** A saved game is the largest thing that is read. */
const mostKilobytes = 100_000;

const tooLarge = (): Refused => refuseFile({ code: "too-large", kilobytes: mostKilobytes });

/** Gives a situation the army that it or the call names. */
export interface Armies {
  typed(words: readonly string[]): Promise<unknown>;
  inFile(situation: unknown, file: string): Promise<unknown>;
}

export type Contents =
  | { readonly situation: unknown; readonly saved?: undefined }
  | { readonly saved: SavedGame; readonly isWhole: boolean };

/** A refusal of something in a file. */
export class RefusedInFile extends Refused {
  readonly file: string;

  constructor(file: string, refused: Refused, document: Document | undefined) {
    const { refusal } = refused;
    const line = refusal.line ?? (refusal.path && document?.lineOf(refusal.path, glossaryOfAll));
    super({ ...refusal, line }, refused.say);
    this.file = file;
  }
}

/** One argument is a file's name, unless it is a whole question in quotes or the name of a game. */
export function fileOf([first, ...rest]: readonly string[]): string | undefined {
  const isFile =
    first !== undefined &&
    ((!/\s/.test(first) && !isSystem(first)) || /\.(ya?ml|json)$/i.test(first) || existsSync(first));
  return isFile && rest.length === 0 ? first : undefined;
}

/** Reads a file, standard input or a typed question, and puts the file and line on whatever `use` refuses. */
export async function withSource<Result>(
  command: string,
  args: readonly string[],
  terminal: Terminal,
  armies: Armies,
  use: (contents: Contents) => Result,
): Promise<Result> {
  if (args.length === 0) throw refuse({ code: "no-question", command });
  const file = fileOf(args);
  if (file === undefined) return use({ situation: await armies.typed(args) });
  let document: Document | undefined;
  try {
    const text = decode(await readBytes(file, terminal, mostKilobytes * 1000, tooLarge));
    const saved = readSavedText(text);
    if (saved) return use(saved);
    document = readDocument(text);
    return use({ situation: await armies.inFile(document.data, file) });
  } catch (error) {
    // A fault in an army's file has its place already.
    if (!(error instanceof Refused) || error instanceof RefusedInFile) throw error;
    throw new RefusedInFile(file === "-" ? "<stdin>" : file, error, document);
  }
}

/** Stops at the limit, so that an endless file is refused as fast as a long one. */
export async function readBytes(
  file: string,
  terminal: Terminal,
  most: number,
  tooLarge: () => Refused,
): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? terminal.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > most) throw tooLarge();
      chunks.push(Buffer.from(chunk));
    }
  } catch (error) {
    throw error instanceof Refused ? error : refuse({ code: "unreadable-file", cause: causeOf(error) });
  }
  return Buffer.concat(chunks);
}
