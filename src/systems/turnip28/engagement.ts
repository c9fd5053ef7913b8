import type { Measure, Question } from "../../engine/odds/question.ts";
import type { Step } from "../../engine/steps.ts";
import type { Dice, Turnip28Event } from "./events.ts";
import { draftOf, type Fight, likeness, type StepName } from "./fight.ts";
import { moveCharger, offerReroll, rollCharge, testTarget } from "./rules/charge.ts";
import { settleMelee, strike, strikeBack } from "./rules/melee.ts";
import { giveOrder } from "./rules/order.ts";
import { exchangeFire, settleShooting, standAndShoot } from "./rules/shooting.ts";
import type { Scene } from "./scene.ts";
import { fateOf, modelsLeft } from "./unit.ts";

/** Writes on its own copy of the fight, and names the step that follows. */
type Rule = (fight: Fight, dice: Dice, scene: Scene) => StepName;

const rules: Readonly<Record<Exclude<StepName, "over">, Rule>> = {
  order: giveOrder,
  "exchange-fire": exchangeFire,
  "shooting-result": settleShooting,
  "panic-test": testTarget,
  "stand-and-shoot": standAndShoot,
  "charge-roll": rollCharge,
  "charge-reroll": offerReroll,
  "charge-move": moveCharger,
  strike,
  "strike-back": strikeBack,
  "melee-result": settleMelee,
};

export function nextStep(scene: Scene, { step }: Fight): Step<Fight, Turnip28Event> | undefined {
  if (step === "over") return undefined;
  const rule = rules[step];
  return (before, dice) => {
    const fight = draftOf(before);
    fight.step = rule(fight, dice, scene);
    if (dice.tell && fight.step === "over" && fight.result) {
      const { order, attacker, defender } = scene;
      dice.tell({
        code: "ended",
        rule: "winner",
        unit: attacker.unit.id,
        target: defender.unit.id,
        order,
        result: fight.result,
      });
    }
    return fight;
  };
}

export function questionOf(scene: Scene, start: Fight): Question<Fight> {
  return { start, likeness, nextStep: (fight) => nextStep(scene, fight), measures: measuresOf(scene, start) };
}

function measuresOf(scene: Scene, start: Fight): Record<string, Measure<Fight>> {
  const attackers = scene.attacker.unit;
  const defenders = scene.defender.unit;
  return {
    result: ({ result }) => result ?? "no-winner",
    "attacker.modelsLost": ({ attacker }) => modelsLeft(attackers, start.attacker) - modelsLeft(attackers, attacker),
    "attacker.panic": ({ attacker }) => attacker.panic,
    "attacker.fate": ({ attacker }) => fateOf(attacker),
    "defender.modelsLost": ({ defender }) => modelsLeft(defenders, start.defender) - modelsLeft(defenders, defender),
    "defender.panic": ({ defender }) => defender.panic,
    "defender.fate": ({ defender }) => fateOf(defender),
  };
}
