/** A plain number fits either type, but one kind of length never passes for the other. */
export type Inches = number & { readonly unit?: "inches" };
export type Millimetres = number & { readonly unit?: "millimetres" };

/** Lengths that differ by less are equal, so that rounding never decides a rule. */
export const tolerance: Inches = 1e-6;

/** "Within" includes the exact distance. */
export const isWithin = (length: Inches, limit: Inches): boolean => length <= limit + tolerance;
