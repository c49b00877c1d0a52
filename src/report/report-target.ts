import { type Repository, runUrl } from "../github/api-client.ts";
import { typeOf } from "../task/task-types.ts";
import type { Ticket } from "../task/ticket.ts";

/** Where a report is read, which decides its links and what it tells the reader to do next. */
export type ReportTarget =
  | { host: "terminal"; issue?: number; branch?: string; otherBranches?: Record<string, string> }
  | {
      host: "github";
      issue?: number;
      /** The issue's parent. */
      parent?: number;
      /** The task was asked for on a pull request, and not on an issue. */
      isOnPull?: boolean;
      /** The pull request comes from a fork, where aid neither runs nor changes anything. */
      isFork?: boolean;
      runUrl: string;
      repositoryUrl?: string;
      /** Where the change was pushed. */
      branch?: string;
      /** What asks for this task again. Missing when only its workflow can. */
      retry?: string;
    };

export function reportTargetOf(ticket: Ticket, repository: Repository): Extract<ReportTarget, { host: "github" }> {
  return {
    host: "github",
    issue: ticket.issue,
    parent: ticket.parent,
    isOnPull: ticket.thread?.number !== ticket.issue,
    isFork: ticket.untrustedHead,
    runUrl: runUrl(repository, ticket.run),
    repositoryUrl: repository.url,
    retry: retryOf(ticket),
  };
}

function retryOf({ kind, issue, thread, brief }: Ticket): string | undefined {
  if (!thread || brief.promptDigest) return undefined;
  const { command, publishes, writesFiles } = typeOf({ kind });
  if (publishes === "reply") return `ask again with \`/aid ${command}\``;
  if (!writesFiles) return `comment \`/aid ${command}\` again`;
  return thread.number === issue ? `comment \`/aid run\` on #${issue}` : "comment `/aid fix` again";
}
