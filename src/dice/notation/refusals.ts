import { excerpt } from "../../text/format.ts";
import { refusing } from "../../text/refusal.ts";

type DiceRefusal =
  | { code: "no-dice" }
  | { code: "bad-dice"; fault: "operand" | "bracket" | "unknown" | "division" | "unjoined" | "cyrillic"; rest: string }
  | { code: "dice-modifier-twice"; modifier: string }
  | { code: "no-dice-kept"; dice: string }
  | { code: "endless-roll"; dice: string; by: "explode" | "reroll" }
  | { code: "dice-limit"; of: Limited; limit: number }
  | { code: "dice-odds-too-large" };

export type Limited = "text" | "terms" | "depth" | "number" | "dice" | "sides" | "throws" | "throwsOfOne" | "total";

const grouped = (count: number, mark: string): string => String(count).replace(/\B(?=(\d{3})+$)/g, mark);

export const refuse = refusing<DiceRefusal>({
  en: {
    "no-dice": () => "Say what to roll, such as d20 or 2d6+3.",
    "bad-dice": ({ fault, rest }) => {
      const place = rest ? `at "${excerpt(rest)}"` : "at the end";
      return {
        operand: `Dice or a number are needed ${place}. A roll looks like d20 or 2d6+3.`,
        bracket: `A closing bracket is needed ${place}.`,
        unknown: `The roll cannot be read ${place}. If that is a comment, put # before it.`,
        division: `A roll can add, subtract and multiply, but not divide (${place}).`,
        unjoined: `More dice follow the roll ${place}. Join them with + or −.`,
        cyrillic: `Cyrillic к and д mean a die (${place}). Keep and drop are Latin: 4к6k3, 4к6dl1.`,
      }[fault];
    },
    "dice-modifier-twice": ({ modifier }) =>
      `"${excerpt(modifier)}" clashes with an earlier modifier. Dice take each kind once, and either keep or drop.`,
    "no-dice-kept": ({ dice }) => `${dice} leaves no dice to count. At least 1 must stay.`,
    "endless-roll": ({ dice, by }) =>
      `${dice} would never end: every face ${by === "explode" ? "explodes" : "is re-rolled"}. At least 1 must stop it.`,
    "dice-limit": ({ of, limit }) => {
      const most = grouped(limit, ",");
      return {
        text: `A roll and its comment can be at most ${most} characters long.`,
        terms: `A roll can have at most ${most} terms.`,
        depth: `Brackets can be at most ${most} deep.`,
        number: `A number in a roll can be at most ${most}.`,
        dice: `A roll takes from 1 to ${most} dice.`,
        sides: `A die has from 1 to ${most} sides.`,
        throws: `With its re-rolls and explosions this roll would take too many throws. The limit is ${most}.`,
        throwsOfOne: `One die would be thrown again too many times. The limit is ${most}.`,
        total: `The total could be too large to count exactly. The limit is ${most}.`,
      }[of];
    },
    "dice-odds-too-large": () => "This roll has too many outcomes to work out its exact odds.",
  },
  ru: {
    "no-dice": () => "Укажите, что бросить: например, д20 или 2к6+3.",
    "bad-dice": ({ fault, rest }) => {
      const place = rest ? `на месте «${excerpt(rest)}»` : "в конце";
      return {
        operand: `Нужны кубики или число ${place}. Бросок пишется так: д20 или 2к6+3.`,
        bracket: `Нужна закрывающая скобка ${place}.`,
        unknown: `Не удалось разобрать бросок ${place}. Если это комментарий, поставьте перед ним #.`,
        division: `В броске можно складывать, вычитать и умножать, но не делить (${place}).`,
        unjoined: `После броска идут ещё кубики (${place}). Соедините их знаком + или −.`,
        cyrillic: `Русские «к» и «д» означают кубик (${place}). Оставить и отбросить — латиницей: 4к6k3, 4к6dl1.`,
      }[fault];
    },
    "dice-modifier-twice": ({ modifier }) =>
      `«${excerpt(modifier)}» не сочетается с прежним модификатором. Каждый ставится один раз, ` +
      "а кубики либо оставляют, либо отбрасывают.",
    "no-dice-kept": ({ dice }) => `В ${dice} не остаётся кубиков. Нужен хотя бы 1.`,
    "endless-roll": ({ dice, by }) =>
      `Бросок ${dice} никогда не кончится: ${by === "explode" ? "взрывается" : "перебрасывается"} каждая грань. ` +
      "Хотя бы 1 должна его останавливать.",
    "dice-limit": ({ of, limit }) => {
      const most = grouped(limit, " ");
      return {
        text: `Бросок с комментарием слишком длинный. Предел знаков — ${most}.`,
        terms: `В броске слишком много слагаемых и множителей. Предел — ${most}.`,
        depth: `Слишком много скобок одна в другой. Предел — ${most}.`,
        number: `Число в броске не может быть больше ${most}.`,
        dice: `Кубиков в броске может быть от 1 до ${most}.`,
        sides: `Граней у кубика может быть от 1 до ${most}.`,
        throws: `С перебросами и взрывами бросать пришлось бы слишком много раз. Предел — ${most}.`,
        throwsOfOne: `Один кубик пришлось бы бросать слишком много раз. Предел — ${most}.`,
        total: `Итог может оказаться слишком большим для точного счёта. Предел — ${most}.`,
      }[of];
    },
    "dice-odds-too-large": () => "У этого броска слишком много исходов, чтобы посчитать шансы точно.",
  },
});
