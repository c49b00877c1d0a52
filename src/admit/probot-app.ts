import { type ApplicationFunction, type Options, Probot, ProbotOctokit } from "probot";
import type * as z from "zod";
import { clientOptions, type GitHubClient, openRepository, type Repository } from "../github/api-client.ts";
import { readReply } from "../github/api-errors.ts";
import { isFailure } from "../github/commit-statuses.ts";
import { getIssue } from "../github/issues.ts";
import { isFromFork, type Pull } from "../github/pull-requests.ts";
import { isBot } from "../github/user-permissions.ts";
import { code } from "../markdown/elements.ts";
import { parentIn } from "../report/report-parts.ts";
import { reviewedActions } from "../task/automatic-review.ts";
import { isAidBranch } from "../task/branch-names.ts";
import { outcomeOfLabel, sameName } from "../task/labels.ts";
import { problemOf } from "../task/problem.ts";
import { taskTypes } from "../task/task-types.ts";
import { type AdmitDecision, type AdmitHost, notForAid } from "./admit-host.ts";
import { onBatchTaskEnded } from "./batch/batch-events.ts";
import { parentOfTask } from "./batch/create-sub-issues.ts";
import { commandLineIn } from "./commands/parse-command.ts";
import { type HandlerContext, loadEventContext } from "./event-context.ts";
import { onCommand } from "./events/on-command.ts";
import { onChangesRequested, onComment } from "./events/on-comment-or-review.ts";
import { onFailedCi } from "./events/on-failed-ci.ts";
import { onLabel } from "./events/on-label.ts";
import { onReadyHead, threadIn } from "./events/on-pull-request.ts";
import { onPush } from "./events/on-push.ts";
import { payloadSchemas } from "./events/payload-schemas.ts";
import { fromComment, fromReview } from "./user-comment.ts";

type Event<Name extends keyof typeof payloadSchemas> = z.infer<(typeof payloadSchemas)[Name]>;

/** The Probot app. It acts on new comments and reviews only, so an edit never replays a command. */
function aidApp(host: AdmitHost): ApplicationFunction {
  function handler<Parsed extends Event<"common">>(
    schema: z.ZodType<Parsed>,
    handle: (event: Parsed, context: HandlerContext) => Promise<AdmitDecision>,
  ): (context: { name: string; octokit: GitHubClient; payload: unknown }) => Promise<void> {
    return async ({ name, octokit, payload }) => {
      try {
        const event = readReply(schema, payload, `the ${code(name)} event`);
        const { full_name, default_branch } = event.repository;
        const repository = openRepository(octokit, host.site, full_name, host.redact);
        const context = { host, repository, eventContext: () => loadEventContext(host, repository, default_branch) };
        host.onDecision(await handle(event, context));
      } catch (error) {
        host.onDecision({ outcome: "failed", problem: problemOf(error) });
      }
    };
  }

  return (app) => {
    app.on("issues.labeled", handler(payloadSchemas.labeled, labeled));
    app.on("issue_comment.created", handler(payloadSchemas.commented, commented));
    app.on("pull_request_review.submitted", handler(payloadSchemas.reviewed, reviewed));
    app.on("pull_request_review_comment.created", handler(payloadSchemas.commentedOnLine, reviewed));
    app.on("pull_request.labeled", handler(payloadSchemas.pullChanged, pullLabeled));
    for (const action of reviewedActions)
      app.on(`pull_request.${action}`, handler(payloadSchemas.pullChanged, headOffered));
    app.on("pull_request.closed", handler(payloadSchemas.onPull, closed));
    app.on("workflow_run.completed", handler(payloadSchemas.workflowRan, ciEnded));
    app.on("check_suite.completed", handler(payloadSchemas.suiteRan, ciEnded));
  };
}

async function labeled(
  { issue, label, sender }: Event<"labeled">,
  { host, repository, eventContext }: HandlerContext,
): Promise<AdmitDecision> {
  if (!outcomeOfLabel(label.name)) return onLabel({ repository, eventContext }, issue, label.name, sender);
  const parent = parentOfTask(issue, host.account ?? (isBot(sender) ? sender.login : undefined));
  return parent === undefined ? notForAid : onBatchTaskEnded(await eventContext(), parent, sender);
}

