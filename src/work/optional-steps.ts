import { openVerifier, type Verifier } from "../checks/verifier.ts";
import { clip } from "../markdown/elements.ts";
import { problemOf } from "../task/problem.ts";
import type { WorkContext } from "./work-context.ts";

/** Runs a step that the task can do without. If it fails, a note says what is `lost`, and why. */
export async function orNote<Value>(
  lost: string,
  step: () => Promise<Value>,
  { signal, handoff, redactor }: WorkContext,
): Promise<Value | undefined> {
  try {
    return await step();
  } catch (error) {
    signal.throwIfAborted();
    const { what, remedy } = problemOf(error);
    handoff.note(`${lost} ${clip(redactor.redact(what).replace(/\s+/g, " ").trim(), 400)} ${remedy}`);
    return undefined;
  }
}

/** Set-up for a review. It gets half of the time, so that one which hangs leaves the reviewers theirs. */
export function trySetUp(context: WorkContext): Promise<Verifier | undefined> {
  async function setUp(): Promise<Verifier> {
    const options = { ...context };
    const verifier = await openVerifier(options);
    options.deadline = (Date.now() + context.deadline) / 2;
    await verifier.setUp();
    options.deadline = context.deadline;
    return verifier;
  }
  return orNote("No checks or findings' tests were run.", setUp, context);
}
