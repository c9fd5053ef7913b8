import type { Translated } from "../../text/language.ts";
import { en } from "./en.ts";
import { ru } from "./ru.ts";
import type { CliWords } from "./words.ts";

export const cliWords: Translated<CliWords> = { en, ru };
