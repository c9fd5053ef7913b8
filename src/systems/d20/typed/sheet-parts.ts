import * as z from "zod/mini";
import { Form } from "../../../files/form.ts";
import { once } from "../../common/once.ts";
import { fieldsOf, type Setting } from "../../common/settings.ts";
import type { Edit } from "../game/actions.ts";
import { refuse } from "../refusals.ts";
import { ability, effect, serum, weapon } from "../schema.ts";
import { abilityKinds } from "../situation.ts";
import { glossary } from "../words/glossary.ts";
import { subjectsOf } from "./edits.ts";
import { unitCalled } from "./fighter.ts";
import { fieldsAmong, flagsAmong, isDice, type Parts, partsOf } from "./parts.ts";
import type { Reading } from "./who.ts";

const forms = once(() => ({
  weapon: new Form(z.partial(weapon), glossary),
  effect: new Form(effect, glossary),
  serum: new Form(serum, glossary),
  ability: new Form(ability, glossary),
}));

/** Bare values fill these fields: the number the first, and the dice the second. */
function withBare(
  { name, bare, settings }: Parts,
  verb: "weapon" | "effect",
  ofNumber: string,
  ofDice: string,
): Setting[] {
  const [number, ...more] = bare.filter((one) => !isDice(one));
  const [dice, ...others] = [...bare.filter(isDice), ...more];
  if (others.length > 0) throw refuse({ code: "bad-command", verb });
  const given: Setting[] = [
    ["name", name || undefined],
    [ofNumber, number],
    [ofDice, dice],
  ];
  return [...given.filter(([, value]) => value !== undefined), ...settings];
}

export function readWeapon(reading: Reading): Edit {
  const fighters = subjectsOf(reading, "weapon");
  const parts = partsOf(reading.phrase, { fields: fieldsAmong("hit", "damage") }, false);
  const settings = withBare(parts, "weapon", "hit", "damage");
  if (settings.length === 0) throw refuse({ code: "bad-command", verb: "weapon" });
  return { code: "weapon", fighters, fields: forms().weapon.read(fieldsOf(settings)) };
}

const effectWords = { fields: fieldsAmong(...Object.keys(effect.shape)), special: flagsAmong("skips") };
const exhaustion = fieldsAmong("exhausted");

/** `damage=+2` changes the damage that the bearer deals, but whoever types `damage=2` of a poison means that it hurts. */
const asMeant = ([field, value]: Setting): Setting => [
  field === "damage" && !/^[+−–-]/.test(`${value}`) ? "hurts" : field,
  value,
];

export function readEffect(reading: Reading): Edit {
  const fighters = subjectsOf(reading, "effect");
  const parts = partsOf(reading.phrase, effectWords, true);
  if (parts.name === "") throw refuse({ code: "bad-command", verb: "effect" });
  const settings = withBare(parts, "effect", "turns", "hurts").map(asMeant);
  if (settings.length === 1 && exhaustion(parts.name)) return { code: "set", fighters, fields: { exhausted: true } };
  return { code: "effect", fighters, fields: forms().effect.read(fieldsOf(settings)) };
}

/** Fields that only an effect has, so that in an ability's line they can only be its effect's. */
const ofEffect = ["turns", "hit", "block", "dodge", "hurts", "skips"];
const kinds = fieldsAmong(...abilityKinds);
const flag = flagsAmong("cancels", "skips");
const abilityWords = {
  fields: fieldsAmong(...Object.keys(ability.shape), ...ofEffect),
  special(phrase: Reading["phrase"]): Setting | undefined {
    const kind = phrase.take(kinds);
    return kind ? ["kind", kind] : flag(phrase);
  },
};

function spelledOut([field, value]: Setting): Setting[] {
  const typed = `${value}`;
  if (ofEffect.includes(field)) return [[`effect.${field}`, value]];
  if (field === "effect") return [["effect.name", value]];
  if (field === "removes") return [[field, typed.split(",")]];
  if (field !== "summons") return [[field, value]];
  return [
    ["summons.name", value],
    ["summons.unit", unitCalled(typed) ?? "default"],
  ];
}

export function readAbility(reading: Reading, code: "ability" | "serum"): Edit {
  const fighters = subjectsOf(reading, code);
  const { name, bare, settings } = partsOf(reading.phrase, abilityWords, true);
  if (name === "" || bare.length > 0) throw refuse({ code: "bad-command", verb: code });
  const given = settings.flatMap(spelledOut);
  // An effect with no name of its own has the ability's.
  const named: Setting[] = given.some(([field]) => field.startsWith("effect.")) ? [["effect.name", name]] : [];
  return { code, fighters, fields: forms()[code].read(fieldsOf([["name", name], ...named, ...given])) };
}
