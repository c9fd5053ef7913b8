import type { Person } from "../../../engine/game/seats.ts";
import type { Awaited } from "../../system.ts";
import { type Fight, fighterOf, isFighting, type Part, sheetOf } from "../fight.ts";
import { mayState } from "../game/named.ts";
import { isReady } from "../rules/abilities.ts";
import { extrasOf, whyIdle } from "../rules/turn.ts";
import { owns, sees } from "../secrets.ts";
import { type Ability, isMainAction, type Sheet } from "../sheet.ts";
import { awaitedBy, type Wait, waitOf } from "../steps.ts";
import { quoted } from "../typed/phrase.ts";
import { Reading } from "../typed/who.ts";
import { usage } from "./usage.ts";
import { type Verb, verbIn } from "./verbs.ts";
import type { Words } from "./words.ts";

const mostTargets = 4;

export function awaitedIn(fight: Fight, viewer: Person, words: Words): Awaited | undefined {
  const wait = waitOf(fight);
  if (!wait) return undefined;
  if (wait.kind === "start") {
    const sides = new Reading("", fight, viewer).sides;
    return { question: words.asking.start, hints: sides.length < 2 ? words.asking.startHints : [] };
  }
  const seen = awaitedBy(wait).filter((at) => sees(viewer, sheetOf(fight, at)));
  if (seen.length === 0) return { question: words.asking.host, hints: [] };
  const offers = offersOf(fight, viewer, words);
  return {
    question: questionOf(fight, wait, seen, viewer, words),
    hints: offers.length > 0 ? [offers.join(" · ")] : [],
  };
}

function questionOf(fight: Fight, wait: Wait, seen: readonly number[], viewer: Person, words: Words): string {
  const { asking, story } = words;
  const [first = 0] = seen;
  const sheet = sheetOf(fight, first);
  const health = owns(viewer, sheet) || !sheet.hidesHp ? ` (${fighterOf(fight, first).hp}/${sheet.maxHp})` : "";
  const name = seen.length > 1 ? `${sheet.groupName} ×${seen.length}` : sheet.name + health;
  if (wait.kind === "defence") return asking.defence(name, wait.blow.stage as "defend" | "unblocked" | "dodged");
  if (wait.kind === "result") {
    const target = wait.target === undefined ? undefined : sheetOf(fight, wait.target);
    return asking.result(
      sheet.name,
      story.throws[wait.check],
      target && sees(viewer, target) ? target.name : undefined,
    );
  }
  if (wait.kind === "after") return asking.after(name);
  const idle = seen.length === 1 ? whyIdle(fight, first) : undefined;
  return idle ? asking.noAction(name, idle.effect ?? story.exhausted) : asking.action(name);
}

/** Commands that this person could type now, word for word. One that ends in an ellipsis needs finishing. */
export function offersOf(fight: Fight, person: Person, { language }: Words): string[] {
  const wait = waitOf(fight);
  const own = wait ? awaitedBy(wait).filter((at) => owns(person, sheetOf(fight, at))) : [];
  const by = own.find((at) => !whyIdle(fight, at)) ?? own[0];
  if (!wait || wait.kind === "start" || by === undefined) return [];
  const say = (verb: Verb, ...rest: string[]): string => [verbIn(language, verb), ...rest].join(" ");

  if (wait.kind === "result") {
    if (!mayState(fight, person)) return [];
    if (wait.check === "damage") return [usage.amount[language]];
    if (wait.check !== "hit") return [say("success"), say("failure")];
    return [say("hit"), `${say("hit")}, ${usage.amount[language]}`, say("miss")];
  }
  if (wait.kind === "defence") {
    const reactions = wait.reactions.map(({ name }) => say("use", quoted(name)));
    if (wait.blow.stage === "dodged") return [say("counter"), say("no-counter")];
    const chain = wait.defences.length > 1 ? [say("defend")] : [];
    return [...chain, ...wait.defences.map((defence) => say(defence)), ...reactions];
  }

  const sheet = sheetOf(fight, by);
  const standing = fight.sheets.filter(
    (other, at) => other.side !== sheet.side && isFighting(fight, at) && sees(person, other),
  );
  // One of each group comes before a second of any.
  const isFirst = (one: Sheet): number => Number(standing.find(({ place }) => place === one.place) === one);
  const enemies = standing.toSorted((a, b) => isFirst(b) - isFirst(a)).map(({ name }) => quoted(name));
  const using = ({ name, target }: Ability): string[] =>
    target === "enemy"
      ? enemies.slice(0, 1).map((enemy) => say("use", quoted(name), enemy))
      : [say("use", quoted(name))];
  const part = fight.turn?.parts.find(({ fighter }) => fighter === by) as Part;
  const extras = extrasOf(fight, part, wait.kind === "after").flatMap(using);
  if (wait.kind === "after" || whyIdle(fight, by)) return [...extras, say("end")];
  const attacks = sheet.weapons.length > 0 ? enemies.slice(0, mostTargets).map((enemy) => say("attack", enemy)) : [];
  const mains = sheet.abilities.filter((ability) => isMainAction(ability) && isReady(fight, by, ability));
  return [...attacks, ...mains.flatMap(using), ...extras, say("do", "…"), say("flee")];
}
