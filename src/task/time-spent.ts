import * as z from "zod";

/** A moment in which several parts run is counted for the first of them. One in which none runs is aid's own. */
export const timedParts = ["setup", "install", "agent", "checks"] as const;
export type TimedPart = (typeof timedParts)[number];

const partSchema = z.object({
  /** Seconds in which at least one of its commands ran. */
  ran: z.number().nonnegative(),
  /** Those of them in which no earlier part ran. */
  counted: z.number().nonnegative(),
});

/** Where a task's time went. A part that never ran is missing. */
export const timeSpentSchema = z.object({
  setup: partSchema.optional(),
  install: partSchema.optional(),
  agent: partSchema.optional(),
  checks: partSchema.optional(),
});
export type TimeSpent = z.infer<typeof timeSpentSchema>;
