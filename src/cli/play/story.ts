import { isTookBack, standing, type Told } from "../../engine/game/log.ts";
import type { Prompt } from "../../engine/game/prompt.ts";
import type { GameEvent } from "../../engine/steps.ts";
import type { Line, Narrator } from "../../systems/system.ts";
import type { Screen, Span } from "../terminal.ts";
import type { CliWords } from "../words/words.ts";

/** Prints what happened, and what is asked. */
export class Story {
  private readonly screen: Screen;
  private readonly words: CliWords;

  constructor(screen: Screen, words: CliWords) {
    this.screen = screen;
    this.words = words;
  }

  /** What was undone within `history` is left out, so that a resumed game tells only the rolls that stand. */
  tell(history: readonly Told[], narrator: Narrator, toldAt: (entry: number) => Told | undefined): void {
    for (const { events } of standing(history)) {
      for (const event of events) this.print(this.lineOf(event, narrator, toldAt));
    }
  }

  ask(prompt: Prompt, narrator: Narrator): void {
    const { screen, words } = this;
    screen.paragraph(["? ", "cyan"], [narrator.ask(prompt), "cyan"]);
    if (prompt.kind !== "choice") {
      screen.paragraph("  ", [words.howToRoll(prompt, narrator.countsOf(prompt)), "dim"]);
      return;
    }
    const options = prompt.options.map((option) => narrator.option(prompt, option));
    screen.paragraph("  ", [words.howToChoose(options, narrator.option(prompt, prompt.byDefault.option)), "dim"]);
  }

  private lineOf(event: GameEvent, narrator: Narrator, toldAt: (entry: number) => Told | undefined): Line {
    if (event.code === "asked-again") return { kind: "heading", text: this.words.askedAgain };
    if (isTookBack(event)) {
      let first: GameEvent | undefined = event;
      while (first && isTookBack(first)) first = toldAt(first.entry)?.events[0];
      return {
        kind: "heading",
        text: `${this.words[event.code]}${first ? ` ${this.lineOf(first, narrator, toldAt).text}` : ""}`,
      };
    }
    const raw: Line = { kind: "effect", text: JSON.stringify(event) };
    try {
      return narrator.tell(event) ?? raw;
    } catch {
      // An event that an editor has mangled in a saved game should not keep the rest from being read.
      return raw;
    }
  }

  private print({ kind, text, rule }: Line): void {
    const isOurs = rule?.source === "ours";
    const named =
      rule &&
      `[${rule.title}${isOurs ? `, ${this.words.sources.ours}` : ""}]`.replaceAll(
        " ",
        this.screen.isLive ? "\u00a0" : " ",
      );
    const tag: Span[] = named ? ["  ", [named, isOurs ? "yellow" : "dim"]] : [];
    if (kind === "result") this.screen.line();
    if (kind === "heading" || kind === "result") this.screen.paragraph("", [text, "bold"], ...tag);
    else this.screen.paragraph(kind === "roll" ? "  • " : "    ", text, ...tag);
  }
}
