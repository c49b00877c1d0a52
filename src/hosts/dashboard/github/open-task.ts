import type { EventContext } from "../../../admit/event-context.ts";
import { startTask } from "../../../admit/start-task.ts";
import { stopRun } from "../../../admit/stop-run.ts";
import type { Repository } from "../../../github/api-client.ts";
import { handoffTexts } from "../../../github/artifacts.ts";
import { listComments, threadOf } from "../../../github/comments.ts";
import { readTimeline } from "../../../github/issue-timeline.ts";
import { getIssue } from "../../../github/issues.ts";
import { diffOf, reportOf } from "../../../github/saved-report.ts";
import { isFromAid, type StatusComment, statusCommentsIn } from "../../../github/status-comments.ts";
import { isTrusted } from "../../../github/user-permissions.ts";
import { blocks } from "../../../markdown/elements.ts";
import { handoffFiles } from "../../../task/handoff-format.ts";
import { withoutMarkers } from "../../../task/hidden-markers.ts";
import { UsageProblem } from "../../../task/problem.ts";
import { requestOf } from "../../../task/record.ts";
import { recordedTypeOf } from "../../../task/task-types.ts";
import type { OpenedTask } from "../task-source.ts";
import type { GitHubConnection } from "./github-connection.ts";
import type { IndexedRepository } from "./indexed-repository.ts";
import type { RepositoryFacts, RunFacts } from "./repository-facts.ts";

/** A task of the index. Its report and whatever acts on it read its status comment again, since the index holds no text. */
export function openGitHubTask(
  id: string,
  indexed: IndexedRepository,
  github: GitHubConnection,
): OpenedTask | undefined {
  const { installed, facts } = indexed;
  const entry = indexed.entries.find(({ view }) => view.id === id);
  const run = facts.runs[id.slice(installed.fullName.length + 1)];
  if (!entry || !run) return undefined;
  const { thread, createdAt: since } = run;

  async function readAgain(): Promise<[StatusComment, Repository]> {
    const repository = await github.repository(installed);
    const comments = statusCommentsIn(await listComments(repository, thread, { since }), github.host.account);
    const found = comments.find(({ comment }) => comment.id === run?.id);
    if (found) return [found, repository];
    throw new UsageProblem("The task's status comment has been deleted.", "Its workflow run may still have its log.");
  }

  return {
    ...entry,
    async report() {
      const [comment, repository] = await readAgain();
      return withoutMarkers(
        await (isReportReplaced(run, facts) ? earlierReport(comment, repository) : reportOf(repository, comment)),
      );
    },
    diff: async () => diffOf(await github.repository(installed), run.record, installed.defaultBranch),
    async stop() {
      const [comment, repository] = await readAgain();
      if (comment.record.outcome) throw new UsageProblem("The task has ended already.", "There is nothing to stop.");
      await stopRun(repository, comment);
    },
    async retry() {
      await indexed.catchUp();
      if (!github.eventContext || !indexed.entries.find(({ view }) => view.id === id)?.view.canRetry)
        throw new UsageProblem(
          "Only the latest task of an open issue can be retried, and only if it did not succeed.",
          "Ask on GitHub.",
        );
      await retry((await readAgain())[0], await github.eventContext(installed));
    },
  };
}

/** A pull request's description holds the report of its last change alone. */
function isReportReplaced(run: RunFacts, { runs }: RepositoryFacts): boolean {
  function wroteDescription({ record }: RunFacts): boolean {
    const { pullRequest, reportInPull = true } = record;
    return reportInPull && pullRequest !== undefined && recordedTypeOf(record)?.publishes === "pull-request";
  }
  const later = Object.values(runs).filter(
    ({ id, record }) => id > run.id && record.pullRequest === run.record.pullRequest,
  );
  return wroteDescription(run) && later.some(wroteDescription);
}

async function earlierReport({ comment, record }: StatusComment, repository: Repository): Promise<string> {
  const [[, saved] = []] = (await handoffTexts(repository, record.run, handoffFiles.report)) ?? [];
  const replaced =
    "A later task has replaced this task's report in the pull request, and its run's artifact is not to be had. This is its status comment:";
  return saved ?? blocks(`*${replaced}*`, withoutMarkers(comment.body));
}

/** A retry brings in none of an outsider's words that are newer than the first try. */
async function retry({ comment, record }: StatusComment, eventContext: EventContext): Promise<void> {
  const { repository, config } = eventContext;
  const thread = await getIssue(repository, threadOf(comment));
  const isMaintainers =
    thread.user !== null &&
    (isFromAid(thread, eventContext.host.account) || (await isTrusted(repository, thread.user, config.allowed_bots)));
  if (!isMaintainers && (await readTimeline(repository, thread)).editedAt >= Date.parse(comment.created_at))
    throw new UsageProblem("Its author has no write access, and has changed it since.", "Read it, and ask on GitHub.");

  const at = isMaintainers ? new Date().toISOString() : comment.created_at;
  const trigger = { key: `retry:${comment.id}`, sender: "the dashboard", at };
  const decision = await startTask(eventContext, { ...requestOf(record), thread, trigger });
  eventContext.host.onDecision(decision);
  if (decision.outcome === "skipped") throw new UsageProblem(decision.reason, "The task was not started again.");
  if (decision.outcome === "failed") throw new UsageProblem(decision.problem.what, decision.problem.remedy);
}
