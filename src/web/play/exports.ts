import { markdownOf } from "../../draw/markdown.ts";
import { standing } from "../../engine/game/log.ts";
import { savedGame } from "../../engine/game/saved.ts";
import { savedText } from "../../engine/game/saved-text.ts";
import { host } from "../../engine/game/seats.ts";
import { gameOf } from "../../systems/list.ts";
import { storyteller } from "../../systems/story.ts";
import { download } from "../giving.ts";
import { reader } from "../reader.ts";
import type { Match } from "../store/match.ts";

export const saveGame = ({ kit: { system }, game }: Match): void =>
  download(`${system.id}-game.json`, savedText(savedGame(system.id, game.entries)));

export function saveReport({ kit: { system }, game }: Match): void {
  const { language, words } = reader();
  const report = markdownOf({
    title: words.play.reportTitle(gameOf({ system: system.id }).title),
    story: standing(game.history(host))
      .flatMap(({ events }) => events)
      .map(storyteller(system, game, host, language)),
    standingTitle: words.play.standing,
    standing: system.narrator(game.view(host).state, language).standing(),
    ours: words.rules.sources.ours,
  });
  download(`${system.id}-report.md`, report);
}

export async function savePicture({ kit: { system }, game }: Match): Promise<void> {
  const picture = system.picture(game.state, reader().language);
  if (picture) download(`${system.id}-table.svg`, (await import("../../draw/svg.ts")).svgOf(picture));
}
