import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Kit } from "../../systems/board.ts";
import type { Draft } from "../../systems/controls.ts";
import { openSituation } from "../opening.ts";
import { Act } from "../parts.tsx";
import { reader } from "../reader.ts";
import { freshId } from "../store/database.ts";
import { shelf } from "../store/shelf.ts";
import type { Job } from "../work/jobs.ts";
import { useWork } from "../work/labour.ts";
import type { Outcome } from "../work/outcome.ts";
import { Progress } from "../work/progress.tsx";
import { differences } from "./differences.ts";
import { Figures, sentenceOf } from "./figures.tsx";

/** Where more differ, so do the units, and the sentence says that. */
const mostDifferences = 6;

/** The same question is not pinned twice. */
export async function pin(system: string, situation: Draft): Promise<void> {
  const isKnown = shelf
    .under(`pin/${system}/`)
    .some(([, other]) => JSON.stringify(other) === JSON.stringify(situation));
  if (!isKnown) await shelf.put(`pin/${system}/${freshId()}`, situation);
}

/** A pin is its question, so that it is answered in the reader's language and by today's rules. */
export function Pins({ kit: { system, controls } }: { kit: Kit }): JSX.Element | null {
  const { language, words } = reader();
  const pins = shelf.under(`pin/${system.id}/`);
  const which = [pins.map(([key]) => key).join(), language];
  const job = useMemo(
    (): Job | undefined =>
      pins.length > 0
        ? { kind: "odds", language, asked: Object.fromEntries(pins.map(([key, situation]) => [key, { situation }])) }
        : undefined,
    which,
  );
  const lane = useWork(job);
  const unlike = useMemo(
    () =>
      differences(
        pins.map(([, draft]) => draft),
        (draft) => controls.formOf(draft, language),
      ),
    which,
  );
  if (pins.length === 0) return null;
  return (
    <section class="card pins">
      <h2>{words.odds.pinned}</h2>
      {pins.map(([key, situation], at) => {
        const outcome = lane.result<Outcome>(key);
        return (
          <article key={key}>
            {outcome && "figures" in outcome && <Figures answered={outcome} />}
            <p>{outcome ? ("problem" in outcome ? outcome.problem : sentenceOf(outcome)) : words.odds.busy}</p>
            <div class="unlike">
              {unlike[at]?.slice(0, mostDifferences).map((text) => (
                <span class="tag">{text}</span>
              ))}
            </div>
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
