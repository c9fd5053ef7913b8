import type { Distribution } from "../engine/odds/question.ts";
import type { Bar, Chart } from "../systems/system.ts";
import { formats } from "../text/format.ts";
import type { Call } from "./call.ts";

interface Row extends Bar {
  readonly atLeast?: number;
}

const eighths = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const mostRows = 16;
/** Counts at either end that together are rarer than this share a row. */
const negligible = 0.001;

export function drawChart({ out, words, language }: Call, chart: Chart): void {
  const rows: readonly Row[] = chart.kind === "outcomes" ? chart.bars : rowsOf(chart.distribution);
  const percent = (chance: number): string => formats[language].percent(chance, 1).padStart(7);
  const labelWidth = Math.max(...rows.map(({ label }) => label.length));
  const column = Math.max(words.exactly.length, words.atLeast.length, 7) + 1;
  const used = 4 + labelWidth + (chart.kind === "counts" ? 2 * column : 8);
  const barWidth = Math.max(8, Math.min(36, out.width - used - 1));
  const tallest = chart.kind === "counts" ? Math.max(...rows.map(({ chance }) => chance)) : 1;
  if (chart.kind === "counts") {
    out.line([`  ${"".padEnd(labelWidth)}${words.exactly.padStart(column)}${words.atLeast.padStart(column)}`, "dim"]);
  }
  for (const { label, chance, atLeast } of rows) {
    const figures =
      atLeast === undefined
        ? `${label.padEnd(labelWidth)} ${percent(chance)}`
        : `${label.padStart(labelWidth)}${percent(chance).padStart(column)}${percent(atLeast).padStart(column)}`;
    out.line(`  ${figures}  `, [bar((chance / tallest) * barWidth), "green"]);
  }
}

function bar(cells: number): string {
  const length = Math.round(cells * 8);
  return "█".repeat(length >> 3) + eighths[length & 7];
}

/** A row for each count. A wide spread is shown in equal spans, and its thin ends are folded. */
function rowsOf(distribution: Distribution): Row[] {
  const counts = Object.keys(distribution)
    .map(Number)
    .sort((a, b) => a - b);
  const chanceOf = (from: number, to: number): number =>
    counts.reduce((sum, count) => (count >= from && count <= to ? sum + (distribution[count] ?? 0) : sum), 0);
  const [least = 0] = counts;
  const most = counts.at(-1) ?? 0;
  const first = counts.find((count) => chanceOf(least, count) >= negligible) ?? least;
  const last = counts.findLast((count) => chanceOf(count, most) >= negligible) ?? most;
  const span = Math.ceil((last - first + 1) / mostRows);
  const spans: [number, number][] = first > least ? [[least, first - 1]] : [];
  for (let from = first; from <= last; from += span) spans.push([from, Math.min(last, from + span - 1)]);
  if (last < most) spans.push([last + 1, most]);
  return spans
    .map(([from, to]) => ({
      label: from === to ? `${from}` : `${from}–${to}`,
      chance: chanceOf(from, to),
      atLeast: chanceOf(from, most),
    }))
    .filter(({ chance }) => chance > 0);
}
