import type { JSX } from "preact";
import type { Figure } from "../../systems/controls.ts";
import { reader } from "../reader.ts";
import type { Answered } from "../work/outcome.ts";

export function figureText({ value, isChance }: Figure): string {
  const { format } = reader();
  return isChance ? format.percent(value) : format.fixed(value, 1);
}

/** A sampled figure is marked as one wherever it stands. */
export const roughly = ({ answer }: Answered): string => (answer.method === "sampled" ? "≈" : "");

/** As it would be pasted into a chat. */
export function sentenceOf({ answer, report }: Answered): string {
  const { words, format } = reader();
  return `${report.sentence}${answer.method === "sampled" ? ` (${words.odds.within(format.percent(answer.margin, 1))})` : ""}.`;
}

export const Figures = ({ answered, isStale }: { answered: Answered; isStale?: boolean }): JSX.Element => (
  <ul class={isStale ? "figures stale" : "figures"}>
    {answered.figures.slice(0, 3).map((figure) => (
      <li>
        <b>
          {roughly(answered)}
          {figureText(figure)}
        </b>{" "}
        <span>{figure.label}</span>
      </li>
    ))}
  </ul>
);
