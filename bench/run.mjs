import { cpus } from "node:os";
import { benchStart } from "./start.mjs";
import { benchTable } from "./table.mjs";
import { benchCharges } from "./workloads.mjs";

// `npm run bench -- table` runs one part.
const parts = { charges: benchCharges, start: benchStart, table: benchTable };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of wanted) {
  console.log();
  if (parts[name]) parts[name]();
  else throw new Error(`The parts are ${Object.keys(parts).join(", ")}.`);
}
