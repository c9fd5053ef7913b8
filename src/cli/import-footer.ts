import type { Translated } from "../text/language.ts";

/** How to use what was imported. */
export const footer: Translated<(unit: string, army: string | undefined) => string> = {
  en: (unit, army = "FILE") =>
    `To use a unit, add --army ${army} to zalp odds, play or draw. In a typed question, write just its name; in a file, write unit: ${unit}`,
  ru: (unit, army = "ФАЙЛ") =>
    `Чтобы взять отряд, добавьте --army ${army} к zalp odds, play или draw. В вопросе пишите просто его название, а в файле — unit: ${unit}`,
};
