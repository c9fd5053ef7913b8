import { parentPort } from "node:worker_threads";
import { Refused } from "../../text/refusal.ts";
import { type Jobs, jobsWith, loadKits } from "./jobs.ts";

export type Reply =
  | { readonly result: unknown }
  | { readonly refusal: Refused["refusal"]; readonly en: string; readonly ru: string }
  | { readonly failure: string };

const jobs = jobsWith(await loadKits());

function replyTo(job: keyof Jobs, input: never): Reply {
  try {
    return { result: jobs[job](input) };
  } catch (error) {
    if (!(error instanceof Refused)) return { failure: (error as Error).stack ?? String(error) };
    return { refusal: JSON.parse(JSON.stringify(error.refusal)), en: error.say("en"), ru: error.say("ru") };
  }
}

parentPort?.on("message", ({ job, input }: { job: keyof Jobs; input: never }) =>
  parentPort?.postMessage(replyTo(job, input)),
);
parentPort?.postMessage("ready");
