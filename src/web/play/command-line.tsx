import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Command } from "../../engine/game/commands.ts";
import { host } from "../../engine/game/seats.ts";
import { meaningOf } from "../../systems/line.ts";
import type { Note } from "../../systems/system.ts";
import type { Coded } from "../../text/language.ts";
import { recognise } from "../../text/names.ts";
import { Details } from "../answer/details.tsx";
import { sentenceOf } from "../answer/figures.tsx";
import { Dialog, Notes } from "../parts.tsx";
import { reader } from "../reader.ts";
import type { Match } from "../store/match.ts";
import type { Job } from "../work/jobs.ts";
import { useWork } from "../work/labour.ts";
import { type Outcome, type Problem, problemOf } from "../work/outcome.ts";
import { Progress } from "../work/progress.tsx";

const own = { help: ["помощь", "справка", "?"], status: ["состояние", "статус"] };

/** Takes whatever the terminal does. A refused line stays, to be mended. */
export function CommandLine({
  match,
  play,
}: {
  match: Match;
  play(command: Command<Coded>): Promise<void>;
}): JSX.Element {
  const { language, words } = reader();
  const { kit, game } = match;
  const { system } = kit;
  const [line, setLine] = useState("");
  const [problem, setProblem] = useState<Problem>();
  const [reply, setReply] = useState<{ line: string; notes?: readonly Note[] }>();
  const send = async (): Promise<void> => {
    const word = recognise(line, ["help", "status"], own);
    const notes =
      word &&
      (word === "help"
        ? system.commands.help(game.state, language)
        : system.narrator(game.view(host).state, language).standing());
    const meaning = notes ? { notes } : meaningOf(line.trim(), system, game, host, language);
    if ("command" in meaning) await play(meaning.command);
    else setReply({ line, notes: "notes" in meaning ? meaning.notes : undefined });
    setLine("");
  };
  return (
    <>
      <form
        class="command"
        onSubmit={(event) => {
          event.preventDefault();
          if (line.trim()) send().catch((error) => setProblem(problemOf(kit, error, language)));
        }}
      >
        <input
          aria-label={words.play.line}
          placeholder={words.play.lineHint}
          autocomplete="off"
          autocapitalize="off"
          enterkeyhint="send"
          value={line}
          onInput={(event) => {
            setLine(event.currentTarget.value);
            setProblem(undefined);
          }}
        />
        <button type="submit">{words.play.send}</button>
      </form>
      {problem && line && (
        <p class="refusal" role="alert">
          {problem.problem} {problem.rule && <small>[{problem.rule}]</small>}
        </p>
      )}
      {reply && (
        <Dialog title={reply.line} onClose={() => setReply(undefined)}>
          {reply.notes ? <Notes notes={reply.notes} /> : <AskedOdds match={match} line={reply.line} />}
        </Dialog>
      )}
    </>
  );
}

function AskedOdds({ match: { kit, game }, line }: { match: Match; line: string }): JSX.Element {
  const { language } = reader();
  const lane = useWork(
    useMemo(
      (): Job => ({ kind: "odds", language, asked: { "": { system: kit.system.id, state: game.state, line } } }),
      [],
    ),
  );
  const outcome = lane.result<Outcome>();
  return (
    <>
      <Progress lane={lane} />
      {outcome && <p class="sentence">{"problem" in outcome ? outcome.problem : sentenceOf(outcome)}</p>}
      {outcome && "figures" in outcome && <Details answered={outcome} />}
    </>
  );
}
