import { type CommandHint, type HeadEvidence, missingEvidence } from "../../../decisions/required-evidence.ts";
import { code } from "../../../markdown/elements.ts";
import { checkOutcomeOf } from "../../../task/evidence.ts";
import { outcomeOf } from "../../../task/outcome.ts";
import { Problem, type ProblemDetails } from "../../../task/problem.ts";
import { typeOf } from "../../../task/task-types.ts";
import { branchTips, type LocalRepository } from "../local-repository.ts";
import { readTasks, type SavedTask } from "../tasks/saved-task.ts";
import { restoreTip, unmergedFixOf } from "../tasks/task-branch.ts";
import { branchOf, endedResultsOf, lastCommitOf, sideBranchOf, verdictsOn } from "../tasks/task-status.ts";

export type Decision = "accepted" | "merged" | "rejected";

/** A commit that a person may decide on. */
export interface CheckedTip {
  commit: string;
  /** The lack of evidence that `--force` has waived. */
  waived?: ProblemDetails;
}

export async function requireTip(task: SavedTask, decision: Decision, local: LocalRepository): Promise<string> {
  const commit = await restoreTip(task, local);
  if (commit) return commit;
  throw new Problem(
    `Not ${decision}: the task ${task.id} has no change.`,
    `\`aid show ${task.id}\` says how it ended.`,
  );
}

/** Refuses a commit without the evidence that a pull request needs, unless `--force` waives that. */
export async function checkTip(
  task: SavedTask,
  decision: Decision,
  force: boolean | undefined,
  local: LocalRepository,
): Promise<CheckedTip> {
  const commit = await requireTip(task, decision, local);
  const tips = await branchTips(local);
  const branch = branchOf(task, tips);
  const evidence = evidenceOn(commit, local);
  const missing =
    (await missingFix(task, commit, local)) ?? (await missingEvidence(evidence, hintFor(task.id, branch ?? commit)));
  if (!missing || force) return { commit, waived: missing };
  const hasMoved = commit !== lastCommitOf(task) && evidence.isVerified === undefined && !sideBranchOf(task, tips);
  const moved = hasMoved ? ` ${code(branch ?? "")} has moved since aid's checks ran.` : "";
  throw new Problem(`Not ${decision}: ${missing.what}${moved}`, `${missing.remedy} \`--force\` takes it as it is.`);
}

export async function missingFix(
  task: SavedTask,
  tip: string,
  local: LocalRepository,
): Promise<ProblemDetails | undefined> {
  const { branch = "", sideBranch = "" } = task.file;
  if (!(await unmergedFixOf(task, tip, local))) return undefined;
  return {
    what: `its last fix is on ${code(sideBranch)}, and not on ${code(branch)}.`,
    remedy: "Merge the fix's branch into the task's branch, or delete the fix's branch.",
  };
}

export function hintFor(id: string, branch: string): CommandHint {
  return (command) => `run ${code(`aid ${command} ${command === "verify" ? branch : id}`)}`;
}

/** From every saved task, since `aid verify` and an audit of a branch are tasks of their own. The latest run counts. */
function evidenceOn(commit: string, local: LocalRepository): HeadEvidence {
  const runs = readTasks(local)
    .flatMap(({ runs }) => runs)
    .toSorted((one, other) => one.startedAt.localeCompare(other.startedAt));
  const results = endedResultsOf({ runs });
  const checking = results.filter((result) => typeOf(result).runsChecks && result.change?.commit === commit);
  const outcomes = checking.map((result) => {
    // A run that was cut short has verified nothing, but what its checks found wrong stands.
    const checked = result.change?.checked && checkOutcomeOf(result.change.checked.evidence);
    return checked === "broken" ? checked : outcomeOf(result);
  });
  const judged = outcomes.findLast((outcome) => ["verified", "unverified", "broken"].includes(outcome));
  const hasRunChecks = checking.some(({ change }) => change?.checked?.evidence.checks.length);
  return {
    commit,
    blockedBy: [...verdictsOn(commit, results)].find(([, verdict]) => verdict === "BLOCK")?.[0],
    isVerified: judged || hasRunChecks ? judged === "verified" : undefined,
    skipsChecks: false,
    wasDelivered: async () => outcomes.includes("delivered"),
  };
}
