import { codeList, counted } from "../markdown/format-values.ts";
import { inline } from "../markdown/sanitize.ts";
import type { LeftOut, Oversized } from "../task/changed-files.ts";
import { handoffLimits } from "../task/handoff-format.ts";

const mostShown = 5;

export const sizeLimit = `aid's limit of ${counted(handoffLimits.changedFiles, "file")} or ${handoffLimits.bundleBytes / 2 ** 20} MB`;
export const sizeRemedy =
  "Add generated files and dependencies to `.gitignore`, keep large files in Git LFS, or split the task.";

/** One item for each reason why something of the agent's is not in the change. */
export function leftOutNotes(leftOut: LeftOut): string[] {
  const { oversized = [], submodules = [] } = leftOut;
  const unexplained = submodules.slice(mostShown).map(({ path }) => path);
  return [
    about(
      leftOut.protectedPaths,
      (names) => `Edits to protected paths were undone: ${names}.${leftOut.protectedPatch && " Their patch is below."}`,
    ),
    about(
      leftOut.filtered,
      (names) =>
        `Left out, because aid cannot apply the Git filter (such as git-crypt) that covers these files or text copied into them, and they would be pushed without it: ${names}. Make those edits where the filter is set up. For \`filter=lfs\`, install Git LFS before aid runs. A copy of such a filter's key is never published.`,
    ),
    oversized.length > 0 &&
      `Left out, because they take the change past ${sizeLimit}: ${describeOversized(oversized)}. ${sizeRemedy}`,
    ...submodules
      .slice(0, mostShown)
      .map(({ path, reason }) => `The change to the submodule ${codeList([path])} was left out: ${inline(reason)}.`),
    about(unexplained, (names) => `The changes to the submodules ${names} were left out too.`),
    about(
      leftOut.inSubmodules,
      (names) => `Left out, because they are inside a submodule: ${names}. Make those edits in its own repository.`,
    ),
    about(
      leftOut.repositories,
      (names) => `Left out, because they are Git repositories that \`.gitmodules\` does not list: ${names}.`,
    ),
    about(
      leftOut.untracked,
      (names) =>
        `Left out, because set-up or an earlier step made them or their folder: ${names}. Commit or ignore those paths.`,
    ),
    about(leftOut.unrecordable, (names) => `Left out, because Git refuses their names or cannot read them: ${names}.`),
    about(
      leftOut.stillTracked,
      (names) =>
        `Still tracked, because the agent took most of the repository out of Git's index at once: ${names}. If that was meant, run \`git rm --cached\` on them.`,
    ),
    about(leftOut.generated, (names) => `Not committed, because they look like caches or build output: ${names}.`),
  ].filter((item) => item !== false);
}

/** Such as "`core` (1024 MB), `venv/` (60,000 files)". */
export function describeOversized(oversized: readonly Oversized[]): string {
  const shown = oversized.slice(0, mostShown).map(({ path, files, bytes }) => {
    const sizes = [files > 1 && counted(files, "file"), bytes >= 2 ** 20 && `${Math.ceil(bytes / 2 ** 20)} MB`];
    const size = sizes.filter(Boolean).join(", ");
    return codeList([path]) + (size && ` (${size})`);
  });
  return shown.join(", ") + (oversized.length > mostShown ? ` and ${oversized.length - mostShown} more` : "");
}

function about(paths: readonly string[] | undefined, say: (names: string) => string): string | false {
  return paths !== undefined && paths.length > 0 && say(codeList(paths));
}
