import { expect, it } from "vitest";
import { textMapOf } from "../../src/draw/text-map.ts";
import { bare, crowded, oblong, ranks, unit } from "./samples.ts";

const linesOf = (map) => map.map((row) => row.map(({ text }) => text).join(""));
const looks = ["cover", "defensible", "dangerous", "impassable"];
const sizes = [
  [24, 24],
  [48, 36],
  [48, 48],
  [72, 48],
  [200, 200],
];

it.each(sizes)("fits its width and shows every unit on a %i by %i table", (...size) => {
  const picture = { ...crowded, size, terrain: [{ outline: oblong(2, 2, 20, 20), looks }] };
  for (const columns of [20, 41, 80, 200]) {
    const map = textMapOf(picture, columns);
    expect(Math.max(...linesOf(map).map((line) => line.length))).toBeLessThanOrEqual(columns);
    expect(map.length).toBeLessThanOrEqual(29);
    for (const { letter, side } of picture.units) {
      expect(
        map.flat().some((cell) => cell.side === side && cell.text.includes(letter)),
        letter,
      ).toBe(true);
    }
  }
});

it("puts a base where the rulers say that it is", () => {
  const lines = linesOf(textMapOf({ ...bare, units: [unit("Toff", "T", 0, ranks([12, 36], 1, 1))] }, 80));
  const row = lines.find((line) => line.includes("T"));
  expect(row).toMatch(/^36┤/);
  expect(row.indexOf("T")).toBe(lines.at(-1).indexOf("12"));
});

it("shows a wall that is thinner than a row, and keys only its look", () => {
  const lines = linesOf(
    textMapOf({ ...bare, terrain: [{ outline: oblong(10, 10.1, 6, 0.5), looks: ["defensible"] }] }, 80),
  );
  expect(lines.filter((line) => line.includes("======"))).toHaveLength(1);
  expect(lines.at(-1)).toBe("= Defensible");
});

it("stands in for a character that would bend the frame", () => {
  const lines = linesOf(textMapOf({ ...bare, objectives: [{ at: [9, 9], label: "🥕" }] }, 80));
  expect(lines.filter((line) => line.includes("*"))).toHaveLength(1);
});
