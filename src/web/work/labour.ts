import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { notify } from "../notices.tsx";
import { reader } from "../reader.ts";
import { useWatched, Watched } from "../watched.ts";
import type { Job } from "./jobs.ts";
import type { Told } from "./worker.ts";

const idle: Worker[] = [];
let jobs = 0;

/** A worker that has not turned to the newest job by then is deep in an old one, and is replaced. */
const patience = 700;

/** One line of work off the main thread. A new job takes the place of the one before, whose results stand until its own come. */
export class Lane extends Watched {
  state: "done" | "busy" | "stopped" = "done";
  /** The share that is done, where that can be known. */
  progress: number | undefined;
  private readonly results = new Map<string, { id: number; result: unknown }>();
  private worker: Worker | undefined;
  private job: Job | undefined;
  private id = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  result<Result>(key = ""): Result | undefined {
    return this.results.get(key)?.result as Result | undefined;
  }

  isStale(key = ""): boolean {
    return this.results.get(key)?.id !== this.id;
  }

  run(job = this.job): void {
    if (this.worker) this.timer ??= setTimeout(() => this.stop().run(), patience);
    this.worker ??= idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<Told>) => this.hear(data);
    this.worker.onerror = () => {
      this.stop();
      notify({ text: reader().words.notLoaded, isProblem: true });
    };
    Object.assign(this, { job, id: ++jobs, state: "busy", progress: undefined });
    this.worker.postMessage({ id: this.id, job });
    this.changed();
  }

  stop(): this {
    this.worker?.terminate();
    return this.release("stopped");
  }

  /** Nothing is wanted any more. */
  clear(): void {
    if (this.state === "done" && this.results.size === 0) return;
    this.worker?.terminate();
    this.results.clear();
    this.release("done");
  }

  private hear(told: Told): void {
    // While a drag goes on, jobs come faster than they end. What an earlier one found is still the latest there is.
    // But one that was held up, loading its game, may speak after its successor.
    if ("key" in told && told.id >= (this.results.get(told.key)?.id ?? 0)) this.results.set(told.key, told);
    if ("key" in told || told.id === this.id) this.calm();
    if (told.id === this.id && "progress" in told) this.progress = told.progress;
    if (told.id !== this.id || !("isDone" in told)) {
      if (told.id !== this.id) this.timer ??= setTimeout(() => this.stop().run(), patience);
      this.changed();
      return;
    }
    for (const [key, { id }] of this.results) if (id !== this.id) this.results.delete(key);
    if (told.failure) notify({ text: told.failure, isProblem: true });
    if (this.worker) idle.push(this.worker);
    this.release("done");
  }

  private calm(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private release(state: Lane["state"]): this {
    this.calm();
    if (this.worker) this.worker.onmessage = null;
    this.worker = undefined;
    this.state = state;
    this.changed();
    return this;
  }
}

/** Keeps a lane at the job, for as long as the component is shown. `job` should be memoised. */
export function useWork(job: Job | undefined): Lane {
  const lane = useMemo(() => new Lane(), []);
  useWatched(lane);
  // Before the paint, so that the worker does not wait for it.
  useLayoutEffect(() => (job ? lane.run(job) : lane.clear()), [job]);
  useEffect(() => () => lane.clear(), []);
  return lane;
}

/** One job with one result, or none if it is cancelled. */
export function labour<Result>(job: Job): { result: Promise<Result | undefined>; cancel(): void } {
  const lane = new Lane();
  lane.run(job);
  return {
    result: new Promise((resolve) => lane.watch(() => lane.state !== "busy" && resolve(lane.result<Result>()))),
    cancel: () => lane.stop(),
  };
}
