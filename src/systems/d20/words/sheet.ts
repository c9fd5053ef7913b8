import { formats, signed } from "../../../text/format.ts";
import type { Language } from "../../../text/language.ts";
import { spelledIn } from "../../../text/names.ts";
import type { Spent } from "../fight.ts";
import type { Ability, Effect, Sheet, Weapon } from "../sheet.ts";
import { glossary } from "./glossary.ts";

// A sheet is told in the names of its own fields, so that whoever reads one knows what to type to change it.

type Told = readonly [field: string, value: string | number | boolean | undefined];

export const wordIn = (language: Language, word: string): string => spelledIn(language, word, glossary);

const listed = (language: Language, fields: readonly Told[]): string[] =>
  fields.flatMap(([field, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? wordIn(language, field) : `${wordIn(language, field)} ${value}`;
  });

const withDetails = (name: string, details: readonly string[]): string =>
  details.length > 0 ? `${name} (${details.join(", ")})` : name;

const onward = (target: number | undefined): string | undefined => (target === undefined ? undefined : `${target}+`);

export const turnsIn = (language: Language, turns: number): string =>
  formats[language].count(turns, ...{ en: ["turn", "turns"], ru: ["ход", "хода", "ходов"] }[language]);

export function effectIn(language: Language, effect: Effect): string {
  const changes = (["hit", "block", "dodge", "check", "damage"] as const).map(
    (field): Told => [field, effect[field] ? signed(effect[field], formats[language]) : undefined],
  );
  return withDetails(effect.name, [
    ...(effect.turns === undefined ? [] : [turnsIn(language, effect.turns)]),
    ...listed(language, [
      ...changes,
      ["hurts", effect.hurts?.notation],
      ["heals", effect.heals?.notation],
      ["skips", effect.skips],
    ]),
  ]);
}

export const weaponIn = (language: Language, { name, hit, damage }: Weapon): string =>
  withDetails(
    name ?? wordIn(language, "weapon"),
    listed(language, [
      ["hit", onward(hit)],
      ["damage", damage.notation],
    ]),
  );

/** With `spent`, as it stands now: what is left of its uses and of its cooldown. */
export function abilityIn(language: Language, ability: Ability, spent?: Spent): string {
  const { name, kind, target, check, uses, cooldown, damage, heals, effect, removes, defended, cancels, summons } =
    ability;
  const helper = summons && `${summons.name ?? name}${summons.count ? ` ×${summons.count}` : ""}`;
  return withDetails(
    name,
    listed(language, [
      [kind, true],
      target === "self" ? [target, true] : ["target", wordIn(language, target)],
      ["check", onward(check)],
      ["damage", damage?.notation],
      ["heals", heals?.notation],
      ["effect", effect && effectIn(language, effect)],
      ["removes", removes?.join(", ")],
      ["defended", defended === false && { en: "no", ru: "нет" }[language]],
      ["cancels", cancels],
      ["summons", helper],
      ["uses", uses !== undefined && spent?.used ? `${uses - spent.used}/${uses}` : uses],
      ["cooldown", spent?.cooldown ? `${spent.cooldown}/${cooldown}` : cooldown],
    ]),
  );
}

export const defencesIn = (language: Language, { maxHp, block, dodge }: Sheet, hp = maxHp): string =>
  listed(language, [
    ["hp", hp === maxHp ? hp : `${hp}/${maxHp}`],
    ["block", onward(block)],
    ["dodge", onward(dodge)],
  ]).join(", ");

/** What it fights with under plain tactics. */
export const armsIn = (language: Language, sheet: Sheet, hp?: number): string =>
  [defencesIn(language, sheet, hp), ...sheet.weapons.map((weapon) => weaponIn(language, weapon))].join("; ");

export const sheetIn = (language: Language, sheet: Sheet): string =>
  [armsIn(language, sheet), ...sheet.abilities.map((ability) => abilityIn(language, ability))].join("; ");
