import { homedir } from "node:os";
import type { Choice, Prompt } from "../../engine/game/prompt.ts";
import { host } from "../../engine/game/seats.ts";
import { readReply } from "../../engine/game/typed.ts";
import type { Narrator } from "../../systems/system.ts";
import { recognise } from "../../text/names.ts";
import { Refused } from "../../text/refusal.ts";
import type { Call } from "../call.ts";
import type { Flags } from "../flags.ts";
import { refuse } from "../refusals.ts";
import type { Screen } from "../terminal.ts";
import { Keyboard } from "./keyboard.ts";
import { type Sitting, sitDown } from "./sitting.ts";
import { Story } from "./story.ts";

const ownCommands = {
  help: ["?", "помощь", "справка"],
  save: ["сохранить"],
  status: ["состояние"],
  quit: ["exit", "q", "выход", "выйти"],
};

export async function play(call: Call, args: readonly string[], flags: Flags): Promise<void> {
  const sitting = await sitDown(call, args, flags);
  await new Conversation(call, sitting).hold(flags["--defaults"] === true);
  if (!call.isJson) return;
  const { system, game, seed, view } = sitting;
  const narrator = system.narrator(view.state, call.language);
  const events = game
    .history(host)
    .flatMap((told) => told.events.map((event) => ({ ...event, text: narrator.tell(event)?.text })));
  call.out.json({ system: system.id, seed, ...view, events });
}

/** Tells the game and takes the players' answers, until it is over or they leave. */
class Conversation {
  private readonly call: Call;
  private readonly sitting: Sitting;
  private readonly screen: Screen;
  private readonly story: Story;
  private readonly keyboard: Keyboard;
  private told = 0;

  constructor(call: Call, sitting: Sitting) {
    this.call = call;
    this.sitting = sitting;
    // With --json, standard output holds the JSON alone.
    this.screen = call.isJson ? call.err : call.out;
    this.story = new Story(this.screen, call.words);
    this.keyboard = new Keyboard(call.terminal, this.screen, call.isJson ? call.terminal.stderr : call.terminal.stdout);
  }

  async hold(takesDefaults: boolean): Promise<void> {
    const { screen, sitting } = this;
    const { words } = this.call;
    if (!this.call.isJson) screen.line();
    try {
      while (await this.exchange(takesDefaults));
    } finally {
      this.keyboard.close();
    }
    if (this.call.isJson) return;
    if (sitting.seed !== undefined) screen.line([words.seed(sitting.seed), "dim"]);
    if (sitting.file) screen.line([words.savedIn(sitting.file.path), "dim"]);
  }

  private get narrator(): Narrator {
    return this.sitting.system.narrator(this.sitting.view.state, this.call.language);
  }

  /** One question and its answer. Says whether to go on. */
  private async exchange(takesDefaults: boolean): Promise<boolean> {
    const { waiting, manualDice } = this.sitting.view;
    const prompt = waiting[0] as Prompt | undefined;
    this.catchUp(!prompt);
    if (!prompt && !manualDice) return false;
    // After an undo the default would only be taken again, and nothing before it could be reached.
    const isUndone = this.sitting.game.entries.at(-1)?.command.code === "undo";
    if (prompt?.kind === "choice" && takesDefaults && !isUndone) return this.takeDefault(prompt);

    // The last roll can be mistyped too, so a game with the players' own dice stays open after its end.
    if (prompt) this.story.ask(prompt, this.narrator);
    else if (this.keyboard.isLive) this.screen.line([this.call.words.lastChance, "dim"]);
    const line = await this.keyboard.read();
    if (!prompt && !line?.trim()) return false;
    if (line !== undefined) return this.obey(line.trim(), prompt);
    if (prompt?.kind === "choice" && !this.keyboard.isLive) return this.takeDefault(prompt);
    if (this.sitting.file || this.keyboard.isLive) return false;
    throw refuse({ code: "input-ended" });
  }

  private catchUp(isOver: boolean): void {
    const { game } = this.sitting;
    const history = game.history(host, this.told);
    this.told = game.entries.length;
    if (history.length === 0 || (this.call.isJson && !this.screen.isLive)) return;
    this.story.tell(history, this.narrator, (entry) => game.history(host, entry, entry + 1)[0]);
    if (isOver) this.screen.notes(this.narrator.standing());
  }

  private takeDefault({ id }: Choice): true {
    this.sitting.play({ code: "choose", decision: id });
    return true;
  }

  private obey(line: string, prompt: Prompt | undefined): boolean {
    const { sitting, screen, narrator } = this;
    const { words, err, language } = this.call;
    const [verb = "", rest = ""] = line.split(/\s+(.*)/);
    const own = recognise(verb, ["help", "save", "status", "quit"], ownCommands);
    try {
      if (own === "help") screen.notes(words.commands);
      else if (own === "status") screen.notes(narrator.standing());
      else if (own === "save") this.save(rest.replace(/^"(.*)"$/, "$1").replace(/^~(?=[/\\])/, homedir));
      else if (!own)
        sitting.play(
          readReply(line, {
            prompt,
            label: narrator.option,
            countsOf: narrator.countsOf,
            entries: sitting.game.entries,
          }),
        );
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      err.paragraph(["! ", "red"], error.say(language));
    }
    return own !== "quit";
  }

  private save(path: string): void {
    const { sitting, screen } = this;
    const { words } = this.call;
    if (path) sitting.saveAs(path);
    screen.line(sitting.file ? words.savedIn(sitting.file.path) : words.saveWhere);
  }
}
