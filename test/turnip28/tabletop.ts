import { expect } from "vitest";
import { thrown } from "../support/expect.ts";
import { begun } from "./scripted.ts";

/** "1 2, 3 4" is [[1, 2], [3, 4]]. */
export const points = (text) => text.split(",").map((point) => point.trim().split(" ").map(Number));

/** Bases are one inch across, so a gap is the distance between two centres, less 1. */
const ofSide = (side) => (id, unit, at, rest) => ({
  id,
  side,
  unit,
  base: 25.4,
  ...(at && { at: points(at) }),
  ...rest,
});
export const red = ofSide("red");
export const blue = ofSide("blue");

/** Terrain between two opposite corners. */
export function box(kind, corners, rest) {
  const [[left, bottom], [right, top]] = points(corners);
  return {
    kind,
    outline: [
      [left, bottom],
      [right, bottom],
      [right, top],
      [left, top],
    ],
    ...rest,
  };
}

/** The first unit is ordered against the second, on a table 48″ square. */
export const onTable = (order, units, terrain = [], rest = {}) => ({
  order,
  attacker: units[0].id,
  defender: units[1].id,
  table: { size: [48, 48], terrain, units },
  ...rest,
});

export const refusalOf = (situation) => thrown(() => begun(situation)).refusal;

export const near = (inches) => expect.closeTo(inches, 5);
export const places = (text) => points(text).map((point) => point.map(near));
export const apart = ([x, y], [toX, toY]) => Math.hypot(x - toX, y - toY);
export const told = (events, code) => events.filter((event) => event.code === code);
