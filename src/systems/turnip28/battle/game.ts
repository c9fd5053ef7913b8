import type { GameRules } from "../../../engine/game/commands.ts";
import type { Action, Ruling } from "./actions.ts";
import { type Battle, draftOfBattle } from "./battle.ts";
import { naming } from "./naming.ts";
import { play } from "./orders.ts";
import { overrule } from "./overruling.ts";
import { refuse } from "./refusals.ts";
import { nextStep } from "./steps.ts";
import { isBattle } from "./stored.ts";
import { type View, viewOf } from "./view.ts";

const rulings: readonly Action["code"][] = [
  "set",
  "place",
  "objective",
  "test",
  "casualties",
] satisfies Ruling["code"][];

const isRuling = (action: Action): action is Ruling => rulings.includes(action.code);

export const game: GameRules<Battle, View, Action> = {
  nextStep,
  act(before, action, author, tell) {
    const battle = draftOfBattle(before);
    naming(before, () => {
      if (isRuling(action)) overrule(battle, action, author, tell);
      else if (nextStep(before)) throw refuse({ code: "not-now", stage: "engaged" });
      else play(battle, action, author, tell);
    });
    return battle;
  },
  view: viewOf,
  isState: isBattle,
};
