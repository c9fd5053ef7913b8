export type Setting = readonly [name: string, value: unknown];

export const settingOf = (typed: string): Setting => typed.split(/=(.*)/s, 2) as [string, string];

/** Typed settings as the fields of a file. `modifiers.charge=2` fills a field within a field. */
export function fieldsOf(settings: readonly Setting[]): Record<string, unknown> {
  const heads = [...new Set(settings.map(([name]) => name.split(".")[0] ?? ""))];
  const valueAt = (head: string): unknown => {
    const inner = settings.filter(([name]) => name.startsWith(`${head}.`));
    const own = settings.findLast(([name]) => name === head);
    return own ? own[1] : fieldsOf(inner.map(([name, value]) => [name.slice(head.length + 1), value]));
  };
  return Object.fromEntries(heads.map((head) => [head, valueAt(head)]));
}
