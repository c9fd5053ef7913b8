import { host } from "../../src/engine/game/seats.ts";
import { randomAnswer } from "../support/conformance.ts";

/** A legal command with its author: an answer, a volley or now and then a correction, until no unit can shoot. */
export function randomCommand(game, roll) {
  const answer = randomAnswer(game, roll);
  const { units, phase } = game.view(host).state;
  const author = { seats: [phase.side] };
  const pick = (list) => list[roll(list.length) - 1];
  const act = (action) => [{ code: "act", action }, author];
  if (phase.isEnded) return undefined;
  if (roll(6) === 1) return act({ code: "set", unit: pick(units).id, fields: { toHit: roll(3) - 2 } });
  if (answer) return answer;
  const stance = units[0].at ? undefined : { groups: [{ distance: 12 + roll(12), cover: "none" }], arc: "front" };
  const volleys = units
    .flatMap((unit) => units.map((target) => act({ code: "shoot", unit: unit.id, target: target.id, stance })))
    .filter((volley) => !game.check(...volley));
  return volleys.length > 0 ? pick(volleys) : act({ code: "end" });
}
