import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

function canRun(file) {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The browser that ZALP_CHROMIUM names, or else the first on the PATH. */
export function findChromium() {
  const { ZALP_CHROMIUM: named, PATH = "" } = process.env;
  if (named && !canRun(named)) throw new Error(`ZALP_CHROMIUM names ${named}, which cannot be run.`);
  return named || names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(canRun);
}

export const quietly = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
