import * as z from "zod/mini";
import { between, described, field, printable, whole } from "../../files/fields.ts";
import { Form } from "../../files/form.ts";
import { profileIds, shotIds, specialRules, weaponIds } from "./profiles.ts";
import { mostTokens } from "./rules/panic.ts";
import type { Turnip28Situation } from "./situation.ts";
import { glossary } from "./words/glossary.ts";

export const orders = ["charge", "volley-fire", "move-and-shoot"] as const;
export const length = between(0, 1000);

const combatModifiers = {
  inaccuracy: field(whole(-6, 6), "Added to Inaccuracy: −1 hits more often."),
  vulnerability: field(whole(-6, 6), "Added to Vulnerability: −1 saves more often."),
  rerollHits: field(z.boolean(), "Re-roll misses."),
  rerollSaves: field(z.boolean(), "Re-roll failed saves."),
};

export const modifiers = z.strictObject({
  ...combatModifiers,
  charge: field(between(-24, 24), "Inches added to the charge distance."),
  panicTest: field(whole(-6, 6), "Added to the panic test as tokens are: −1 passes more often."),
  shooting: field(z.strictObject(combatModifiers), "For its shots, and its saves against shots, only."),
  melee: field(z.strictObject(combatModifiers), "In melee only."),
});

export const stats = {
  models: whole(1, 500),
  move: length,
  attacks: whole(0, 20),
  inaccuracy: whole(1, 12),
  wounds: whole(1, 50),
  vulnerability: whole(1, 12),
  range: length,
  weapon: z.enum(weaponIds),
  rules: z.array(z.enum(specialRules)),
  damage: whole(1, 20),
  noSave: z.boolean(),
};

const unit = z.strictObject({
  unit: field(z.enum(profileIds), "The profile. Any other field overrides it or stands in for it."),
  name: field(printable, "What to call it."),
  models: field(stats.models, "Models in the unit now."),
  move: field(stats.move, "Move (M), in inches."),
  attacks: field(stats.attacks, "Attacks (A) of each model in melee."),
  inaccuracy: field(stats.inaccuracy, "Inaccuracy (I): it hits on this or more."),
  wounds: field(stats.wounds, "Wounds (W) of each model."),
  vulnerability: field(stats.vulnerability, "Vulnerability (V): it saves on this or more."),
  range: field(stats.range, "Range in inches."),
  weapon: field(stats.weapon, "Followers carry black powder, and Snobs pistols and sabres, unless you say otherwise."),
  rules: field(stats.rules, "The whole list of special rules."),
  shot: field(z.enum(shotIds), "A gun's load."),
  damage: field(stats.damage, "Wounds for each unsaved shot."),
  noSave: field(stats.noSave, "Its shots allow no save."),
  modifiers: field(modifiers, "How a cult bends its numbers."),
  panic: field(whole(0, mostTokens), "Panic tokens."),
  smoke: field(z.boolean(), "It has a powder smoke token."),
  wounded: field(whole(0, 49), "Wounds on the hurt model."),
  cover: field(z.boolean(), "It is in cover."),
  defensible: field(z.boolean(), "It stands in defensible ground."),
  edge: field(length, "Inches from its back to the table's edge."),
});

export const houseRules = z.object({
  meleePanicBeforeRetreat: described(z.boolean(), "The melee's token comes before the retreat."),
  tableEdge: described(z.enum(["destroyed", "models-per-token"]), "What a retreat off the table costs."),
  dangerousOn: described(whole(0, 6), "The highest face that removes a model in dangerous ground."),
  cover: described(whole(0, 3), "Added to the Inaccuracy of shots at a unit in cover."),
  coherency: described(length, "The widest gap within a unit, in inches."),
});

const combatant = z.union([unit, z.enum(profileIds)]);

export const form: Form<Turnip28Situation> = new Form(
  z.strictObject({
    $schema: z.optional(z.string()),
    version: field(z.literal([1]), "The version of this file's format. Without it, 1."),
    system: z.enum(["turnip28"]),
    order: z.enum(orders),
    blunder: field(z.union([z.boolean(), z.enum(["roll"])]), "Whether the order was blundered, or roll for it."),
    distance: described(length, "Inches between the closest bases; for move-and-shoot, after the move."),
    dangerous: field(z.boolean(), "The charger crosses dangerous ground."),
    attacker: combatant,
    defender: combatant,
    houseRules: z.optional(z.partial(z.strictObject(houseRules.shape))),
  }),
  glossary,
);
