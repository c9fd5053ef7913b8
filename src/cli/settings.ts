import * as z from "zod/mini";
import { whole } from "../files/fields.ts";
import { Form } from "../files/form.ts";
import { type Limits, usualLimits } from "../rooms/limits.ts";
import type { Whereabouts } from "../rooms/store/database.ts";
import type { Flags } from "./flags.ts";
import type { Terminal } from "./terminal.ts";

const variableOf = (limit: string): string => `ZALP_MAX_${limit.replace(/[A-Z]/g, "_$&").toUpperCase()}`;

const form = new Form(
  z.object({
    ZALP_DATABASE_URL: z.optional(z.string()),
    ZALP_PROXIES: z.optional(whole(0, 10)),
    ZALP_LOG: z.optional(z.enum(["silent", "error", "warn", "info", "debug"])),
    ...Object.fromEntries(
      Object.keys(usualLimits).map((limit) => [variableOf(limit), z.optional(whole(1, 100_000_000))]),
    ),
  }),
  {},
);

export interface Settings {
  readonly store: Whereabouts;
  readonly proxies: number;
  readonly logLevel: string;
  readonly limits: Limits;
}

/** What the environment says of a server. A variable that is empty is not set. */
export function settingsOf({ env }: Terminal, flags: Flags): Settings {
  const given = form.read(
    Object.fromEntries(Object.entries(env).filter(([name, value]) => name.startsWith("ZALP_") && value)),
  );
  const { ZALP_DATABASE_URL: url, ZALP_PROXIES: proxies = 0, ZALP_LOG: logLevel = "info" } = given;
  const limits = Object.entries(usualLimits).map(([limit, usual]) => [
    limit,
    (given as Record<string, unknown>)[variableOf(limit)] ?? usual,
  ]);
  return {
    store: url ? { url } : { folder: flags["--data"] ?? "zalp-data" },
    proxies,
    logLevel,
    limits: Object.fromEntries(limits),
  };
}
