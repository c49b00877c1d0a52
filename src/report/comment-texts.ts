import { blocks, bullets, code } from "../markdown/elements.ts";
import { inline } from "../markdown/sanitize.ts";
import { objectionIn } from "../task/outcome.ts";
import type { ProblemDetails } from "../task/problem.ts";
import { recordMarker, replyMarker, type TaskRecord } from "../task/record.ts";
import type { Result } from "../task/result.ts";
import { attemptsLine } from "./attempts-section.ts";
import { attentionSection } from "./attention-section.ts";
import { headline } from "./headline.ts";

const mostSteps = 12;

export const awaitsApproval =
  "aid pushed this with the job's own token, so your CI waits until someone with write access approves its run. To have CI start by itself, give aid a `push-token`.";

export function renderReply(trigger: string, markdown: string): string {
  return `${replyMarker(trigger)}\n${markdown}`;
}

export function renderProblem({ what, remedy }: ProblemDetails): string {
  return `${inline(what, 2000)} ${inline(remedy)}`;
}

export function renderBusy(trigger: string, otherComment: string): string {
  return renderReply(
    trigger,
    `aid is busy with [another run](${otherComment}) here. Ask again when that has finished.`,
  );
}

export function renderWorking(record: TaskRecord, runUrl: string, steps: readonly string[] = []): string {
  const progress = bullets(steps.slice(-mostSteps).map((step) => inline(step, 200)));
  return renderStatus(record, blocks(`**aid is working on this.** [Follow the run](${runUrl})`, progress));
}

export function renderAbandoned(record: TaskRecord, runUrl: string): string {
  const text = `**Stopped:** [this run](${runUrl}) ended without a result. Ask again to go on.`;
  return renderStatus({ ...record, outcome: "stopped" }, text);
}

export function renderNotStarted(record: TaskRecord, problem: ProblemDetails, runUrl: string): string {
  const text = blocks(
    "## Failed: aid could not start",
    renderProblem(problem),
    `Then ask again. [See the run](${runUrl})`,
  );
  return renderStatus({ ...record, outcome: "failed" }, text);
}

export function renderProposed(
  result: Result,
  pullRequest: number,
  { isByJobsToken, isOnPull }: { isByJobsToken: boolean; isOnPull: boolean },
): string {
  const where = isOnPull
    ? "The change is pushed, and the description above has its report."
    : `The change and its report are in #${pullRequest}.`;
  return blocks(
    `**${headline(result)}.** ${where}`,
    attemptsLine(result),
    attentionSection(result),
    objectionIn(result) &&
      `**Next:** read the audit there, and comment \`/aid fix\` on #${pullRequest} to have an agent deal with its findings.`,
    isByJobsToken && `<sub>${awaitsApproval}</sub>`,
  );
}

export function renderNoPull(problem: ProblemDetails, branch: string, compareUrl: string, report: string): string {
  const safe = `The work is safe on ${code(branch)} ([open a pull request yourself](${compareUrl})).`;
  return blocks(`**No pull request was opened.** ${safe}`, renderProblem(problem), report);
}

/** For the job's summary, when the status comment could not say it. */
export function renderUnfinishedPublish(
  problem: ProblemDetails,
  pushed?: { branch: string; compareUrl: string },
): string {
  return blocks(
    "**aid could not finish publishing, so the task may still show as working.**",
    pushed &&
      `The work is safe on ${code(pushed.branch)} ([compare it, or open a pull request](${pushed.compareUrl})).`,
    renderProblem(problem),
    '"Re-run failed jobs" on this page then does what is left: the pull request, the status comment and the labels.',
  );
}

export function renderStatus(record: TaskRecord, markdown: string): string {
  return `${recordMarker(record)}\n${record.readAs ? blocks(markdown.trimEnd(), howItWasRead(record.readAs)) : markdown}`;
}

function howItWasRead(command: string): string {
  const other =
    command === "ask"
      ? "For a change, start with `/aid run` on an issue or `/aid fix` on a pull request."
      : "For an answer alone, start with `/aid ask`.";
  return `<sub>aid read your words as ${code(`/aid ${command}`)}. ${other}</sub>`;
}
