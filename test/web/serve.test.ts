// These run what `npm run build` made.
import { spawnSync } from "node:child_process";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratch } from "../support/zalp.ts";
import { serve } from "./server.ts";

vi.setConfig({ testTimeout: 60_000 });

it("serves the page and its health on the loopback, and stops when it is told to", async () => {
  const { url, port, stop } = await serve();
  onTestFinished(stop);
  expect(url).toBe(`http://127.0.0.1:${port}/`);
  const health = await fetch(`${url}healthz`);
  expect([health.status, (await health.json()).status]).toEqual([200, "ok"]);
  const page = await fetch(url);
  expect(page.headers.get("cache-control")).toBe("no-cache");
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
  const script = await fetch(url + /app-\w+\/page\.js/.exec(await page.text())[0]);
  expect(script.headers.get("content-encoding")).toBe("gzip");
  expect(script.headers.get("cache-control")).toContain("immutable");
  await script.arrayBuffer();
  expect((await fetch(`${url}main.js`)).status).toBe(404);
  expect(await stop()).toBe(0);
});

it("says in one line that its port is taken", async () => {
  const { port, stop } = await serve();
  onTestFinished(stop);
  const second = spawnSync(
    process.execPath,
    ["dist/main.js", "serve", "--port", `${port}`, "--lang", "en", "--data", scratch("data")],
    {
      env: { ...process.env, ZALP_DATABASE_URL: undefined },
      encoding: "utf8",
      timeout: 30_000,
    },
  );
  expect(second).toMatchObject({ status: 2, stdout: "" });
  expect(second.stderr).toMatch(new RegExp(`^[^\n]*Cannot listen on 127.0.0.1:${port}: [^\n]*\n$`));
});
