import * as z from "zod";
import { attemptSchema, auditSchema, type CallFacts } from "./attempt.ts";
import { changedFileSchema, commitSchema, leftOutSchema, lfsObjectsSchema } from "./changed-files.ts";
import { evidenceSchema } from "./evidence.ts";
import { reviewSchema } from "./finding.ts";
import { type ProblemDetails, problemDetailsSchema } from "./problem.ts";
import { profileSchema } from "./profile.ts";
import { raceSchema } from "./race.ts";
import { networkFactsSchema } from "./refusal.ts";
import { agentNameSchema, kindSchema } from "./ticket.ts";
import { timeSpentSchema } from "./time-spent.ts";

const changeSchema = z.object({
  commit: commitSchema,
  /** The title that the agent proposed for this commit. */
  summary: z.string().optional(),
  /** Against the base. */
  files: z.array(changedFileSchema),
  /** New Git LFS objects, which travel beside the bundle. */
  lfsObjects: lfsObjectsSchema,
  /** Missing for partial work. */
  checked: z.object({ commit: commitSchema, evidence: evidenceSchema }).optional(),
});
export type Change = z.infer<typeof changeSchema>;

const finalMessageSchema = z.object({
  kind: z.enum(["description", "answer", "question", "no-change"]),
  agent: agentNameSchema,
  text: z.string(),
  /** To the review threads, which count from 1 in the ticket's order. */
  replies: z.array(z.object({ thread: z.int().positive(), text: z.string() })).optional(),
});
/** What an agent said for itself. */
export type FinalMessage = z.infer<typeof finalMessageSchema>;

/** Everything that the work stage found out: `result.json`. */
export const resultSchema = z.object({
  version: z.literal(1),
  /** The digest of the ticket. A terminal's task has none. */
  ticket: z.string().optional(),
  id: z.string(),
  kind: kindSchema,
  title: z.string(),
  start: commitSchema,
  base: commitSchema,
  /** Someone cancelled the task. */
  stopped: z.boolean(),
  trouble: problemDetailsSchema.optional(),
  attempts: z.array(attemptSchema),
  account: finalMessageSchema.optional(),
  change: changeSchema.optional(),
  leftOut: leftOutSchema.optional(),
  /** The change as a patch, when GitHub has refused its push. */
  unpushed: z.string().optional(),
  /** The provider of the model that wrote the change, where aid knows it. */
  authorProvider: z.string().optional(),
  /** The calls to auditors or reviewers. */
  audits: z.array(auditSchema),
  /** Present once an auditor or a reviewer has answered. */
  review: reviewSchema.optional(),
  /** Present when the agents raced. */
  race: raceSchema.optional(),
  profile: profileSchema.optional(),
  /** Why the agents ran in this order, when history chose it. */
  routing: z.string().optional(),
  /** The comment that holds the plan which the agent was told to follow. */
  plan: z.object({ thread: z.int().positive(), comment: z.int() }).optional(),
  /** Present when the network was closed. */
  network: networkFactsSchema.optional(),
  /** Things that a reviewer should know, as sentences. */
  notes: z.array(z.string()),
  seconds: z.number().nonnegative(),
  /** Where those seconds went. Missing in the results of earlier releases. */
  timeSpent: timeSpentSchema.optional(),
});
export type Result = z.infer<typeof resultSchema>;

/** What a result says until the task ends, since a process that dies can say nothing more. */
export const unfinished = {
  runner: {
    what: "aid's process has not finished this task, and nobody cancelled it. If that process is gone, it most likely ran out of memory or disk space.",
    remedy: "The end of its log may say which. Use a larger machine, or have set-up and the checks use less.",
  },
  terminal: {
    what: "aid's process ended before this task did. It was killed, it ran out of memory or disk space, or the machine restarted.",
    remedy: "If the machine lacked memory or disk space, free some.",
  },
} satisfies Record<string, ProblemDetails>;

export function emptyResult(task: Pick<Result, "ticket" | "id" | "kind" | "start" | "base">): Result {
  return { version: 1, ...task, title: "", stopped: false, attempts: [], audits: [], notes: [], seconds: 0 };
}

/** The calls to agents that were really made, and so may have cost something. */
export function callsOf({ attempts, audits }: Pick<Result, "attempts" | "audits">): CallFacts[] {
  return [...attempts.filter(({ ending }) => ending !== "unavailable"), ...audits];
}

/** The known costs, and whether any call's cost is unknown. */
export function costOf(result: Pick<Result, "attempts" | "audits">): { usd?: number; partial: boolean } {
  const calls = callsOf(result);
  const known = calls.flatMap(({ usage }) => usage.costUsd ?? []);
  const usd = known.length > 0 ? known.reduce((sum, cost) => sum + cost) : undefined;
  return { usd, partial: known.length < calls.length };
}
