import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  visibleText,
  withoutInvisible
} from "./chunk-MCCS562W.js";
import {
  endOfAudit,
  joinReport
} from "./chunk-C4PR4YV4.js";
import {
  inline,
  quoteAndNote,
  sanitize
} from "./chunk-BKPKD2WW.js";
import {
  parseMarkdown
} from "./chunk-RJUG2CGZ.js";
import {
  handoffLimits
} from "./chunk-YDYGYT4I.js";
import {
  credentialVariables
} from "./chunk-QLQUWTYE.js";
import {
  nodesOf,
  rewrite,
  spanOf,
  withPlainLineEnds
} from "./chunk-3TUS464V.js";
import {
  callsOf,
  checkOutcomeOf,
  compareFindings,
  costOf,
  findingLimits,
  isBrokenByChange,
  isGreen,
  isRefuted,
  isWeakened,
  objectionIn,
  outcomeOf,
  shortageOf
} from "./chunk-7ZO776BN.js";
import {
  escapeMarkers
} from "./chunk-QESKMJ5Z.js";
import {
  groupedBy
} from "./chunk-B2QOIHFI.js";
import {
  codeList,
  counted,
  dollars,
  duration,
  grouped,
  shortSha,
  testNames,
  tokens
} from "./chunk-GPSKS673.js";
import {
  typeOf
} from "./chunk-RMGGE4FS.js";
import {
  shortageRemedies
} from "./chunk-UTQKII6W.js";
import {
  blocks,
  bullets,
  clip,
  code,
  fenced,
  fencedExactly,
  folded,
  quoted,
  table
} from "./chunk-V5O4CATJ.js";

