import { authorization, retryingGit } from "../../git/remote.ts";
import { GitProblem } from "../../git/run-git.ts";
import { type PastFindings, readPastFindings } from "../../github/past-findings.ts";
import { typeOf } from "../../task/task-types.ts";
import type { WorkContext } from "../work-context.ts";
import { orNote } from "../optional-steps.ts";

const none: PastFindings = { findings: [], reviews: [] };

/** Without these, a review would repeat itself, so it fails. An audit goes on, for the sake of its verdict. */
export async function readEarlierReviews(context: WorkContext): Promise<PastFindings> {
  const { task, input } = context;
  if (!input.github || task.pullRequest === undefined) return none;
  const reading = readPastFindings(input.github.repository, task.pullRequest, task.thread?.account);
  if (typeOf(task).publishes === "findings") return reading;
  return (
    (await orNote("aid could not read its earlier findings, and may repeat some.", () => reading, context)) ?? none
  );
}

/** Whether Git has the commit now. A shallow checkout lacks it, and so does any after a force-push. */
export async function fetchReviewedCommit(commit: string, { workspace, input }: WorkContext): Promise<boolean> {
  const { git } = workspace;
  if ((await git(["cat-file", "--batch-check=%(objecttype)"], { input: `${commit}\n` })) === "commit") return true;
  if (input.source.kind !== "runner") return false;
  const { remote } = input.source;
  const [[key, header] = ["", ""]] = Object.entries(authorization(remote));
  const fetch = ["fetch", "--quiet", "--no-tags", "--depth=1", "--", remote.url, commit];
  try {
    await retryingGit(git)([`--config-env=${key}=AID_GIT_HEADER`, ...fetch], { env: { AID_GIT_HEADER: header } });
    return true;
  } catch (error) {
    if (error instanceof GitProblem) return false;
    throw error;
  }
}
