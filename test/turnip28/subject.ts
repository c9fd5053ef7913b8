import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { host } from "../../src/engine/game/seats.ts";
import { randomCommand } from "./random-player.ts";
import { blue, box, onTable, red } from "./tabletop.ts";

const example = (name) => parse(readFileSync(`examples/${name}.yaml`, "utf8"));

export const turnip28Subject = {
  seats: ["attacker", "defender", "red", "blue"],
  games: ({ table }) => (table ? 400 : 1500),
  /** From the view, so that what players are shown is what is compared with the odds. */
  measured: (system) => (state) => {
    const { result, units } = system.game.view(state, host);
    const ofUnit = (unit, at) =>
      ["modelsLost", "panic", "fate"].map((measure) => [`${at ? "defender" : "attacker"}.${measure}`, unit[measure]]);
    return { result, ...Object.fromEntries(units.slice(0, 2).flatMap(ofUnit)) };
  },
  situations: {
    "a charge with a re-roll": {
      order: "charge",
      distance: 11,
      attacker: { unit: "brutes", weapon: "close-combat" },
      defender: { unit: "fodder", panic: 2 },
    },
    "a charge over dangerous ground near the edge": {
      order: "charge",
      blunder: "roll",
      distance: 15.5,
      dangerous: true,
      attacker: { unit: "bastards", wounded: 1, edge: 0, weapon: "close-combat" },
      defender: { unit: "whelps", weapon: "missile", panic: 1, edge: 5.5, defensible: true },
      houseRules: { tableEdge: "models-per-token", meleePanicBeforeRetreat: true, dangerousOn: 2 },
    },
    "a volley with improbable rolls and re-rolls": {
      order: "volley-fire",
      blunder: "roll",
      distance: 9,
      attacker: { unit: "fodder", edge: 5, modifiers: { rerollHits: true } },
      defender: { unit: "chaff", cover: true, edge: 4, modifiers: { vulnerability: 1, rerollSaves: true } },
    },
    "a charge at an unstable gun": {
      order: "charge",
      distance: 14,
      attacker: { unit: "whelps" },
      defender: { unit: "stump-gun", shot: "grape", panic: 3 },
    },
    "two guns": {
      order: "volley-fire",
      distance: 30,
      attacker: { unit: "stump-gun", panic: 2, modifiers: { rerollHits: true } },
      defender: { unit: "stump-gun", panic: 3, cover: true },
    },
    "a charge near the table's edge": onTable(
      "charge",
      [
        red("a", "brutes", "10 32, 11.5 31.5", { weapon: "close-combat" }),
        blue("d", "chaff", "11 40, 12.5 40.5", { panic: 2 }),
      ],
      [],
      { blunder: "roll", houseRules: { tableEdge: "models-per-token" } },
    ),
    "a charge round a wall, by a bog": onTable(
      "charge",
      [red("a", "brutes", "10 10, 11.5 10"), blue("d", "fodder", "10 20, 11.5 20, 13 20", { panic: 1 })],
      [
        box("impassable", "8 14, 13 16", { blocksSight: false }),
        box("dangerous", "5 25, 20 27"),
        box("dangerous", "14.2 13, 16 17"),
      ],
    ),
    "a charge with a third unit in the way of each": onTable("charge", [
      red("a", "whelps", "10 12, 11.5 12"),
      blue("d", "brutes", "10 26, 11.5 26", { panic: 3 }),
      red("snob", "toff", "10.5 18"),
      blue("reserve", "fodder", "9 35, 10.5 35, 12 35"),
    ]),
    "a volley into cover, with the edge behind": onTable(
      "volley-fire",
      [red("a", "brutes", "10 30, 11.5 30, 13 30"), blue("d", "fodder", "10 41, 11.5 41, 13 42")],
      [box("cover", "9 38, 12.5 39")],
    ),
  },
  nextCommand: randomCommand,
  wholeGames: {
    "a whole game from deployment": {
      ...example("game"),
      game: { ...example("game").game, rounds: 2 },
      chooseCasualties: true,
    },
    "a whole game with no table": { ...example("rosters"), game: { rounds: 2 } },
  },
};
