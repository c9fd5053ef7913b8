import type { Seats } from "../../system.ts";
import type { Fight } from "../fight.ts";
import { isPresent } from "../setup/enlist.ts";

/**
 * A side's player has a seat of their own, for whoever they bring, and that of every fighter who is wholly on that
 * side. Until there are two sides, the usual ones are open.
 */
export function seatsOf(fight: Fight): Seats {
  const sheets = fight.sheets.filter((_, at) => isPresent(fight, at));
  const named = [...new Set(sheets.map(({ side }) => side))];
  const sides = named.length > 1 ? named : [...new Set([...named, "party", "enemies"])];
  const seatsOn = (side: string): string[] => {
    const others = new Set(sheets.filter((sheet) => sheet.side !== side).map(({ seat }) => seat));
    // No name holds a line break, so no fighter can be given this seat by being called so.
    return [
      ...new Set([
        `\n${side}`,
        ...sheets.map(({ seat }) => seat).filter((seat) => !others.has(seat) && !seat.startsWith("\n")),
      ]),
    ];
  };
  return {
    sides: new Map(sides.map((side) => [side, seatsOn(side)])),
    fighters: new Map(sheets.map(({ id, seat }) => [id, seat])),
  };
}
