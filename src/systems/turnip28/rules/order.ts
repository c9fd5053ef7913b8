import type { Roll } from "../../../dice/roll.ts";
import { type Inches, isWithin } from "../../../geometry/length.ts";
import type { Dice } from "../events.ts";
import type { Fight, StepName } from "../fight.ts";
import type { Forbidden } from "../refusals.ts";
import type { Scene } from "../scene.ts";
import { has, type Unit } from "../unit.ts";
import { chargeRange } from "./charge.ts";
import { d6 } from "./d6.ts";
import { gainPanic } from "./panic.ts";
import { whySilent } from "./shooting.ts";

export const blunderTest = (unit: Unit): Roll => d6(unit, "blunder", "blunder", { atLeast: 2 });

/** Why the rules forbid the order, if they do. The first reason is given, in the order that programs rely on. */
export function whyForbidden(
  fight: Fight,
  { order, blunder, attacker: { unit }, ground }: Scene,
): Forbidden | undefined {
  const isCharge = order === "charge";
  if (isCharge && has(unit, "immobile")) return { code: "cannot-charge", rule: "immobile" };
  const why = isCharge ? undefined : whySilent(unit, fight.attacker);
  if (why) return { code: "cannot-shoot", rule: why === "smoke" ? "powder-smoke" : "ranged-weapon", why };
  const seenAt = ground.sight("attacker");
  if (seenAt === undefined) return { code: "no-line-of-sight", rule: "sight" };
  const distance = isCharge ? ground.gap : seenAt;
  const range: Inches = isCharge ? chargeRange(unit, blunder === true) : unit.range;
  if (isWithin(distance, range)) return undefined;
  return { code: "out-of-range", rule: isCharge ? "charge-range" : "range", distance, range };
}

export function giveOrder(fight: Fight, dice: Dice, { order, blunder, attacker, defender, ground }: Scene): StepName {
  const { unit } = attacker;
  const { gap } = ground;
  const rule = order === "charge" ? "charge-range" : order;
  dice.tell?.({ code: "declared", rule, unit: unit.id, order, target: defender.unit.id, gap });
  fight.blundered = blunder === "roll" ? !dice.passes(blunderTest(unit)) : blunder;
  if (fight.blundered) gainPanic(dice, unit, fight.attacker, "blunder");
  if (order !== "charge") return "exchange-fire";

  if (unit.modifiers.charge) dice.restsOn("modifier-reach");
  const range = chargeRange(unit, fight.blundered);
  if (isWithin(gap, range)) return "panic-test";
  dice.tell?.({ code: "no-target", rule: "blundered-target", unit: unit.id, gap, range });
  fight.result = "out-of-range";
  return "over";
}
