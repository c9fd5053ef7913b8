/** A plain number fits either type, but one kind of length never passes for the other. */
export type Inches = number & { readonly unit?: "inches" };
export type Millimetres = number & { readonly unit?: "millimetres" };

/** Lengths that differ by less are equal, so that rounding never decides a rule. */
export const tolerance: Inches = 1e-6;

/** "Within" includes the exact distance. */
export const isWithin = (length: Inches, limit: Inches): boolean => length <= limit + tolerance;

/** Far below the tolerance and far above the error of a double: it guards arithmetic, and never decides a rule. */
export const rounding: Inches = tolerance / 1000;

export const inchesOf = (mm: Millimetres): Inches => mm / 25.4;
