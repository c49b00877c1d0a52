import * as z from "zod";
import { problemDetailsSchema } from "./problem.ts";
import { refusalSchema } from "./refusal.ts";
import { agentNameSchema } from "./ticket.ts";

/** What a call consumed. A missing figure is unknown, which is not zero. */
export const usageSchema = z.object({
  inputTokens: z.number().nonnegative().optional(),
  outputTokens: z.number().nonnegative().optional(),
  costUsd: z.number().nonnegative().optional(),
});
export type Usage = z.infer<typeof usageSchema>;

/** Why a call to an agent failed, as its CLI or its provider said. Never read from the agent's prose. */
const failureSchema = z.object({
  kind: z.enum([
    "bad-key",
    "no-credit",
    "unknown-model",
    "rate-limit",
    "outage",
    "context-too-long",
    "empty-reply",
    "denied",
    "sandbox",
    "stalled",
    "over-budget",
    "crashed",
  ]),
  /** The CLI's or the provider's own words. */
  detail: z.string(),
});
type StoredKind = z.infer<typeof failureSchema>["kind"];

export interface AgentFailure extends Omit<z.infer<typeof failureSchema>, "kind"> {
  /** `blocked`: a firewall, a content filter or a rule on regions stopped a request, whatever its key. */
  kind: StoredKind | "blocked";
  /** What a cloud or a sign-in needs, in place of the usual advice for this kind. */
  remedy?: string;
}

/** A result must stay readable by releases that know only the schema's kinds. */
export function storedKind({ kind }: AgentFailure): StoredKind {
  return kind === "blocked" ? "denied" : kind;
}

/** The facts of one call to an agent. */
export const callSchema = z.object({
  agent: agentNameSchema,
  /** Who makes the model, which is not always who makes the CLI. */
  provider: z.string(),
  model: z.string().optional(),
  seconds: z.number().nonnegative(),
  usage: usageSchema,
  failure: failureSchema.shape.kind.optional(),
  /** Why it did not finish. */
  trouble: problemDetailsSchema.optional(),
  /** What a closed network refused it, but for hosts that its CLI always calls. */
  refused: z.array(refusalSchema).optional(),
});
export type CallFacts = z.infer<typeof callSchema>;

/** How a call ended, by what aid found afterwards. */
export const endingSchema = z.enum([
  // It left a change, and this is what the checks said.
  "verified",
  "delivered",
  "unverified",
  "broken",
  // It left a change that holds a secret, or conflict markers.
  "leaked",
  "conflicted",
  // It finished without a change.
  "answered",
  "question",
  "no-change",
  "idle",
  // It did not finish.
  "unavailable",
  "failed",
  "timed-out",
  "stopped",
]);
export type AttemptEnding = z.infer<typeof endingSchema>;

export const attemptSchema = callSchema.extend({
  /** 0 for an agent's first try, then the number of the repair. */
  round: z.int().nonnegative(),
  ending: endingSchema,
  /** The model that was asked for, which may be an alias of the one that answered. */
  asked: z.string().optional(),
  /** Its name in a race. */
  entrant: agentNameSchema.optional(),
});
export type Attempt = z.infer<typeof attemptSchema>;

export const auditSchema = callSchema.extend({
  /** Missing when the auditor gave none, or several. */
  verdict: z.enum(["SHIP", "FIX", "BLOCK"]).optional(),
  report: z.string(),
});
export type Audit = z.infer<typeof auditSchema>;
