import type { Entry } from "./log.ts";
import { isSavedGame, readSavedGame, type SavedGame } from "./saved.ts";

// A saved game is one JSON value with an entry on each line. So a command is stored by writing one line over the
// closing, however long the game, and a torn or damaged file still gives up the lines that are whole.

export const closing = "\n]}\n";

export function savedText({ entries, ...header }: SavedGame): string {
  const opening = `${JSON.stringify(header).slice(0, -1)},"entries":[\n`;
  return opening + entries.map((entry) => JSON.stringify(entry)).join(",\n") + closing;
}

/** What takes the place of the closing when an entry is added. */
export const appendedText = (entry: Entry): string => `,\n${JSON.stringify(entry)}${closing}`;

/** Nothing, if the text is not a saved game at all. */
export function readSavedText(text: string): { saved: SavedGame; isWhole: boolean } | undefined {
  const whole = parsed(text);
  if (whole !== undefined) return isSavedGame(whole) ? readSavedGame(whole) : undefined;
  const [opening, ...lines] = text.split("\n");
  const header = parsed(`${opening}]}`);
  if (!isSavedGame(header)) return undefined;
  const entries = lines.map((line) => parsed(line.trimEnd().replace(/,$/, "")));
  return { saved: readSavedGame({ ...(header as object), entries }).saved, isWhole: false };
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
