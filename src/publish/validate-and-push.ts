import { type Config, configSchema } from "../config/config-schema.ts";
import { loadConfig } from "../config/load-settings.ts";
import { parentsOf } from "../git/commit.ts";
import { changedFiles } from "../git/diff.ts";
import { transientGitFailure } from "../git/remote.ts";
import type { AddedCommit } from "../report/thread-reply.ts";
import { Problem, type ProblemDetails, problemOf } from "../task/problem.ts";
import { type Change, emptyResult, type Result } from "../task/result.ts";
import { typeOf } from "../task/task-types.ts";
import type { PublishInput } from "./publish-input.ts";
import { pushCommit } from "./push-commit.ts";
import { type AsPusher, pushTokenWithFallback } from "./push-token.ts";
import { openStaging, type PushIdentity, type StagingRepository } from "./staging-repository.ts";
import { patchAsText, patchOf } from "./unpushed-patch.ts";
import { validateBundle } from "./validate-bundle.ts";
import { readHandoff } from "./validate-handoff.ts";

/** What became of the handoff in Git, before any request to the API. */
export interface PushResult {
  result: Result;
  config: Config;
  asPusher: AsPusher;
  branch?: string;
  /** For the replies in review threads, where the task has any. */
  added?: AddedCommit;
  /** Why the commit is on a side branch with no signature. */
  unsigned?: ProblemDetails;
  /** A change that passed validation and could not be pushed. */
  patch?: Buffer;
}

/**
 * Reads the handoff, validates its change and pushes it, all without the API. A failure becomes part of the result.
 * It waits for `whyNotPush` only at the push, and stops short of that if there is a reason.
 */
export async function validateAndPush(
  input: PublishInput,
  whyNotPush: Promise<Problem | undefined>,
): Promise<PushResult> {
  const { ticket } = input;
  const { id, kind, commits } = ticket;
  const pushed: PushResult = {
    result: emptyResult({ id, kind, start: commits.start, base: commits.base }),
    config: configSchema.parse({}),
    asPusher: pushTokenWithFallback(input, (note) => pushed.result.notes.unshift(note)),
  };

  async function push(given: Change, author: PushIdentity): Promise<void> {
    await using staging = (author === (input.app ?? input) && input.staging) || (await openStaging(input, author));
    await staging.fetch([commits.config, ...parentsOf(commits)]).catch(explainFailedFetch);
    const config = (pushed.config = await configAt(commits.config, staging));
    if (given.commit === commits.start) return void (pushed.branch = ticket.branch);

    const { result } = pushed;
    const change = await validateBundle(staging, { ...result, change: given }, input, config);
    const files = ticket.followUp?.threads.length && (await changedFiles(staging.git, commits.start, change.commit));
    try {
      const reason = await whyNotPush;
      if (reason) throw reason;
      const {
        notes,
        change: pushedChange,
        ...destination
      } = await pushCommit({ ...result, change }, { staging, config, author }, input);
      Object.assign(pushed, destination, { patch: undefined });
      if (files) pushed.added = { commit: pushedChange.commit, paths: files.map(({ path }) => path) };
      // Signing and rebasing leave the change's files as the auditors read them.
      const review = result.review && { ...result.review, commit: pushedChange.commit };
      pushed.result = { ...result, change: pushedChange, review, notes: [...notes, ...result.notes] };
    } catch (error) {
      pushed.patch = await patchOf(staging, commits.start, change.commit).catch(() => undefined);
      throw error;
    }
  }

  try {
    // Only a patch that has passed this stage's validation may be shown.
    pushed.result = { ...readHandoff(input.handoff, ticket), unpushed: undefined };
    const { change } = pushed.result;
    if (typeOf(ticket).writesFiles && change) await pushed.asPusher((author) => push(change, author));
  } catch (error) {
    pushed.result = withFailure(pushed, problemOf(error));
  }
  return pushed;
}

function explainFailedFetch(error: unknown): never {
  const remedy = transientGitFailure(error)
    ? "Run it again when GitHub has recovered. In a three-job workflow, the publish job then delivers this same work."
    : "Check that the token has `contents: write`. If a branch was rewritten meanwhile, start the task again.";
  throw new Problem(`aid could not fetch the commit that the work starts from. ${problemOf(error).what}`, remedy, {
    cause: error,
  });
}

/** Nothing was pushed, so nothing may be said of a commit. An earlier cause stays the cause. */
function withFailure({ result, patch }: PushResult, { what, remedy }: ProblemDetails): Result {
  const notes = [
    ...result.notes,
    ...(result.trouble ? [`${what} ${remedy}`] : []),
    ...(patch ? ["The change was not pushed. Look for its patch in the summary of the run."] : []),
    ...(patch && result.change?.lfsObjects.length ? ["The patch has only pointers for the files in Git LFS."] : []),
  ];
  const trouble = result.trouble ?? { what, remedy };
  return {
    ...result,
    trouble,
    notes,
    change: undefined,
    audits: [],
    review: undefined,
    unpushed: patch && patchAsText(patch),
  };
}

/** The configuration at a commit. It comes through Git, which may work while the API does not. */
async function configAt(commit: string, { git, fetch }: StagingRepository): Promise<Config> {
  await fetch([commit]);
  return loadConfig(async (path) => {
    const answer = await git(["cat-file", "--batch", "--follow-symlinks"], { input: `${commit}:${path}\n` });
    return /^\w+ blob \d+\n\uFEFF?(?<text>.*)$/s.exec(answer)?.groups?.text;
  });
}
