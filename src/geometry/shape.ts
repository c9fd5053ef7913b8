import type { Inches } from "./length.ts";

/** The origin is a corner of the table; x runs right and y runs up. */
export type Point = readonly [x: Inches, y: Inches];

/** Everything within `radius` of a core: one point, a segment, or a simple polygon. */
export interface Shape {
  readonly points: readonly Point[];
  readonly radius: Inches;
}
