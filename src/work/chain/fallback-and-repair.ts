import type { AgentCall } from "../../agents/runner/agent-call.ts";
import type { MergedTree } from "../../git/merge-conflicts.ts";
import { blocks, fenced } from "../../markdown/elements.ts";
import { describeOversized, sizeLimit, sizeRemedy } from "../../report/left-out-section.ts";
import type { AttemptEnding } from "../../task/attempt.ts";
import { Problem } from "../../task/problem.ts";
import { limitReached } from "../time-and-cost-limits.ts";
import type { WithVerifier, WorkContext } from "../work-context.ts";
import { AttemptEvaluator } from "./evaluate-attempt.ts";
import { conflictsNote } from "./merge-base-branch.ts";
import { type AgentsContext, noteOfChain, runAttempt } from "./run-attempt.ts";

/** How a task's type words its requests. */
export interface ChainPrompts {
  /** The whole prompt, with aid's notes on the files that the agent starts from. */
  task: (notes: readonly (string | undefined)[]) => string;
  repair: (reason: string) => string;
}

/** Why the previous agent's turn ended, and the end of what it printed. */
interface Handover {
  why: string;
  output: string;
}

const longestHandover = 4000;

/** Gives each agent in turn a try and its repairs, until one's work is final. */
export async function runChain(
  prompts: ChainPrompts,
  context: AgentsContext & WithVerifier,
  merge: MergedTree | undefined,
): Promise<void> {
  const evaluator = new AttemptEvaluator(context, merge);
  let handover: Handover | undefined;
  let isOver = false;
  for (const { agent } of context.chain) {
    if (isOver || limitReached(context)) break;
    const notes = [merge && conflictsNote(merge), handover && handoverNote(handover)];
    const turn = await takeTurn(agent, notes, prompts, evaluator, context);
    isOver = turn.isFinal;
    handover = turn.handover ?? handover;
  }
  explainAnEarlyEnd(context, evaluator, isOver);
}

async function takeTurn(
  agent: string,
  notes: readonly (string | undefined)[],
  prompts: ChainPrompts,
  evaluator: AttemptEvaluator,
  context: AgentsContext & WithVerifier,
): Promise<{ isFinal: boolean; handover?: Handover }> {
  const repairs = context.config.profile.rigor === "draft" ? 0 : context.config.repairs;
  let conversation: string | undefined;
  let isDone = false;
  for (let round = 0; ; round++) {
    const repair = evaluator.repairReason && prompts.repair(evaluator.repairReason);
    const prompt = prompts.task([...notes, repair]);
    const resume = conversation && repair ? { conversation, prompt: repair } : undefined;
    await context.verifier.restore(evaluator.tree, context.workspace);
    const { call, end } = await evaluator.withCheckpoints(() =>
      runAttempt(context, { agent, prompt, resume, readOnly: false }, round),
    );
    const { ending, repairReason, isFinal } = await evaluator.evaluate(call);
    await end(ending);
    context.signal.throwIfAborted();
    conversation = call.conversation;
    // An unverified change is kept even if the call that should improve it fails.
    isDone = call.ending === "finished" ? isFinal : isDone;
    if (!repairReason || round >= repairs || limitReached(context)) {
      return { isFinal: isDone, handover: handoverOf(call, ending) };
    }
  }
}

function handoverOf(call: AgentCall, ending: AttemptEnding): Handover | undefined {
  const { facts, transcript } = call;
  if (ending === "unavailable") return undefined;
  const why: Partial<Record<AttemptEnding, string>> = {
    idle: "Its last try changed nothing.",
    broken: "Its change still fails the checks.",
    leaked: "Its change holds a secret.",
    conflicted: "It left conflict markers.",
    "timed-out": "It ran out of time.",
    failed: call.ending === "finished" ? "Its change is too large." : undefined,
  };
  return { why: why[ending] ?? `It failed before it finished (${facts.failure ?? "crashed"}).`, output: transcript };
}

/** A limit or a tree that cannot be published fails the task only when there is nothing else to offer. */
function explainAnEarlyEnd(context: WorkContext, { blocker, candidates }: AttemptEvaluator, isOver: boolean): void {
  const { oversized = [] } = context.handoff.result.leftOut ?? {};
  const onlyOversized = !context.handoff.result.change &&
    oversized.length > 0 && {
      what: `The change is past ${sizeLimit}: ${describeOversized(oversized)}.`,
      remedy: sizeRemedy,
    };
  const problem = blocker?.problem ?? (onlyOversized || (!isOver && limitReached(context)));
  if (!problem) return;
  if (!candidates.hasAny && context.handoff.result.account?.kind !== "question")
    throw new Problem(problem.what, problem.remedy);
  noteOfChain(`${problem.what} ${problem.remedy}`, context);
}

function handoverNote({ why, output }: Handover): string {
  const tail = output.slice(-longestHandover).trim();
  return blocks(
    `Another agent worked on this before you, and whatever it changed is in the files. Keep what is good. ${why}`,
    tail && `The end of its output:\n${fenced(tail)}`,
  );
}
