import type { Coded } from "../../text/language.ts";
import type { GameEvent } from "../steps.ts";
import { type Change, Misfit, patched } from "./patch.ts";
import type { Moment } from "./referee.ts";
import { refuse } from "./refusals.ts";
import { maySee, type Person } from "./seats.ts";

/** One command and all that came of it. The log only appends: an undo is an entry too. */
export interface Entry {
  readonly author: Person;
  /** The seats that may see the command. Without this, everyone. Each event has an audience of its own. */
  readonly audience?: readonly string[];
  readonly command: Coded;
  /** The faces that the referee rolled. The players' own, and their choices, are in their commands. */
  readonly dice: readonly number[];
  readonly events: readonly GameEvent[];
  readonly changes: readonly Change[];
  /** The entries that an undo and a redo would take back next, so that neither has to search. */
  readonly undo?: number;
  readonly redo?: number;
  /** The whole game after this entry. The first has one, and then every so often. */
  readonly snapshot?: Moment<unknown>;
}

/** An entry as one viewer may see it. */
export interface Told {
  readonly entry: number;
  readonly author?: Person;
  readonly command?: Coded;
  readonly events: readonly GameEvent[];
}

export interface TookBack extends GameEvent {
  readonly code: "undone" | "redone";
  readonly entry: number;
}

export interface AskedBack extends GameEvent {
  readonly code: "undo-asked" | "redo-asked";
  readonly by?: string;
}

export const isTookBack = (event: GameEvent): event is TookBack => event.code === "undone" || event.code === "redone";

/** The history without what was taken back within it. What was redone stands again. */
export function standing(history: readonly Told[]): Told[] {
  const stands: Told[] = [];
  const undone = new Map<number, Told | undefined>();
  for (const told of history) {
    const [event] = told.events;
    const back = event && isTookBack(event) ? event : undefined;
    if (back?.code === "undone" && stands.at(-1)?.entry === back.entry) undone.set(told.entry, stands.pop());
    else stands.push({ ...((back && undone.get(back.entry)) ?? told), entry: told.entry });
  }
  return stands;
}

export const entriesPerSnapshot = 100;

/** The game after the last entry: the latest snapshot and the changes since. No rule is run. */
export function latestMoment(entries: readonly Entry[]): Moment<unknown> {
  const start = entries.findLastIndex((entry) => entry?.snapshot);
  let moment = entries[start]?.snapshot;
  if (!moment) throw refuse({ code: "damaged-save", entry: 0 });
  for (const [since, entry] of entries.slice(start + 1).entries()) {
    moment = changedBy(moment, entry.changes, start + 1 + since);
  }
  return moment;
}

export function changedBy<State>(moment: Moment<State>, changes: readonly Change[], entry: number): Moment<State> {
  try {
    return patched(moment, changes);
  } catch (error) {
    throw error instanceof Misfit ? refuse({ code: "damaged-save", entry }) : error;
  }
}

/** Never the changes, the dice or a snapshot: those hold every secret, and the generator's future. */
export function history(entries: readonly Entry[], viewer: Person, from: number, to?: number): Told[] {
  return entries.slice(from, to).flatMap(({ author, audience, command, events: all }, since) => {
    const entry = from + since;
    const events = all.filter((event) => maySee(viewer, event.audience));
    if (maySee(viewer, audience)) return [{ entry, author, command, events }];
    return events.length > 0 ? [{ entry, events }] : [];
  });
}
