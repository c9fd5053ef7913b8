import { formats } from "../../../text/format.ts";
import type { Language } from "../../../text/language.ts";
import type { Note, Posed } from "../../system.ts";
import { disengage, targetsOf } from "../battle/activation.ts";
import {
  type Battle,
  draftOfBattle,
  enemiesOf,
  fieldOf,
  isDeployed,
  isStanding,
  type Piece,
} from "../battle/battle.ts";
import { engagementOf, whyNoTarget } from "../battle/engage.ts";
import { formationOf } from "../battle/moving.ts";
import { checkTarget } from "../battle/orders.ts";
import { refuse } from "../battle/refusals.ts";
import { viewOf } from "../battle/view.ts";
import type { Order } from "../events.ts";
import type { Fight } from "../fight.ts";
import { posed } from "../posed.ts";
import type { Forbidden } from "../refusals.ts";
import { basesOf, byLength, closestPair } from "../table/formation.ts";
import { isSnob } from "../unit.ts";
import { words } from "../words/index.ts";
import { namesIn } from "../words/names.ts";
import { orderIn } from "./command.ts";
import { pickEnemy, switchesOf } from "./parts.ts";
import { type Phrase, pick, readPhrase, wordOf } from "./phrase.ts";

/** Answers "targets …" and "odds …", which change nothing. */
export function enquire(text: string, battle: Battle, language: Language): Note[] | Posed<Fight> | undefined {
  const verb = wordOf(text.trim().split(/\s+/)[0] ?? "");
  if (verb !== "targets" && verb !== "odds") return undefined;
  const phrase = readPhrase(text, battle);
  const [mention] = phrase.mentions;
  if (!mention) throw refuse({ code: "bad-command", verb });
  const piece = pick(mention, ({ unit }) => unit.side === (phrase.sides[0] ?? battle.match?.turn), isStanding);
  if (!isStanding(piece) || !isDeployed(piece)) throw refuse({ code: "not-there", unit: piece.unit.id });
  return verb === "odds" ? oddsFor(battle, piece, phrase) : targetsFor(battle, piece, language);
}

function targetsFor(battle: Battle, piece: Piece, language: Language): Note[] {
  const bases = basesOf(formationOf(piece));
  const field = fieldOf(battle);
  const name = namesIn(viewOf(battle), words[language].rules);
  const gapTo = (enemy: Piece): number => closestPair(bases, basesOf(formationOf(enemy))).gap;
  return byLength(enemiesOf(battle, piece), gapTo).map((enemy) => {
    const why = (order: Order): Forbidden | undefined =>
      whyNoTarget(battle, piece, enemy, { order, blundered: false }, field);
    const verdicts = words[language].battle.verdicts(why("volley-fire"), why("charge"));
    return { topic: name(enemy.unit.id), text: `${formats[language].inches(gapTo(enemy))}: ${verdicts}` };
  });
}

/** From the order on, with its blunder roll; for a unit in the middle of its order, from where it has got to. */
function oddsFor(battle: Battle, piece: Piece, phrase: Phrase): Posed<Fight> {
  const order = orderIn(phrase);
  const switches = switchesOf(phrase);
  if (!order || order === "march" || order === "pass") throw refuse({ code: "bad-command", verb: "odds" });
  const activation = battle.match?.activation;
  const active = activation?.unit === piece.unit.id ? activation : undefined;
  const blundered = active?.blundered ?? false;
  const [, mention] = phrase.mentions;
  const target = mention ? pickEnemy(mention, piece) : battle.table && targetsOf(battle, piece, order, blundered)[0];
  if (!target) throw refuse({ code: "needs-target" });
  const [attacker, defender] = [piece.unit.id, target.unit.id];
  checkTarget(battle, piece, defender, { order, blundered, switches });
  if (!battle.table && !switches) throw refuse({ code: "needs-distance", target: defender });
  const blunder = active || isSnob(piece.unit) ? blundered : "roll";
  const asked = draftOfBattle(battle);
  disengage(asked);
  asked.engagement = engagementOf({ order, blunder, attacker, defender, switches }, active ? "declare" : "order");
  return posed(asked);
}
