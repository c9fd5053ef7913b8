import { host } from "../../src/engine/game/seats.ts";

export const turnip28Subject = {
  seats: ["attacker", "defender"],
  /** From the view, so that what players are shown is what is compared with the odds. */
  measured: (system) => (state) => {
    const { result, units } = system.game.view(state, host);
    const ofUnit = (unit, at) =>
      ["modelsLost", "panic", "fate"].map((measure) => [`${at ? "defender" : "attacker"}.${measure}`, unit[measure]]);
    return { result, ...Object.fromEntries(units.flatMap(ofUnit)) };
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
  },
};
