import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { Refused } from "../../src/text/refusal.ts";
import { bytesOf, catalogue, entry, imported, least, left, lines, link, marshFolk, system } from "./files.ts";

const zipped = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, file]) => [name, bytesOf(file)])));
const utf16 = (text) => new Uint8Array(Buffer.from(`\ufeff${text}`, "utf16le"));

it.each([
  ["a byte-order mark", `\ufeff${marshFolk}`],
  ["UTF-16", utf16(marshFolk)],
  ["an archive", zipped({ "anything.txt": marshFolk })],
  ["UTF-16 in an archive", zipped({ "a.cat": utf16(marshFolk) })],
  ["a namespace prefix", marshFolk.replace(/<(\/?)(?=\w)/g, "<$1bs:")],
])("reads the same through %s", (_, file) => {
  expect(imported(file)).toEqual(imported(marshFolk));
});

it("follows links within an archive, and lists its other files", () => {
  const result = imported(zipped({ "a.cat": marshFolk, "a.gst": system, "notes.txt": "hello" }));
  expect([left(result, "unresolved-link"), left(result, "not-an-army-file")]).toEqual([[], ["notes.txt"]]);
});

it("keeps names as text, without what would move a cursor", () => {
  const file = catalogue({ sharedProfiles: lines("NAME") }).replaceAll("NAME", "&#1071;&#x200b;&amp;lt;&#27;[2J");
  expect(imported(file).units[0].name).toBe("Я&lt; [2J");
});

const bomb = zipped({ "a.cat": new Uint8Array(20e6).fill(32) });
const lying = bomb.slice();
// The unpacked size in the member's header.
new DataView(lying.buffer).setUint32(22, 100, true);

/** Each entry must take the next one twice. */
const doubling = catalogue({
  selectionEntries: [entry("Root", "unit", { profiles: lines("Root"), entryLinks: [link("", "0", "selectionEntry")] })],
  sharedSelectionEntries: Array.from({ length: 40 }, (_, id) =>
    entry("Half", "upgrade", {
      id,
      constraints: least(1),
      entryLinks: [0, 1].map(() => link("", id + 1, "selectionEntry")),
    }),
  ),
});

it.each([
  ["entities", '<!DOCTYPE c [<!ENTITY a "aaaa">]><catalogue name="&a;"/>', "DOCTYPE"],
  ["entities in UTF-16, zipped", zipped({ a: utf16("<!doctype c><catalogue/>") }), "DOCTYPE"],
  ["a zip bomb", bomb, "unpacks to more than the limit of 8 MB"],
  ["a zip bomb that lies about its size", lying, "unpacks to more than the limit of 8 MB"],
  [
    "too many members",
    zipped(Object.fromEntries(Array.from({ length: 101 }, (_, at) => [at, ""]))),
    "limit of 100 files",
  ],
  ["a large file", new Uint8Array(8e6 + 1), "limit of 8 MB"],
  ["too many elements", `<catalogue>${"<a/>".repeat(150_000)}</catalogue>`, "limit of 150000 elements"],
  ["deep XML", `${"<a>".repeat(5000)}${"</a>".repeat(5000)}`, "limit of 100 levels"],
  ["deep JSON", `{"roster":${'{"forces":['.repeat(5000)}${"]}".repeat(5000)}}`, "limit of 100 levels"],
  ["links that multiply", doubling, "limit of 1000000 entries"],
  [
    "a unit with too many parts",
    catalogue({ selectionEntries: [entry("A", "unit", { profiles: Array(800).fill(lines("A").join("")) })] }),
    "limit of 3000 options",
  ],
  ["a file cut short", marshFolk.slice(0, 900), "cut short"],
  ["an archive cut short", zipped({ a: marshFolk }).slice(0, 300), "cut short"],
  ["a web page", "<!DOCTYPE html><html></html>", "not a BattleScribe"],
  ["an empty file", "", "not a BattleScribe"],
])("refuses %s", (_, file, words) => {
  expect(() => imported(file)).toThrow(words);
});

it("answers or refuses, whatever an attribute or a characteristic holds", () => {
  const pieces = marshFolk.split(/((?<==")[^"]*(?=")|(?<=>)[^<\n]+(?=<))/);
  const odd = fc.constantFrom("", "-1", "1e99", "C", "newt", "reed", "__proto__", "model", "(((", "9".repeat(500));
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(pieces.length >> 1), odd), { maxLength: 30 }), (changes) => {
      const changed = new Map(changes.map(([at, text]) => [at * 2 + 1, text]));
      try {
        expect(imported(pieces.map((piece, at) => changed.get(at) ?? piece).join("")).system).toBe("ninth-age");
      } catch (error) {
        expect(error).toBeInstanceOf(Refused);
      }
    }),
  );
});
