import { once } from "node:events";
import { createContext, Script } from "node:vm";
import { Worker } from "node:worker_threads";
import { Refused } from "../../text/refusal.ts";
import { refuse } from "../refusals.ts";
import { type Jobs, jobsWith, loadKits } from "./jobs.ts";
import type { Reply } from "./worker.ts";

/** In milliseconds: the longest that one room's job may keep the others waiting. Most take well under one. */
const quick = 40;
const mostWorkers = 2;
const idleFor = 30_000;

/** Whose work it is. One that has been slow goes straight to a worker, until a job of theirs is quick again. */
export interface Pace {
  isSlow: boolean;
}

type Input<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0];

// A script's timeout also breaks off the functions that it calls.
const [context, script] = [createContext({ work: undefined }), new Script("work()")];

/** Runs the rules: here if that is quick, and otherwise on a worker thread, under a budget of time. */
export class Referee {
  private readonly jobs: Jobs;
  private readonly file: URL;
  private readonly seconds: number;
  private readonly idle = new Map<Worker, NodeJS.Timeout>();
  private readonly queue: (() => void)[] = [];
  private busy = 0;

  private constructor(jobs: Jobs, file: URL, seconds: number) {
    this.jobs = jobs;
    this.file = file;
    this.seconds = seconds;
  }

  /** `file` is the built worker. */
  static async start(file: URL, seconds: number): Promise<Referee> {
    return new Referee(jobsWith(await loadKits()), file, seconds);
  }

  async run<Job extends keyof Jobs>(job: Job, input: Input<Job>, pace: Pace): Promise<ReturnType<Jobs[Job]>> {
    if (!pace.isSlow) {
      context.work = () => this.jobs[job](input as never);
      try {
        return script.runInContext(context, { timeout: quick });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
        pace.isSlow = true;
      }
    }
    if (this.busy++ >= mostWorkers) await new Promise<void>((turn) => this.queue.push(turn));
    try {
      return (await this.elsewhere(job, input, pace)) as ReturnType<Jobs[Job]>;
    } finally {
      this.busy--;
      this.queue.shift()?.();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.idle.keys()].map((worker) => this.dismiss(worker)));
  }

  private async elsewhere(job: keyof Jobs, input: unknown, pace: Pace): Promise<unknown> {
    const worker = await this.hire();
    const began = performance.now();
    let reply: Reply;
    try {
      worker.postMessage({ job, input });
      [reply] = await once(worker, "message", { signal: AbortSignal.timeout(this.seconds * 1000) });
    } catch {
      // It is out of time, or out of memory.
      await worker.terminate();
      throw refuse({ code: "over-limit", limit: "work", most: this.seconds });
    }
    this.idle.set(worker, setTimeout(() => this.dismiss(worker), idleFor).unref());
    pace.isSlow = performance.now() - began > quick / 2;
    if ("result" in reply) return reply.result;
    const failed = reply;
    throw "failure" in failed ? new Error(failed.failure) : new Refused(failed.refusal, (language) => failed[language]);
  }

  private async hire(): Promise<Worker> {
    const [rested] = this.idle;
    if (rested) {
      clearTimeout(rested[1]);
      this.idle.delete(rested[0]);
      return rested[0];
    }
    const worker = new Worker(this.file, { resourceLimits: { maxOldGenerationSizeMb: 512 } });
    await once(worker, "message");
    worker.unref();
    return worker;
  }

  private dismiss(worker: Worker): Promise<unknown> {
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
    return worker.terminate();
  }
}
