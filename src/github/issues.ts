import * as z from "zod";
import { outcomeOfLabel, sameName, workingLabel } from "../task/labels.ts";
import type { Repository } from "./api-client.ts";
import { createOnce, readReply, undefinedOnStatus } from "./api-errors.ts";
import { userSchema } from "./user-permissions.ts";

export const bodySchema = z
  .string()
  .nullish()
  .transform((body) => body ?? "");

/** An issue, or a pull request seen as one. */
export const issueSchema = z.object({
  id: z.int(),
  node_id: z.string(),
  number: z.int(),
  title: z.string(),
  body: bodySchema,
  body_html: z.string().optional(),
  state: z.string().default("open"),
  user: userSchema.nullable(),
  state_reason: z.string().nullish(),
  labels: z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])).default([]),
  comments: z.int().default(0),
  updated_at: z.string(),
  pull_request: z.object({ merged_at: z.string().nullish() }).nullish(),
  repository_url: z.string().optional(),
  parent_issue_url: z.string().nullish(),
});
export type Issue = z.infer<typeof issueSchema>;

/** Also gives the rendered HTML, which holds the signed addresses of private images. */
export const withHtml = { mediaType: { format: "full" } };

export async function getIssue(repository: Repository, number: number): Promise<Issue> {
  const { data } = await repository.client.rest.issues.get({ ...repository.at, issue_number: number, ...withHtml });
  return readReply(issueSchema, data, `issue #${number}`);
}

/** The number of the issue that this is a sub-issue of, if that is in the same repository. */
export function parentOf({ repository_url, parent_issue_url }: Issue): number | undefined {
  const [repository, number] = parent_issue_url?.split(/\/issues\/(?=\d+$)/) ?? [];
  return number !== undefined && repository === repository_url ? Number(number) : undefined;
}

/** Gives all the labels that it then has. */
export async function addLabels({ client, at }: Repository, number: number, labels: string[]): Promise<string[]> {
  const { data } = await client.rest.issues.addLabels({ ...at, issue_number: number, labels });
  return readReply(issueSchema.shape.labels, data, `the labels of #${number}`);
}

export async function removeLabel({ client, at }: Repository, number: number, name: string): Promise<void> {
  await undefinedOnStatus([404], client.rest.issues.removeLabel({ ...at, issue_number: number, name }));
}

/** Adds one of aid's state labels, and removes any other of them as well as those that are named. */
export async function swapLabels(
  repository: Repository,
  number: number,
  { add, remove = [] }: { add: string; remove?: readonly string[] },
): Promise<void> {
  const present = await addLabels(repository, number, [add]);
  const unwanted = present
    .filter((label) => outcomeOfLabel(label) ?? [workingLabel, ...remove].some((name) => sameName(name, label)))
    .filter((label) => !sameName(label, add));
  await Promise.all(unwanted.map((label) => removeLabel(repository, number, label)));
}

/** The hundred newest open issues and pull requests: of all, of those with a label, or of those changed since a time. */
export async function openIssues(
  { client, at }: Repository,
  filter: { labels?: string; since?: string; state?: "all" } = {},
): Promise<Issue[]> {
  const { data } = await client.rest.issues.listForRepo({ ...at, ...filter, per_page: 100 });
  return readReply(z.array(issueSchema), data, "the list of issues");
}

export function createIssue(repository: Repository, text: { title: string; body: string }): Promise<Issue> {
  const { client, at, redact } = repository;
  const [title, body] = [redact(text.title), redact(text.body)];
  return createOnce(
    async () => readReply(issueSchema, (await client.rest.issues.create({ ...at, title, body })).data, "the new issue"),
    async () => (await openIssues(repository)).find((issue) => issue.body.trim() === body.trim()),
  );
}

export async function setIssueBody({ client, at, redact }: Repository, number: number, body: string): Promise<Issue> {
  return readReply(
    issueSchema,
    (await client.rest.issues.update({ ...at, issue_number: number, body: redact(body) })).data,
    `issue #${number}`,
  );
}
