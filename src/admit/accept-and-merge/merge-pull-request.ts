import { baseMovedNote } from "../../decisions/required-evidence.ts";
import type { Repository } from "../../github/api-client.ts";
import { GitHubProblem } from "../../github/api-errors.ts";
import {
  enqueuePull,
  type MergeMethod,
  type MergeOptions,
  mergeOptionsOf,
  mergePull,
  type MergeText,
} from "../../github/merging.ts";
import { headRefOf, type Pull, setDraft } from "../../github/pull-requests.ts";
import { claimsIn } from "../../github/status-comments.ts";
import { ownLogin } from "../../github/user-permissions.ts";
import { blocks, code } from "../../markdown/elements.ts";
import { shortSha } from "../../markdown/format-values.ts";
import { awaitsApproval } from "../../report/comment-texts.ts";
import { pullTitle } from "../../report/title-and-commit-message.ts";
import { actionsBot, aidsIdentity, isAidsIdentity, pushTokenPermissions } from "../../task/bot-identity.ts";
import { isAidBranch, issueOfBranch } from "../../task/branch-names.ts";
import { messageOf, UsageProblem } from "../../task/problem.ts";
import { recordedTypeOf } from "../../task/task-types.ts";
import { advanceBatchAfterClose } from "../batch/batch-events.ts";
import type { CommandInvocation } from "../commands/comment-command.ts";
import type { EventContext } from "../event-context.ts";
import type { CheckedHead } from "./check-head.ts";
import { runningTask } from "./running-task.ts";

const noDeploy =
  "This merge starts no workflow, such as a deployment, because aid used the job's own token. To have merges start workflows, give aid a `push-token`.";

/** Merges a head that has passed `checkHead`, and says what became of it. Nothing here waives branch protection. */
export async function mergeHead(invocation: CommandInvocation, checkedHead: CheckedHead): Promise<string> {
  const { eventContext } = invocation;
  const { pull } = checkedHead;
  const head = `\`${shortSha(pull.head.sha)}\``;
  if (pull.mergeable === false) {
    throw notMerged(`it conflicts with ${code(pull.base.ref)}.`, "Comment `/aid fix` to have that resolved.");
  }
  if (pull.draft && !isAidBranch(headRefOf(eventContext.repository, pull)))
    throw notMerged("it is a draft.", "Mark it ready for review first.");

  const mergeOptions = await mergeOptionsOf(
    eventContext.repository,
    pull,
    issueOfBranch(headRefOf(eventContext.repository, pull)),
  );
  if (mergeOptions.isQueued) return `${head} is in the merge queue already, and not merged yet.`;
  const running = await runningTask(eventContext, mergeOptions);
  if (running) {
    throw notMerged(
      `[a task is still running](${running.comment.html_url}), and may add a commit after ${head} or change its results.`,
      "Wait for its report or comment `/aid stop`, then comment `/aid merge`.",
    );
  }
  if (mergeOptions.hasQueue && !eventContext.host.pusher) await refuseJobsTokenInQueue(eventContext);
  const methods = mergeOptions.hasQueue ? [] : methodsOf(eventContext, mergeOptions);
  const text = textOf(invocation, checkedHead, mergeOptions);

  await setDraft(eventContext.repository, pull, false);
  try {
    if (mergeOptions.hasQueue) {
      await asPusher(eventContext, async (pusher) => {
        if (eventContext.host.pusher && pusher !== eventContext.host.pusher) await refuseJobsTokenInQueue(eventContext);
        await enqueuePull(pusher, pull);
      });
      return `${head} is in the merge queue. It is not merged yet: GitHub does that once the queue's checks pass.`;
    }
    const merged = await asPusher(eventContext, async (pusher) => {
      const method = await mergeWithFirstAllowed(methods, pusher, pull, text);
      const isByJob = pusher === eventContext.repository && eventContext.host.account === actionsBot;
      return blocks(`${head} is merged into ${code(pull.base.ref)} (${method}).`, isByJob && noDeploy);
    });
    // A queue checks the merged result itself, so only a direct merge needs this.
    const moved = baseMovedNote(pull.base.ref, pull.head.sha, mergeOptions.behindBy);
    return blocks(merged, moved, await advanceBatchAfterClose(eventContext, pull));
  } catch (error) {
    await setDraft(eventContext.repository, { ...pull, draft: false }, pull.draft);
    throw explainMergeError(error, pull);
  }
}

