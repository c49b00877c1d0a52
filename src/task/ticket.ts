import * as z from "zod";
import { commitSchema } from "./changed-files.ts";
import { ifReadable, openEnumSchema, unknownChoiceIn } from "./compatibility.ts";
import { digestOf } from "./digest.ts";
import { followUpSchema } from "./follow-up.ts";
import { UsageProblem } from "./problem.ts";
import { profileSchema } from "./profile.ts";
import { taskKinds } from "./task-types.ts";

export const agentNameSchema = z.string().regex(/^[a-z0-9][a-z0-9_-]{0,63}$/);

export const kindSchema = z.enum(taskKinds);

export const runSchema = z.object({ id: z.int(), attempt: z.int() });
export type WorkflowRun = z.infer<typeof runSchema>;

const triggerSchema = z.object({
  /** The same for every delivery of one event. */
  key: z.string(),
  sender: z.string(),
  at: z.iso.datetime({ offset: true }),
  comment: z.int().optional(),
  /** The command that a request in plain words was read as. */
  readAs: ifReadable(openEnumSchema),
});
export type Trigger = z.infer<typeof triggerSchema>;

/** The issue or pull request on which the task was asked for, and that holds its record. */
const threadSchema = z.object({
  number: z.int().positive(),
  statusComment: z.int(),
  /** The login that aid comments under. */
  account: z.string(),
});
export type Thread = z.infer<typeof threadSchema>;

/** What the brief is made of, as it stood at the trigger. */
const briefSchema = z.object({
  promptDigest: z.string().optional(),
  sources: z.array(
    z.object({
      number: z.int().positive(),
      /** Of the title and the body. aid's own pull request has none: only its comments count. */
      digest: z.string().optional(),
      /** On a long thread, the ids of the comments that count, which saves listing it again. */
      comments: z.array(z.int()).optional(),
    }),
  ),
  /** The ids of the writers and listed bots who take part. */
  trusted: z.array(z.int()),
});
export type FrozenBrief = z.infer<typeof briefSchema>;

const personSchema = z.object({ id: z.int(), login: z.string().regex(/^[\w-]+$/) });
export type Person = z.infer<typeof personSchema>;

/** What admit allows work and publish to do. It holds ids, digests and commits, and never anyone's text. */
const ticketSchema = z.object({
  /** 2 only with `untrustedHead`, and 3 only for a race. An older aid would drop the field, and refuses the version instead. */
  version: z.literal([1, 2, 3]),
  repository: z.string().regex(/^[\w.-]+\/[\w.-]+$/),
  id: z.string().regex(/^[a-z0-9][a-z0-9-]*$/),
  kind: kindSchema,
  trigger: triggerSchema,
  run: runSchema,
  deadline: z.iso.datetime(),
  /** The work waits until this time, when the hourly limit on requests resets. */
  notBefore: z.iso.datetime().optional(),
  thread: threadSchema.optional(),
  /** The issue that the change closes. */
  issue: z.int().positive().optional(),
  /** The open pull request that the task continues or is about. */
  pullRequest: z.int().positive().optional(),
  /** The pull request comes from a fork, so its head is only read. `branch` is then `refs/pull/N/head`. */
  untrustedHead: z.literal(true).optional(),
  /** The start commit is work that no settled run has offered for review, so it may be offered as it is. */
  resumes: z.boolean().optional(),
  brief: briefSchema,
  followUp: followUpSchema.optional(),
  /** The issue's parent, which may run it as part of a batch. */
  parent: z.int().positive().optional(),
  /** False when the sub-issue names no checks of its own, which saves reading it for them. */
  hasOwnChecks: z.boolean().optional(),
  /** The person who becomes the commit's co-author. */
  askedBy: personSchema.optional(),
  agents: z.array(agentNameSchema).optional(),
  /** Present when the request says whether to race, which then wins over the configuration. */
  race: z.boolean().optional(),
  profile: profileSchema.optional(),
  baseBranch: z.string().min(1),
  branch: z.string().min(1),
  commits: z.object({
    /** What the agent starts from. */
    start: commitSchema,
    /** What the whole change is measured against. */
    base: commitSchema,
    config: commitSchema,
    /** The base's head, when the task is to resolve conflicts with it. It becomes the commit's second parent. */
    merge: commitSchema.optional(),
    /** The branch's head, or null when it must not exist yet. */
    expectedHead: commitSchema.nullable(),
  }),
});
export type Ticket = z.infer<typeof ticketSchema>;

/**
 * A ticket as it travels. Workflows check out `commits.start` and run steps of their own on it, beside the secrets. So
 * for a fork it names the default branch, and `parseTicket` takes the head back from `expectedHead`.
 */
export function ticketJson(ticket: Ticket): string {
  return JSON.stringify({ ...ticket, commits: { ...ticket.commits, start: commitToCheckOut(ticket) } });
}

export function commitToCheckOut({ untrustedHead, commits }: Ticket): string {
  return untrustedHead ? commits.config : commits.start;
}

export function parseTicket(json: string): Ticket {
  let data: unknown;
  try {
    data = JSON.parse(json);
    const ticket = ticketSchema.parse(data);
    if (ticket.untrustedHead) ticket.commits.start = commitSchema.parse(ticket.commits.expectedHead);
    return ticket;
  } catch (cause) {
    const choice = unknownChoiceIn(data, ticketSchema);
    if (choice) throw new NewerTicket(choice, data);
    throw new UsageProblem(
      "The `ticket` input is not a ticket that this version of aid can read.",
      "Pass the admit step's `ticket` output unchanged, and use one version of aid in every job.",
      { cause },
    );
  }
}

const claimSchema = ticketSchema
  .pick({ repository: true, trigger: true, run: true, deadline: true, thread: true, issue: true })
  .extend({ kind: openEnumSchema });

/** A ticket that asks for something which this version cannot do. */
export class NewerTicket extends UsageProblem {
  /** The part that says where the task was asked for, if this version can read it. */
  readonly claim: z.infer<typeof claimSchema> | undefined;

  constructor(choice: string, data: unknown) {
    super(
      `A newer aid issued this ticket: the aid in this workflow does not know \`${choice}\`.`,
      "Upgrade every `uses:` of aid in this workflow to the version of the App or job that admitted the task.",
    );
    this.claim = claimSchema.safeParse(data).data;
  }
}

/** Binds a handoff to its ticket. Parsing puts the keys in one order. */
export function ticketDigest(ticket: Ticket): string {
  // An older aid drops the ids of comments, `readAs`, `race: false` and a batch's hints, which change none of its work, and must arrive at the same digest.
  const trigger = { ...ticket.trigger, readAs: undefined };
  const sources = ticket.brief.sources.map(({ number, digest }) => ({ number, digest }));
  const hints = { notBefore: undefined, hasOwnChecks: undefined };
  return digestOf(
    ticketSchema.parse({
      ...ticket,
      ...hints,
      trigger,
      race: ticket.race || undefined,
      brief: { ...ticket.brief, sources },
    }),
  );
}

export function issueDigest({ title, body }: { title: string; body: string }): string {
  return digestOf([title, body]);
}

/** The App and a batch claim a task before its workflow run exists. Until then the ticket and the record name this run. */
export const pendingRun: WorkflowRun = { id: 0, attempt: 0 };

/** A run that has been dispatched, on a GitHub that is too old to say which one it is. */
export const unnamedRun: WorkflowRun = { id: 0, attempt: 1 };

export function isPending(run: Pick<WorkflowRun, "id">): boolean {
  return run.id === pendingRun.id;
}
