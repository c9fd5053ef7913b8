import type { Language } from "../text/language.ts";
import type { Screen, Terminal } from "./terminal.ts";
import type { CliWords } from "./words/words.ts";

/** What every command is given. */
export interface Call {
  readonly terminal: Terminal;
  readonly out: Screen;
  readonly err: Screen;
  readonly language: Language;
  readonly words: CliWords;
  readonly isJson: boolean;
}
