import { refuse } from "../files/refusals.ts";

/** Far beyond any game, and far short of what overflows the stack of whatever walks it next. */
const deepest = 100;

const isTooDeep = (value: unknown, depth: number): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth > deepest || Object.values(value).some((inner) => isTooDeep(inner, depth + 1)));

/** JSON from a stranger. Throws its refusal. */
export function readJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw refuse({ code: "bad-syntax", detail: (error as Error).message });
  }
  if (isTooDeep(value, 1)) throw refuse({ code: "bad-syntax", detail: `it is nested over ${deepest} deep` });
  return value;
}
