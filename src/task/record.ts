import * as z from "zod";
import type { Attempt } from "./attempt.ts";
import { sum } from "./collections.ts";
import { ifReadable, openEnumSchema } from "./compatibility.ts";
import { fromMarker, toMarker } from "./hidden-markers.ts";
import { outcomeOf } from "./outcome.ts";
import { UsageProblem } from "./problem.ts";
import { storedProfileSchema } from "./profile.ts";
import type { Race } from "./race.ts";
import { costOf, type Result } from "./result.ts";
import { kindSchema, runSchema, type Ticket } from "./ticket.ts";

const recordedAttemptSchema = z.looseObject({
  agent: z.string(),
  provider: z.string(),
  model: ifReadable(z.string()),
  asked: ifReadable(z.string()),
  ending: openEnumSchema,
  seconds: ifReadable(z.number()),
  costUsd: ifReadable(z.number()),
  /** In a race, one item stands for all the attempts of one entrant. */
  entrant: ifReadable(z.string()),
  /** Missing when the race was stopped. */
  place: ifReadable(z.int()),
});
export type RecordedAttempt = z.infer<typeof recordedAttemptSchema>;

/** One run, hidden at the very start of its status comment. It informs, and never authorises. */
export const recordSchema = z.object({
  version: z.int().positive(),
  kind: openEnumSchema,
  trigger: z.string(),
  /** The command that a request in plain words was read as. */
  readAs: ifReadable(openEnumSchema),
  run: runSchema,
  deadline: z.iso.datetime(),
  /** The agents that were asked for by name. */
  agents: ifReadable(z.array(z.string())),
  /** Whether a race was asked for, or ruled out. */
  race: ifReadable(z.boolean()),
  /** Missing while the run works: such a record is a claim. */
  outcome: openEnumSchema.optional(),
  /** aid found the run dead and stopped it. Nobody asked for that, so running the job again may still publish. */
  abandoned: ifReadable(z.boolean()),
  branch: ifReadable(z.string()),
  /** The work is on a side branch, and not on the task's own. */
  onSideBranch: ifReadable(z.boolean()),
  headSha: ifReadable(z.string()),
  pullRequest: ifReadable(z.int()),
  /** The report is the pull request's body, and the status comment only points to it. */
  reportInPull: ifReadable(z.boolean()),
  /** The change has not reached its pull request, for a cause that can pass. */
  undelivered: ifReadable(z.boolean()),
  agent: ifReadable(z.string()),
  provider: ifReadable(z.string()),
  attempts: ifReadable(z.array(recordedAttemptSchema)),
  /** The auditors or reviewers, for what they cost. */
  audits: ifReadable(z.array(z.object({ agent: z.string(), costUsd: ifReadable(z.number()) }))),
  profile: ifReadable(storedProfileSchema),
  costUsd: ifReadable(z.number()),
  seconds: ifReadable(z.number()),
  /** What the agent asked, for the next run's brief. */
  question: ifReadable(z.string()),
  /** The `FINDING:` lines of a batch's task. */
  findings: ifReadable(z.array(z.string())),
});
export type TaskRecord = z.infer<typeof recordSchema>;

const longestRecord = 6000;

export function claimOf({
  kind,
  trigger,
  run,
  deadline,
  agents,
  race,
}: Pick<Ticket, "kind" | "trigger" | "run" | "deadline" | "agents" | "race">): TaskRecord {
  return { version: 1, kind, trigger: trigger.key, readAs: trigger.readAs, run, deadline, agents, race };
}

export type RecordedResult = Pick<
  TaskRecord,
  "kind" | "outcome" | "agent" | "provider" | "attempts" | "audits" | "profile" | "costUsd" | "seconds" | "findings"
>;

