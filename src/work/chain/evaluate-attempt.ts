import type { AgentCall } from "../../agents/runner/agent-call.ts";
import type { MergedTree } from "../../git/merge-conflicts.ts";
import { blocks } from "../../markdown/elements.ts";
import { describeOversized } from "../../report/left-out-section.ts";
import { pullTitle } from "../../report/title-and-commit-message.ts";
import type { AttemptEnding } from "../../task/attempt.ts";
import type { Oversized } from "../../task/changed-files.ts";
import { checkOutcomeOf } from "../../task/evidence.ts";
import type { Change, FinalMessage } from "../../task/result.ts";
import { baseTreeOf, type WithVerifier, type WorkContext } from "../work-context.ts";
import { Candidates } from "./best-candidate.ts";
import { saveCheckpoints } from "./checkpoints.ts";
import { commitAndBundle, type CommitResult } from "./commit-and-bundle.ts";
import { parseFinalMessage, withoutPreamble } from "./final-message.ts";
import { oversizedRepairReason, type PublishBlocker, repairReasonIn } from "./repair-reasons.ts";
import { noteOfChain } from "./run-attempt.ts";

interface Evaluation {
  ending: AttemptEnding;
  /** What a repair round should fix. */
  repairReason?: string;
  /** No other agent should take over. */
  isFinal: boolean;
}

/** Follows the working tree from attempt to attempt, and evaluates each by what it left there. */
export class AttemptEvaluator {
  readonly candidates: Candidates;
  /** The tree that the next attempt starts from. */
  tree: string;
  /** Why that tree may not be published. */
  blocker: PublishBlocker | undefined;
  readonly #context: WorkContext & WithVerifier;
  readonly #merge: MergedTree | undefined;
  readonly #committed = new Map<string, CommitResult>();
  readonly #evaluated = new Map<string, Evaluation>();
  /** What the last attempt left that was too large, and that the next one is told of. */
  #oversized: readonly Oversized[] = [];
  /** The latest title that an agent proposed. */
  #summary: string | undefined;
  /** Each agent's latest reply to each review thread. */
  readonly #replies = new Map<string, Map<number, string>>();

  constructor(context: WorkContext & WithVerifier, merge: MergedTree | undefined) {
    this.#context = context;
    this.#merge = merge;
    this.candidates = new Candidates(context.handoff.result);
    this.tree = merge?.tree ?? context.workspace.startTree;
  }

