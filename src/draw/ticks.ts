import type { Inches } from "../geometry/length.ts";

/** Each divides the next, so that fine and coarse marks agree; and players think in sixes and feet. */
const steps = [1, 2, 6, 12, 24, 48];

/** The shortest step for a ruler that is at least `least` long. */
export function stepOf(least: Inches): Inches {
  return steps.find((step) => step >= least) ?? 48 * 2 ** Math.ceil(Math.log2(least / 48));
}

export function ticksOf(length: Inches, step: Inches): Inches[] {
  return Array.from({ length: Math.floor(length / step) + 1 }, (_, index) => index * step);
}
