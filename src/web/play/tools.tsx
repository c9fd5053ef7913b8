import type { ComponentChildren, JSX } from "preact";
import { InputField } from "../forms/inputs.tsx";
import { withHouseRules } from "../house-rules.ts";
import { begin } from "../opening.ts";
import { Act, Fold } from "../parts.tsx";
import { reader } from "../reader.ts";
import { PlayOnline } from "../rooms/online.tsx";
import { Match } from "../store/match.ts";
import { saveGame, savePicture, saveReport } from "./exports.ts";
import type { Playing } from "./playing.ts";

export function NewFight({ match, kind }: { match: Playing; kind?: string }): JSX.Element | null {
  const { language, words } = reader();
  const fresh = match.kind === "fight" && match.viewer.host && match.kit.controls.newGame?.(language)?.draft;
  return fresh ? (
    <Act kind={kind} label={words.play.newFight} act={() => begin(match.kit, withHouseRules(fresh), "")} />
  ) : null;
}

interface Props {
  readonly match: Playing;
  /** For a game on a table: whether any unit may be moved freely. */
  readonly overruling?: readonly [isOn: boolean, set: (isOn: boolean) => void];
  /** The game's own tools. */
  readonly children: ComponentChildren;
}

export function Tools({ match, overruling, children }: Props): JSX.Element {
  const { words } = reader();
  const title = !match.viewer.host
    ? words.play.files
    : match.kind === "fight"
      ? words.play.hostTools
      : words.play.tools;
  return (
    <>
      <Fold kind="card" title={title}>
        {() => (
          <>
            {overruling && match.viewer.host && (
              <InputField
                input={{ kind: "switch", path: [], label: words.table.free, isOptional: true }}
                value={overruling[0]}
                isWrong={false}
                onChange={(value) => overruling[1](value === true)}
              />
            )}
            {children}
            <div class="row foot">
              <Act
                kind="small"
                label={match.viewer.host ? words.play.export : words.rooms.view}
                act={() => saveGame(match)}
              />
              <Act kind="small" label={words.play.report} act={() => saveReport(match)} />
              {overruling && <Act kind="small" label={words.table.picture} act={() => savePicture(match)} />}
              <NewFight kind="small" match={match} />
            </div>
          </>
        )}
      </Fold>
      {match instanceof Match && match.kind !== "engagement" && (
        <div class="row">
          <PlayOnline kind="small" json={() => match.saved()} />
        </div>
      )}
    </>
  );
}
