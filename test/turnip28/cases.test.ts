import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { odds } from "../../src/index.ts";
import { expectSameOdds, thrown } from "../support/expect.ts";

const cases = JSON.parse(readFileSync(new URL("../cases/turnip28.json", import.meta.url), "utf8"));

it.each(cases.filter((known) => known.odds))("$name", (known) => {
  const answer = odds(known.situation);
  expect(answer.method).toBe("exact");
  expect(Object.keys(answer.odds).sort()).toEqual(Object.keys(known.odds).sort());
  expectSameOdds(answer.odds, known.odds);
});

it.each(cases.filter((known) => known.error))("$name", ({ situation, error }) => {
  expect(thrown(() => odds(situation)).code).toBe(error);
});
