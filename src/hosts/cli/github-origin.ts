import { connect, type GitHubSite, openRepository, type Repository } from "../../github/api-client.ts";
import { undefinedOnStatus } from "../../github/api-errors.ts";
import { listComments } from "../../github/comments.ts";
import { getIssue } from "../../github/issues.ts";
import { commentsWorthReading } from "../../github/long-threads.ts";
import { siteIn } from "../../github/server-url.ts";
import { trustedAmong } from "../../github/user-permissions.ts";
import { UsageProblem } from "../../task/problem.ts";
import type { Task } from "../../task/task.ts";
import { issueDigest } from "../../task/ticket.ts";
import type { Variables } from "../../task/variables.ts";
import type { GitHubAccess } from "../../work/work-input.ts";
import type { Terminal } from "./terminal.ts";

const remotePattern = /^(?:\w+:\/\/)?[^/]+?[:/](?<name>[\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

export function tokenIn(variables: Variables): string | undefined {
  return (variables.GH_TOKEN ?? variables.GITHUB_TOKEN)?.trim();
}

/** The repository that `origin` points to, if it points to one. */
export async function originOf(
  { local, variables, redactor }: Terminal,
  wrap = (site: GitHubSite) => site,
): Promise<Repository | undefined> {
  const origin = remotePattern.exec(await local.git(["config", "remote.origin.url"], { accept: [1] }))?.groups;
  const name = variables.GITHUB_REPOSITORY ?? origin?.name;
  if (!name) return undefined;
  const site = wrap(await siteIn(variables));
  return openRepository(connect(site, tokenIn(variables)), site, name, (text) => redactor.redact(text));
}

/** Freezes the brief of an issue of that repository as it stands now, as admit does on GitHub. */
export async function freezeIssue(
  number: number,
  allowedBots: readonly string[],
  terminal: Terminal,
): Promise<Pick<Task, "issue" | "trigger" | "brief"> & { github: GitHubAccess }> {
  const repository = await originOf(terminal);
  if (!repository) {
    throw new UsageProblem(
      "`origin` does not name a GitHub repository.",
      "Set `GITHUB_REPOSITORY` to its `owner/name`.",
    );
  }
  const issue = await undefinedOnStatus([401, 404], getIssue(repository, number));
  if (!issue) {
    throw new UsageProblem(
      `${repository.fullName} has no issue ${number} that aid can see.`,
      "For a private one, set `GH_TOKEN`.",
    );
  }

  const trigger = { at: new Date().toISOString() };
  const comments = await listComments(repository, number);
  const trusted = await undefinedOnStatus([401, 403], trustedAmong(repository, [issue, ...comments], allowedBots));
  if (!trusted)
    terminal.log.warn("Only the author's comments are in the brief. To add writers' comments, set `GH_TOKEN`.");
  const people = [trusted ?? [], issue.user?.id ?? []].flat();
  const sources = [
    { number, digest: issueDigest(issue), comments: commentsWorthReading(comments, number, { people }) },
  ];
  return {
    issue: number,
    trigger,
    brief: { sources, trusted: trusted ?? [] },
    github: { repository, attachmentsToken: tokenIn(terminal.variables) },
  };
}
