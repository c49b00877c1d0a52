import * as z from "zod";
import { type AdmitDecision, type AdmitHost, notForAid, skipped } from "../../admit/admit-host.ts";
import { advanceBatchAfterTask } from "../../admit/batch/advance-batch.ts";
import { type EventContext, loadEventContext } from "../../admit/event-context.ts";
import { onPrompt } from "../../admit/events/on-prompt-input.ts";
import { isForksOwnEvent, whyNoSecrets } from "../../admit/pull-from-fork.ts";
import { namesKeyOrCloud } from "../../agents/agent-table.ts";
import { dotenvPath } from "../../config/load-settings.ts";
import type { Repository } from "../../github/api-client.ts";
import { readReply } from "../../github/api-errors.ts";
import { defaultBranchOf, filesAt } from "../../github/branches-and-files.ts";
import { postComment } from "../../github/comments.ts";
import { userSchema } from "../../github/user-permissions.ts";
import { workflowFile } from "../../github/workflow-runs.ts";
import { withoutRetries } from "../../http/retry-budget.ts";
import { code } from "../../markdown/elements.ts";
import { renderProblem, renderReply } from "../../report/comment-texts.ts";
import { messageOf } from "../../task/problem.ts";
import type { ActionJob } from "./action-job.ts";
import { fail } from "./outputs.ts";

const payloadSchema = z.object({
  sender: userSchema.optional(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
});

/** Hands the job's event to the Probot app, or takes the task that the workflow's inputs describe. */
export async function admit(job: ActionJob): Promise<AdmitDecision> {
  const { inputs, event, run, repository } = job;
  if (isForksOwnEvent(event, repository)) return skipped(whyNoSecrets);
  let decision = notForAid;
  const host = hostOf(job, (made) => (decision = made));
  const { prompt, issueNumber, taskKey } = inputs;
  if (prompt !== undefined || issueNumber !== undefined) {
    const payload = readReply(payloadSchema, event.payload, `the ${code(event.name)} event`);
    const origin = { name: event.name, sender: payload.sender, defaultBranch: payload.repository?.default_branch };
    return onPrompt(host, repository, { prompt, issueNumber, taskKey, event: origin });
  }

  // Probot is slow to load, and no other stage needs it.
  const { openProbot, receive } = await import("../../admit/probot-app.ts");
  await receive(await openProbot(host, { githubToken: inputs.githubToken }), { id: String(run.id), ...event });
  return decision;
}

/** The job, as the admit stage sees it. */
function hostOf(job: ActionJob, onDecision: AdmitHost["onDecision"]): AdmitHost {
  const { inputs, site, run, repository, variables, app } = job;
  return {
    site,
    run,
    workflow: /\/(?<file>[^/@]+\.ya?ml)@/.exec(variables.GITHUB_WORKFLOW_REF ?? "")?.groups?.file ?? workflowFile,
    pusher: app?.repository,
    overrides: inputs.overrides,
    // An admit job that names no key cannot tell what the work job holds.
    variables: inputs.stage === "all" || namesKeyOrCloud(variables) ? variables : undefined,
    readOnly: inputs.readOnly,
    readAhead: inputs.stage === "all" ? (commit) => readDotenv(repository, commit) : undefined,
    redact: repository.redact,
    onDecision,
  };
}

/** The work stage reads it again if this fails, and is the one to report that. */
function readDotenv(repository: Repository, commit: string): Promise<unknown> {
  return withoutRetries(() => filesAt(repository, commit)(dotenvPath)).catch(() => undefined);
}

/** The job's labels cause no event, so the run that settles a task moves its batch on. */
export async function advanceParentBatch(parent: number, job: ActionJob): Promise<void> {
  const { repository, redactor, run, event } = job;
  const host = hostOf(job, () => undefined);
  let loading: Promise<EventContext> | undefined;
  async function load(): Promise<EventContext> {
    const named = payloadSchema.safeParse(event.payload).data?.repository?.default_branch;
    return loadEventContext(host, repository, named ?? (await defaultBranchOf(repository)));
  }
  try {
    await advanceBatchAfterTask({ host, repository, eventContext: () => (loading ??= load()) }, parent);
  } catch (error) {
    const problem = {
      what: `The batch on #${parent} could not go on. ${messageOf(error)}`,
      remedy: "Then comment `/aid batch` there.",
    };
    fail(problem, redactor);
    await postComment(repository, parent, renderReply(`run:${run.id}`, renderProblem(problem))).catch(() => undefined);
  }
}
