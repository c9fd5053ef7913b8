import { node, peakMemory } from "./process.mjs";
import { medianTime, ms, row } from "./timing.mjs";

const command = ["dist/main.js", "odds", "examples/charge.yaml"];

export function benchStart() {
  const [ours, bare] = [command, ["-e", "0"]].map((args) => medianTime(21, () => node(args)));
  console.log("start: a whole process, median of 21");
  row("zalp odds examples/charge.yaml", ms(ours), peakMemory(command));
  row("node -e 0", ms(bare), `Zalp takes ${(ours / bare).toFixed(1)} times as long`);
}
