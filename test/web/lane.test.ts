// The order in which a worker speaks cannot be staged in a browser, so this one has a stand-in.
import { afterEach, expect, it, vi } from "vitest";
import { Lane } from "../../src/web/work/labour.ts";

vi.mock("../../src/web/notices.tsx", () => ({}));
vi.mock("../../src/web/reader.ts", () => ({}));
afterEach(() => vi.unstubAllGlobals());

it("keeps the newest job's result when an older job answers after it", () => {
  const [ids, worker] = [[], { postMessage: ({ id }) => ids.push(id) }];
  vi.stubGlobal("Worker", new Proxy(class {}, { construct: () => worker }));
  const lane = new Lane();
  lane.run("older");
  lane.run("newer");
  const [older, newer] = ids;
  worker.onmessage({ data: { id: newer, key: "", result: "new" } });
  worker.onmessage({ data: { id: older, key: "", result: "old" } });
  worker.onmessage({ data: { id: newer, isDone: true } });
  expect([lane.state, lane.result(), lane.isStale()]).toEqual(["done", "new", false]);
});
