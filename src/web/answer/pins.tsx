import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { openSituation } from "../opening.ts";
import { Act } from "../parts.tsx";
import { reader } from "../reader.ts";
import { shelf } from "../store/shelf.ts";
import type { Job } from "../work/jobs.ts";
import { useWork } from "../work/labour.ts";
import type { Outcome } from "../work/outcome.ts";
import { Progress } from "../work/progress.tsx";
import { Figures, sentenceOf } from "./figures.tsx";

/** A pin is its question, so that it is answered in the reader's language and by today's rules. */
export function Pins({ system }: { system: string }): JSX.Element | null {
  const { language, words } = reader();
  const pins = shelf.under(`pin/${system}/`);
  const job = useMemo(
    (): Job | undefined =>
      pins.length > 0
        ? { kind: "odds", language, asked: Object.fromEntries(pins.map(([key, situation]) => [key, { situation }])) }
        : undefined,
    [pins.map(([key]) => key).join(), language],
  );
  const lane = useWork(job);
  if (pins.length === 0) return null;
  return (
    <section class="card pins">
      <h2>{words.odds.pinned}</h2>
      {pins.map(([key, situation]) => {
        const outcome = lane.result<Outcome>(key);
        return (
          <article key={key}>
            {outcome && "figures" in outcome && <Figures answered={outcome} />}
            <p>{outcome ? ("problem" in outcome ? outcome.problem : sentenceOf(outcome)) : words.odds.busy}</p>
            <div class="row">
              <Act kind="small" label={words.odds.edit} act={() => openSituation(situation)} />
              <Act kind="small" label={words.remove} act={() => shelf.put(key, undefined)} />
            </div>
          </article>
        );
      })}
      <Progress lane={lane} />
    </section>
  );
}
