import { fold, recognise } from "../../text/names.ts";
import { singular } from "./army-list.ts";

const longestName = 6;

/** Rewrites `10 light infantry` in a typed question as `unit=Light Infantry models=10`, which every game reads. */
export function withUnitsNamed(typed: readonly string[], names: readonly string[]): string[] {
  const stems = new Set(names.map(singular).filter((stem) => stem));
  // A shell's quotes keep `name=Old Guard` in one piece.
  const words = typed.flatMap((word) =>
    /^[^\s=]+=[^=]*$/.test(word) && typed.length > 1 ? [word] : word.split(/\s+/),
  );
  const named: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const phrases = Array.from({ length: Math.min(longestName, words.length - at) }, (_, last) =>
      words
        .slice(at, at + last + 1)
        .join(" ")
        .replace(/[?,.!]$/, ""),
    );
    const last = phrases.findLastIndex((phrase) => fold(phrase) && stems.has(singular(phrase)));
    if (last < 0) {
      named.push(words[at] ?? "");
      continue;
    }
    const isSized = /^\d+$/.test(named.at(-1) ?? "") && !recognise(named.at(-2) ?? "", ["from", "с"]);
    const size = isSized ? [`models=${named.pop()}`] : [];
    named.push(`unit=${phrases[last]}`, ...size);
    at += last;
  }
  return named;
}
