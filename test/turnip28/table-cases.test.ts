import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { odds } from "../../src/index.ts";
import { expectSameOdds, thrown } from "../support/expect.ts";

const cases = JSON.parse(readFileSync(new URL("../cases/turnip28-table.json", import.meta.url), "utf8"));

/** No retreat in these cases reaches the edge of its 72″ table, so a larger one changes nothing. */
function turned(situation, degrees, isMirrored) {
  const { size, terrain, units } = situation.table;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const moved = (point) => {
    const [x, y] = [(point[0] - size[0] / 2) * (isMirrored ? -1 : 1), point[1] - size[1] / 2];
    return [61.3 + x * cos - y * sin, 58.9 + x * sin + y * cos];
  };
  const table = {
    size: [120, 120],
    terrain: terrain.map((piece) => ({ ...piece, outline: piece.outline.map(moved) })),
    units: units.map((unit) => ({ ...unit, at: unit.at.map(moved) })),
  };
  return { ...situation, table };
}

function expectKnown(situation, known) {
  if (known.error) {
    expect(thrown(() => odds(situation)).code).toBe(known.error);
    return;
  }
  const answer = odds(situation);
  expect(answer.method).toBe("exact");
  expect(Object.keys(answer.odds).sort()).toEqual(Object.keys(known.odds).sort());
  expectSameOdds(answer.odds, known.odds);
}

describe.each(cases)("$name", (known) => {
  it("as it is given", () => expectKnown(known.situation, known));

  it.each([0.01, 17, 45, 90, 133.7, 180, 271.3])("turned by %d°, and mirrored too", (degrees) => {
    expectKnown(turned(known.situation, degrees, false), known);
    expectKnown(turned(known.situation, degrees, true), known);
  });
});
