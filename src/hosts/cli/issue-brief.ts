import type { Config } from "../../config/config-schema.ts";
import type { freezeIssue } from "./github-origin.ts";
import type { Terminal } from "./terminal.ts";

/** What a task takes from its issue. A task without one gets nothing, and never loads GitHub's client. */
export async function briefOfIssue(
  issue: number | undefined,
  { allowed_bots }: Config,
  terminal: Terminal,
): Promise<Awaited<ReturnType<typeof freezeIssue>> | { github?: undefined }> {
  return issue === undefined ? {} : (await import("./github-origin.ts")).freezeIssue(issue, allowed_bots, terminal);
}
