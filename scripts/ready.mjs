// Installs and builds whatever is missing, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Building Zalp takes Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const isInstalled = changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json");
// Installing builds too, through the prepare script.
const command = isInstalled ? "npm run --silent build" : "npm ci --include=dev --no-audit --no-fund";
process.exit(spawnSync(command, { shell: true, stdio: "inherit" }).status ?? 1);
