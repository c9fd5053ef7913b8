import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { odds } from "../../src/index.ts";
import { expectSameOdds, thrown } from "../support/expect.ts";

const casesIn = (file) => JSON.parse(readFileSync(new URL(`../cases/${file}.json`, import.meta.url), "utf8"));

function holds(situation, known) {
  if (known.error) return expect(thrown(() => odds(situation)).code).toBe(known.error);
  const answer = odds(situation);
  expect([answer.method, Object.keys(answer.odds).sort()]).toEqual(["exact", Object.keys(known.odds).sort()]);
  expectSameOdds(answer.odds, known.odds);
}

/** Clockwise about the middle, on a table large enough to hold it at any angle. */
function turned({ table, ...rest }, degrees, isMirrored) {
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((degrees * Math.PI) / 180));
  const flip = isMirrored ? -1 : 1;
  const point = ([x, y]) => [
    100 + flip * (x - 36) * cos + (y - 36) * sin,
    100 - flip * (x - 36) * sin + (y - 36) * cos,
  ];
  const terrain = table.terrain.map((piece) => ({ ...piece, outline: piece.outline.map(point) }));
  const units = table.units.map((unit) => ({
    ...unit,
    at: point(unit.at),
    facing: (flip * unit.facing + degrees) % 360,
  }));
  return { ...rest, table: { size: [200, 200], terrain, units } };
}

it.each(casesIn("ninth-age"))("$name", (known) => holds(known.situation, known));

describe.each(casesIn("ninth-age-table"))("$name", (known) => {
  it("holds as it is given", () => holds(known.situation, known));

  it.each([1, 37, 45, 90, 133.3, 180, 271])("holds turned by %d°, and mirrored", (degrees) => {
    for (const isMirrored of [false, true]) holds(turned(known.situation, degrees, isMirrored), known);
  });
});
