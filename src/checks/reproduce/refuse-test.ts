import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import { protectedMatcher } from "../../git/protected-paths.ts";
import type { FindingTest } from "../../task/finding.ts";
import { isManifest, isSource, isTest } from "../diff/classify-paths.ts";
import { importLine, linesOf, withoutComments } from "../diff/parse-test-cases.ts";
import { configuresChecks } from "../diff/test-runner-edits.ts";
import type { TrialOptions } from "./test-trials.ts";

// Runners load these for the sake of other tests, or they are no part of the project.
const notATest =
  /(?:^|\/)(?:conftest\.py|__init__\.py|(?:site|user)customize\.py|build\.rs|\.[^/]+|[^/]+\.config\.\w+)$|(?:^|\/)(?:__mocks__|node_modules|site-packages)\//i;

export const endsProcess =
  /\b(?:process\.(?:exit|reallyExit|abort)|(?:os|sys|pytest|syscall|System)\.(?:_?[eE]xit|abort)|process::(?:exit|abort))\s*\(|\bprocess\.(?:exitCode\s*=|kill\(process\.pid)|\braise SystemExit\b/;
const readsGit =
  /["'`]git["'`]|\bgit +(?:-\S+ +)*(?:diff|log|show|status|rev-\w+|cat-file|ls-\w+|grep|blame|describe|branch)\b|["'`/]\.git["'`/]|\bAID_BASE_SHA\b/;
const readsFiles =
  /\b(?:[rR]eadFile\w*|createReadStream|read_(?:text|bytes|to_string)|readString|readAll\w+|include_(?:str|bytes)|fs::read|[oO]pen|Bun\.file)\b|\b(?:grep|cat|sed|awk|cmp|diff) /;
const readsOwnSource = /\binspect\.getsource|\bgetsource\(|\bFunction\.prototype\.toString\b|\?raw["']/;
const sourceName = /\w\.(?:[cm]?[jt]sx?|py|go|rs|java|kt)["'`]/;

/** As reviewers write it, a path may start with `./` or have spaces around it. */
export function cleanPath(path: string): string {
  return path.trim().replace(/^(?:\.\/)+/, "");
}

export function staysInRepository(path: string): boolean {
  const names = path.split("/");
  return !/[\\\p{Cc}]/u.test(path) && names.every((name) => !/^(?:\.{0,2}|(?:\.git|git~1)[. ]*)$/i.test(name));
}

/** Whether the file has a say in what the checks run, or is one that no agent may change. */
export function steersChecks(path: string, { config, checkScripts }: TrialOptions): boolean {
  return isManifest(path) || configuresChecks(path, checkScripts) || protectedMatcher(config.protected)(path);
}

/** Why this test is not run, whatever the trees hold. `subject` is the file that the finding is about. */
export function whyRefused({ path, content }: FindingTest, options: TrialOptions, subject = ""): string | undefined {
  if (!staysInRepository(path)) return "The test's path is not a plain path in the repository.";
  if (steersChecks(path, options) || notATest.test(path))
    return "The test's path is protected, or configures the checks.";
  if (!isTest(path) || !isSource(path)) return "The test's path is not that of a test.";

  const code = withoutComments(content);
  if (endsProcess.test(code)) return "The test ends its own process.";
  if (readsGit.test(code)) return "The test reads Git's state.";
  return readsSource(code, subject) ? "The test reads the source's text." : undefined;
}

/** Why the test cannot be a new file in each of these trees. */
export async function whyNotNew(
  path: string,
  inTrees: readonly string[],
  { head, trees, workspace }: TrialOptions,
): Promise<string | undefined> {
  const [exists, isBehind] = [
    "The test would replace a file that exists.",
    "The test's folder is a link, a submodule or a file.",
  ];
  for (const tree of inTrees) {
    const entries = await trees.entriesAlong(tree, path);
    if (entries.has(path)) return exists;
    if ([...entries].some(([name, { mode }]) => path.startsWith(`${name}/`) && mode !== "040000")) return isBehind;
  }
  // Set-up leaves files and links that no tree has. Without a sandbox, only a new fork is rid of an earlier run's.
  await using fork = await workspace.fork(head);
  let place = fork.path;
  for (const name of path.split("/")) {
    place = join(place, name);
    const found = lstatSync(place, { throwIfNoEntry: false });
    if (!found) return undefined;
    if (!found.isDirectory() && place !== join(fork.path, path)) return isBehind;
  }
  return exists;
}

/** Whether a test looks at Git's state or at the source's text, and not at what the code does. */
export function inspectsRepository(code: string): boolean {
  return readsGit.test(code) || readsSource(code, "");
}

/** It reads files, and names a source file other than to load it. */
function readsSource(code: string, subject: string): boolean {
  if (readsOwnSource.test(code)) return true;
  const name = posix.basename(subject);
  const lines = linesOf(code)
    .map((line) => line.replaceAll(/\b(?:require|import|mock)\(["'][^"']*["']/g, ""))
    .filter((line) => !importLine.test(line) && !/^(?:\} from|\.|source) /.test(line));
  return (
    lines.some((line) => readsFiles.test(line)) &&
    lines.some((line) => sourceName.test(line) || line.includes(".__file__") || (name !== "" && line.includes(name)))
  );
}
