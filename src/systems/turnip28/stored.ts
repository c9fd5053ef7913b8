import * as z from "zod/mini";
import { whole } from "../../files/fields.ts";
import type { Encounter } from "./encounter.ts";
import { results, stepNames } from "./fight.ts";
import { profileIds, shotIds } from "./profiles.ts";
import { mostTokens } from "./rules/panic.ts";
import { houseRules, length, modifiers, orders, stats } from "./schema.ts";

const unit = z.object({
  ...stats,
  id: z.string(),
  side: z.string(),
  name: z.optional(z.string()),
  profile: z.optional(z.enum(profileIds)),
  snob: z.optional(z.boolean()),
  shot: z.optional(z.enum(shotIds)),
  modifiers,
});

const troops = z.object({
  health: whole(0, 25_000),
  panic: whole(0, mostTokens),
  smoke: z.boolean(),
  retreated: z.boolean(),
});

const footing = z.partial(z.object({ cover: z.boolean(), defensible: z.boolean(), edge: length }));

const encounter: z.ZodMiniType<Encounter> = z.object({
  declaration: z.object({
    order: z.enum(orders),
    blunder: z.literal([true, false, "roll"]),
    attacker: unit,
    defender: unit,
    houseRules,
  }),
  switches: z.object({ distance: length, dangerous: z.boolean(), attacker: footing, defender: footing }),
  fight: z.object({
    step: z.enum(stepNames),
    attacker: troops,
    defender: troops,
    layout: z.number(),
    blundered: z.boolean(),
    charge: z.number(),
    dealt: z.int(),
    result: z.nullable(z.enum(results)),
  }),
});

export const isEncounter = (stored: unknown): stored is Encounter => encounter.safeParse(stored).success;
