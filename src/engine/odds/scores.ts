import type { Distribution, Measure } from "./question.ts";

/** Sums each measure over the states where games ended, by their weights. */
export function distributions<State>(
  measures: Readonly<Record<string, Measure<State>>>,
  ends: readonly State[],
  weights: readonly number[],
): Record<string, Distribution> {
  const odds: Record<string, Distribution> = {};
  for (const name in measures) odds[name] = distribution(measures[name]!, ends, weights);
  return odds;
}

function distribution<State>(
  measure: Measure<State>,
  ends: readonly State[],
  weights: readonly number[],
): Distribution {
  const places = new Map<number | string, number>();
  const sums: number[] = [];
  let whole = 0;
  for (let end = 0; end < ends.length; end++) {
    const value = measure(ends[end]!);
    let place = places.get(value);
    if (place === undefined) {
      place = sums.push(0) - 1;
      places.set(value, place);
    }
    sums[place]! += weights[end]!;
    whole += weights[end]!;
  }
  // Dividing by the whole makes a certainty exactly 1, whatever rounding did on the way.
  return Object.fromEntries(Array.from(places, ([value, place]) => [value, sums[place]! / whole]));
}
