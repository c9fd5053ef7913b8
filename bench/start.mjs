import { spawnSync } from "node:child_process";
import { medianTime, ms, row } from "./timing.mjs";

// Extra certificates slow every start of Node, whatever it runs.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
const command = ["dist/main.js", "odds", "examples/charge.yaml"];

function node(...args) {
  const run = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  if (run.status !== 0) throw new Error(run.stderr);
  return run;
}

export function benchStart() {
  const [ours, bare] = [command, ["-e", "0"]].map((args) => medianTime(21, () => node(...args)));
  const reporter = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  const megabytes = Number(node("--import", reporter, ...command).stderr) / 1024;
  console.log("start: a whole process, median of 21");
  row("zalp odds examples/charge.yaml", ms(ours), `${megabytes.toFixed(0)} MB at most`);
  row("node -e 0", ms(bare), `Zalp takes ${(ours / bare).toFixed(1)} times as long`);
}
