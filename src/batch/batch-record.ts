import * as z from "zod";
import type { Issue } from "../github/issues.ts";
import { isFromAid } from "../github/status-comments.ts";
import { ifReadable } from "../task/compatibility.ts";
import { fromMarker, toMarker } from "../task/hidden-markers.ts";
import { storedProfileSchema } from "../task/profile.ts";
import { recordSchema } from "../task/record.ts";
import { type BatchTask, batchTaskOptionsSchema, mostTasks } from "./batch-schema.ts";

const memberSchema = z.object({
  issue: z.int(),
  name: z.string().regex(/^(?:#\d+|[\w-]+)$/),
  /** The tasks that it depends on, as indexes in the list, which are shorter than names. */
  after: z.array(z.int()),
  /** The start of the digest of its title and body, when the batch was asked for. */
  digest: z.string(),
  /** Its last settled run, kept to save a request. It holds for as long as the issue has this many comments. */
  seen: ifReadable(
    recordSchema
      .pick({ outcome: true, pullRequest: true, costUsd: true, findings: true })
      .extend({ comments: z.int(), id: z.int(), stranded: z.boolean().optional() }),
  ),
  /** False once its pull request has been closed without a merge. */
  merged: z.boolean().optional(),
});
export type BatchMember = z.infer<typeof memberSchema>;

/** A batch on GitHub, hidden at the start of its summary. The comment that it names is what authorises it. */
const batchRecordSchema = z.object({
  version: z.int().positive(),
  title: z.string().optional(),
  /** The id of the latest `/aid batch` comment. */
  command: z.int(),
  maxConcurrent: z.int().positive(),
  stopped: z.boolean(),
  /** A command has given its TOML, so any in the issue is older. */
  isGiven: z.boolean().optional(),
  /** When the hourly limit resets, while that holds tasks back. */
  waitsUntil: ifReadable(z.iso.datetime()),
  members: z.array(memberSchema).max(mostTasks),
});
export type BatchRecord = z.infer<typeof batchRecordSchema>;

/** How a task runs, hidden at the start of the sub-issue that aid made for it. */
const specSchema = z.object({
  version: z.int().positive(),
  parent: z.int(),
  name: z.string(),
  contextFrom: z.array(z.string()),
  /** The task's options. */
  manner: batchTaskOptionsSchema
    .pick({ agents: true, race: true, verify: true, read_only: true })
    .and(storedProfileSchema),
});
type SubIssueSpec = z.infer<typeof specSchema>;

/** Every task is told this. In its sub-issue's own text, that takes no comment. */
export const findingsRequest =
  "This task is one of a batch. If you learn something that the other tasks should know, put it on a line of your final message that starts with `FINDING:`.";

const longestRecord = 32_000;

export function batchMarker(record: BatchRecord): string {
  const hidden = toMarker("batch", record);
  if (hidden.length <= longestRecord) return hidden;
  // What is dropped here costs a request to learn again.
  const last = record.members.findLast(({ seen }) => seen);
  const members = record.members.map((member) => (member === last ? { ...member, seen: undefined } : member));
  return last ? batchMarker({ ...record, members }) : hidden;
}

/** Fields that a newer aid wrote stay in the record, so that updating the summary loses none. */
export function batchIn(body: string): BatchRecord | undefined {
  const members = z.array(memberSchema.loose()).max(mostTasks);
  return fromMarker(body, "batch", batchRecordSchema.extend({ members }).loose());
}

export function subIssueBody(parent: number, { name, prompt, contextFrom, options }: BatchTask): string {
  const spec: SubIssueSpec = { version: 1, parent, name, contextFrom, manner: options };
  return `${toMarker("task", spec)}\n${prompt}\n\n${findingsRequest}`;
}

/** Anyone can open an issue that starts with such a marker, so it counts only in one of aid's own. */
export function specOf(issue: Issue, account: string | undefined): SubIssueSpec | undefined {
  return isFromAid(issue, account) ? fromMarker(issue.body, "task", specSchema) : undefined;
}
