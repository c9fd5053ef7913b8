/** Half of Wilson's 95% interval, which does not shrink to nothing when every run went the same way. */
export function halfInterval(chance: number, runs: number): number {
  const z = 1.96;
  return (z * Math.sqrt((chance * (1 - chance)) / runs + (z / (2 * runs)) ** 2)) / (1 + (z * z) / runs);
}
