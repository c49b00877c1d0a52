import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/task/handoff-format.ts
var handoffFiles = {
  result: "result.json",
  report: "report.md",
  checksLog: "checks.log",
  transcripts: "transcripts",
  lfs: "lfs",
  /** The change of each entrant in a race. */
  candidates: "candidates"
};
function bundleFile(commit) {
  return `${commit}.bundle`;
}
function patchFile(entrant) {
  return `${entrant}.patch`;
}
var bundleRef = "refs/heads/change";
var handoffLimits = {
  resultBytes: 8 * 2 ** 20,
  bundleBytes: 100 * 2 ** 20,
  /** Deleted files do not count. */
  changedFiles: 2e4,
  /** GitHub's limits for one file, in Git and on every plan of Git LFS. */
  fileBytes: 100 * 2 ** 20,
  lfsFileBytes: 2 * 2 ** 30
};

export {
  handoffFiles,
  bundleFile,
  patchFile,
  bundleRef,
  handoffLimits
};
