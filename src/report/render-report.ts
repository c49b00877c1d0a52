import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { blocks, clip, code, fenced, folded } from "../markdown/elements.ts";
import { codeList, counted, shortSha } from "../markdown/format-values.ts";
import { inline, quotation, quoteAndNote } from "../markdown/sanitize.ts";
import { writeAtomically } from "../process/temporary-files.ts";
import { handoffFiles } from "../task/handoff-format.ts";
import { isNothingLeftOut, isProposal } from "../task/outcome.ts";
import type { Result } from "../task/result.ts";
import { typeOf } from "../task/task-types.ts";
import { asShown, openingSentences } from "./agents-words.ts";
import { attemptsLine, attemptsTable } from "./attempts-section.ts";
import { attentionSection } from "./attention-section.ts";
import { auditReports, verdictsSection } from "./audits-section.ts";
import { checkOutputs, evidenceSection } from "./evidence-section.ts";
import { filesNotRead, findingsCount, findingsSection, whatWasRead } from "./findings-section.ts";
import { headline } from "./headline.ts";
import { failedAfterRefusal, otherRefusals } from "./network-section.ts";
import { nextStep } from "./next-step.ts";
import { additionsIn, longestBody, withAdditions, withLineDigests } from "./peoples-additions.ts";
import { profileLine } from "./profile-line.ts";
import { failedRivalTests, raceSection } from "./race-section.ts";
import { endOfFinalMessage, endOfFirstScreen, joinReport, type ReportBlock } from "./report-parts.ts";
import type { ReportTarget } from "./report-target.ts";
import { withoutNotices } from "./stale-report.ts";
import { timeTable } from "./time-section.ts";

// GitHub takes 65,536 characters, and a status comment needs room for its record.
const longestReport = 56_000;
const shortReply = 4000;

/** `report.md`, and the text of a status comment. */
export function renderReport(result: Result, target: ReportTarget): string {
  return shrunkToFit(result, target, String, longestReport);
}

/** The report as a pull request's body, with what people added to the body that it replaces. */
export function renderPullBody(
  result: Result,
  target: ReportTarget,
  redact: (text: string) => string,
  earlierBody = "",
): string {
  const additions = additionsIn(redact(withoutNotices(earlierBody)), "report");
  function finish(report: string): string {
    return withAdditions(withLineDigests(redact(report), "report"), additions);
  }
  return shrunkToFit(result, target, finish, Math.min(longestBody, longestReport + finish("").length));
}

/** Long parts shrink until the finished text fits. The first screen stays whole for as long as it can. */
function shrunkToFit(given: Result, target: ReportTarget, finish: (report: string) => string, limit: number): string {
  const { account } = given;
  const result =
    account?.kind === "description" ? { ...given, account: { ...account, text: asShown(account.text) } } : given;
  const sentences = result.account && !isReply(result) ? openingSentences(result.account.text) : undefined;
  const end = endOfFirstScreen({ parent: parentOf(target) });
  for (let length = 48_000; length > 100; length = Math.floor(length / 2)) {
    const report = joinReport([
      ...firstScreen(result, target, length, sentences),
      end,
      ...details(result, target, length, sentences),
    ]);
    const text = finish(`${report}\n`);
    if (text.length <= limit) return text;
  }
  const screen = joinReport(firstScreen(result, target, 100, sentences));
  for (let length = screen.length; ; length = Math.floor(length * 0.8)) {
    const text = finish(`${blocks(clip(screen, length), joinReport([end]))}\n`);
    if (text.length <= limit || length < 100) return text;
  }
}

