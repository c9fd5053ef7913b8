import { randomUUID } from "node:crypto";
import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { format, parse } from "node:path";
import type { Entry } from "../../engine/game/log.ts";
import type { SavedGame } from "../../engine/game/saved.ts";
import { appendedText, closing, savedText } from "../../engine/game/saved-text.ts";
import { Refused } from "../../text/refusal.ts";
import { causeOf, refuse } from "../refusals.ts";

/** A game's file. Each entry is on the disk before `append` returns. */
export class SaveFile {
  readonly path: string;
  private size: number;

  private constructor(path: string, text: string) {
    this.path = path;
    this.size = Buffer.byteLength(text);
  }

  static create(path: string, saved: SavedGame): SaveFile {
    if (existsSync(path)) throw refuse({ code: "unwritable-file", file: path, cause: "EEXIST" });
    const text = savedText(saved);
    writeWhole(path, text);
    return new SaveFile(path, text);
  }

  /** Goes on with the file that `saved` was read from. One that another tool has reformatted is first laid out again. */
  static resume(path: string, saved: SavedGame): SaveFile {
    const text = savedText(saved);
    if (saving(path, () => readFileSync(path, "utf8")) !== text) writeWhole(path, text);
    return new SaveFile(path, text);
  }

  append(entry: Entry): void {
    const bytes = Buffer.from(appendedText(entry));
    const start = this.size - closing.length;
    withFile(this.path, "r+", (file) => {
      if (fstatSync(file).size !== this.size)
        throw refuse({ code: "unwritable-file", file: this.path, cause: "changed" });
      try {
        for (let done = 0; done < bytes.length; ) done += writeSync(file, bytes, done, undefined, start + done);
      } catch (error) {
        ftruncateSync(file, start);
        writeSync(file, closing, start);
        throw error;
      }
    });
    this.size = start + bytes.length;
  }
}

/** The path with a suffix to its name, and a number too if that is taken. */
export function freeName(path: string, suffix: string): string {
  const { dir, name, ext } = parse(path);
  for (let copy = 1; ; copy++) {
    const free = format({ dir, name: `${name}${suffix}${copy > 1 ? `-${copy}` : ""}`, ext });
    if (!existsSync(free)) return free;
  }
}

/** The file has its old contents or its new, never a part. */
function writeWhole(path: string, text: string): void {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    withFile(draft, "wx", (file) => writeFileSync(file, text), path);
    saving(path, () => renameSync(draft, path));
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

function withFile(path: string, mode: string, write: (file: number) => void, shownAs = path): void {
  saving(shownAs, () => {
    const file = openSync(path, mode);
    try {
      write(file);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
  });
}

function saving<Result>(file: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    throw error instanceof Refused ? error : refuse({ code: "unwritable-file", file, cause: causeOf(error) });
  }
}
