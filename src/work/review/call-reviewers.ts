import type { AgentCall } from "../../agents/runner/agent-call.ts";
import { clip } from "../../markdown/elements.ts";
import { counted } from "../../markdown/format-values.ts";
import { type Audit, auditSchema } from "../../task/attempt.ts";
import { compareSeverity, type Finding, findingLimits } from "../../task/finding.ts";
import type { ProblemDetails } from "../../task/problem.ts";
import type { AgentsContext } from "../chain/run-attempt.ts";
import { requireNoWrites } from "../read-only.ts";
import { budgetLeft, limitReached } from "../time-and-cost-limits.ts";
import { placeFindings } from "./place-findings.ts";

interface ReviewRequest {
  commit: string;
  prompt: string;
  asksVerdict: boolean;
  /** Takes the findings of each reviewer that answers, as soon as it does. */
  keep: (findings: readonly Finding[]) => Promise<void>;
}

const longestReport = 60_000;

/** Calls the named reviewers side by side. Where none is named, the chain's first agent that answers is the reviewer. */
export async function callReviewers(request: ReviewRequest, context: AgentsContext): Promise<void> {
  const verdicts = await (context.auditors.length > 0 ? sideBySide(request, context) : inTurn(request, context));
  // One auditor's write may have misled the others, so until that is ruled out no verdict counts.
  await requireNoWrites(context.workspace, request.asksVerdict ? "an auditor" : "a reviewer");
  for (const [index, audit] of context.handoff.result.audits.entries()) audit.verdict = verdicts[index];
}

async function sideBySide(request: ReviewRequest, context: AgentsContext): Promise<Audit["verdict"][]> {
  const names = context.auditors.map(({ agent }) => agent);
  const budget = budgetLeft(context);
  const share = budget === undefined ? undefined : budget / names.length;
  context.log.step(`${request.asksVerdict ? "Auditing" : "Reviewing"} with ${names.join(", ")}`);
  const calls = names.map((agent) => reviewBy(agent, share, request, context));
  // A fault in one call must not cut off the others' findings.
  await Promise.allSettled(calls);
  context.handoff.result.audits.sort((one, other) => names.indexOf(one.agent) - names.indexOf(other.agent));
  return Promise.all(calls);
}

async function inTurn(request: ReviewRequest, context: AgentsContext): Promise<Audit["verdict"][]> {
  const verdicts: Audit["verdict"][] = [];
  for (const { agent } of context.chain) {
    if (context.handoff.result.review || limitReached(context)) break;
    context.log.step(`Reviewing with ${agent}`);
    verdicts.push(await reviewBy(agent, budgetLeft(context), request, context));
    context.signal.throwIfAborted();
  }
  return verdicts;
}

async function reviewBy(
  agent: string,
  budgetUsd: number | undefined,
  { commit, prompt, asksVerdict, keep }: ReviewRequest,
  { agentRunner, handoff, workspace, log }: AgentsContext,
): Promise<Audit["verdict"]> {
  const call = await agentRunner.call({ agent, prompt, readOnly: true, budgetUsd });
  const { facts, message, answer, transcript, notes } = call;
  const verdict = asksVerdict ? verdictIn(message) : undefined;
  const fault = faultIn(call);
  const trouble = facts.trouble ?? (asksVerdict ? undefined : fault);
  handoff.result.audits.push({ ...facts, trouble, report: clip(message, longestReport) });
  handoff.note(...notes);
  if (asksVerdict && hasUnreadBlock(call))
    handoff.note(`The findings of ${agent} are not valid JSON in a block tagged \`aid\`, and were left out.`);

  const given = (answer.findings ?? [])
    .filter((finding) => finding !== undefined)
    .toSorted(compareSeverity)
    .slice(0, findingLimits.count);
  const lost = (answer.findings?.length ?? 0) - given.length;
  if (lost > 0) {
    const rule = `Each needs a \`path\` and a \`text\`, and a reviewer may give ${findingLimits.count}.`;
    handoff.note(`aid left out ${counted(lost, "finding")} of ${agent}. ${rule}`);
  }
  const isAnswer = call.ending === "finished" && !fault;
  if (isAnswer) await keep(await placeFindings(given, agent, { git: workspace.git, commit, checkout: workspace.path }));
  if (asksVerdict) log.step(verdict ? `${agent} says ${verdict}` : `${agent} gave no verdict`);
  else log.step(isAnswer ? `${agent} gave ${counted(given.length, "finding")}` : `${agent} gave no review`);
  await handoff.save();
  if (transcript) await handoff.saveTranscript(`${asksVerdict ? "audit" : "review"}-${agent}`, transcript);
  return verdict;
}

/** Why a finished call is no review. Such a call must not pass for one that found nothing. */
function faultIn(call: AgentCall): ProblemDetails | undefined {
  const { message } = call;
  const { findings } = call.answer;
  const remedy = "Ask again, or name another reviewer.";
  const isUnreadable = findings?.length && findings.every((finding) => finding === undefined);
  if (hasUnreadBlock(call) || isUnreadable)
    return { what: "aid could not read the block that holds its findings.", remedy };
  return message.trim() || findings ? undefined : { what: "It ended without a word.", remedy };
}

/** Its block is not JSON, or its findings stand elsewhere, as in a block tagged `json`. */
function hasUnreadBlock({ message, answer }: AgentCall): boolean {
  return answer.isMalformed ?? (!answer.findings && /"findings"\s*:\s*\[\s*\{/.test(message));
}

const verdictLine = /^[ #*_]*VERDICT[*_]*:(?<rest>.*)$/gim;

/** Exactly one verdict line counts. None, several or a hedged one is no verdict. */
export function verdictIn(report: string): Audit["verdict"] {
  const [line, ...others] = report.matchAll(verdictLine);
  const word = line?.groups?.rest?.replace(/[\s*_`.]/g, "").toUpperCase();
  return others.length > 0 ? undefined : auditSchema.shape.verdict.safeParse(word).data;
}
