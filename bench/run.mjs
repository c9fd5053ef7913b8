import { cpus } from "node:os";
import { benchStart } from "./start.mjs";
import { benchCharges } from "./workloads.mjs";

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const bench of [benchCharges, benchStart]) {
  console.log();
  bench();
}
