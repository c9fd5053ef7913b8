import { fold } from "./names.ts";

/** Some words of a command, and everything that they could name. */
export interface Mention<Item> {
  readonly typed: string;
  readonly length: number;
  readonly items: readonly Item[];
}

const [latin, cyrillic] = ["abcehkmoptxy", "авсенкмортху"];

/** As `fold`, and letters that look alike in the two alphabets are one. */
export const skeletonOf = (word: string): string =>
  fold(word)
    .replace(/[’`ʼ]/g, "'")
    .replace(/[abcehkmoptxy]/g, (letter) => cyrillic[latin.indexOf(letter)] ?? letter);

const ending = /(?:[ое]го|[ое]му|[аяыи]ми|[аяыи]х|[аяоеыи]м|[оеыи]й|[ое]в|[ая]я|[ую]ю|[оеыи]е|[аеиоуыьюяй])$/;

/** What a Russian word keeps in every case: волк-а, and with its fleeting vowel gone, пс-а and бойц-а. */
function stemsOf(word: string): string[] {
  const whole = skeletonOf(word);
  if (!/\p{Script=Cyrillic}/u.test(fold(word))) return [whole];
  const stem = whole.replace(ending, "");
  const fleeting = whole.replace(/([аеиоуыя])[ея]ц$/, "$1йц").replace(/[ое]([^аеиоуыэюя])ь?$/, "$1");
  return [whole, ...(stem.length >= 2 ? [stem, stem.replace(/ь/, "")] : []), fleeting];
}

const wordsOf = (name: string): string[] => name.split(/[\s_\p{Pd}]+/u).filter((word) => word !== "");

type Fit = (typed: readonly string[], name: string) => boolean;

/** Spaces do not matter, but two numbers never run into one. */
const isSame: Fit = (typed, name) =>
  skeletonOf(typed.join("")) === skeletonOf(name) && (!/\d \d/.test(typed.join(" ")) || /\d\s+\d/.test(name));

const sharesStem = (typed: string, word: string): boolean =>
  stemsOf(typed).some((stem) => stemsOf(word).includes(stem));

const isInflected: Fit = (typed, name) => {
  const [given, words] = [typed.flatMap(wordsOf), wordsOf(name)];
  return given.length === words.length && given.every((word, at) => sharesStem(word, words[at] ?? ""));
};

/** A number must be given whole, or "zombie 1" would name zombie 12. */
const begins = (typed: string, word: string): boolean =>
  sharesStem(typed, word) ||
  (!/^\d+$/.test(typed) && typed.length >= 2 && skeletonOf(word).startsWith(skeletonOf(typed)));

const isPart: Fit = (typed, name) => {
  const [given, words] = [typed.flatMap(wordsOf), wordsOf(name)];
  if (given.length === 0 || /^\d+$/.test(given[0] ?? "")) return false;
  return words.some((_, from) =>
    given.every((word, at) => from + at < words.length && begins(word, words[from + at] ?? "")),
  );
};

const longestName = 6;

/** The longest run of words from `at` that names something: exactly, else in another case, else in part. */
export function mentionAt<Item>(
  words: readonly string[],
  at: number,
  items: readonly Item[],
  namesOf: (item: Item) => readonly string[],
  isExact = false,
): Mention<Item> | undefined {
  for (let length = Math.min(longestName, words.length - at); length > 0; length--) {
    const typed = words.slice(at, at + length);
    for (const fits of isExact ? [isSame] : [isSame, isInflected, isPart]) {
      const found = items.filter((item) => namesOf(item).some((name) => fits(typed, name)));
      if (found.length > 0) return { typed: typed.join(" "), length, items: found };
    }
  }
  return undefined;
}

/** Each test in turn narrows the choice, unless it would leave nothing. */
export const narrowed = <Item>(items: readonly Item[], ...tests: ((item: Item) => boolean)[]): readonly Item[] =>
  tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), items);
