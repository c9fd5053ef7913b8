import { canRun, onPath } from "./programs.mjs";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

/** The browser that ZALP_CHROMIUM names, or else the first on the PATH. */
export function findChromium() {
  const { ZALP_CHROMIUM: named } = process.env;
  if (named && !canRun(named)) throw new Error(`ZALP_CHROMIUM names ${named}, which cannot be run.`);
  return named || onPath(...names);
}

export const quietly = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
