import type { JSX } from "preact";
import type { Kit } from "../../systems/board.ts";
import type { Draft } from "../../systems/controls.ts";
import { gameOf, games } from "../../systems/list.ts";
import { OwnRules } from "../answer/own-rules.tsx";
import { Form, problemText } from "../forms/form.tsx";
import { downloadSituation } from "../giving.ts";
import { withHouseRules } from "../house-rules.ts";
import { begin } from "../opening.ts";
import { Act, DiceChoice, FileButton, WithKit } from "../parts.tsx";
import { reader } from "../reader.ts";
import { nameOfHolder } from "../rooms/links.tsx";
import { PlayOnline } from "../rooms/online.tsx";
import { go } from "../route.ts";
import { Match } from "../store/match.ts";
import { shelf } from "../store/shelf.ts";
import { type Problem, problemOf } from "../work/outcome.ts";

export const Screen = ({ of }: { of?: string }): JSX.Element =>
  games.some(({ id }) => id === of) ? <WithKit system={of ?? ""}>{(kit) => <Forces kit={kit} />}</WithKit> : <Games />;

function Starts({ kit, title }: { kit: Kit; title: string }): JSX.Element {
  const { language, words } = reader();
  const { id } = kit.system;
  const { label, draft } = kit.controls.newGame?.(language) ?? {};
  const onTable = (): void => {
    void shelf.put("chosen/table", id);
    go("table");
  };
  return (
    <>
      {label && draft && (
        <Act label={label} act={() => (draft.units ? go(`new/${id}`) : begin(kit, withHouseRules(draft), ""))} />
      )}
      {kit.controls.table && <Act label={words.games.onTable(title)} act={onTable} />}
    </>
  );
}

function Games(): JSX.Element {
  const { language, words } = reader();
  const saved = shelf.under("game/").sort(([, a], [, b]) => b.playedAt - a.playedAt);
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  return (
    <div class="column">
      <section class="card">
        <h2>{words.games.start}</h2>
        <div class="starts">
          {games.map(({ id, title }) => (
            <WithKit key={id} system={id}>
              {(kit) => <Starts kit={kit} title={title} />}
            </WithKit>
          ))}
        </div>
        <div class="row">
          <DiceChoice />
          <FileButton label={words.open} />
        </div>
      </section>
      <Rooms when={when} />
      <section class="card">
        <h2>{words.games.saved}</h2>
        {saved.length === 0 && <p class="empty">{words.games.none}</p>}
        {saved.map(([key, card]) => (
          <div class="saved" key={key}>
            <a href={`#${key}`}>
              <b>{card.title || `${gameOf(card).title}: ${words.games.kinds[card.kind].toLowerCase()}`}</b>
              <span>
                {gameOf(card).title} · {when.format(card.playedAt)}
              </span>
            </a>
            <Act
              kind="small danger"
              label={words.remove}
              act={() => confirm(words.games.sure) && Match.remove(key.slice("game/".length))}
            />
          </div>
        ))}
      </section>
    </div>
  );
}

function Rooms({ when }: { when: Intl.DateTimeFormat }): JSX.Element | null {
  const { words } = reader();
  const tickets = shelf.under("room/").sort(([, a], [, b]) => b.playedAt - a.playedAt);
  if (tickets.length === 0) return null;
  return (
    <section class="card">
      <h2>{words.rooms.all}</h2>
      {tickets.map(([key, { system, role, name, playedAt }]) => (
        <div class="saved" key={key}>
          <a href={`#${key}`}>
            <b>
              {system && role ? `${gameOf({ system }).title}: ${nameOfHolder({ role, name })}` : words.rooms.unseen}
            </b>
            <span>{when.format(playedAt)}</span>
          </a>
          <Act
            kind="small danger"
            label={words.remove}
            act={() => confirm(words.rooms.sureForget) && shelf.put(key, undefined)}
          />
        </div>
      ))}
    </section>
  );
}

/** The two forces of a game that has no table. */
function Forces({ kit }: { kit: Kit }): JSX.Element {
  const { language, words } = reader();
  const { system, controls } = kit;
  const key = `forces/${system.id}` as const;
  const usual = controls.newGame?.(language);
  if (!usual) return <Games />;
  const draft = shelf.get(key) ?? usual.draft;
  const [form, situation] = [controls.formOf(draft, language), withHouseRules(draft)];
  const onChange = (changed: Draft | undefined): void => void shelf.put(key, changed);
  let problem: Problem | undefined;
  try {
    system.begin(system.read(situation));
  } catch (error) {
    problem = problemOf(kit, error, language);
  }
  return (
    <section class="column card">
      <h2>{usual.label}</h2>
      <Form system={system.id} controls={form} draft={draft} problem={problem} onChange={onChange} />
      <OwnRules draft={draft} onChange={onChange} />
      {problem && (
        <p class="refusal" role="alert">
          {problemText(problem, form)}
        </p>
      )}
      <div class="row foot">
        <Act
          kind="primary"
          label={words.games.begin}
          disabled={problem !== undefined}
          act={() => begin(kit, situation, "")}
        />
        <PlayOnline json={() => JSON.stringify(situation)} disabled={problem !== undefined} />
        <DiceChoice />
      </div>
      <div class="row">
        <Act kind="small" label={words.odds.file} act={() => downloadSituation("forces", situation)} />
      </div>
    </section>
  );
}
