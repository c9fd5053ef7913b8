import { build } from "tsdown";

const outDir = "node_modules/.cache/zalp-bench";
await build({
  config: false,
  entry: "bench/inside.ts",
  outDir,
  dts: false,
  deps: { onlyBundle: false },
  logLevel: "error",
});

export const inside = await import(`../${outDir}/inside.mjs`);
