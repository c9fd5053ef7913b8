import { readNumber } from "../../../files/respell.ts";
import { fieldsOf as shapesIn } from "../../../files/shape.ts";
import { recognise } from "../../../text/names.ts";
import { fieldsOf, type Setting, settingOf } from "../../common/settings.ts";
import { refuse } from "../game/refusals.ts";
import { readyPhase } from "../scenario.ts";
import { unitForm } from "../schema.ts";
import { attributes, heights, unitRules, weaponIds } from "../terms.ts";
import { fillers, questionWords } from "../words/command-words.ts";
import { glossary } from "../words/glossary.ts";
import { measuredOf } from "./groups.ts";
import { groundWords, type Measure } from "./phrase.ts";

const longestName = 4;
const joints = ["and", "at", "from"] as const;
const switches = (): string[] =>
  Object.entries(shapesIn(unitForm.shape)).flatMap(([field, { type }]) =>
    type === "boolean" || field === "champion" ? field : [],
  );

/** One unit of a question, as it is read. */
class TypedUnit {
  readonly settings: Setting[] = [];
  readonly measures: Measure[] = [];
  readonly name: string[] = [];
  readonly lists = { attributes: [] as string[], rules: [] as string[] };
  isBare = false;

  fields(): Record<string, unknown> {
    const { numbers, groups, range, cover, arc } = measuredOf(this.measures);
    const [count] = numbers;
    if (numbers.length > 1 || (range && count === undefined)) throw refuse({ code: "bad-command", verb: "question" });
    const found = {
      [this.isBare ? "attacks" : "models"]: count,
      unit: this.name.join(" ") || undefined,
      groups: range ? [{ models: count, range }] : groups,
      cover,
      arc,
      ...this.lists,
    };
    const given = Object.entries(found).filter(
      ([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0),
    );
    return fieldsOf([...given, ...this.settings]);
  }
}

/**
 * Reads `10 crossbows aim=4 moved and 5 bows aim=3 at 20 resilience=3 soft from 20`. A word that it does not know is
 * part of the name of a unit in the army.
 */
export function situationFromWords(typed: readonly string[]): object {
  if (typed.length === 0) return readyPhase;
  // A shell's quotes keep `name=Old Guard` in one piece.
  const words = typed
    .flatMap((word) => (/^[^\s=]+=[^=]*$/.test(word) && typed.length > 1 ? [word] : word.split(/\s+/)))
    .map((word) => word.replace(/[?,.]$/, ""))
    .filter((word) => word !== "");
  const situation: Setting[] = [["system", "ninth-age"]];
  const shooters = [new TypedUnit()];
  let target: TypedUnit | undefined;
  const termAt = <Word extends string>(at: number, known: readonly Word[]): [Word, number] | undefined => {
    for (let length = Math.min(longestName, words.length - at); length > 0; length--) {
      const word = recognise(words.slice(at, at + length).join(" "), known, glossary);
      if (word) return [word, length];
    }
    return undefined;
  };

  const readAt = (at: number, unit: TypedUnit): number => {
    const word = words[at] ?? "";
    const joint = recognise(word, joints, questionWords);
    const next = readNumber(words[at + 1] ?? "");
    if (joint === "from" && next !== undefined) {
      situation.push(["distance", next]);
      return 2;
    }
    if (joint === "at" && termAt(at + 1, ["short", "long"])) return 1;
    if (joint === "at" && !target) target = new TypedUnit();
    else if (joint === "and" && !target) shooters.push(new TypedUnit());
    if (joint) return 1;
    if (word.includes("=")) {
      const [name, value] = settingOf(word);
      const outer = recognise(name, ["standAndShoot", "halfIsCover"], glossary);
      if (outer) situation.push([outer === "halfIsCover" ? `houseRules.${outer}` : outer, value]);
      else unit.settings.push([name, value]);
      return 1;
    }
    const number = readNumber(word);
    if (number !== undefined) {
      unit.measures.push(number);
      return 1;
    }
    const readers: [readonly string[], (term: string) => unknown][] = [
      [["standAndShoot"], (term) => situation.push([term, true])],
      [weaponIds, (term) => unit.settings.push(["weapon", term])],
      [groundWords, (term) => unit.measures.push(term as Measure)],
      [attributes, (term) => unit.lists.attributes.push(term)],
      [unitRules, (term) => unit.lists.rules.push(term)],
      [heights, (term) => unit.settings.push(["height", term])],
      [switches(), (term) => unit.settings.push([term, true])],
      [["attacks"], () => Object.assign(unit, { isBare: true })],
    ];
    for (const [known, take] of readers) {
      const [term, length] = termAt(at, known) ?? [];
      if (!term || !length) continue;
      take(term);
      return length;
    }
    if (!recognise(word, fillers)) unit.name.push(word);
    return 1;
  };

  for (let at = 0; at < words.length; ) at += readAt(at, target ?? (shooters.at(-1) as TypedUnit));
  if (!target) throw refuse({ code: "bad-command", verb: "question" });
  const attackers = shooters.map((unit) => unit.fields());
  return {
    ...fieldsOf(situation),
    ...(attackers.length > 1 ? { attackers } : { attacker: attackers[0] }),
    defender: target.fields(),
  };
}
