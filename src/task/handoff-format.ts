/** The files in a handoff folder. */
export const handoffFiles = {
  result: "result.json",
  report: "report.md",
  checksLog: "checks.log",
  transcripts: "transcripts",
  lfs: "lfs",
  /** The change of each entrant in a race. */
  candidates: "candidates",
} as const;

/** Named by its commit, so that the result never points at a bundle that a later save has replaced. */
export function bundleFile(commit: string): string {
  return `${commit}.bundle`;
}

export function patchFile(entrant: string): string {
  return `${entrant}.patch`;
}

export const bundleRef = "refs/heads/change";

export const handoffLimits = {
  resultBytes: 8 * 2 ** 20,
  bundleBytes: 100 * 2 ** 20,
  /** Deleted files do not count. */
  changedFiles: 20_000,
  /** GitHub's limits for one file, in Git and on every plan of Git LFS. */
  fileBytes: 100 * 2 ** 20,
  lfsFileBytes: 2 * 2 ** 30,
} as const;
