import { spawnSync } from "node:child_process";

// Extra certificates slow every start of Node, whatever it runs.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

export function node(args, input) {
  const run = spawnSync(process.execPath, args, { env, input, encoding: "utf8" });
  if (run.status !== 0) throw new Error(run.stderr);
  return run;
}

const reporter = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

export const peakMemory = (args, input) =>
  `${(Number(node(["--import", reporter, ...args], input).stderr) / 1024).toFixed(0)} MB at most`;
