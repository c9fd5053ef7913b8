/** So many dice, multiplied and added to: `2D6*2`, `D3+1`. With no dice it is just `plus`. */
export interface Amount {
  readonly dice: number;
  readonly sides: number;
  readonly times: number;
  readonly plus: number;
}

export const fixedAmount = (plus: number): Amount => ({ dice: 0, sides: 6, times: 1, plus });

export const amountPattern = /^\s*([1-9]?)\s*[dDкКдД]\s*([36])\s*(?:[*xXх×]\s*([1-9])\s*)?(?:\+\s*(\d{1,2})\s*)?$/;

/** The text must match `amountPattern`. */
export function amountOf(given: number | string): Amount {
  if (typeof given === "number") return fixedAmount(given);
  const [, dice, sides, times = 1, plus = 0] = amountPattern.exec(given) ?? [];
  return { dice: Number(dice || 1), sides: Number(sides), times: Number(times), plus: Number(plus) };
}

export const amountAt = ({ times, plus }: Amount, rolled: number): number => rolled * times + plus;

export const mostOf = (amount: Amount): number => amountAt(amount, amount.dice * amount.sides);

export function amountText({ dice, sides, times, plus }: Amount): string {
  if (dice === 0) return `${plus}`;
  return `${dice > 1 ? dice : ""}D${sides}${times > 1 ? `×${times}` : ""}${plus > 0 ? `+${plus}` : ""}`;
}
