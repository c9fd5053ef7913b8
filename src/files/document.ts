import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type YAMLError } from "yaml";
import { type Glossary, recognise } from "../text/names.ts";
import type { Path, Refused } from "../text/refusal.ts";
import { refuse } from "./refusals.ts";

/** A parsed file that can still say where each of its fields stood. */
export interface Document {
  readonly data: unknown;
  /** The line of the field, however it was spelled, or else of the nearest thing that holds it. */
  lineOf(path: Path, glossary: Glossary): number;
}

const mostKilobytes = 200;

/** Reads YAML, and so JSON too. */
export function readDocument(saved: string): Document {
  if (saved.length > mostKilobytes * 1000) throw refuse({ code: "too-large", kilobytes: mostKilobytes });
  const text = withPlainSpaces(saved);
  const lines = new LineCounter();
  const parsed = parseDocument(text, { lineCounter: lines, prettyErrors: false, stringKeys: true, merge: true });
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const [fault] = [...parsed.errors, ...parsed.warnings];
  if (fault) throw syntaxRefusal(fault, text, lineAt(Math.min(fault.pos[0], text.trimEnd().length)));
  // Whoever writes "+1" may mean one more. The sign is kept, for the field to accept or refuse.
  visit(parsed, {
    Scalar(_, node) {
      if (typeof node.value === "number" && node.source?.startsWith("+")) node.value = node.source;
    },
  });
  if (parsed.contents === null) throw refuse({ code: "empty-file" });

  const lineOf = (path: Path, glossary: Glossary): number => {
    let node: unknown = parsed.contents;
    let offset = parsed.contents?.range[0] ?? 0;
    for (const key of path) {
      const found = entryOf(isAlias(node) ? node.resolve(parsed) : node, key, glossary);
      if (!isNode(found?.start)) break;
      offset = found.start.range?.[0] ?? offset;
      node = found.value;
    }
    return lineAt(offset);
  };
  try {
    return { data: parsed.toJS(), lineOf };
  } catch (error) {
    throw refuse({ code: "bad-syntax", detail: (error as Error).message });
  }
}

/** Chats, word processors and web pages leave code fences, tabs and no-break spaces, none of which YAML takes. */
function withPlainSpaces(saved: string): string {
  const text = saved
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u2007\u202f]/g, " ")
    .replace(/^```\w*$/gm, "");
  const tab = /^ +(?=[^\s#])/m.exec(text)?.[0] ?? "  ";
  return text.replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", tab));
}

function entryOf(node: unknown, key: Path[number], glossary: Glossary): { start: unknown; value: unknown } | undefined {
  if (isSeq(node)) return { start: node.items[Number(key)], value: node.items[Number(key)] };
  if (!isMap(node)) return undefined;
  const typed = node.items.map((pair) => (isScalar(pair.key) ? String(pair.key.value) : ""));
  const exact = typed.indexOf(String(key));
  const pair = node.items[exact >= 0 ? exact : typed.findIndex((word) => recognise(word, [String(key)], glossary))];
  return pair && { start: pair.key, value: pair.value };
}

function syntaxRefusal({ code, message, pos }: YAMLError, text: string, line: number): Refused {
  if (code === "MULTIPLE_DOCS") return refuse({ code: "several-documents", line });
  if (code !== "DUPLICATE_KEY") return refuse({ code: "bad-syntax", detail: message, line });
  return refuse({ code: "repeated-field", field: /[^"':]+/.exec(text.slice(pos[0]))?.[0] ?? "", line });
}
