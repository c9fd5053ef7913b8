import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { node, peakMemory } from "./process.mjs";
import { medianTime, ms, row } from "./timing.mjs";

const bareParse = `const { XMLParser } = require("fast-xml-parser");
new XMLParser({ ignoreAttributes: false }).parse(require("node:fs").readFileSync(process.argv[1], "utf8"));`;

const units = 43;
let ids = 0;
const named = (name, id = `0000-0000-0000-${ids++}`) => `id="${id}" name="${name}" hidden="false"`;
const list = (tag, items) => `<${tag}>\n${items.join("\n")}\n</${tag}>`;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

function profile(name, values) {
  const cells = Object.entries(values).map(
    ([column, value]) => `<characteristic name="${column}" typeId="0000-${column}">${value}</characteristic>`,
  );
  return `<profile ${named(name)} typeId="0000-0000">${list("characteristics", cells)}</profile>`;
}

const limit = (type, value) =>
  list("constraints", [
    `<constraint id="${ids++}" field="selections" scope="parent" value="${value}" type="${type}"/>`,
  ]);
const entry = (name, type, ...inside) =>
  `<selectionEntry ${named(name)} type="${type}">${inside.join("\n")}</selectionEntry>`;
const hiding = `<modifier type="set" field="hidden" value="true">${list("conditions", [
  '<condition field="selections" scope="parent" value="1.0" childId="relics" type="equalTo"/>',
])}</modifier>`;

function unit(at) {
  const lines = [
    profile(`Troop ${at} Size`, { Height: "Standard", Type: "Infantry", Base: "20×20" }),
    profile(`Troop ${at} Global`, { Adv: "4&quot;", Mar: "8&quot;", Dis: 7, Rules: "Scoring, Light Troops" }),
    profile(`Troop ${at} Defensive`, { HP: 1, Def: 3, Res: 3, Arm: 0, Rules: "Light Armour, Aegis (6+)" }),
    profile(`Troop ${at} Offensive`, { Att: 1, Off: 3, Str: 3, AP: 0, Agi: 3, Rules: "Bow (4+)" }),
  ];
  const gun = {
    Range: "24&quot;",
    Shots: "D6",
    Str: "3 [6]",
    AP: 1,
    Attributes: "Area Attack (1×5), [Multiple Wounds (D3)]",
  };
  const options = times(4, (kind) =>
    entry(
      `Gun ${kind} (4+)`,
      "upgrade",
      list("modifiers", [hiding]),
      limit("max", 1),
      list("profiles", [profile(`Gun ${kind}`, gun)]),
    ),
  );
  return entry(
    `Troops ${at}`,
    "unit",
    list("selectionEntries", [entry(`Troop ${at}`, "model", limit("min", 10), list("profiles", lines)), ...options]),
    list("entryLinks", [`<entryLink ${named("Relics")} targetId="relics" type="selectionEntryGroup"/>`]),
  );
}

/** Shaped like a published army: units with options, all linked to one long list of items. */
function catalogue() {
  const relics = times(60, (at) =>
    entry(
      `Relic ${at}`,
      "upgrade",
      limit("max", 1),
      list("profiles", [profile(`Relic ${at}`, { Effect: "Words. ".repeat(30) })]),
    ),
  );
  const group = `<selectionEntryGroup ${named("Relics", "relics")}>${list("selectionEntries", relics)}</selectionEntryGroup>`;
  const inside = list("selectionEntries", times(units, unit)) + list("sharedSelectionEntryGroups", [group]);
  return `<?xml version="1.0"?>\n<catalogue id="bench" name="Bench" gameSystemId="bench">${inside}</catalogue>`;
}

export function benchImport() {
  const folder = mkdtempSync(join(tmpdir(), "zalp-"));
  try {
    const [file, text] = [join(folder, "army.cat"), catalogue()];
    writeFileSync(file, text);
    const command = ["dist/main.js", "import", file, "--json"];
    if (JSON.parse(node(command).stdout).units.length !== units) throw new Error("Some units were not imported.");
    console.log(
      `import: a catalogue of ${Math.round(Buffer.byteLength(text) / 1000)} kB, a whole process, median of 11`,
    );
    for (const [label, args] of [
      [`zalp import, ${units} units`, command],
      ["fast-xml-parser alone", ["-e", bareParse, file]],
    ]) {
      row(label, ms(medianTime(11, () => node(args))), peakMemory(args));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
