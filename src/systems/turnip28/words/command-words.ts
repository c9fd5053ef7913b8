import type { Glossary } from "../../../text/names.ts";

/** The words of a game's commands, and their other spellings. The first Russian one is what completion offers. */
export const commandWords = {
  charge: ["charges", "натиск", "чардж", "атака", "атаку", "атакует", "атакуют", "атаковать"],
  volley: ["volleys", "volley-fire", "залп"],
  move: ["moves", "move-and-shoot", "движение", "идти", "идёт", "идут", "ход"],
  shoot: ["shoots", "fire", "стрельба", "стрелять", "стреляет", "стреляют", "огонь"],
  march: ["marches", "марш"],
  pass: ["пас"],
  stay: ["hold", "skip", "done", "стоять", "стой", "месте", "нет", "готово", "пропустить"],
  to: ["на", "до"],
  toward: ["towards", "к", "ко"],
  forward: ["forwards", "ahead", "вперёд"],
  away: ["back", "прочь"],
  by: ["от"],
  deploy: ["выставить", "расставить"],
  all: ["всех", "все"],
  concede: ["сдаться"],
  set: ["задать"],
  place: ["поставить"],
  objective: ["obj", "точка", "точке", "точку"],
  nobody: ["none", "ничья", "никто"],
  test: ["тест"],
  casualties: ["потери"],
  ask: ["спрашивать"],
  auto: ["авто"],
  targets: ["distance", "цели", "расстояние"],
  odds: ["шансы"],
  cover: ["укрытие", "укрытии"],
  defensible: ["укрепление", "укреплении"],
  dangerous: ["опасно"],
  "my-cover": ["моё-укрытие"],
  "my-defensible": ["моё-укрепление"],
  "my-edge": ["мой-край"],
} as const satisfies Glossary;

/** Sides may be called anything. These have Russian names, the first of which is shown. */
export const sideNames: Glossary = {
  red: ["Красные", "красных", "красным", "красный"],
  blue: ["Синие", "синих", "синим", "синий"],
};
