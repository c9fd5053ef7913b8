import { readFileSync } from "node:fs";
import { node, peakMemory } from "./process.mjs";
import { medianTime, ms, row } from "./timing.mjs";

const [duel] = JSON.parse(readFileSync(new URL("peers/workloads.json", import.meta.url), "utf8")).duels;
const side = (name, units) => units.map((unit, at) => ({ id: `${name}${at}`, side: name, unit }));

const fights = {
  "the duel at 100 health a side": { ...duel, fighters: duel.fighters.map((fighter) => ({ ...fighter, hp: 100 })) },
  "four against six": {
    system: "d20",
    fighters: [
      ...side("party", ["warrior", "rogue", "healer", "mage"]),
      ...side("enemies", ["wolf", "wolf", "bandit", "bandit", "spider", "zombie"]),
    ],
  },
};

export function benchFights() {
  const command = ["dist/main.js", "odds", "-", "--json"];
  console.log("fights: a whole process, median of 5");
  for (const [name, situation] of Object.entries(fights)) {
    const input = JSON.stringify(situation);
    const { method, margin } = JSON.parse(node(command, input).stdout);
    const time = medianTime(5, () => node(command, input));
    row(name, ms(time), peakMemory(command, input), margin ? `${method}, ±${(margin * 100).toFixed(2)}%` : method);
  }
  row("node -e 0", ms(medianTime(5, () => node(["-e", "0"]))));
}
