import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "tsdown";

// Bundled, which halves the command's start and lets a browser load the library as one file.
const bundled = ["commander", "pure-rand", "robust-predicates", "yaml", "zod"];

const common = {
  config: false,
  clean: false,
  deps: { onlyBundle: bundled },
  checks: { pluginTimings: false },
  fixedExtension: false,
  logLevel: "warn",
};

rmSync("dist", { recursive: true, force: true });
await build({ ...common, entry: "src/index.ts", platform: "neutral", dts: true });
await build({ ...common, entry: "src/main.ts", platform: "node", dts: false, minify: true });

const licences = bundled.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
writeFileSync("dist/THIRD-PARTY-LICENSES", licences.join("\n\n"));
