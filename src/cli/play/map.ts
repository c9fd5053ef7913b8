import { sideColour } from "../../draw/side-colour.ts";
import { textMapOf } from "../../draw/text-map.ts";
import type { Picture } from "../../systems/picture.ts";
import type { Screen, Span } from "../terminal.ts";

export function printMap(screen: Screen, picture: Picture): void {
  const inColour = (text: string, side: number): Span => [text, sideColour(picture, side)];
  for (const row of textMapOf(picture, Math.min(screen.width, 100) - 1)) {
    screen.line(
      ...row.map(
        ({ text, side, isFaint }): Span => (side !== undefined ? inColour(text, side) : isFaint ? [text, "dim"] : text),
      ),
    );
  }
  for (const [side, name] of picture.sides.entries()) {
    const units = picture.units.filter((unit) => unit.side === side);
    screen.paragraph(inColour(`${name}: `, side), units.map(({ letter, label }) => `${letter} ${label}`).join(", "));
  }
}
