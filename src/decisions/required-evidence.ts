import { code } from "../markdown/elements.ts";
import { counted, shortSha } from "../markdown/format-values.ts";
import type { ProblemDetails } from "../task/problem.ts";

/** What is known of one commit, on GitHub or in a terminal. What costs a request is read only when it is needed. */
export interface HeadEvidence {
  commit: string;
  /** An auditor who says BLOCK. */
  blockedBy: string | undefined;
  /** Undefined when aid has not run the checks on this commit. */
  isVerified: boolean | undefined;
  /** `verify = false` */
  skipsChecks: boolean;
  /** Whether aid delivered this commit with its checks turned off. */
  wasDelivered: () => Promise<boolean>;
  /** What the repository's own CI says. Missing where aid cannot see a CI. */
  otherChecks?: () => Promise<{ name: string; state: string }[]>;
}

/** Says how to give one of aid's commands, as in "comment `/aid fix`". */
export type CommandHint = (command: "fix" | "verify" | "accept") => string;

/** Why a commit may not be accepted or merged without `--force`, if there is a reason. */
export async function missingEvidence(head: HeadEvidence, hint: CommandHint): Promise<ProblemDetails | undefined> {
  const { blockedBy, isVerified, skipsChecks, wasDelivered } = head;
  const commit = code(shortSha(head.commit));
  if (blockedBy)
    return {
      what: `${code(blockedBy)} says BLOCK on ${commit}.`,
      remedy: `To have an agent deal with that audit's findings, ${hint("fix")}.`,
    };
  if (isVerified) return undefined;
  if (isVerified === false)
    return { what: `aid has not verified ${commit}.`, remedy: `Mend what the report names, then ${hint("verify")}.` };

  // Each kind of evidence costs a request, so the likelier one is sought first.
  if (skipsChecks && (await wasDelivered())) return undefined;
  const missing = await missingCiEvidence(head, hint);
  return missing && !skipsChecks && (await wasDelivered()) ? undefined : missing;
}

async function missingCiEvidence(head: HeadEvidence, hint: CommandHint): Promise<ProblemDetails | undefined> {
  const commit = code(shortSha(head.commit));
  const checks = await head.otherChecks?.();
  const failing = checks?.find(({ state }) => state !== "success");
  if (failing) {
    const what = `${code(failing.name)} is not green on ${commit} (${failing.state}).`;
    return { what, remedy: "Wait for it, or mend it." };
  }
  if (checks?.length) return undefined;
  const orCi = checks ? ", or let the repository's CI run" : "";
  return { what: `no check has run on ${commit}.`, remedy: `To check it, ${hint("verify")}${orCi}.` };
}

/** For a merge whose result is not the tree that was checked. */
export function baseMovedNote(base: string, commit: string, behindBy: number): string | undefined {
  if (behindBy === 0) return undefined;
  return `The base has moved: ${code(base)} had ${counted(behindBy, "commit")} that ${code(shortSha(commit))} lacks, so the checks on that head did not run on the merged result.`;
}
