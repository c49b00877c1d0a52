import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  writeAtomically
} from "./chunk-XUUZOQ5V.js";
import {
  additionsIn,
  failedAfterRefusal,
  longestBody,
  nextStep,
  otherRefusals,
  withAdditions,
  withLineDigests,
  withoutNotices
} from "./chunk-G4MHLVVZ.js";
import {
  asShown,
  attemptsLine,
  attemptsTable,
  attentionSection,
  auditReports,
  checkOutputs,
  describeEnding,
  evidenceSection,
  filesNotRead,
  findingsCount,
  findingsSection,
  headline,
  openingSentences,
  timeAndCost,
  verdictsSection,
  whatWasRead
} from "./chunk-GM7KY2JT.js";
import {
  endOfFinalMessage,
  endOfFirstScreen,
  joinReport
} from "./chunk-C4PR4YV4.js";
import {
  profileLine
} from "./chunk-WQA7PQK5.js";
import {
  inline,
  quotation,
  quoteAndNote
} from "./chunk-BKPKD2WW.js";
import {
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import {
  costOf,
  isCheckOutcome,
  isNothingLeftOut,
  isProposal,
  timedParts
} from "./chunk-7ZO776BN.js";
import {
  sum
} from "./chunk-B2QOIHFI.js";
import {
  codeList,
  counted,
  dollars,
  duration,
  shortSha,
  testNames
} from "./chunk-GPSKS673.js";
import {
  typeOf
} from "./chunk-RMGGE4FS.js";
import {
  blocks,
  clip,
  code,
  fenced,
  folded,
  table
} from "./chunk-V5O4CATJ.js";

// src/report/render-report.ts
import { mkdir } from "node:fs/promises";
import { join } from "node:path";

// src/report/race-section.ts
var longestRemark = 1e3;
function raceSection(result, target, length) {
  const { race } = result;
  if (!race) return void 0;
  const others = race.entrants.slice(1);
  const head = ["Agent", "Outcome", "Others' tests passed", "Size without tests", "Time", "Cost"];
  return blocks(
    `**Race:** ${whoWon(result, race)} ${timeAndCost(result)}`,
    table(
      head,
      race.entrants.map((entrant) => rowOf(entrant, result))
    ),
    !race.isCompared && others.some(({ change }) => change) && "The race ended before aid had run every agent's tests on the other changes.",
    race.unusableTests && `${counted(race.unusableTests.count, "test")} counted for nobody: ${testNames(race.unusableTests)}. Such a test uses names that only its author's change defines, or could not run on another agent's change.`,
    ...others.map((entrant) => remarkOf(entrant, Math.min(length, longestRemark))),
    whereOthersAre(others, result, target)
  );
}
function failedRivalTests({ race }) {
  if (!race?.failedTests[0]) return void 0;
  const count = sum(race.failedTests, ({ tests }) => tests.count);
  const lists = race.failedTests.map(({ author, tests, isOutvoted }) => {
    const weight = isOutvoted ? ", which no other change passes either" : "";
    return `${code(author)} wrote ${testNames(tests)}${weight}.`;
  });
  return `**This change fails ${counted(count, "test")} from another agent.** Either the task is ambiguous there, or the change is wrong. ${lists.join(" ")}`;
}
function whoWon(result, { entrants: [winner, second], decidedBy, failedBySecond }) {
  if (!winner?.change || !second) return "no agent delivered a change.";
  const name = code(winner.name);
  if (!isProposal(result)) return `the work of ${name} is the best so far.`;
  const rival = code(second.name);
  const reasons = {
    outcome: "no other agent's outcome is as good",
    "others-tests": `it does better than ${rival} on the other agents' tests. ${rival} fails ${failedBySecond && testNames(failedBySecond)}`,
    "nothing-left-out": `aid had to leave out a part of what ${rival} changed`,
    proof: `its tests fail without its change and pass with it, and ${rival} has no such proof`,
    size: `its change is smaller than that of ${rival}, and the tests that count do not tell them apart`,
    "own-tests": `it adds tests, and ${rival} does not`
  };
  return `${name} won because ${decidedBy ? reasons[decidedBy] : `it was named first, and ${rival} is its equal`}.`;
}
function rowOf({ name, ending, change, othersTests }, result) {
  const attempts = result.attempts.filter((attempt) => attempt.entrant === name && attempt.ending !== "unavailable");
  const hasRun = attempts.length > 0;
  return [
    code(name),
    isCheckOutcome(ending) ? ending : describeEnding(ending),
    othersTests ? `${othersTests.passed} of ${othersTests.total}` : "\u2013",
    change ? counted(change.size, "line") : "\u2013",
    hasRun ? duration(sum(attempts, ({ seconds }) => seconds)) : "\u2013",
    hasRun ? dollars(costOf({ attempts, audits: [] }).usd) : "\u2013"
  ];
}
function remarkOf({ name, ending, remark }, length) {
  return remark && blocks(`${code(name)} ${describeEnding(ending)}:`, quotation(remark, length));
}
function whereOthersAre(others, { id }, target) {
  const name = others.find(({ change }) => change)?.name;
  if (!name) return void 0;
  if (target.host === "github") return `To see another agent's change, comment ${code(`/aid show --diff ${name}`)}.`;
  const branches = Object.values(target.otherBranches ?? {});
  const kept = branches.length > 0 ? ` The other changes are kept on ${codeList(branches)}.` : "";
  return `To see another agent's change, run ${code(`aid show ${id} --diff ${name}`)}.${kept}`;
}

// src/report/time-section.ts
var names = {
  setup: "Set-up",
  install: "Installing agents",
  agent: "Agents",
  checks: "Checks"
};
function timeTable({
  seconds,
  timeSpent = {},
  race,
  audits
}) {
  const parts = timedParts.flatMap((part) => timeSpent[part] ? { name: names[part], ...timeSpent[part] } : []);
  if (parts.length === 0) return void 0;
  const own = seconds - sum(parts, ({ counted: counted2 }) => counted2);
  const rows = [...parts, { name: "aid itself", ran: own, counted: own }];
  const overlaps = rows.some(({ ran, counted: counted2 }) => shown(ran) !== shown(counted2));
  const notes = [
    overlaps && "Some parts ran at the same time. That time adds to the total once, in the highest of their rows.",
    (race !== void 0 || audits.length > 1) && "Time in which several agents worked counts once."
  ];
  return folded(
    `Where the ${shown(seconds)} went`,
    blocks(
      table(
        overlaps ? ["Part", "Ran for", "Added to the total"] : ["Part", "Time"],
        rows.map(({ name, ran, counted: counted2 }) => [name, shown(ran), ...overlaps ? [shown(counted2)] : []])
      ),
      notes.filter(Boolean).join(" ")
    )
  );
}
function shown(seconds) {
  const whole = Math.round(seconds);
  if (whole >= 120) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return seconds < 0.05 ? "under 0.1 s" : duration(seconds);
}

// src/report/render-report.ts
var longestReport = 56e3;
var shortReply = 4e3;
function renderReport(result, target) {
  return shrunkToFit(result, target, String, longestReport);
}
function renderPullBody(result, target, redact, earlierBody = "") {
  const additions = additionsIn(redact(withoutNotices(earlierBody)), "report");
  function finish(report) {
    return withAdditions(withLineDigests(redact(report), "report"), additions);
  }
  return shrunkToFit(result, target, finish, Math.min(longestBody, longestReport + finish("").length));
}
function shrunkToFit(given, target, finish, limit) {
  const { account } = given;
  const result = account?.kind === "description" ? { ...given, account: { ...account, text: asShown(account.text) } } : given;
  const sentences = result.account && !isReply(result) ? openingSentences(result.account.text) : void 0;
  const end = endOfFirstScreen({ parent: parentOf(target) });
  for (let length = 48e3; length > 100; length = Math.floor(length / 2)) {
    const report = joinReport([
      ...firstScreen(result, target, length, sentences),
      end,
      ...details(result, target, length, sentences)
    ]);
    const text = finish(`${report}
`);
    if (text.length <= limit) return text;
  }
  const screen = joinReport(firstScreen(result, target, 100, sentences));
  for (let length = screen.length; ; length = Math.floor(length * 0.8)) {
    const text = finish(`${blocks(clip(screen, length), joinReport([end]))}
`);
    if (text.length <= limit || length < 100) return text;
  }
}
function firstScreen(result, target, length, sentences) {
  const { trouble, account, review } = result;
  const isReview = typeOf(result).publishes === "findings";
  return [
    `## ${headline(result)}`,
    failedAfterRefusal(result),
    failedRivalTests(result),
    isProposal(result) && issueLine(result, target),
    trouble && blocks(quotation(trouble.what, 6e3), `**To fix it:** ${inline(trouble.remedy)}`),
    ...account?.text && isReply(result) ? finalMessage(account.text, account.kind === "answer" ? length : shortReply) : opening(result, sentences),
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
    nextStep(result, target)
  ];
}
function opening({ account }, sentences) {
  if (!account || !sentences) return [];
  return [
    `${code(account.agent)} says:`,
    quotation(sentences, shortReply),
    sentences === account.text && endOfFinalMessage
  ];
}
function planLine({ plan }, target) {
  if (!plan) return void 0;
  const url = target.host === "github" && target.repositoryUrl;
  const link = url ? `[this plan](${url}/issues/${plan.thread}#issuecomment-${plan.comment})` : `the plan in #${plan.thread}`;
  return `**Plan:** the agent was told to follow ${link}.`;
}
function finalMessage(text, length) {
  const [quote, note] = quoteAndNote(text, length);
  return [quote, endOfFinalMessage, note];
}
function parentOf(target) {
  return target.host === "github" ? target.parent : void 0;
}
function issueLine(result, target) {
  if (target.issue === void 0) return void 0;
  const parent = parentOf(target);
  const part = parent ? `, part of #${parent}` : "";
  return `${isNothingLeftOut(result) ? "Closes" : "Refs"} #${target.issue}${part}`;
}
function isReply({ account, change }) {
  return account?.kind !== "description" || !change?.checked;
}
function details(result, target, length, sentences) {
  const { account, leftOut, unpushed, review } = result;
  return [
    attemptsTable(result),
    timeTable(result),
    checkOutputs(result, length / 4),
    leftOut?.protectedPatch && folded("Patch of the protected paths", fenced(clip(leftOut.protectedPatch, length / 3), "diff")),
    unpushed && unpushed.length <= length && folded("The change, for <code>git apply</code>", fenced(unpushed, "diff")),
    typeOf(result).publishes !== "findings" && review?.findings[0] && folded(`Audit: ${findingsCount(review)}`, findingsSection(review, target, length / 2)),
    auditReports(result, length / 2),
    ...account?.text && !isReply(result) && sentences !== account.text ? [`### What ${code(account.agent)} says of its change`, ...finalMessage(account.text, length / 3)] : [],
    target.host === "github" && `<sub>[Log and transcripts](${target.runUrl}) of this run of aid</sub>`
  ];
}
function changedLine({ change }) {
  if (!change) return void 0;
  const added = change.files.reduce((sum2, file) => sum2 + (file.added ?? 0), 0);
  const removed = change.files.reduce((sum2, file) => sum2 + (file.removed ?? 0), 0);
  const names2 = codeList(change.files.map(({ path }) => path));
  const count = change.files.reduce((sum2, file) => sum2 + (file.files ?? 1), 0);
  return `**Changed:** ${counted(count, "file")}, +${added} \u2212${removed}${names2 && `: ${names2}`}`;
}
async function saveReport(handoff, report) {
  const path = join(handoff, handoffFiles.report);
  await mkdir(handoff, { recursive: true });
  await writeAtomically(path, report);
  return path;
}

export {
  renderReport,
  renderPullBody,
  saveReport
};