function commented(
  { issue, comment, sender }: Event<"commented">,
  { repository, eventContext }: HandlerContext,
): Promise<AdmitDecision> {
  return onComment(eventContext, fromComment(repository, issue, sender, comment), comment.body);
}

async function reviewed(
  event: Event<"reviewed" | "commentedOnLine">,
  { repository, eventContext }: HandlerContext,
): Promise<AdmitDecision> {
  const { pull_request: pull, sender } = event;
  const post = "review" in event ? event.review : event.comment;
  const line = commandLineIn(post.body);
  const wantsChanges = "state" in post && post.state === "CHANGES_REQUESTED" && isAidPull(repository, pull);
  if (!line && !wantsChanges) return notForAid;

  const userComment = fromReview(repository, await getIssue(repository, pull.number), sender, post);
  return line
    ? onCommand(await eventContext(), userComment, line)
    : onChangesRequested(await eventContext(), userComment);
}

async function pullLabeled(event: Event<"pullChanged">, context: HandlerContext): Promise<AdmitDecision> {
  const { label, sender, pull_request: pull } = event;
  if (!label || !sameName(label.name, taskTypes.review.label)) return notForAid;
  return onLabel(context, threadIn(event), label.name, sender, pull.head.sha);
}

async function headOffered(
  event: Event<"pullChanged">,
  { repository, eventContext }: HandlerContext,
): Promise<AdmitDecision> {
  const { pull_request: pull, sender, action } = event;
  if (isAidPull(repository, pull))
    return action === "synchronize" ? onPush(repository, pull.number, sender) : notForAid;
  return pull.draft ? notForAid : onReadyHead(await eventContext(), event);
}

async function closed(
  { pull_request: pull }: Event<"onPull">,
  { repository, eventContext }: HandlerContext,
): Promise<AdmitDecision> {
  const parent = isAidPull(repository, pull) ? parentIn(pull.body) : undefined;
  return parent === undefined ? notForAid : onBatchTaskEnded(await eventContext(), parent, pull.user);
}

async function ciEnded(
  event: Event<"workflowRan" | "suiteRan">,
  { host, eventContext }: HandlerContext,
): Promise<AdmitDecision> {
  const run = "workflow_run" in event ? event.workflow_run : event.check_suite;
  // Each run of Actions also has an event of its own, which tells aid's workflow from the others.
  const isIgnored = "path" in run ? run.path.endsWith(`/${host.workflow}`) : run.app.slug === "github-actions";
  const branch = run.head_branch ?? "";
  const counts = isFailure(run.conclusion) && !isIgnored && isAidBranch(branch);
  return counts ? onFailedCi(await eventContext(), branch, run.head_sha) : notForAid;
}

function isAidPull(repository: Repository, pull: Pull): boolean {
  return isAidBranch(pull.head.ref) && !isFromFork(repository, pull);
}

function ignore(): void {}
const silentLog: object = {
  level: "silent",
  trace: ignore,
  debug: ignore,
  info: ignore,
  warn: ignore,
  error: ignore,
  fatal: ignore,
  child: () => silentLog,
};

/** The Probot app, signed in as a job or as an App. */
export async function openProbot(
  host: AdmitHost,
  credentials: Pick<Options, "githubToken" | "appId" | "privateKey">,
): Promise<Probot> {
  const probot = new Probot({
    ...credentials,
    baseUrl: host.site.apiUrl,
    request: clientOptions(host.site).request,
    // Probot would log the body of a failed request. The app turns every failure into a decision.
    log: silentLog as Options["log"],
    // Its throttle waits 3 s between comments, and its retries repeat writes.
    Octokit: ProbotOctokit.defaults((options: object) => ({
      ...options,
      ...clientOptions(host.site),
      throttle: { enabled: false },
      retry: { enabled: false },
    })),
  });
  await probot.load(aidApp(host));
  return probot;
}

export function receive(probot: Probot, event: { id: string; name: string; payload: unknown }): Promise<void> {
  return probot.receive(event as Parameters<Probot["receive"]>[0]);
}
