import * as z from "zod";
import { specOf } from "../../batch/batch-record.ts";
import type { Overrides } from "../../config/load-settings.ts";
import { canPush } from "../../git/remote.ts";
import { filesAt } from "../../github/branches-and-files.ts";
import { bodySchema, getIssue } from "../../github/issues.ts";
import { historyOf } from "../../github/past-tasks.ts";
import { reportTargetOf } from "../../report/report-target.ts";
import { digestOf } from "../../task/digest.ts";
import type { Log } from "../../task/log.ts";
import { UsageProblem } from "../../task/problem.ts";
import type { Result } from "../../task/result.ts";
import { namedAgents } from "../../task/task.ts";
import { type Ticket, ticketDigest } from "../../task/ticket.ts";
import type { WorkInput } from "../../work/work-input.ts";
import { work } from "../../work/work.ts";
import type { ActionJob } from "./action-job.ts";
import { waitForReset } from "./wait-for-reset.ts";
import { isTicketOver } from "./watch-ticket.ts";

const payloadSchema = z.object({ issue: z.object({ title: z.string(), body: bodySchema }) });

export async function workOnTicket(ticket: Ticket, job: ActionJob, log: Log, signal: AbortSignal): Promise<Result> {
  // A stop that could not cancel the run has only settled the claim.
  const isStopped = (await waitForReset(ticket, log, signal)) && !signal.aborted && (await isTicketOver(ticket, job));
  const { inputs, repository, variables, redactor } = job;
  const remote = { url: `${repository.url}.git`, token: inputs.githubToken };
  const input: WorkInput = {
    ticketDigest: ticketDigest(ticket),
    prompt: promptOf(ticket, job),
    github: {
      repository,
      attachmentsToken: inputs.attachmentsToken ?? inputs.githubToken,
      issueAtTrigger: payloadSchema.safeParse(job.event.payload).data?.issue,
    },
    source: { kind: "runner", checkout: variables.GITHUB_WORKSPACE ?? process.cwd(), remote },
    handoff: inputs.handoff,
    reportTarget: reportTargetOf(ticket, repository),
    readFile: filesAt(repository, ticket.commits.config),
    variables,
    overrides: await overridesFor(ticket, job),
    history: () => historyOf(repository, ticket.thread?.account),
    holdsWriteToken: async () =>
      inputs.stage === "all" || inputs.pushToken !== undefined || canPush(remote, job.site.fetch),
    redactor,
    log,
  };
  return work(ticket, input, isStopped ? AbortSignal.abort() : signal);
}

/** A ticket holds no text, so the checks of a batch's task are read from its sub-issue. */
async function overridesFor(ticket: Ticket, { inputs: { overrides }, repository }: ActionJob): Promise<Overrides> {
  const { issue, parent, thread, profile, hasOwnChecks = true } = ticket;
  const spec = parent && issue && hasOwnChecks ? specOf(await getIssue(repository, issue), thread?.account) : undefined;
  return {
    ...overrides,
    verify: spec?.manner.verify ?? overrides.verify,
    profile: { ...overrides.profile, ...profile },
    agents: namedAgents(ticket, overrides.agents),
    race: ticket.race ?? overrides.race,
  };
}

function promptOf({ brief }: Ticket, { inputs }: ActionJob): string | undefined {
  if (brief.promptDigest === undefined) return undefined;
  if (inputs.prompt !== undefined && digestOf(inputs.prompt) === brief.promptDigest) return inputs.prompt;
  throw new UsageProblem(
    "A ticket holds no text, and this step's `prompt` is not the admit step's.",
    "Give both steps the same `prompt`.",
  );
}
