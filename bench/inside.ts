// What the benchmark times below the library's surface.
export { fieldOf } from "../src/systems/turnip28/battle/battle.ts";
export { readyGame } from "../src/systems/turnip28/scenario.ts";
export { battleOf } from "../src/systems/turnip28/setup/battle.ts";
export { sightOf } from "../src/systems/turnip28/table/sight.ts";
