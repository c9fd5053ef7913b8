import type { JSX } from "preact";
import { games } from "../../systems/list.ts";
import { withHouseRules } from "../house-rules.ts";
import { kitOf } from "../kit.ts";
import { Loaded } from "../parts.tsx";
import { Play } from "../play/play.tsx";
import { reader } from "../reader.ts";
import { go } from "../route.ts";
import { Match } from "../store/match.ts";
import { shelf } from "../store/shelf.ts";

/** Turns to the fight that was played last, or else to a new one. */
async function turnToFight(): Promise<undefined> {
  const fights = shelf.under("game/").filter(([, { kind }]) => kind === "fight");
  let [key] = fights.sort(([, a], [, b]) => b.playedAt - a.playedAt)[0] ?? [];
  if (!key) {
    const kit = await kitOf(games.find(({ hasTable }) => !hasTable)?.id ?? "");
    const empty = kit.controls.newGame?.(reader().language).draft ?? {};
    key = `game/${(await Match.begin(kit, withHouseRules(empty), "")).id}` as "game/";
  }
  go(key, true);
  return undefined;
}

export const Screen = ({ of }: { of?: string }): JSX.Element => (
  <Loaded<Match | undefined> of={of ?? ""} load={() => (of ? Match.open(of) : turnToFight())}>
    {(match) => (match ? <Play match={match} /> : of && <p class="column empty">{reader().words.play.missing}</p>)}
  </Loaded>
);
