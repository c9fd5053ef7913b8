import * as z from "zod/mini";
import type { Command } from "../../engine/game/commands.ts";
import type { Entry } from "../../engine/game/log.ts";
import type { Person } from "../../engine/game/seats.ts";
import { Form } from "../../files/form.ts";
import type { AnyGame, Kit } from "../../systems/board.ts";
import { once } from "../../systems/common/once.ts";
import { type Meaning, meaningOf } from "../../systems/line.ts";
import type { AnySystem } from "../../systems/system.ts";
import type { Coded, Language } from "../../text/language.ts";
import { refuse } from "../refusals.ts";

/** What a player typed, or the command of a button that they pressed. */
export type Said = { readonly text: string } | { readonly command: unknown };

const pressed = once(
  () =>
    new Form(
      z.union([
        z.strictObject({ code: z.enum(["act"]), action: z.unknown() }),
        z.strictObject({ code: z.enum(["choose"]), decision: z.string(), option: z.optional(z.string()) }),
        z.strictObject({ code: z.enum(["undo", "redo"]) }),
      ]),
      {},
    ),
);

export function meaningOfSaid(
  said: Said,
  { system, controls }: Kit,
  game: AnyGame,
  author: Person,
  language: Language,
): Meaning {
  if ("text" in said) return meaningOf(said.text.trim(), system, game, author, language);
  const command = pressed().read(said.command);
  return { command: command.code === "act" ? { code: "act", action: controls.readAction(command.action) } : command };
}

/** The host takes back what they like. A player asks, and it is done when one of another side asks for the same. */
export function entryFor(command: Command<Coded>, system: AnySystem, game: AnyGame, author: Person): Entry {
  if (author.host || (command.code !== "undo" && command.code !== "redo")) return game.propose(command, author);
  const asker = game.askedFor(command.code);
  if (!asker) return game.ask(command.code, author);
  const sides = [...system.seats(game.state).sides.values()];
  const sidesOf = ({ seats }: Person): unknown[] => sides.filter((side) => seats.some((seat) => side.includes(seat)));
  const [own, others] = [sidesOf(author), sidesOf(asker)];
  if (
    own.length === 0 ||
    others.length === 0 ||
    own.some((side) => others.includes(side)) ||
    author.seats.some((seat) => asker.seats.includes(seat))
  ) {
    throw refuse({ code: "already-asked" });
  }
  return game.agree(command.code, author);
}
