import { expect } from "vitest";

export function expectSameOdds(actual, expected, within = 1e-9) {
  for (const measure of Object.keys(expected)) {
    for (const value of Object.keys({ ...expected[measure], ...actual[measure] })) {
      const difference = Math.abs((actual[measure][value] ?? 0) - (expected[measure][value] ?? 0));
      expect(difference, `${measure} = ${value}`).toBeLessThanOrEqual(within);
    }
  }
}

/** Every share of `games` lies within four and a half standard errors, and two games, of its exact chance. */
export function expectSampleOf(exact, sampled, games) {
  for (const measure of Object.keys(exact)) {
    for (const value of Object.keys({ ...exact[measure], ...sampled[measure] })) {
      const chance = exact[measure][value] ?? 0;
      const allowed = chance === 0 ? 0 : 4.5 * Math.sqrt((chance * (1 - chance)) / games) + 2 / games;
      expect(Math.abs((sampled[measure][value] ?? 0) - chance), `${measure} = ${value}`).toBeLessThanOrEqual(allowed);
    }
  }
}

/** What was thrown. */
export function thrown(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}
