import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { host } from "../../src/engine/game/seats.ts";
import { patch } from "./measuring-scenes.ts";
import { randomCommand } from "./random-player.ts";
import { blue, onTable, red } from "./volleys.ts";

const total = (unit, of) => unit.characters.reduce((sum, { health }) => sum + of(health), 0);
const healthOf = (unit) => unit.health + total(unit, (health) => health);
const modelsOf = (unit) => unit.models + total(unit, (health) => Math.sign(health));

const gun = (weapon) => ({ models: 1, hp: 3, aim: 4, weapon: { range: 30, strength: 4, ...weapon } });
const flamethrower = gun({ artillery: "flamethrower" });
const hero = { hp: 2, resilience: 4, armour: 3, discipline: 9, otherType: true };

export const ninthAgeSubject = {
  seats: ["attacker", "defender", "red", "blue"],
  games: ({ table }) => (table ? 200 : 500),
  /** From the view, so that what players are shown is what is compared with the odds. */
  measured: (system, opening) => (state) => {
    const { target } = opening.progress.orders[0];
    const [before, after] = [opening, state].map((phase) => system.game.view(phase, host).units[target]);
    return {
      hits: system.game.view(state, host).hits,
      "defender.hpLost": healthOf(before) - healthOf(after),
      "defender.modelsLost": modelsOf(before) - modelsOf(after),
      result: after.result,
    };
  },
  situations: {
    "two volleys with poison and a re-roll": {
      distance: 20,
      attackers: [
        { models: 6, weapon: "crossbow", aim: 4, attributes: ["poison", "reroll-hits"], moved: true },
        { models: 5, weapon: "longbow", aim: 3 },
      ],
      defender: { models: 6, resilience: 3, armour: 2, aegis: 6, discipline: 7 },
    },
    "a catapult, a volley gun and a cannon that fires twice": {
      distance: 12,
      attackers: [
        gun({ artillery: "catapult", area: [2, 2], bracketed: { strength: 8, multipleWounds: "D3" } }),
        gun({ artillery: "volley-gun", shots: "D6" }),
        gun({ artillery: "cannon", area: [1, 2], shots: 2 }),
      ],
      defender: { models: 3, files: 2, hp: 2, resilience: 4, discipline: 7 },
    },
    "a unit with a Champion and a Character": {
      distance: 10,
      attackers: [
        { models: 3, weapon: "bow", aim: 3, champion: { weapon: "pistol" }, attributes: ["poison"] },
        { attacks: 3, hitsOn: 3, strength: 5, multipleWounds: 2 },
      ],
      defender: { models: 3, champion: true, resilience: 3, discipline: 6, characters: [hero] },
    },
    "a flight through a friend, toward a wood and the edge": onTable(
      [
        red("a", [20, 28], { models: 2 }),
        red("b", [25, 26], { models: 2, weapon: "handgun" }),
        blue("d", [20, 36], { files: 3 }),
        blue("friend", [20, 42], { models: 1 }),
      ],
      [patch("forest", 21, 38, 26, 41)],
      { attackers: ["a", "b"] },
    ),
    "a flamethrower that may explode among its friends": onTable(
      [
        red("a", [20, 10], flamethrower),
        red("b", [26, 10], { models: 2 }),
        blue("d", [20, 15], { models: 3, fearless: true }),
      ],
      [],
      { attackers: ["a", "b"] },
    ),
  },
  nextCommand: randomCommand,
  wholeGames: {
    "a whole phase on a table": {
      table: {
        size: [40, 30],
        terrain: [patch("forest", 8, 12, 13, 15)],
        units: [
          red("bows", [10, 8], { models: 6, weapon: "bow", aim: 2, champion: true }),
          red("crossbows", [20, 8], { models: 6, aim: 2 }),
          red("flames", [26, 10], flamethrower),
          blue("guard", [14, 18], { models: 6, files: 3, discipline: 5, characters: [{ ...hero, discipline: 5 }] }),
          blue("levy", [21, 18], { discipline: 5 }),
        ],
      },
    },
    "a whole phase with no table": parse(readFileSync("examples/shooting-phase.yaml", "utf8")),
  },
};
