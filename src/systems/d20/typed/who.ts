import type { Person } from "../../../engine/game/seats.ts";
import { type Mention, narrowed } from "../../../text/mentions.ts";
import { nearest } from "../../../text/names.ts";
import type { Refused } from "../../../text/refusal.ts";
import { sideNames } from "../../common/sides.ts";
import { type Fight, fighterOf, sheetOf } from "../fight.ts";
import { refuse } from "../refusals.ts";
import { isStanding } from "../rules/ending.ts";
import { owns, sees } from "../secrets.ts";
import { isPresent } from "../setup/enlist.ts";
import { awaitedBy, type Wait, waitOf } from "../steps.ts";
import { lexicon, Phrase } from "./phrase.ts";

/** A fighter, or a group. */
interface Named {
  readonly names: readonly string[];
  readonly fighters: readonly number[];
}

const everyone = lexicon(["all"], { all: ["everyone", "все", "всем", "всех"] });

export const namesOfSide = (side: string): string[] => [
  side,
  ...(Object.hasOwn(sideNames, side) ? (sideNames[side] ?? []) : []),
];

/** A command being read, against the fighters that its author can see. No name of any other is ever matched or offered. */
export class Reading {
  readonly phrase: Phrase;
  readonly fight: Fight;
  readonly author: Person;
  readonly wait: Wait | undefined;
  readonly seen: readonly number[];
  /** Those named before the verb. */
  actors: readonly number[] | undefined;
  private readonly named: readonly Named[];

  constructor(text: string, fight: Fight, author: Person) {
    this.phrase = new Phrase(text);
    this.fight = fight;
    this.author = author;
    this.wait = waitOf(fight);
    this.seen = [...fight.sheets.keys()].filter((at) => isPresent(fight, at) && sees(author, sheetOf(fight, at)));
    const groups = new Map<string, Named>();
    for (const at of this.seen) {
      const { place, groupName } = sheetOf(fight, at);
      if (groupName)
        groups.set(place, { names: [groupName, place], fighters: [...(groups.get(place)?.fighters ?? []), at] });
    }
    const singles = this.seen.map((at) => ({
      names: [sheetOf(fight, at).name, sheetOf(fight, at).id],
      fighters: [at],
    }));
    this.named = [...singles, ...groups.values()];
  }

  get names(): string[] {
    return this.named.map(({ names }) => names[0] ?? "");
  }

  get sides(): string[] {
    const standing = this.seen.filter((at) => isStanding(fighterOf(this.fight, at)));
    return [...new Set(standing.map((at) => sheetOf(this.fight, at).side))];
  }

  /** Those whose command the fight waits for, and whom the author may command. */
  get awaited(): number[] {
    return (this.wait ? awaitedBy(this.wait) : []).filter((at) => owns(this.author, sheetOf(this.fight, at)));
  }

  /** A player's own fighters. The host has none in particular. */
  get own(): number[] {
    return this.seen.filter((at) => this.author.seats.includes(sheetOf(this.fight, at).seat));
  }

  idsOf(fighters: readonly number[]): string[] {
    return fighters.map((at) => sheetOf(this.fight, at).id);
  }

  mention(isExact = false): Mention<Named> | undefined {
    return this.phrase.mention(this.named, ({ names }) => names, isExact);
  }

  /** The fighter or the group that is meant. Each of `likely` in turn rules out those that could hardly be. */
  meant({ items }: Mention<Named>, ...likely: ((at: number) => boolean)[]): readonly number[] {
    const left = narrowed(
      items,
      ...likely.map(
        (test) =>
          ({ fighters }: Named) =>
            fighters.some(test),
      ),
    );
    // "zom" fits a group and each of its members, and means the group.
    const whole = left.filter(
      (one) =>
        !left.some(
          (other) => other.fighters.length > one.fighters.length && other.fighters.includes(one.fighters[0] ?? -1),
        ),
    );
    const [first] = whole;
    if (first && whole.every(({ fighters }) => `${fighters}` === `${first.fighters}`)) return first.fighters;
    throw this.which(whole.map(({ names }) => names));
  }

  /** As `meant`, where it must be one fighter. */
  single(mention: Mention<Named>, ...likely: ((at: number) => boolean)[]): number {
    return this.only(narrowed(this.meant(mention, ...likely), ...likely));
  }

  only(fighters: readonly number[]): number {
    const [first, second] = fighters;
    if (first === undefined) throw refuse({ code: "needs-target" });
    if (second === undefined) return first;
    throw this.which(fighters.map((at) => [sheetOf(this.fight, at).name, sheetOf(this.fight, at).id]));
  }

  /** Whom the host's command is about: those named before the verb, or next. */
  subjects(): readonly number[] | undefined {
    if (this.actors) return this.actors;
    if (!this.phrase.isNext(() => this.mention(true)) && this.phrase.take(everyone)) {
      return this.seen.filter((at) => isStanding(fighterOf(this.fight, at)));
    }
    const mention = this.mention();
    return mention && this.meant(mention);
  }

  /** A side, by its name or by one of its fighters. */
  side(): string | undefined {
    const { phrase, sides } = this;
    const sideOf = (found: Mention<Named> | undefined): string | undefined =>
      found && sheetOf(this.fight, this.meant(found)[0] ?? 0).side;
    const named = (isExact: boolean): string | undefined => {
      const { items } = phrase.mention(sides, namesOfSide, isExact) ?? {};
      if (items && items.length > 1) throw refuse({ code: "which", names: items });
      return items?.[0] ?? sideOf(this.mention(isExact));
    };
    return named(true) ?? named(false);
  }

  /** The refusal of the next word. */
  stranger(known: readonly string[] = []): Refused {
    const word = this.phrase.next;
    return refuse({ code: "unknown-name", word, nearest: nearest(word, [...this.names, ...known]) });
  }

  /** Nothing that was typed is passed over. */
  finish<Result>(result: Result): Result {
    if (!this.phrase.isOver) throw this.stranger();
    return result;
  }

  /** Namesakes are told apart by their ids. */
  private which(choices: readonly (readonly string[])[]): Refused {
    const isShared = (name?: string): boolean => choices.filter(([other]) => other === name).length > 1;
    return refuse({ code: "which", names: choices.map(([name = "", id = name]) => (isShared(name) ? id : name)) });
  }
}