// src/report/agents-words.ts
var tickedBox = /^(?<bullets>[ \t>*+\-\d.)]*)\[x\](?=\s|$)/gim;
var mostSentences = 3;
var longestOpening = 600;
var searchedLength = 4e3;
function asShown(text) {
  const visible = visibleText(text).trim();
  if (unticked(visible) === visible) return visible;
  return rewrite(visible, nodesOf(parseMarkdown(visible), "code").map(spanOf), { outside: unticked });
}
function unticked(markdown) {
  return markdown.replace(tickedBox, "$<bullets>[ ]");
}
function openingSentences(account) {
  const root = parseMarkdown(account.slice(0, searchedLength));
  const paragraphs = [...root.children.filter(({ type }) => type === "paragraph"), ...nodesOf(root, "paragraph")].map(spanOf).map(({ start, end }) => account.slice(start, end).replace(/\s+/g, " ")).filter((text) => !/^(?:\[ \]|FINDING:|\*\*[^*]*\*\*:?$)/.test(text));
  const paragraph = paragraphs.find((text) => /[.!?。][*_)"]*(?: |$)/.test(text)) ?? paragraphs[0];
  const sentences = paragraph?.split(/(?<=[.!?]) (?=[\p{Lu}`])/u, mostSentences);
  return sentences && clip(sentences.join(" "), longestOpening);
}

// src/report/finding-text.ts
var passingCases = { suggestion: "passes with the suggestion", base: "passes on the base" };
function renderLineComment(finding, isOnAllLines, length) {
  const suggestion = withPlainLineEnds(finding.suggestion ?? "");
  const isOffered = finding.suggestion !== void 0 && isOnAllLines && isSafeToApply(suggestion, length);
  return blocks(
    `${standingOf(finding)} ${howItWasTested(finding)}`.trim(),
    wordsOf(finding, length),
    isOffered ? fencedExactly(suggestion, "suggestion") : suggestionAsCode(finding, length),
    testOf(finding, length),
    otherClaimsOf(finding, length)
  );
}
function renderFinding(finding, filesUrl, length) {
  return blocks(
    `${standingOf(finding, placeOf(finding, filesUrl))} ${howItWasTested(finding)}`.trim(),
    wordsOf(finding, length),
    suggestionAsCode(finding, length),
    testOf(finding, length),
    otherClaimsOf(finding, length)
  );
}
function renderFindingInShort(finding, filesUrl) {
  const { severity, text } = finding;
  return `**${labelOf(finding)}** (${severity}) in ${placeOf(finding, filesUrl)}: ${inline(shownText(text), 120)}`;
}
function labelOf({ reproduction }) {
  const labels = { reproduced: "Reproduced", inconclusive: "Opinion", "not-reproduced": "Not reproduced" };
  return labels[reproduction?.result ?? "inconclusive"];
}
function standingOf(finding, place) {
  const { severity, otherClaims = [] } = finding;
  const reviewers = finding.reviewers.filter((name) => !otherClaims.some((claim) => claim.reviewers.includes(name)));
  const from = reviewers.length > 0 ? `, from ${codeList(reviewers, 20)}` : "";
  return `**${labelOf(finding)}** (${severity})${place ? ` in ${place}` : ""}${from}.`;
}
function howItWasTested({ reproduction, suggestion }) {
  if (!reproduction) return "No test confirms it.";
  if (reproduction.result === "inconclusive") return `Its test does not confirm it. ${inline(reproduction.why, 300)}`;
  if (reproduction.result === "not-reproduced") return "Its test passes on this commit.";
  const isUnconfirmed = suggestion !== void 0 && reproduction.passesWith === "base";
  return `aid ran a test that fails on this commit and ${passingCases[reproduction.passesWith]}.${isUnconfirmed ? " The suggestion is not confirmed." : ""}`;
}
function placeOf({ path, line, startLine, spot }, filesUrl) {
  const lines = line === void 0 ? [] : [...startLine ? [startLine] : [], line];
  const name = code([clip(path, 160), lines.join("-")].filter(Boolean).join(":"));
  if (!filesUrl || !spot || path.length > findingLimits.path || path.split("/").includes("..")) return name;
  const inUrl = Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
  const anchor = lines.map((number) => `L${number}`).join("-");
  return `[${name}](${filesUrl}/${inUrl.replaceAll("(", "%28").replaceAll(")", "%29")}#${anchor})`;
}
function otherClaimsOf({ otherClaims = [] }, length) {
  const each = Math.ceil(length / otherClaims.length);
  return blocks(
    ...otherClaims.flatMap((claim) => [
      `Also on these lines, from ${codeList(claim.reviewers)}:`,
      wordsOf(claim, each)
    ])
  );
}
function wordsOf({ text }, length) {
  return quoted(sanitize(clip(shownText(text), length)));
}
function shownText(text) {
  return asShown(clip(text, findingLimits.text));
}
function isSafeToApply(suggestion, length) {
  const isWhole = suggestion.length <= Math.min(length, findingLimits.suggestion) && !suggestion.includes("[secret:");
  return isWhole && escapeMarkers(withoutInvisible(suggestion)) === suggestion;
}
function suggestionAsCode({ suggestion, line, startLine }, length) {
  if (suggestion === void 0 || line === void 0) return void 0;
  const lines = startLine ? `lines ${startLine} to ${line}` : `line ${line}`;
  if (suggestion === "") return `The suggestion is to delete ${lines}.`;
  return blocks(`Suggested for ${lines}:`, fenced(clip(suggestion, length)));
}
function testOf({ test, reproduction }, length) {
  const failure = reproduction?.result === "reproduced" && fenced(clip(reproduction.failure, length));
  if (!test) return void 0;
  const language = /\.(?<extension>[a-z]{1,6})$/.exec(test.path)?.groups?.extension;
  return folded(
    failure ? "The failure and the test" : "The test",
    blocks(failure, code(clip(test.path, 160)), fenced(clip(test.content, length), language))
  );
}

// src/report/findings-section.ts
var mostComments = 10;
var shortestFinding = 200;
function standingFindings({ findings }) {
  return findings.filter((finding) => !isRefuted(finding)).sort(compareFindings);
}
function isNothingNew({ review, audits, notes }) {
  if (!review?.since || audits.length > 0) return false;
  return review.since === review.commit || !hasCheckTrouble(review, notes);
}
function hasCheckTrouble(review, notes, isFork = false) {
  return review.evidence ? haveChecksFailed(review) : !isFork && notes.length > 0;
}
function haveChecksFailed({ evidence }) {
  if (!evidence?.checks.length) return false;
  const onlyLacksTests = evidence.lacksTests && checkOutcomeOf({ ...evidence, lacksTests: false }) === "verified";
  return !onlyLacksTests && ["broken", "unverified"].includes(checkOutcomeOf(evidence));
}
function findingsCount(review) {
  const findings = standingFindings(review);
  const noun = review.since || review.repeated ? "new finding" : "finding";
  const reproduced = findings.filter(({ reproduction }) => reproduction?.result === "reproduced").length;
  return findings.length === 0 ? `no ${noun}s` : `${counted(findings.length, noun)}, ${reproduced || "none"} reproduced`;
}
function whatWasRead(review, { audits }, fixed = 0) {
  const { repeated } = review;
  const sentences = [
    whoRead(review, audits),
    repeated && `${counted(repeated, "finding")} of earlier reviews ${repeated === 1 ? "is" : "are"} not repeated.`,
    fixed && `${counted(fixed, "earlier finding")} now ${fixed === 1 ? "passes its test" : "pass their tests"}.`
  ];
  return sentences.filter(Boolean).join(" ");
}
function whoRead({ commit, since }, audits) {
  const head = `\`${shortSha(commit)}\``;
  const last = since && `\`${shortSha(since)}\``;
  if (last && audits.length === 0) return `${head} has nothing new for a reviewer to read since ${last}.`;
  const readers = audits.filter(({ trouble }) => !trouble).map(({ agent }) => agent);
  const part = since === commit ? "what the last review left out" : `what is new since ${last}`;
  return `${readers.length > 0 ? codeList(readers) : "No reviewer"} read ${head}${last ? ` for ${part}` : ""}.`;
}
function filesNotRead({ unread, generated, fileCounts }) {
  return blocks(
    unread.length > 0 && `**Not read, because the diff is too large:** ${codeList(unread, 30, fileCounts?.unread)}.`,
    generated.length > 0 && `**Not read, because they are generated:** ${codeList(generated, 10, fileCounts?.generated)}.`
  );
}
function findingsSection(review, target, length, commented = []) {
  const filesUrl = target.host === "github" ? target.repositoryUrl?.concat(`/blob/${review.commit}`) : void 0;
  const sorted = review.findings.toSorted(compareFindings);
  const most = Math.max(mostComments, Math.floor(length / shortestFinding));
  const shown = sorted.filter((finding, index) => index < most || commented.includes(finding));
  const each = Math.min(findingLimits.test, Math.ceil(length / Math.max(1, shown.length - commented.length)));
  function inFull(findings) {
    return blocks(...findings.map((finding) => renderFinding(finding, filesUrl, each)));
  }
  const refuted = shown.filter(isRefuted);
  const standing = shown.filter((finding) => !isRefuted(finding));
  const open = standing.filter((finding, index) => index < mostComments || commented.includes(finding));
  const rest = standing.filter((finding) => !open.includes(finding));
  const items = open.map(
    (finding) => commented.includes(finding) ? renderFindingInShort(finding, filesUrl) : inFull([finding])
  );
  return blocks(
    bullets(items),
    rest.length > 0 && folded(counted(rest.length, "more finding"), inFull(rest)),
    refuted.length > 0 && folded(`${counted(refuted.length, "finding")} not reproduced`, inFull(refuted)),
    shown.length < sorted.length && `There is no room for ${counted(sorted.length - shown.length, "more finding")}. All are in \`result.json\`.`
  );
}

// src/report/headline.ts
var outcomeTitles = {
  skipped: "Skipped",
  stopped: "Stopped",
  failed: "Failed",
  unchanged: "Unchanged",
  "needs-input": "Needs input",
  delivered: "Delivered",
  broken: "Broken",
  unverified: "Unverified",
  verified: "Verified"
};
function headline(result) {
  const outcome = outcomeOf(result);
  const objection = typeOf(result).writesFiles && objectionIn(result);
  return `${outcomeTitles[outcome]}: ${reason(result, outcome)}${objection ? `, and an auditor says ${objection}` : ""}`;
}
function checksSentence({ review }) {
  const evidence = review?.evidence;
  if (!evidence) return "aid ran no checks.";
  const sentences = {
    verified: "the checks pass",
    delivered: "checks are turned off",
    broken: whyBroken(evidence.checks.filter(isBrokenByChange)),
    unverified: whyUnverified(evidence)
  };
  return `${sentences[checkOutcomeOf(evidence)].replace(/^./, (letter) => letter.toUpperCase())}.`;
}
function reason(result, outcome) {
  const { account, change, trouble, audits, review } = result;
  const { publishes, isPlan } = typeOf(result);
  switch (outcome) {
    case "skipped":
      return "nothing to do";
    case "stopped":
      return "the run was cancelled";
    case "failed":
      if (trouble) return "aid could not finish";
      if (publishes === "findings") return "no reviewer answered";
      return publishes === "verdicts" ? "no auditor gave a verdict" : "no agent finished";
    case "unchanged":
      return "the agent found nothing to change";
    case "needs-input":
      return account?.kind === "question" ? "the agent has a question" : "no change was made";
    case "delivered":
      if (publishes === "verdicts")
        return `the audit says ${audits.map(({ verdict }) => verdict ?? "nothing").join(", ")}`;
      if (publishes === "findings" && review)
        return isNothingNew(result) ? "nothing is new since the last review" : findingsCount(review);
      if (isPlan) return "a plan, and nothing is changed yet";
      return publishes === "reply" ? "an answer" : "checks are turned off";
    case "broken":
      return whyBroken(change?.checked?.evidence.checks.filter(isBrokenByChange) ?? []);
    case "unverified":
      return whyUnverified(change?.checked?.evidence);
    case "verified":
      return "the checks pass";
  }
}
function whyBroken(checks) {
  if (checks.some(({ base }) => isGreen(base))) return "the checks fail with this change, and pass without it";
  return checks.some(({ newFailures }) => newFailures) ? "tests fail with this change that do not fail without it" : "a check rejects this change";
}
function whyUnverified(evidence) {
  if (!evidence?.checks.length) return "no checks were found";
  const { checks, ownTests, lacksTests } = evidence;
  const results2 = checks.map((check) => check.change.result);
  const failed = checks.find((check) => check.change.result === "failed");
  const shortage = shortageOf(checks);
  if (checks.some(({ failedAfter }) => failedAfter)) return "a check failed after the network refused a host";
  if (shortage) return `the checks ran out of ${shortage}`;
  if (failed)
    return failed.base?.result === "failed" ? "the checks fail, as they do without this change" : "the checks fail";
  if (results2.includes("timed-out")) return "the checks timed out";
  if (results2.includes("could-not-start")) return "the checks could not start";
  if (results2.includes("no-tests") || lacksTests) return "the checks ran no tests";
  if (isWeakened(evidence)) return "the change weakens the checks";
  return ownTests?.noneRan ? "none of the change's own tests ran" : "the change was rebased after the checks ran";
}

// src/report/attempts-section.ts
var mostRows = 40;
var endings = {
  verified: "passed the checks",
  delivered: "made a change",
  unverified: "made an unverified change",
  broken: "failed the checks",
  leaked: "put a secret in the change",
  conflicted: "left conflict markers",
  answered: "answered",
  question: "asked a question",
  "no-change": "found nothing to change",
  idle: "changed nothing",
  unavailable: "was unavailable",
  failed: "failed",
  "timed-out": "timed out",
  stopped: "was stopped"
};
function attemptsLine(result) {
  if (result.attempts.length === 0) return void 0;
  const sequence = result.attempts.slice(-6).map(describeAttempt).join(" \u2192 ");
  return `**Attempts:** ${result.attempts.length > 6 ? "\u2026 \u2192 " : ""}${sequence}. ${timeAndCost(result)}`;
}
function timeAndCost(result) {
  const { usd } = costOf(result);
  const total = `Time ${duration(result.seconds)}, cost ${dollars(usd)}`;
  const missing = callsOf(result).filter(({ usage }) => usage.costUsd === void 0);
  if (usd === void 0) {
    const unpriced = new Set(missing.filter(hasTokens).map(({ agent }) => inline(agent, 64)));
    return unpriced.size > 0 ? `${total}: aid has no price for the model of ${[...unpriced].join(" or ")}.` : `${total}.`;
  }
  const reasons = missing.map(
    (call) => `${inline(call.agent, 64)}, ${hasTokens(call) ? "whose model has no known price" : "which reported no usage"}`
  );
  const parts = [...new Set(reasons)].map(
    (reason2) => `${counted(reasons.filter((each) => each === reason2).length, "call")} to ${reason2}`
  );
  return parts.length > 0 ? `${total}. That leaves out ${parts.join(", and ")}.` : `${total}.`;
}
function hasTokens({ usage }) {
  return Boolean(usage.inputTokens || usage.outputTokens);
}
function describeEnding(ending) {
  return endings[ending];
}
var columns = {
  Model: ({ model }) => model ? code(model.slice(0, 80)) : "unknown",
  Time: ({ seconds }) => duration(seconds),
  Tokens: ({ usage }) => tokens(usage),
  Cost: ({ usage }) => dollars(usage.costUsd)
};
function attemptsTable({ attempts }) {
  const made = attempts.filter(({ ending }) => ending !== "unavailable");
  if (made.length === 0) return void 0;
  const known = Object.entries(columns).filter(([, cell]) => made.some((attempt) => cell(attempt) !== "unknown"));
  const rows = attempts.slice(-mostRows).map((attempt) => [
    describeAttempt(attempt),
    ...known.map(([, cell]) => made.includes(attempt) ? cell(attempt) : "")
  ]);
  return folded(counted(attempts.length, "attempt"), table(["Attempt", ...known.map(([head]) => head)], rows));
}
function describeAttempt({ agent, entrant = agent, round, ending, failure }) {
  const who = round === 0 ? inline(entrant, 64) : `${inline(entrant, 64)}'s repair${round > 1 ? ` ${round}` : ""}`;
  return `${who} ${endings[ending]}${failure ? ` (${failure.replaceAll("-", " ")})` : ""}`;
}

// src/report/audits-section.ts
var verdicts = { SHIP: "\u2705 SHIP", FIX: "\u26A0\uFE0F FIX", BLOCK: "\u26D4 BLOCK" };
function verdictsSection({ kind, audits }) {
  if (audits.length === 0 || typeOf({ kind }).publishes === "findings") return void 0;
  const rows = audits.map((audit) => [
    code(audit.agent),
    inline(audit.provider, 40),
    verdictOf(audit),
    summaryOf(audit)
  ]);
  const given = new Set(audits.flatMap(({ verdict }) => verdict ?? []));
  return blocks(
    table(["Auditor", "Provider", "Verdict", "In short"], rows),
    given.size > 1 && "**The auditors disagree.**"
  );
}
function auditReports({ kind, audits }, length) {
  const reports = audits.filter(({ report }) => report).map(({ agent, verdict, report, usage }) => {
    const [quote, note] = quoteAndNote(report, Math.ceil(length / audits.length));
    if (typeOf({ kind }).publishes === "findings")
      return folded(`What ${inline(agent, 64)} says (cost ${dollars(usage.costUsd)})`, joinReport([quote, note]));
    return folded(
      `Audit by ${inline(agent, 64)}: ${verdict ?? "no verdict"} (cost ${dollars(usage.costUsd)})`,
      joinReport([quote, endOfAudit({ agent, verdict }), note])
    );
  });
  return { joined: blocks(...reports) };
}
function independenceNotes({ audits, authorProvider }) {
  const withVerdict = audits.filter(({ verdict }) => verdict);
  return [...new Set(withVerdict.map(({ provider }) => provider))].flatMap((provider) => {
    const agents = withVerdict.filter((audit) => audit.provider === provider).map(({ agent }) => agent);
    const shared = `the provider ${code(provider)}`;
    if (provider === authorProvider)
      return `The audit by ${codeList(agents)} is not independent: it shares ${shared} with the author.`;
    return agents.length > 1 ? `The audits by ${codeList(agents)} are not independent: they share ${shared}.` : [];
  });
}
function verdictOf({ verdict }) {
  return verdict ? verdicts[verdict] : "no verdict";
}
function summaryOf({ trouble, report }) {
  if (trouble) return inline(`${trouble.what} ${trouble.remedy}`, 300);
  const line = report.split("\n").find((text) => /\w/.test(text) && !/^\s*(?:#|```)|VERDICT:/i.test(text));
  return inline(line ?? "", 160);
}

// src/report/evidence-section.ts
var mostChecks = 20;
var results = {
  passed: "\u2705 passed",
  failed: "\u274C failed",
  "timed-out": "\u26A0\uFE0F timed out",
  "could-not-start": "\u26A0\uFE0F could not start",
  "no-tests": "\u26A0\uFE0F ran no tests"
};
function checkedIn({ change, review }) {
  return change?.checked ?? (review?.evidence && { commit: review.commit, evidence: review.evidence });
}
function evidenceSection(result) {
  const checked = checkedIn(result);
  if (!checked || checked.evidence.checks.length === 0) return void 0;
  const { commit, evidence } = checked;
  const head = ["Check, run by aid", `This change, \`${shortSha(commit)}\``, `Base, \`${shortSha(result.base)}\``];
  const rows = evidence.checks.slice(0, mostChecks).map((check) => [
    nameOf(check),
    check.flaky ? `${describe(check.change)}, on a second try` : describe(check.change),
    check.base ? describe(check.base) : check.judgesDiff ? "does not apply" : "not run"
  ]);
  return blocks(table(head, rows), proofLine(evidence), evidence.lines && linesLine(evidence.lines));
}
function checkOutputs(result, length) {
  const checks = checkedIn(result)?.evidence.checks.filter((check) => check.change.output.trim()) ?? [];
  if (checks.length === 0) return void 0;
  const outputs = checks.slice(0, mostChecks).map((check) => blocks(nameOf(check), fenced(clip(check.change.output, Math.ceil(length / checks.length)))));
  return folded("Output of the checks", blocks(...outputs));
}
function nameOf({ name, command }) {
  if (name.includes(" ") && command.includes(name)) return code(clip(command.length > 120 ? name : command, 120));
  const line = code(clip(command, 120));
  return name === command ? line : `${inline(name, 40)}: ${line}`;
}
function describe({ result, tests, seconds, shortage }) {
  if (shortage) return `\u26A0\uFE0F ran out of ${shortage} (${duration(seconds)})`;
  const count = tests && result === "passed" ? `, ${counted(tests, "test")}` : "";
  return `${results[result]}${count} (${duration(seconds)})`;
}
function proofLine(evidence) {
  const { proof, lines } = evidence;
  switch (proof?.result) {
    case "red-then-green":
      return `**Proof:** ${redTests(proof)}`;
    case "pass-either-way":
      return `**No proof:** these tests pass either way, with the change and without it: ${codeList(proof.tests)}.`;
    case "inconclusive":
      return `**No proof:** aid could not tell whether these tests fail without the change: ${codeList(proof.tests)}.`;
    case void 0:
      return lines && checkOutcomeOf(evidence) === "verified" ? "**No proof:** no test is known to fail without the change." : void 0;
  }
}
function redTests({ tests, failed, unloaded }) {
  if (!failed && !unloaded) {
    return tests.length === 1 ? `these tests fail without the change and pass with it: ${codeList(tests)}.` : `at least one of these test files fails without the change, and all pass with it: ${codeList(tests)}.`;
  }
  const sentences = [
    failed && `${counted(failed.count, "test")} ${failed.count === 1 ? "fails without the change and passes" : "fail without the change and pass"} with it: ${testNames(failed)}.`,
    unloaded && `${counted(unloaded.count, "test")} cannot load without the change and ${unloaded.count === 1 ? "passes" : "pass"} with it: ${testNames(unloaded)}.`
  ];
  return sentences.filter(Boolean).join(" ");
}
function linesLine({ ran, total, missed, unloaded }) {
  const places = missed.map(({ path, lines }) => `${path}:${rangesOf(lines)}`);
  const sentences = [
    total > 0 && `tests run ${grouped(ran)} of ${counted(total, "changed line")}.`,
    places.length > 0 && `Not run: ${codeList(places)}.`,
    unloaded.length > 0 && `${total > 0 ? "No" : "no"} test loads ${codeList(unloaded)}.`
  ];
  return `**Lines:** ${sentences.filter(Boolean).join(" ")}`;
}
function rangesOf(lines) {
  const all = new Set(lines);
  const [firsts, lasts] = [lines.filter((line) => !all.has(line - 1)), lines.filter((line) => !all.has(line + 1))];
  return firsts.map((first, index) => first === lasts[index] ? first : `${first}-${lasts[index]}`).join(",");
}

// src/report/evidence-notes.ts
var mostReasons = 5;
function evidenceNotes(evidence) {
  const notes = [
    ...aboutFailures(evidence.checks),
    ...aboutTests(evidence),
    ...aboutCi(evidence),
    ...aboutRuns(evidence)
  ];
  return [...new Set(notes)].filter((note) => typeof note === "string");
}
function aboutFailures(checks) {
  const shortage = shortageOf(checks);
  const notPassed = checks.filter(({ change }) => change.result !== "passed");
  return [
    shortage && `The checks ran out of ${shortage}, so aid cannot tell whether the change is at fault. ${shortageRemedies[shortage]}`,
    ...notPassed.flatMap(({ name, base, newFailures, oldFailures }) => [
      newFailures && `These tests fail only with the change: ${testNames(newFailures)}.`,
      oldFailures && `These tests failed already on the base: ${testNames(oldFailures)}.`,
      base?.lacks && `${code(clip(name, 120))} needs ${inline(base.lacks.what)}. ${inline(base.lacks.remedy)}`
    ])
  ];
}
function aboutTests(evidence) {
  const { weakened, weakenedTests = {}, detectsTests = [], silencesLinters = [], ownTests, editedTests } = evidence;
  const { stopped, dropped, loosened } = weakenedTests;
  const { removed, edited } = evidence.touchedTests ?? {
    edited: editedTests.length > 0 && { names: editedTests, count: editedTests.length }
  };
  return [
    weakened.length > 0 && `The checks pass only because of edits to ${codeList(weakened)}. With the base's version, they fail.`,
    stopped && `These tests passed on the base, and no longer run: ${testNames(stopped)}.`,
    dropped && `These tests fail with the change, and were removed with nothing in their place: ${testNames(dropped)}.`,
    loosened && `These tests were loosened to accept both the old and the new behaviour: ${testNames(loosened)}.`,
    detectsTests.length > 0 && `The code in ${codeList(detectsTests)} now detects whether it is running under a test, so the tests may not show what users get.`,
    ownTests?.notRun && `These new or edited tests prove nothing, since they were skipped or no check picks them up: ${testNames(ownTests.notRun)}.`,
    removed && removed.count !== dropped?.count && `Tests were removed: ${testNames(removed)}. Check that what they tested is meant to go.`,
    edited && edited.count !== loosened?.count && `Existing tests were edited: ${testNames(edited)}. Check that the new expectations are right.`,
    silencesLinters.length > 0 && `New comments silence a linter or a type checker in ${codeList(silencesLinters)}.`
  ];
}
function aboutCi({ omittedGates = [], failedSetup }) {
  const byReason = [...groupedBy(omittedGates, ({ why }) => why)];
  const rest = byReason.slice(mostReasons).flatMap(([, gates]) => gates.map(({ name }) => name));
  return [
    ...byReason.slice(0, mostReasons).map(([why, gates]) => {
      const names = [...new Set(gates.map(({ name }) => name))];
      const whose = gates.every(({ source }) => source) ? "CI also runs" : "The project also has";
      return `${whose} ${codeList(names)}. aid left ${names.length > 1 ? "each" : "it"} out because ${inline(why).replace(/\.?$/, ".")}`;
    }),
    rest.length > 0 && `aid did not run these CI checks either: ${codeList(rest, 10)}. \`aid checks\` says why.`,
    failedSetup && `These set-up steps failed here, so aid went on with the set-up that it detects from the project's files: ${codeList(failedSetup, 3)}. If the checks need them, run them in a step before aid's.`
  ];
}
function aboutRuns({ waived, checks, lacksTests, ...evidence }) {
  const withheld = evidence.withheld.filter((name) => !credentialVariables.includes(name));
  const flaky = checks.filter((check) => check.flaky).map((check) => check.name);
  const unwatched = checks.filter((check) => check.passedUnwatched).map((check) => check.name);
  const notPassed = checks.filter(({ change }) => change.result !== "passed");
  return [
    flaky.length > 0 && `Flaky: ${codeList(flaky)} failed, and then passed on the same commit.`,
    unwatched.length > 0 && `${codeList(unwatched)} failed twice with aid's test reporters and passed without them, so aid knows only its exit code. It may be flaky.`,
    !waived && (checks.length === 0 || lacksTests) && 'Nothing has tested this. Set `verify = "\u2026"` in `.aidev/config.toml` to your test command.',
    notPassed.some(({ change }) => change.result === "timed-out") && "If the checks need longer, raise `verify_timeout_minutes`.",
    notPassed.some(({ change, base }) => change.result === "could-not-start" && !base?.lacks) && "The output of the checks says why they could not start. If a tool is missing, install it in a step before aid's, or in `setup`.",
    notPassed.length > 0 && withheld.length > 0 && `The checks did not get ${codeList(withheld, 10)}, because aid withholds variables that look secret. To pass a variable on, list it under \`[env] verify\`.`
  ];
}

// src/report/left-out-section.ts
var mostShown = 5;
var sizeLimit = `aid's limit of ${counted(handoffLimits.changedFiles, "file")} or ${handoffLimits.bundleBytes / 2 ** 20} MB`;
var sizeRemedy = "Add generated files and dependencies to `.gitignore`, keep large files in Git LFS, or split the task.";
function leftOutNotes(leftOut) {
  const { oversized = [], submodules = [] } = leftOut;
  const unexplained = submodules.slice(mostShown).map(({ path }) => path);
  return [
    about(
      leftOut.protectedPaths,
      (names) => `Edits to protected paths were undone: ${names}.${leftOut.protectedPatch && " Their patch is below."}`
    ),
    about(
      leftOut.filtered,
      (names) => `Left out, because aid cannot apply the Git filter (such as git-crypt) that covers these files or text copied into them, and they would be pushed without it: ${names}. Make those edits where the filter is set up. For \`filter=lfs\`, install Git LFS before aid runs. A copy of such a filter's key is never published.`
    ),
    oversized.length > 0 && `Left out, because they take the change past ${sizeLimit}: ${describeOversized(oversized)}. ${sizeRemedy}`,
    ...submodules.slice(0, mostShown).map(({ path, reason: reason2 }) => `The change to the submodule ${codeList([path])} was left out: ${inline(reason2)}.`),
    about(unexplained, (names) => `The changes to the submodules ${names} were left out too.`),
    about(
      leftOut.inSubmodules,
      (names) => `Left out, because they are inside a submodule: ${names}. Make those edits in its own repository.`
    ),
    about(
      leftOut.repositories,
      (names) => `Left out, because they are Git repositories that \`.gitmodules\` does not list: ${names}.`
    ),
    about(
      leftOut.untracked,
      (names) => `Left out, because set-up or an earlier step made them or their folder: ${names}. Commit or ignore those paths.`
    ),
    about(leftOut.unrecordable, (names) => `Left out, because Git refuses their names or cannot read them: ${names}.`),
    about(
      leftOut.stillTracked,
      (names) => `Still tracked, because the agent took most of the repository out of Git's index at once: ${names}. If that was meant, run \`git rm --cached\` on them.`
    ),
    about(leftOut.generated, (names) => `Not committed, because they look like caches or build output: ${names}.`)
  ].filter((item) => item !== false);
}
function describeOversized(oversized) {
  const shown = oversized.slice(0, mostShown).map(({ path, files, bytes }) => {
    const sizes = [files > 1 && counted(files, "file"), bytes >= 2 ** 20 && `${Math.ceil(bytes / 2 ** 20)} MB`];
    const size = sizes.filter(Boolean).join(", ");
    return codeList([path]) + (size && ` (${size})`);
  });
  return shown.join(", ") + (oversized.length > mostShown ? ` and ${oversized.length - mostShown} more` : "");
}
function about(paths, say) {
  return paths !== void 0 && paths.length > 0 && say(codeList(paths));
}

// src/report/attention-section.ts
var mostNotes = 12;
function attentionSection(result) {
  const { leftOut, attempts, audits, notes, race } = result;
  const checked = checkedIn(result);
  const items = [
    ...checked ? evidenceNotes(checked.evidence) : [],
    ...leftOut ? leftOutNotes(leftOut) : [],
    // An auditor's trouble is in the table of verdicts.
    ...aboutAgents(typeOf(result).publishes === "findings" ? audits : attempts),
    ...aboutAgents(race?.entrants.slice(1).map(({ name, trouble }) => ({ agent: name, trouble })) ?? []),
    ...independenceNotes(result),
    ...notes.slice(0, mostNotes).map((note) => inline(note))
  ];
  return items.length > 0 ? `**Needs your attention**

${bullets(items)}` : void 0;
}
function aboutAgents(attempts) {
  const items = attempts.flatMap(
    ({ agent, entrant = agent, trouble }) => trouble ? `${code(entrant)}: ${inline(trouble.what)} ${inline(trouble.remedy)}` : []
  );
  return [...new Set(items)].slice(0, mostNotes);
}

export {
  attemptsLine,
  timeAndCost,
  describeEnding,
  attemptsTable,
  describeAttempt,
  verdictsSection,
  auditReports,
  evidenceSection,
  checkOutputs,
  sizeLimit,
  sizeRemedy,
  describeOversized,
  attentionSection,
  asShown,
  unticked,
  openingSentences,
  renderLineComment,
  mostComments,
  standingFindings,
  isNothingNew,
  hasCheckTrouble,
  haveChecksFailed,
  findingsCount,
  whatWasRead,
  filesNotRead,
  findingsSection,
  outcomeTitles,
  headline,
  checksSentence
};