/** GitHub starts no `merge_group` run for such an entry, which then holds up every entry behind it. */
async function refuseJobsTokenInQueue({ repository, host }: EventContext): Promise<void> {
  if ((host.account ?? (await ownLogin(repository))) !== actionsBot) return;
  const why = "a merge queue entry made with the job's own token would start no checks, and block the queue.";
  throw host.pusher
    ? notMerged(
        `the \`push-token\` has expired or is not valid, and ${why}`,
        "Create the `push-token` in the same job that uses it, so that it is still valid.",
      )
    : notMerged(
        why,
        `Add it to the queue yourself, or give the job that takes commands a \`push-token\` with ${pushTokenPermissions}.`,
      );
}

function methodsOf({ config: { merge_method: wanted } }: EventContext, { methods }: MergeOptions): MergeMethod[] {
  if (!wanted) return methods;
  if (methods.includes(wanted)) return [wanted];
  throw notMerged(
    `\`merge_method\` is \`${wanted}\`, which this repository does not allow.`,
    `Use one of: ${methods.join(", ")}.`,
  );
}

/** The `push-token` for as long as it lasts, and then the job's. */
async function asPusher<Value>(
  { repository, host }: EventContext,
  step: (pusher: Repository) => Promise<Value>,
): Promise<Value> {
  try {
    return await step(host.pusher ?? repository);
  } catch (error) {
    if (!(host.pusher && error instanceof GitHubProblem)) throw error;
    if (error.status === 401) return step(repository);
    if (!/not accessible by/i.test(error.reason)) throw error;
    throw notMerged("GitHub does not let the `push-token` do that.", `Give it ${pushTokenPermissions}.`);
  }
}

/** A ruleset's limit on the methods shows only when a merge is refused. */
async function mergeWithFirstAllowed(
  methods: readonly MergeMethod[],
  merger: Repository,
  pull: Pull,
  text: MergeText,
): Promise<MergeMethod> {
  const [method = "merge", ...others] = methods;
  try {
    await mergePull(merger, pull, method, text);
    return method;
  } catch (error) {
    if (others.length === 0 || !/(?:merges|commits) are not allowed/i.test(messageOf(error))) throw error;
    return mergeWithFirstAllowed(others, merger, pull, text);
  }
}

/** GitHub's own message could be the whole report. */
function textOf(
  { eventContext, sender }: CommandInvocation,
  { pull, waived }: CheckedHead,
  mergeOptions: MergeOptions,
): MergeText {
  const signsOff = eventContext.config.sign_off && isAidBranch(headRefOf(eventContext.repository, pull));
  const trailers = [
    ...(waived ? [`Forced-by: ${sender.login}`] : []),
    ...coAuthorsOf(mergeOptions, eventContext).map((author) => `Co-authored-by: ${author}`),
    // A squash would otherwise lose the sign-off that aid's commits have.
    ...(signsOff ? [`Signed-off-by: ${aidsIdentity.name} <${aidsIdentity.email}>`] : []),
  ];
  const issue = issueOfBranch(headRefOf(eventContext.repository, pull));
  return {
    commit_title: `${pullTitle(pull.title)} (#${pull.number})`,
    commit_message: blocks(issue !== undefined && `Refs #${issue}`, trailers.join("\n")),
  };
}

/** Everyone but aid, each once. A commit that GitHub signed for aid has the token's account as its author. */
function coAuthorsOf({ commits, threads }: MergeOptions, { host }: EventContext): string[] {
  const comments = threads.flatMap(({ latest }) => latest);
  const own = claimsIn(comments, host.account).map(
    ({ record }) => recordedTypeOf(record)?.writesFiles && record.headSha,
  );
  const people = commits
    .flatMap(({ sha, authors }) => authors.slice(own.includes(sha) && authors[0]?.name.endsWith("[bot]") ? 1 : 0))
    .filter((author) => author.name && author.email && !isAidsIdentity(author));
  return [...new Set(people.map(({ name, email }) => `${name} <${email}>`))];
}

function explainMergeError(error: unknown, pull: Pull): unknown {
  if (error instanceof UsageProblem) return error;
  if (error instanceof GitHubProblem && ![405, 409, 422].includes(error.status)) return error;
  const reason = (error instanceof GitHubProblem ? error.reason : messageOf(error)).replace(/\.?\s*$/, ".");
  if (/head branch was modified/i.test(reason))
    return notMerged("the head has moved.", "Review the new commit, then ask again.");
  if (!/status check/i.test(reason))
    return notMerged(`GitHub says: ${reason}`, "Mend that, then comment `/aid merge`.");

  const approval = pull.user?.login === actionsBot ? ` ${awaitsApproval}` : "";
  return notMerged(`GitHub says: ${reason}`, `Comment \`/aid merge\` once the required checks are green.${approval}`);
}

function notMerged(what: string, remedy: string): UsageProblem {
  return new UsageProblem(`Not merged: ${what}`, remedy);
}