/** Did it work, how do we know, what changed, what needs attention, and what comes next. */
function firstScreen(result: Result, target: ReportTarget, length: number, sentences?: string): ReportBlock[] {
  const { trouble, account, review } = result;
  const isReview = typeOf(result).publishes === "findings";
  return [
    `## ${headline(result)}`,
    failedAfterRefusal(result),
    failedRivalTests(result),
    isProposal(result) && issueLine(result, target),
    trouble && blocks(quotation(trouble.what, 6000), `**To fix it:** ${inline(trouble.remedy)}`),
    ...(account?.text && isReply(result)
      ? finalMessage(account.text, account.kind === "answer" ? length : shortReply)
      : opening(result, sentences)),
    isReview && review && whatWasRead(review, result),
    evidenceSection(result),
    typeOf(result).publishes === "verdicts" && `Audited commit: \`${shortSha(result.start)}\``,
    verdictsSection(result),
    changedLine(result),
    planLine(result, target),
    raceSection(result, target, length) ?? attemptsLine(result),
    profileLine(result),
    attentionSection(result),
    review && filesNotRead(review),
    isReview && review && findingsSection(review, target, length),
    otherRefusals(result),
    nextStep(result, target),
  ];
}

/** What changed and why, in the agent's words. An account that says no more than this is not repeated below. */
function opening({ account }: Result, sentences: string | undefined): ReportBlock[] {
  if (!account || !sentences) return [];
  return [
    `${code(account.agent)} says:`,
    quotation(sentences, shortReply),
    sentences === account.text && endOfFinalMessage,
  ];
}

function planLine({ plan }: Result, target: ReportTarget): string | undefined {
  if (!plan) return undefined;
  const url = target.host === "github" && target.repositoryUrl;
  const link = url
    ? `[this plan](${url}/issues/${plan.thread}#issuecomment-${plan.comment})`
    : `the plan in #${plan.thread}`;
  return `**Plan:** the agent was told to follow ${link}.`;
}

function finalMessage(text: string, length: number): ReportBlock[] {
  const [quote, note] = quoteAndNote(text, length);
  return [quote, endOfFinalMessage, note];
}

function parentOf(target: ReportTarget): number | undefined {
  return target.host === "github" ? target.parent : undefined;
}

function issueLine(result: Result, target: ReportTarget): string | undefined {
  if (target.issue === undefined) return undefined;
  const parent = parentOf(target);
  const part = parent ? `, part of #${parent}` : "";
  return `${isNothingLeftOut(result) ? "Closes" : "Refs"} #${target.issue}${part}`;
}

/** An answer, a question, or the reason for changing nothing is the point of its report. */
function isReply({ account, change }: Result): boolean {
  return account?.kind !== "description" || !change?.checked;
}

function details(result: Result, target: ReportTarget, length: number, sentences?: string): ReportBlock[] {
  const { account, leftOut, unpushed, review } = result;
  return [
    attemptsTable(result),
    timeTable(result),
    checkOutputs(result, length / 4),
    leftOut?.protectedPatch &&
      folded("Patch of the protected paths", fenced(clip(leftOut.protectedPatch, length / 3), "diff")),
    unpushed && unpushed.length <= length && folded("The change, for <code>git apply</code>", fenced(unpushed, "diff")),
    typeOf(result).publishes !== "findings" &&
      review?.findings[0] &&
      folded(`Audit: ${findingsCount(review)}`, findingsSection(review, target, length / 2)),
    auditReports(result, length / 2),
    ...(account?.text && !isReply(result) && sentences !== account.text
      ? [`### What ${code(account.agent)} says of its change`, ...finalMessage(account.text, length / 3)]
      : []),
    target.host === "github" && `<sub>[Log and transcripts](${target.runUrl}) of this run of aid</sub>`,
  ];
}

function changedLine({ change }: Result): string | undefined {
  if (!change) return undefined;
  const added = change.files.reduce((sum, file) => sum + (file.added ?? 0), 0);
  const removed = change.files.reduce((sum, file) => sum + (file.removed ?? 0), 0);
  const names = codeList(change.files.map(({ path }) => path));
  const count = change.files.reduce((sum, file) => sum + (file.files ?? 1), 0);
  return `**Changed:** ${counted(count, "file")}, +${added} −${removed}${names && `: ${names}`}`;
}

export async function saveReport(handoff: string, report: string): Promise<string> {
  const path = join(handoff, handoffFiles.report);
  await mkdir(handoff, { recursive: true });
  await writeAtomically(path, report);
  return path;
}
