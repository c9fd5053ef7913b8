import { odds } from "zalp";
import { inside } from "./inside.mjs";
import { median, medianTime, ms, row, timed, warmMedian } from "./timing.mjs";

const { battleOf, fieldOf, readyGame, sightOf } = inside;

/** The ready game's 14 units and 8 pieces of terrain, with some units moved up. `times` multiplies the Followers. */
function tableOf(changes, times) {
  const scale = Math.sqrt(times);
  const scaled = ([x, y]) => [x * scale, y * scale];
  const sizes = { fodder: 12, brutes: 6, chaff: 4, whelps: 4, bastards: 3 };
  const { size, terrain, units } = readyGame.table;
  const unitOf = (unit) => ({
    ...unit,
    at: scaled(unit.at),
    ...(sizes[unit.unit] && {
      models: sizes[unit.unit] * times,
      files: Math.round(Math.min(6, sizes[unit.unit]) * scale),
    }),
    // Distances grow with the table, and so must what covers them.
    ...(times > 1 && { move: 12 * scale }),
  });
  return {
    size: scaled(size),
    terrain: terrain.map((piece) => ({ ...piece, outline: piece.outline.map(scaled) })),
    units: units.map((unit) => unitOf({ ...unit, ...changes[unit.id] })),
  };
}

const aside = { r2: { at: [16, 8] }, b3: { at: [15, 28] } };

/** The attacker, the defender, and the units that stand elsewhere than in the ready game. */
const charges = {
  "open: 6 Brutes at 12 Fodder": ["r3", "b2", { ...aside, r3: { at: [23.5, 7] }, b2: { at: [23.5, 17.5], panic: 2 } }],
  "round terrain: 6 Brutes at 12 Fodder": ["r3", "b2", { r3: { at: [19, 12] }, b2: { at: [19.5, 21.5], panic: 2 } }],
  "crowded: 12 Fodder surround 6 Brutes": ["r2", "b3", { r2: { at: [24, 14] }, b3: { at: [24, 22.5], panic: 2 } }],
};

function benchSight(times) {
  const field = fieldOf(battleOf({ system: "turnip28", table: tableOf({}, times) }));
  const pairs = field.bodies.flatMap((from) => field.enemiesOf(from).map((to) => [from, to]));
  const each = pairs.map(([from, to]) => medianTime(times > 1 ? 3 : 21, () => sightOf(field, from, to)));
  const hidden = pairs.filter(([from, to]) => sightOf(field, from, to).gap === undefined).length;
  row(
    `sight, ${pairs.length} pairs of units (${hidden} hidden)`,
    `median ${ms(median(each))}`,
    `worst ${ms(Math.max(...each))}`,
  );
}

function benchCharge(name, times) {
  const [attacker, defender, changes] = charges[name];
  const table = tableOf(changes, times);
  const onTable = { system: "turnip28", order: "charge", attacker, defender, table };
  const [from, to] = [attacker, defender].map((id) => table.units.find((unit) => unit.id === id));
  const sheet = ({ unit, models, weapon, panic, move }) => ({ unit, models, weapon, panic, move });
  const bare = { system: "turnip28", order: "charge", distance: 9, attacker: sheet(from), defender: sheet(to) };
  let method;
  const ask = () => {
    method = odds(onTable).method;
  };
  const [time, baseline] =
    times > 1 ? [timed(ask), timed(() => odds(bare))] : [warmMedian(ask), medianTime(401, () => odds(bare))];
  row(
    times > 1 ? name.replace(/\d+/g, (models) => models * times) : name,
    ms(time),
    `${method}; with no table ${ms(baseline)}`,
  );
}

export function benchTable(times) {
  console.log(
    times > 1
      ? `crowds: the table with ${times} times the models, one pass`
      : "table: 14 units and 8 pieces of terrain, warm medians",
  );
  benchSight(times);
  for (const name of Object.keys(charges)) benchCharge(name, times);
}
