import type { System } from "../system.ts";
import { type Encounter, encounterOf } from "./encounter.ts";
import { questionOf } from "./engagement.ts";
import type { Fight } from "./fight.ts";
import { game, type View } from "./game.ts";
import { form } from "./schema.ts";
import type { Turnip28Situation } from "./situation.ts";
import { situationFromWords } from "./typed.ts";
import { assumptionsOf } from "./words/assumptions.ts";
import { glossary } from "./words/glossary.ts";
import { words } from "./words/index.ts";
import { narrator } from "./words/narrator.ts";
import { reportOf } from "./words/report.ts";
import { rulebookOf } from "./words/rulebook.ts";

export const turnip28: System<Turnip28Situation, Fight, Encounter, View, never> = {
  id: "turnip28",
  title: "Turnip28",
  names: glossary.turnip28 ?? [],
  form,
  fromWords: situationFromWords,
  pose(situation) {
    const { encounter, scene } = encounterOf(situation);
    return {
      question: questionOf(scene, encounter.fight),
      assumptions: (findings, language) => assumptionsOf(situation, findings, words[language]),
      report: (odds, language) => reportOf(scene, encounter.fight, odds, words[language]),
    };
  },
  begin: (situation) => encounterOf(situation).encounter,
  game,
  narrator: (view, language) => narrator(view, words[language]),
  rulebook: (language) => rulebookOf(words[language].rules),
};
