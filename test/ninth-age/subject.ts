import { host } from "../../src/engine/game/seats.ts";

const total = (unit, of) => unit.characters.reduce((sum, { health }) => sum + of(health), 0);
const healthOf = (unit) => unit.health + total(unit, (health) => health);
const modelsOf = (unit) => unit.models + total(unit, (health) => Math.sign(health));

export const ninthAgeSubject = {
  seats: ["attacker", "defender"],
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
  },
};
