import { type Expression, type Handful, scoreOf } from "./expression.ts";
import { spelt } from "./print.ts";

/** One die on the table. */
export interface Fallen {
  readonly first: number;
  readonly explodes: boolean;
  face: number;
  isRerolled: boolean;
  isKept: boolean;
}

export interface Thrown {
  readonly dice: readonly Fallen[];
  readonly total: number;
}

const longest = 300;

/** The expression with its dice as they fell, and with fewer of them until it fits. */
export function shownOf(expression: Expression, thrown: readonly Thrown[]): string {
  let text = "";
  for (const [whole, sample] of [
    [100, 10],
    [12, 10],
    [4, 3],
    [1, 0],
  ] as const) {
    let next = 0;
    const handful = (handful: Handful): string => {
      const { dice, total } = thrown[next++]!;
      const faces = dice.slice(0, dice.length > whole ? sample : whole).map((fallen) => faceText(handful, fallen));
      if (dice.length <= whole) return `[${faces.join(", ")}]`;
      return `[${[...faces, `… ×${dice.length} = ${total}`].join(", ")}]`;
    };
    text = spelt(expression, { plus: " + ", minus: " − ", times: " × ", handful });
    if (text.length <= longest) return text;
  }
  // Cut between terms, so that no half of a number is shown.
  return `${text.slice(0, longest - 1).replace(/(.* [+−×] ).*/, "$1")}…`;
}

function faceText(handful: Handful, { first, face, explodes, isRerolled, isKept }: Fallen): string {
  const text = `${first}${explodes ? "!" : ""}${isRerolled ? `→${face}` : ""}`;
  if (!isKept) return `(${text})`;
  return handful.success && scoreOf(handful, face) > 0 ? `${text}✓` : text;
}
