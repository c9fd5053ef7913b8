import { expect } from "vitest";
import { parseDice } from "../../src/dice/notation/parse.ts";
import { rollDice, totalOf } from "../../src/dice/notation/roll.ts";

export const read = (text) => parseDice(text).expression;

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Rolls with these faces, and fails if one is missing, left over or not on its die. */
export function rolled(text, faces) {
  const left = [...faces];
  const result = rollDice(read(text), (sides) => {
    expect(left[0]).toBeLessThanOrEqual(sides);
    return left.shift();
  });
  expect(left).toEqual([]);
  return result;
}

/** Rolls every sequence of faces, like an odometer. Those rarer than `rarest` are given up, and summed in `lost`. */
export function enumerated(expression, rarest = 0) {
  const total = {};
  const path = [];
  const givenUp = new Error("too rare");
  let lost = 0;
  do {
    let [at, chance] = [0, 1];
    try {
      const value = totalOf(expression, (sides) => {
        if (chance < rarest) throw givenUp;
        path[at] ??= { face: 1, sides };
        chance /= sides;
        return path[at++].face;
      });
      total[value] = (total[value] ?? 0) + chance;
    } catch (error) {
      if (error !== givenUp) throw error;
      lost += chance;
    }
    while (path.length > 0 && ++path.at(-1).face > path.at(-1).sides) path.pop();
  } while (path.length > 0);
  return { total, lost };
}
