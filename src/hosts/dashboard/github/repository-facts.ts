import * as z from "zod";
import { recordSchema } from "../../../task/record.ts";

/** What the dashboard needs of a record. */
export const shownRecordSchema = recordSchema.pick({
  kind: true,
  trigger: true,
  run: true,
  deadline: true,
  outcome: true,
  headSha: true,
  pullRequest: true,
  reportInPull: true,
  agent: true,
  attempts: true,
  audits: true,
  costUsd: true,
  seconds: true,
});

/** A status comment. */
const runFactsSchema = z.object({
  id: z.int(),
  thread: z.int(),
  createdAt: z.string(),
  url: z.string(),
  record: shownRecordSchema,
});
export type RunFacts = z.infer<typeof runFactsSchema>;

const headFactsSchema = z.object({
  sha: z.string(),
  /** The state of `aid/verify`. */
  verification: z.string().optional(),
  isBlocked: z.boolean(),
  isAccepted: z.boolean(),
});
export type HeadFacts = z.infer<typeof headFactsSchema>;

/** An issue or a pull request. One that GitHub no longer has counts as closed. */
const threadFactsSchema = z.object({
  title: z.string(),
  state: z.enum(["open", "closed", "merged"]),
  isPull: z.boolean(),
  /** For an open pull request. */
  head: headFactsSchema.optional(),
});
export type ThreadFacts = z.infer<typeof threadFactsSchema>;

/** All that was read of one repository, and where reading goes on. */
export const repositoryFactsSchema = z.object({
  version: z.literal(1),
  runs: z.record(z.string(), runFactsSchema),
  threads: z.record(z.string(), threadFactsSchema),
  /** The open pull requests whose heads must be read again. */
  staleHeads: z.array(z.int()),
  /** What changed before these times, by GitHub's clock, has been read. Missing until the first request. */
  cursors: z.object({ issues: z.string(), comments: z.string() }).optional(),
  /** The pass over all comments, from the newest. It is made first, and again each week for what was deleted unseen. */
  pass: z.object({
    isFirst: z.boolean(),
    startedAt: z.string().optional(),
    /** The last page that was read, and the time of its oldest comment. */
    page: z.int(),
    oldestAt: z.string().optional(),
    isDone: z.boolean(),
  }),
  /** When it was last known to be up to date. */
  readAt: z.string().optional(),
  /** Recovery found nothing outstanding, and no issue has changed since. */
  isSettled: z.boolean(),
});
export type RepositoryFacts = z.infer<typeof repositoryFactsSchema>;

export function noFacts(): RepositoryFacts {
  const pass = { isFirst: true, page: 0, isDone: false };
  return { version: 1, runs: {}, threads: {}, staleHeads: [], pass, isSettled: false };
}
