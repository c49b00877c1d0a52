import { eachLine } from "../git/each-line.ts";
import { type Hunk, hunkOf } from "../git/hunk-header.ts";
import type { Git } from "../git/run-git.ts";
import type { PublishInput } from "./publish-input.ts";
import { openStaging } from "./staging-repository.ts";

/**
 * The hunks of these files between two commits, whose lines GitHub takes comments on. They come through Git, since the
 * API lists only the head's files, and takes a request for each hundred of them. Of the files' contents, it fetches only
 * what the comparison needs.
 */
export async function readHunks(
  { base, commit }: { base: string; commit: string },
  paths: ReadonlySet<string>,
  input: PublishInput,
): Promise<Map<string, Hunk[]>> {
  const hunks = new Map<string, Hunk[]>();
  if (paths.size === 0) return hunks;
  await using staging = await openStaging(input, input);
  const { remote } = staging;
  await remote(["fetch", "--quiet", "--depth=1", "--no-tags", "--filter=blob:none", "origin", base, commit]);
  // GitHub shows only the edits of a renamed file, and finding renames takes the whole diff.
  const listing = await remote(["diff-tree", "-r", "-z", "--find-renames", "--diff-filter=MRA", base, commit]);
  const edits = /:\d+ \d+ \w+ \w+ (?:R\d+\0(?<from>[^\0]+)|[AM])\0(?<path>[^\0]+)\0/g;
  for (const { groups: { from, path = "" } = {} } of listing.matchAll(edits)) {
    if (paths.has(path)) hunks.set(path, await hunksOf(remote, [base, commit, "--", from ?? path, path]));
  }
  return hunks;
}

async function hunksOf(git: Git, range: readonly string[]): Promise<Hunk[]> {
  let hunks: Hunk[] = [];
  async function read(output: AsyncIterable<Buffer>): Promise<void> {
    // A retry starts the output again.
    hunks = [];
    await eachLine(output, (line) => {
      const hunk = hunkOf(line);
      if (hunk) hunks.push(hunk);
    });
  }
  await git(["diff-tree", "-r", "--patch", "--find-renames", ...range], { read, env: { GIT_LITERAL_PATHSPECS: "1" } });
  return hunks;
}
