import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { standing } from "../../engine/game/log.ts";
import { host } from "../../engine/game/seats.ts";
import { storyteller } from "../../systems/story.ts";
import { reader } from "../reader.ts";
import type { Match } from "../store/match.ts";

/** A game may run for days. All of it is in its report. */
const mostEntries = 80;

export function Log({ match }: { match: Match }): JSX.Element {
  const { language, words } = reader();
  const { game, kit } = match;
  const box = useRef<HTMLDivElement>(null);
  const lines = useMemo(() => {
    const tell = storyteller(kit.system, game, host, language);
    const history = standing(game.history(host, Math.max(0, game.entries.length - mostEntries)));
    return history.flatMap(({ entry, events }, at) =>
      events.map(tell).map(({ kind, text, rule }, number) => (
        <p key={`${entry}/${number}`} class={at === history.length - 1 ? `${kind} latest` : kind} title={rule?.title}>
          {text}
          {rule?.source === "ours" && <small> {`${rule.title}, ${words.rules.sources.ours}`}</small>}
        </p>
      )),
    );
  }, [match.version, language]);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [lines]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="log" ref={box} role="log" aria-label={words.play.log} tabIndex={0} hidden={lines.length === 0}>
      {lines}
    </div>
  );
}