/** What a record keeps of a result. */
export function recordedResult(result: Result): RecordedResult {
  const attempts = result.race
    ? recordedEntrants(result, result.race)
    : result.attempts.slice(-12).map(recordedAttempt);
  // One that never started cost nothing, which is not an unknown cost.
  const audits = result.audits.flatMap(({ agent, seconds, usage }) =>
    seconds > 0 ? { agent, costUsd: usage.costUsd } : [],
  );
  return {
    kind: result.kind,
    outcome: outcomeOf(result),
    agent: result.account?.agent,
    provider: result.change && result.authorProvider,
    attempts,
    audits: audits.length > 0 ? audits : undefined,
    profile: result.profile,
    costUsd: costOf(result).usd,
    seconds: Math.round(result.seconds),
    findings: findingsIn(result.account?.text ?? ""),
  };
}

function recordedAttempt({ agent, provider, model, asked, ending, seconds, usage }: Attempt): RecordedAttempt {
  return { agent, provider, model, asked, ending, seconds: Math.round(seconds), costUsd: usage.costUsd };
}

function recordedEntrants(result: Result, { entrants }: Race): RecordedAttempt[] {
  return entrants.flatMap(({ name, ending, place }) => {
    const attempts = result.attempts.filter(({ entrant }) => entrant === name);
    const [first] = attempts;
    if (!first) return [];
    const { usd, partial } = costOf({ attempts, audits: [] });
    const [seconds, usage] = [sum(attempts, (each) => each.seconds), { costUsd: partial ? undefined : usd }];
    const whole = recordedAttempt({ ...first, ending, seconds, usage });
    return { ...whole, entrant: name, place: result.stopped ? undefined : place };
  });
}

/** Starts a reply, and names the trigger that it answers. */
export function replyMarker(trigger: string): string {
  return toMarker("reply", trigger);
}

export function triggerAnsweredBy(body: string): string | undefined {
  return fromMarker(body, "reply", z.string()) ?? recordIn(body)?.trigger;
}

/** Follows the marker of the reply that confirms an accept, so that history can count it without a request for each commit. */
export function acceptedMarker(commit: string): string {
  return toMarker("accepted", commit);
}

export function acceptedIn(body: string): string | undefined {
  const second = body.split("\n", 2)[1] ?? "";
  return fromMarker(body, "reply", z.string()) && fromMarker(second, "accepted", z.string());
}

export function recordMarker(record: TaskRecord): string {
  const hidden = toMarker("record", record);
  // The text that follows needs its share of GitHub's limit, so the record drops what it can do without.
  if (hidden.length <= longestRecord) return hidden;
  if (record.attempts) return recordMarker({ ...record, attempts: undefined, audits: undefined });
  if (record.findings) return recordMarker({ ...record, findings: undefined });
  const { question } = record;
  return question ? recordMarker({ ...record, question: question.slice(0, question.length / 2) }) : hidden;
}

/** Fields that a newer aid wrote stay in the record, so that settling its claim loses none. */
export function recordIn(body: string): TaskRecord | undefined {
  return fromMarker(body, "record", recordSchema.loose());
}

/** What asks for a recorded task again. */
export function requestOf({
  kind,
  agents,
  race,
  profile,
}: TaskRecord): Pick<Ticket, "kind" | "agents" | "race" | "profile"> {
  const known = kindSchema.safeParse(kind).data;
  if (known) return { kind: known, agents, race, profile };
  throw new UsageProblem(
    `A newer aid started this \`${kind}\` task, and the aid that admits tasks here does not know that type.`,
    "Upgrade the App, or the `uses:` of the admit job, to the newer version.",
  );
}

const findingLine = /^[\s*_-]{0,12}FINDING[*_]*:[*_]*(?<text>.+)/i;
const mostFindings = 5;
const longestFinding = 300;

/** What an agent reported for the other tasks of its batch. */
export function findingsIn(message: string): string[] | undefined {
  const texts = message.split("\n").flatMap((line) => findingLine.exec(line)?.groups?.text?.trim() || []);
  return texts.length > 0 ? texts.slice(0, mostFindings).map((text) => text.slice(0, longestFinding)) : undefined;
}

export function isOfBatch({ trigger }: TaskRecord): boolean {
  return trigger.startsWith("batch:");
}
