import { sideName } from "../../common/sides.ts";
import type { Note } from "../../system.ts";
import type { FighterView, View } from "../game/view.ts";
import { abilityIn, defencesIn, effectIn, turnsIn, weaponIn, wordIn } from "./sheet.ts";
import type { Words } from "./words.ts";

function conditionOf(fighter: FighterView, { language, story }: Words): string {
  const { hp, maxHp, side, status, exhausted, effects, sheet, spent = [] } = fighter;
  const cooling = spent.filter(({ cooldown }) => cooldown > 0);
  return [
    hp === undefined ? "?" : `${hp}/${maxHp}`,
    sideName(side, language),
    ...(status === "fighting" ? [] : [story.statuses[status]]),
    ...(exhausted ? [story.exhausted] : []),
    ...effects.map((effect) => effectIn(language, effect)),
    ...cooling.map(({ name, cooldown }) => `${name}: ${wordIn(language, "cooldown")} ${turnsIn(language, cooldown)}`),
    ...(sheet?.isHidden ? [wordIn(language, "hidden")] : sheet?.hidesHp ? [wordIn(language, "hiddenHp")] : []),
  ].join(", ");
}

/** Everyone, in the order of their turns. An arrow marks whose turn it is. */
export function standingIn({ fighters, order, turn }: View, words: Words): Note[] {
  const placeOf = ({ place }: FighterView): number => order.findIndex(({ id }) => id === place) + 1;
  const present = fighters.filter(({ status }) => status !== "removed");
  if (present.length === 0) return [{ topic: "", text: words.story.nobodyYet }];
  return present
    .toSorted((a, b) => (placeOf(a) || Infinity) - (placeOf(b) || Infinity) || 0)
    .map((fighter) => ({
      topic: `${fighter.place === turn && fighter.status === "fighting" ? "→" : " "} ${placeOf(fighter) ? `${placeOf(fighter)}. ` : ""}${fighter.name}`,
      text: conditionOf(fighter, words),
    }));
}

/** As much of a sheet as the viewer has been given. */
export function sheetNotes(fighter: FighterView, words: Words): Note[] {
  const { language } = words;
  const { name, sheet, spent, hp } = fighter;
  const own = { topic: name, text: conditionOf(fighter, words) };
  if (!sheet) return [own];
  const orders = `${wordIn(language, "defence")}: ${wordIn(language, sheet.defence)}`;
  const parts = [
    defencesIn(language, sheet, hp),
    ...sheet.weapons.map((weapon) => weaponIn(language, weapon)),
    ...sheet.abilities.map((ability) =>
      abilityIn(
        language,
        ability,
        spent?.find((one) => one.name === ability.name),
      ),
    ),
    sheet.isAuto ? `${orders}; ${wordIn(language, "auto")}` : orders,
  ];
  return [own, ...parts.map((text) => ({ topic: "", text }))];
}
