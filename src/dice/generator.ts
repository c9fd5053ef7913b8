import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export const largestSeed = 2 ** 32 - 1;

/** Rolls one die. */
export type Die = (sides: number) => number;

/** A seeded generator's place in its stream, as plain JSON. */
export type Position = readonly number[];

export interface Generator {
  readonly roll: Die;
  position(): Position;
}

/** The start of one of a seed's independent streams. */
export function seeded(seed: number, stream = 0): Position {
  const source = xoroshiro128plus(seed);
  // Without the first jump, neighbouring seeds open with patterned rolls.
  for (let jump = 0; jump <= stream; jump++) source.jump();
  return [...source.getState()];
}

export function generatorAt(position: Position): Generator {
  const source = xoroshiro128plusFromState(position);
  return { roll: (sides) => uniformInt(source, 1, sides), position: () => [...source.getState()] };
}
