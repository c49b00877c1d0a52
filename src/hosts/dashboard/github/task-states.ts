import { runUrl } from "../../../github/api-client.ts";
import { shortSha } from "../../../markdown/format-values.ts";
import { isCheckOutcome } from "../../../task/outcome.ts";
import { groupedBy } from "../../../task/collections.ts";
import { recordedTypeOf } from "../../../task/task-types.ts";
import type { TaskView } from "../api-types.ts";
import type { TaskEntry } from "../task-source.ts";
import type { HeadFacts, RepositoryFacts, RunFacts, ThreadFacts } from "./repository-facts.ts";

interface Place {
  fullName: string;
  url: string;
  /** Only the App can start a task. */
  mayRetry: boolean;
}

/** A run among the others of its issue and its pull request. */
interface Situation {
  run: RunFacts;
  thread: ThreadFacts;
  pull: ThreadFacts | undefined;
  /** The issue that its pull request was made for, or else its own thread. */
  subject: ThreadFacts;
  /** No later task has gone on from it. */
  isLatest: boolean;
  /** Its outcome is the last word on its pull request, and no task is at work on that. */
  speaksForPull: boolean;
}

const noPullWarning = "This change has no pull request. Its report says why.";
const outcomesOfStatus: Record<string, string> = { success: "verified", failure: "broken", error: "unverified" };

/** Every task's state, as a pure function of what GitHub holds. A task whose issue or head has not been read yet is left out. */
export function taskEntriesOf(
  { runs, threads }: Pick<RepositoryFacts, "runs" | "threads">,
  place: Place,
  now: number,
): TaskEntry[] {
  const all = Object.values(runs)
    .map((run) => (isOverdue(run, now) ? { ...run, record: { ...run.record, outcome: "stopped" } } : run))
    .sort((one, other) => one.id - other.id);
  const byThread = groupedBy(all, ({ thread }) => String(thread));
  const byPull = groupedBy(all, ({ record }) => String(record.pullRequest));
  function about(number: number | undefined): RunFacts[] {
    return number === undefined ? [] : [...(byThread.get(String(number)) ?? []), ...(byPull.get(String(number)) ?? [])];
  }

  return all.flatMap((run): TaskEntry[] => {
    const { pullRequest, attempts = [], audits = [] } = run.record;
    const [thread, pull] = [threads[run.thread], pullRequest === undefined ? undefined : threads[pullRequest]];
    if (!thread || (pullRequest !== undefined && (!pull || (pull.state === "open" && pull.isPull && !pull.head))))
      return [];

    const onPull = pullRequest === undefined ? [] : (byPull.get(String(pullRequest)) ?? []).filter(runsChecks);
    const later = [...about(run.thread), ...about(pullRequest)].filter(
      (other) => other.id > run.id && continues(other, run),
    );
    // A fix that died has left the pull request as it was.
    const speaker = onPull.findLast(({ record }) => isCheckOutcome(record.outcome)) ?? onPull.at(-1);
    const situation = {
      run,
      thread,
      pull,
      subject: threads[onPull[0]?.thread ?? run.thread] ?? thread,
      isLatest: later.length === 0,
      speaksForPull: run === speaker && (pull?.state !== "open" || later.every(({ record }) => record.outcome)),
    };
    const author = onPull.findLast((each) => writesFiles(each) && each.record.agent && each.record.headSha)?.record
      .agent;
    const change =
      pull && writesFiles(run)
        ? { key: `${place.fullName}#${pullRequest}`, isMerged: pull.state === "merged", author }
        : undefined;
    return [{ view: viewOf(situation, place), attempts, audits, change }];
  });
}

/** Without the App, nobody settles the claim of a run that has died, until the next task on its issue. */
export function isOverdue({ record }: RunFacts, now: number): boolean {
  return !record.outcome && Date.parse(record.deadline) < now;
}

function viewOf(situation: Situation, { fullName, url, mayRetry }: Place): TaskView {
  const { run, thread, pull, subject, isLatest, speaksForPull } = situation;
  const { kind, trigger, outcome, agent, costUsd, seconds, pullRequest } = run.record;
  const now = speaksForPull && pull?.head ? standingOf(run, pull.head) : undefined;
  const state = stateOf(situation);
  const isOpen = [thread, subject, pull ?? thread].every((each) => each.state === "open");
  return {
    id: `${fullName}/${run.id}`,
    repository: fullName,
    number: run.thread,
    title: thread.title,
    kind,
    state,
    outcome: now?.outcome ?? outcome ?? null,
    recordedOutcome: outcome ?? null,
    warning: now?.warning ?? (state === "waiting" && lacksPull(run) ? noPullWarning : null),
    agent: agent ?? null,
    costUsd: costUsd ?? null,
    seconds: seconds ?? null,
    startedAt: run.createdAt,
    url: run.url,
    runUrl: runUrl({ url }, run.record.run),
    pullRequest: pullRequest ?? null,
    pullRequestUrl: pullRequest ? `${url}/pull/${pullRequest}` : null,
    // A workflow's `prompt` is nowhere on GitHub, so only that workflow can ask for its task again.
    canRetry:
      mayRetry &&
      isLatest &&
      isOpen &&
      !pull?.head?.isAccepted &&
      ["failed", "stopped", "broken", "unverified"].includes(outcome ?? "") &&
      !trigger.startsWith("run:"),
    isStopping: false,
  };
}

function stateOf({ run, thread, pull, subject, isLatest, speaksForPull }: Situation): TaskView["state"] {
  const { record } = run;
  if (!record.outcome) return "running";
  if (pull && speaksForPull) {
    if (pull.state !== "open") return pull.state;
    if (subject.state !== "open") return "closed";
    return pull.head?.isAccepted ? "accepted" : "waiting";
  }
  if (!isLatest || !(record.outcome === "needs-input" || lacksPull(run))) return "ended";
  return thread.state === "open" && subject.state === "open" ? "waiting" : "closed";
}

/** A finished change for which GitHub would open no pull request. A person must open one. */
function lacksPull(run: RunFacts): boolean {
  return writesFiles(run) && run.record.pullRequest === undefined && isCheckOutcome(run.record.outcome);
}

/** What holds for the head, where that is not what the run recorded. */
function standingOf({ record }: RunFacts, head: HeadFacts): { outcome: string; warning: string } | undefined {
  const commit = shortSha(head.sha);
  if (head.isBlocked) return { outcome: "blocked", warning: `An audit says BLOCK on ${commit}.` };
  const checked = outcomesOfStatus[head.verification ?? ""];
  if (checked && checked !== record.outcome)
    return { outcome: checked, warning: `The latest check of ${commit} says ${checked}.` };
  const hasMoved = !checked && record.headSha !== undefined && record.headSha !== head.sha;
  return hasMoved
    ? { outcome: "unverified", warning: `Commit ${commit} was pushed after this task, and aid has not checked it.` }
    : undefined;
}

/** A question or an audit leaves the decision on a change open. */
function continues(later: RunFacts, { record }: RunFacts): boolean {
  return later.record.kind === record.kind || runsChecks(later);
}

function runsChecks({ record }: RunFacts): boolean {
  return recordedTypeOf(record)?.runsChecks ?? false;
}

function writesFiles({ record }: RunFacts): boolean {
  return recordedTypeOf(record)?.writesFiles ?? false;
}
