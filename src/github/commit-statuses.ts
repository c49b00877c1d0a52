import * as z from "zod";
import { clip } from "../markdown/elements.ts";
import { verdictOfOldStatus } from "../task/migrate-old-prose.ts";
import type { WorkflowRun } from "../task/ticket.ts";
import { type Repository, runUrl } from "./api-client.ts";
import { readReply } from "./api-errors.ts";

export const verifyContext = "aid/verify";
export const acceptedContext = "aid/accepted";
export const auditContextPrefix = "aid/audit/";
const verdictFragment = "#verdict=";

const statusSchema = z.object({
  context: z.string(),
  state: z.enum(["success", "failure", "error", "pending"]),
  description: z.string().nullish(),
  target_url: z.string().nullish(),
});
export type CommitStatus = z.infer<typeof statusSchema>;

const checkRunSchema = z.object({
  id: z.int(),
  output: z.object({ title: z.string().nullish(), summary: z.string().nullish() }).optional(),
  name: z.string(),
  conclusion: z.string().nullable(),
  html_url: z.string().nullish(),
});
export type GitHubCheckRun = z.infer<typeof checkRunSchema>;

export async function setStatus(
  repository: Repository,
  sha: string,
  status: CommitStatus,
  link: string,
): Promise<void> {
  const { client, at, redact } = repository;
  const description = clip(redact(status.description ?? ""), 140);
  await client.rest.repos.createCommitStatus({ ...at, sha, ...status, description, target_url: link });
}

/** FIX and BLOCK are both failures, and a status has no other field for data, so its link carries the verdict. */
export function linkWithVerdict(link: string, verdict: string | undefined): string {
  return verdict ? `${link}${verdictFragment}${verdict}` : link;
}

/** Undefined for a status that is not an audit's, and for an audit that gave no verdict. */
export function verdictOfStatus({ context, description, target_url: link }: CommitStatus): string | undefined {
  if (!context.startsWith(auditContextPrefix)) return undefined;
  return link?.split(verdictFragment)[1] ?? verdictOfOldStatus(description ?? "");
}

export function isAcceptance({ context, state }: CommitStatus): boolean {
  return context === acceptedContext && state === "success";
}

/** The latest status of each context. */
export async function statusesOf({ client, at }: Repository, sha: string): Promise<CommitStatus[]> {
  const all = await client.paginate(client.rest.repos.listCommitStatusesForRef, { ...at, ref: sha, per_page: 100 });
  const oldestFirst = readReply(z.array(statusSchema), all, `the statuses of ${sha}`).reverse();
  return [...new Map(oldestFirst.map((status) => [status.context, status])).values()];
}

export async function checkRunsOf({ client, at }: Repository, sha: string): Promise<GitHubCheckRun[]> {
  const all = await client.paginate(client.rest.checks.listForRef, { ...at, ref: sha, per_page: 100 });
  return readReply(z.array(checkRunSchema), all, `the check runs of ${sha}`);
}

/** A push or a review starts aid's own workflow on the head, and its green jobs test nothing. They are known by name. */
export function isAidsJob({ name, html_url }: GitHubCheckRun, repository: Repository, run: WorkflowRun): boolean {
  return /^aid(?: |$)/i.test(name) || (html_url ?? "").startsWith(`${runUrl(repository, run)}/job/`);
}

export function isFailure(conclusion: string | null): boolean {
  return conclusion === "failure" || conclusion === "timed_out";
}
