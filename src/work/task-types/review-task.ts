import type { Verifier } from "../../checks/verifier.ts";
import type { PastFinding, PastFindings } from "../../github/past-findings.ts";
import { shortSha } from "../../markdown/format-values.ts";
import { type Finding, mostNamedFiles, type Review } from "../../task/finding.ts";
import { Problem } from "../../task/problem.ts";
import { typeOf } from "../../task/task-types.ts";
import { diffBaseOf } from "../../task/task.ts";
import { redactUnlockedFiles } from "../chain/redact-unlocked-files.ts";
import type { AgentsContext } from "../chain/run-attempt.ts";
import { callReviewers } from "../review/call-reviewers.ts";
import { diffToReview, type ReviewedDiff } from "../review/diff-to-review.ts";
import { fetchReviewedCommit, readEarlierReviews } from "../review/earlier-reviews.ts";
import { isRepeat, mergeFindings } from "../review/match-findings.ts";
import { orNote } from "../optional-steps.ts";
import { linesOfFiles } from "../review/place-findings.ts";
import { reviewPrompt } from "../review/review-prompt.ts";
import { limitReached } from "../time-and-cost-limits.ts";
import { baseTreeOf, type WithVerifier } from "../work-context.ts";

/** It has no verifier when set-up failed or may not run. */
type ReviewContext = AgentsContext & Partial<WithVerifier>;

/** `/aid review` and `/aid audit`, on the pull request's head. */
export async function reviewHead(context: ReviewContext): Promise<void> {
  await redactUnlockedFiles(context);
  await reviewCommit(context.task.commits.start, context);
}

/** Has one fixed commit reviewed, and then runs what the reviewers claim. Only `/aid review` asks for no verdict. */
export async function reviewCommit(commit: string, context: ReviewContext): Promise<void> {
  const { task, workspace, handoff, verifier, redactor } = context;
  const asksVerdict = typeOf(task).publishes !== "findings";
  const limit = limitReached(context);
  if (limit && !asksVerdict) throw new Problem(limit.what, limit.remedy);
  if (limit) return handoff.note(`No audit was made. ${limit.what} ${limit.remedy}`);

  const past = await readEarlierReviews(context);
  const earlier = past.findings;
  // A verdict is on the whole change, and so are a request's own words and its own choice of reviewers.
  const readsAll = asksVerdict || context.brief.isRequestWorded || context.input.overrides.agents !== undefined;
  const { since, diff } = await whatToRead(commit, readsAll ? {} : past, context);
  const review: Review = {
    commit,
    since,
    findings: [],
    generated: diff.generated.slice(0, mostNamedFiles),
    unread: diff.unread.slice(0, mostNamedFiles),
    fileCounts: { generated: diff.generated.length, unread: diff.unread.length },
    fixedThreads: [],
  };
  const tree = await workspace.git(["rev-parse", `${commit}^{tree}`]);
  const found: Finding[] = [];

  async function keep(findings: readonly Finding[]): Promise<void> {
    const paths = [...findings, ...earlier.map(({ finding }) => finding)].map(({ path }) => path);
    const files = await linesOfFiles(workspace.git, commit, paths);
    const fresh = findings.filter((each) => !earlier.some(({ finding }) => isRepeat(each, finding, files)));
    found.push(...fresh);
    review.repeated = (review.repeated ?? 0) + findings.length - fresh.length || undefined;
    review.findings = mergeFindings(found);
    handoff.result.review = review;
  }

  if (since && hasNothingNew(diff, past.unread)) {
    handoff.result.review = review;
    if (since === commit) return;
  } else {
    await workspace.reset(tree);
    // The reviewers must not wait for the base's checks.
    if (context.config.baseline !== "first") await verifier?.startBaseline(await baseTreeOf(context));
    const prompt = reviewPrompt({
      brief: context.brief,
      diff: { ...diff, patch: redactor.redact(diff.patch) },
      since,
      earlier,
      asksVerdict,
      runsTests: Boolean(verifier?.checks.length),
    });
    await callReviewers({ commit, prompt: redactor.redactKnown(prompt), asksVerdict, keep }, context);
  }
  if (verifier && handoff.result.review) await runClaims({ review, tree, found, earlier, verifier }, context);
}

async function whatToRead(
  commit: string,
  { lastCommit, unread: leftOut }: Pick<PastFindings, "lastCommit" | "unread">,
  context: ReviewContext,
): Promise<{ since?: string; diff: ReviewedDiff }> {
  const { task, workspace, handoff } = context;
  const base = diffBaseOf(task.commits);
  if (lastCommit && (await fetchReviewedCommit(lastCommit, context))) {
    return { since: lastCommit, diff: await diffToReview({ base, commit, since: lastCommit, leftOut }, workspace) };
  }
  if (lastCommit) {
    handoff.note(`The last review's commit, ${shortSha(lastCommit)}, cannot be fetched, so the whole change was read.`);
  }
  return { diff: await diffToReview({ base, commit }, workspace) };
}

/** A file that never fits must not have the reviewers called each time. */
function hasNothingNew({ patch, unread }: ReviewedDiff, leftOut: readonly string[] = []): boolean {
  return patch === "" && unread.every((path) => leftOut.includes(path));
}

interface Claims {
  review: Review;
  tree: string;
  /** Before they are merged, since any reviewer's test may be the one that shows a fault. */
  found: readonly Finding[];
  earlier: readonly PastFinding[];
  verifier: Verifier;
}

/** Each step adds to a review that is saved already, and its failure costs only what it would have added. */
async function runClaims({ review, tree, found, earlier, verifier }: Claims, context: ReviewContext): Promise<void> {
  const { handoff } = context;
  const baseTree = await baseTreeOf(context);
  if (!typeOf(context.task).writesFiles) {
    review.evidence = await orNote("aid could not run the checks.", () => verifier.verify(tree, baseTree), context);
    await handoff.save();
  }
  const tried = await orNote(
    "The findings' tests were not run.",
    () => verifier.reproduce(found, tree, baseTree),
    context,
  );
  review.findings = mergeFindings(tried ?? found);
  await handoff.save();

  const open = earlier.flatMap(({ thread, isResolved, finding: { test } }) =>
    thread && test && !isResolved ? { thread, test } : [],
  );
  const fixed = await orNote("Earlier findings' tests were not run.", () => verifier.nowPassing(open, tree), context);
  review.fixedThreads = fixed?.map(({ thread }) => thread) ?? [];
  await handoff.saveChecksLog(verifier.log());
}