  /** What is wrong with the current tree, as far as it has been evaluated. */
  get repairReason(): string | undefined {
    const oversized = this.#oversized.length > 0 && oversizedRepairReason(this.#oversized);
    return blocks(oversized, this.blocker?.repairReason ?? this.#evaluated.get(this.tree)?.repairReason) || undefined;
  }

  async withCheckpoints<Value>(attempt: () => Promise<Value>): Promise<Value> {
    await using _checkpoints = saveCheckpoints(this.tree, this.#context, this.#merge);
    return await attempt();
  }

  async evaluate(call: AgentCall): Promise<Evaluation> {
    if (call.ending === "unavailable") return { ending: call.ending, isFinal: false };
    const told = this.#oversized;
    const evaluation = await this.#evaluateTree(call, told.length > 0);
    if (call.ending !== "finished" || evaluation.ending === "question") return evaluation;
    if (this.#oversized.length > 0) return { ...evaluation, repairReason: this.repairReason };
    this.#dropLeftovers(told.filter(({ isNew }) => isNew));
    return evaluation;
  }

  /** An agent that knew of these new files, and finished without them, has a change that does not need them. */
  #dropLeftovers(leftovers: readonly Oversized[]): void {
    if (leftovers.length === 0) return;
    this.candidates.forgetOversized(leftovers);
    noteOfChain(`Too large to publish, and dropped in a repair: ${describeOversized(leftovers)}.`, this.#context);
  }

  async #evaluateTree(call: AgentCall, followsOversized: boolean): Promise<Evaluation> {
    const before = this.tree;
    const { title } = call.answer;
    // Taking the invisible characters out of a title can put a secret together.
    if (title) this.#summary = this.#context.redactor.redact(pullTitle(title));
    const { change, onlyProtected } = await this.#collect(call);
    if (call.ending !== "finished") return { ending: call.ending, isFinal: false };

    const isUntouched = !change && !this.blocker;
    const message = parseFinalMessage(call.facts.agent, isUntouched ? withoutPreamble(call.message) : call.message);
    message.replies = this.#repliesAfter(call);
    // To disagree with a review, or to answer its question, is a whole result.
    if (isUntouched && !onlyProtected && message.replies && message.kind === "description") message.kind = "no-change";
    const isFinal = message.kind !== "description";
    if (message.kind === "question" || (message.kind === "no-change" && isUntouched)) {
      this.candidates.endWith(message);
      return { ending: message.kind, isFinal };
    }
    if (this.blocker)
      return {
        ending: this.blocker.ending,
        repairReason: this.tree === before ? undefined : this.repairReason,
        isFinal,
      };
    if (!change) {
      this.candidates.keepRemark(message);
      // Another agent's edits to the same protected or filtered paths would be undone too.
      return { ending: "idle", isFinal: onlyProtected };
    }
    const earlier = this.#evaluated.get(this.tree);
    const isIdle = this.tree === before && !followsOversized;
    if (earlier) return { ending: isIdle ? "idle" : earlier.ending, isFinal: isFinal || earlier.isFinal };
    const evaluation = await this.#check(change, { ...message, kind: "description" }, call);
    this.#evaluated.set(this.tree, evaluation);
    return isFinal ? { ending: evaluation.ending, isFinal } : evaluation;
  }

  /** A repair that says nothing of a thread keeps the earlier reply. */
  #repliesAfter({ facts: { agent }, answer }: AgentCall): FinalMessage["replies"] {
    const threads = this.#context.task.followUp?.threads.length ?? 0;
    const replies = this.#replies.get(agent) ?? new Map<number, string>();
    for (const { thread, text } of answer.replies ?? []) if (thread <= threads) replies.set(thread, text);
    this.#replies.set(agent, replies);
    return replies.size > 0 ? [...replies].map(([thread, text]) => ({ thread, text })) : undefined;
  }

  /** Saves what the call left before anything slow happens, because a cancel leaves ten seconds. */
  async #collect(call: AgentCall): Promise<{ change?: Change; onlyProtected: boolean }> {
    const { task, workspace, handoff } = this.#context;
    const { tree, recorded, leftOut } = await workspace.capture();
    this.tree = tree;
    this.blocker = undefined;
    this.#oversized = leftOut.oversized ?? [];
    this.candidates.keepLeftOut(leftOut, recorded);
    // Earlier partial work is worth offering as it is, and so is a merge that keeps this branch's side.
    const offersTheStart = (task.resumes || this.#merge !== undefined) && call.ending === "finished";
    if (tree === workspace.startTree && !offersTheStart)
      return { onlyProtected: leftOut.protectedPaths.length > 0 || leftOut.filtered !== undefined };

    const key = `${tree} ${this.#summary}`;
    const committed =
      this.#committed.get(key) ?? (await commitAndBundle(tree, this.#summary, this.#context, this.#merge));
    this.#committed.set(key, committed);
    if ("blocker" in committed) {
      this.blocker = committed.blocker;
      return { onlyProtected: false };
    }
    this.candidates.keepPartial(committed.change);
    await handoff.save();
    return { change: committed.change, onlyProtected: false };
  }

  async #check(change: Change, account: FinalMessage, call: AgentCall): Promise<Evaluation> {
    const { verifier, handoff } = this.#context;
    const evidence = await verifier.verify(this.tree, await baseTreeOf(this.#context));
    await handoff.saveChecksLog(verifier.log());
    const checkOutcome = checkOutcomeOf(evidence);
    const checked = { ...change, checked: { commit: change.commit, evidence } };
    this.candidates.offer({ change: checked, checkOutcome, account, provider: call.facts.provider });
    return { ending: checkOutcome, repairReason: repairReasonIn(evidence), isFinal: checkOutcome !== "broken" };
  }
}
