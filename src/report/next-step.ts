import { code } from "../markdown/elements.ts";
import { isNothingLeftOut, isProposal, isReady, isSuccess, objectionIn, outcomeOf } from "../task/outcome.ts";
import type { Result } from "../task/result.ts";
import { typeOf } from "../task/task-types.ts";
import { standingFindings } from "./findings-section.ts";
import { waitsForAllow } from "./network-section.ts";
import type { ReportTarget } from "./report-target.ts";

/** What the reader types next. */
export function nextStep(result: Result, target: ReportTarget): string | undefined {
  const step =
    isProposal(result) || outcomeIsOfChecks(result) ? afterChecks(result, target) : withoutProposal(result, target);
  return step && `**Next:** ${step}`;
}

function outcomeIsOfChecks(result: Result): boolean {
  return typeOf(result).publishes === "check-results" && result.change?.checked !== undefined;
}

function afterChecks(result: Result, target: ReportTarget): string {
  if (target.host === "terminal") return afterChecksInTerminal(result, target.branch);
  if (outcomeOf(result) === "unverified" && waitsForAllow(result))
    return "to allow the host, put the setting above on the default branch and comment `/aid verify`. Or comment `/aid fix` to have the agent do without the host.";
  const objection = objectionIn(result);
  if (objection && isNothingLeftOut(result) && isSuccess(outcomeOf(result))) return afterObjection(objection);
  if (isReady(result)) return "review the diff, then comment `/aid accept`.";
  if (!isNothingLeftOut(result)) {
    const rest = isWholeWithPatch(result) ? "apply the patch below" : "add what was left out";
    return `${rest} if you want it, push, and ${objection ? afterObjection(objection) : "comment `/aid verify`."}`;
  }
  if (isSuccess(outcomeOf(result))) {
    return "this is a draft. Comment `/aid fix` with what to change, or `/aid accept` if it will do.";
  }
  return "comment `/aid fix` for another try, or push a fix and comment `/aid verify`. `/aid accept --force` accepts it as it is.";
}

function afterChecksInTerminal(result: Result, branch: string | undefined): string {
  const { id } = result;
  const where = branch ? ` It is on the branch ${code(branch)}.` : "";
  const read = `read the change with ${code(`aid show ${id} --diff`)}.${where}`;
  if (!typeOf(result).writesFiles) return read;
  const fix = code(`aid fix ${id} "what to change"`);
  return isSuccess(outcomeOf(result)) && objectionIn(result) !== "BLOCK"
    ? `${read} Then take it with ${code(`aid merge ${id}`)}, or ask for more with ${fix}.`
    : `${read} For another try, run ${fix}.`;
}

function withoutProposal(result: Result, target: ReportTarget): string | undefined {
  const saved = typeOf(result).writesFiles && target.branch ? ` The partial work is on ${code(target.branch)}.` : "";
  switch (outcomeOf(result)) {
    case "stopped":
      return `to go on, ${retry(result, target)}.${saved}`;
    case "failed":
      return `mend the cause, then ${retry(result, target)}.${saved}`;
    case "needs-input":
      if (!isNothingLeftOut(result) && result.account?.kind !== "question") {
        return isWholeWithPatch(result)
          ? "aid may not change these paths, so apply the patch below yourself."
          : "aid cannot publish what was left out, so make that change yourself.";
      }
      return target.host === "github" && target.retry
        ? `reply with what is missing. If you have write access, your reply continues the task. After a reply from anyone else, ${retry(result, target)}.${saved}`
        : target.host === "terminal" && typeOf(result).writesFiles
          ? `say what is missing with ${code(`aid fix ${result.id} "your answer"`)}.${saved}`
          : `add what is missing to the brief, then ${retry(result, target)}.${saved}`;
    case "unchanged":
      return `if you disagree, say why and ${retry(result, target)}.`;
    case "delivered":
      return afterReading(result, target);
    default:
      return undefined;
  }
}

/** What follows a plan, a review or an audit. An answer needs no next step. */
function afterReading(result: Result, target: ReportTarget): string | undefined {
  const { isPlan, publishes } = typeOf(result);
  const hasFindings = result.review !== undefined && standingFindings(result.review).length > 0;
  if (target.host === "terminal")
    return hasFindings || objectionIn(result)
      ? `run ${code(`aid fix ${result.id}`)} to have an agent deal with the findings.`
      : undefined;
  if (isPlan) {
    const change = target.isOnPull ? "fix" : "run";
    return `comment \`/aid ${change}\` to have this plan carried out, or \`/aid plan\` with what to change in it.`;
  }
  if (publishes === "findings" && hasFindings && !target.isFork)
    return "comment `/aid fix` to have an agent deal with the open findings. To dismiss a finding, resolve its thread first.";
  if (publishes !== "verdicts") return undefined;
  const objection = objectionIn(result);
  if (objection && target.isFork) return "ask the author to answer the findings, then comment `/aid audit` again.";
  return objection ? afterObjection(objection) : "review the diff, then comment `/aid accept`.";
}

function afterObjection(verdict: string): string {
  const held = verdict === "BLOCK" ? " Until then, the BLOCK holds back a merge." : "";
  return `comment \`/aid fix\` to have an agent deal with the audit's findings.${held}`;
}

/** Only the edits to protected paths come with a patch. */
function isWholeWithPatch({ leftOut, ...result }: Result): boolean {
  return (
    Boolean(leftOut?.protectedPatch) &&
    isNothingLeftOut({ ...result, leftOut: leftOut && { ...leftOut, protectedPaths: [] } })
  );
}

function retry(result: Result, target: ReportTarget): string {
  if (target.host === "terminal")
    return typeOf(result).writesFiles ? `run ${code(`aid fix ${result.id}`)}` : "run aid again";
  return target.retry ?? "run the workflow again";
}
