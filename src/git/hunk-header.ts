/** Lines of a file's new version. One that only deletes has none, and its `last` is below its `first`. */
export interface Hunk {
  first: number;
  last: number;
}

/** Undefined for any line of a patch but a hunk's header. */
export function hunkOf(line: string): Hunk | undefined {
  const { first, count = 1 } = /^@@ \S+ \+(?<first>\d+)(?:,(?<count>\d+))? /.exec(line)?.groups ?? {};
  return first === undefined ? undefined : { first: Number(first), last: Number(first) + Number(count) - 1 };
}
