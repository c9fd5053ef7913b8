// How the tests get their browser, on a PATH that holds only stand-ins.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { findChromium } from "../../scripts/chromium.mjs";
import { need } from "../../scripts/programs.mjs";
import setUp from "../../scripts/test-needs.mjs";
import { scratch } from "../support/zalp.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function machine(programs, { uid = 0, ci = "" } = {}) {
  const folder = scratch("bin");
  mkdirSync(folder);
  for (const [name, script] of Object.entries(programs))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  for (const [name, value] of Object.entries({ PATH: folder, CI: ci, ZALP_CHROMIUM: "" })) vi.stubEnv(name, value);
  vi.spyOn(process, "getuid").mockReturnValue(uid);
  return { folder, said: vi.spyOn(console, "error").mockImplementation(() => {}) };
}

const apt = 'echo "$*" >> "$PATH/asked"; if [ "$1" = install ]; then /bin/cp "$0" "$PATH/tool"; fi';
const unix = it.skipIf(process.platform === "win32");

unix("finds the browser on the PATH, or where the setting says", () => {
  const { folder } = machine({ "google-chrome": "", own: "" });
  expect(findChromium()).toBe(join(folder, "google-chrome"));
  vi.stubEnv("ZALP_CHROMIUM", join(folder, "own"));
  expect(findChromium()).toBe(join(folder, "own"));
  vi.stubEnv("ZALP_CHROMIUM", folder);
  expect(findChromium).toThrow("cannot be run");
});

unix.for([0, 1000])("installs a missing program once, as user %i", (uid) => {
  const sudo = 'if [ "$2" != true ]; then shift 2; "$@"; fi';
  const { folder } = machine({ "apt-get": apt, ...(uid > 0 && { sudo }) }, { uid });
  expect([need("tool", "tool-deb"), need("tool", "tool-deb")]).toEqual([join(folder, "tool"), join(folder, "tool")]);
  expect(readFileSync(join(folder, "asked"), "utf8")).toMatch(/^update.*\ninstall .* tool-deb\n$/);
});

unix("names the tests that it skips where sudo wants a password, and fails instead in CI", () => {
  const { said } = machine({ "apt-get": apt, sudo: "exit 1" }, { uid: 1000 });
  const run = (...files) => setUp({ config: { root: "." }, vitest: { state: { getPaths: () => files } } })();
  run("test/dice/sum.test.ts");
  expect(said).not.toHaveBeenCalled();
  run("test/dice/sum.test.ts", "test/web/odds.test.ts");
  expect(said.mock.calls).toEqual([
    [expect.stringMatching(/SKIPPED: chromium.*\n {2}test\/web\/odds.test.ts\nInstall/)],
  ]);
  vi.stubEnv("CI", "true");
  expect(() => run("test/web/odds.test.ts")).toThrow("chromium is missing");
});
