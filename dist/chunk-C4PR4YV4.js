import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  withPlainLineEnds
} from "./chunk-3TUS464V.js";
import {
  escapeMarkers,
  findMarker,
  ifReadable,
  toMarker,
  withoutMarkers
} from "./chunk-QESKMJ5Z.js";
import {
  blocks
} from "./chunk-V5O4CATJ.js";
import {
  int,
  object,
  string,
  unknown
} from "./chunk-5CPPGAXC.js";

// src/task/migrate-old-prose.ts
function partsOfOldReport(report) {
  const firstScreen = report.replace(/^(?:<details>|### |<sub>)[\s\S]*/m, "").trim();
  const parent = /^(?:Closes|Refs) #\d+, part of #(?<parent>\d+)\s*$/m.exec(report)?.groups?.parent;
  const description = /^### What .* says of its change\s+(?<quote>(?:^>.*\n?)+)/m.exec(report)?.groups?.quote;
  return {
    parent: parent === void 0 ? void 0 : Number(parent),
    firstScreen,
    finalMessage: (description ?? firstScreen.match(/(?:^>.*\n?)+/gm)?.at(-1))?.trim()
  };
}
function auditsOfOldReport(report) {
  const audit = /^<details><summary>Audit by (?<agent>[\w-]+): (?:(?<verdict>SHIP|FIX|BLOCK)|no verdict) .*\n\n(?<quote>(?:>.*\n)+)/gm;
  return [...report.matchAll(audit)].map(({ groups: { agent = "", verdict, quote = "" } = {} }) => {
    return { agent, verdict, quote: quote.trim() };
  });
}
var oldLines = [
  /^(?:## |Earlier outcome: )(?:Verified|Unverified|Broken|Delivered): (?:aid has not checked the new head|(?:the|no|none|tests|a|checks) [a-z', ]+(?:BLOCK)?)$/,
  /^(?:Closes|Refs) #\d+(?:, part of #\d+)?$/,
  /^\*\*(?:Proof|No proof|Lines|Profile):\*\* .*\.$/,
  /^\*\*Changed:\*\* .*(?:`|more|\d)$/,
  /^\*\*Attempts:\*\* .* cost (?:unknown|\S*\d)(?: and an unknown part)?\.$/,
  /^\*\*Next:\*\* .*(?:`\/aid \w+`| if it will do| as it is)\.$/,
  /^(?:\*\*The auditors disagree\.\*\*|This is cut short\. The whole text is in `result\.json`\.)$/,
  /^`\w+` was pushed after the report below\. Comment `\/aid verify` to check it\.$/,
  /^The report below is older than this\.$/,
  /^<sub>\[Log and transcripts\]\(\S+\) of this run of aid<\/sub>$/
];
var oldParts = [
  { start: /^\| (?:Check, run by aid|Auditor) \|/, rest: /^\|.*\|$/ },
  { start: /^\*\*Needs your attention\*\*$/, rest: /^(?:- | {2})/ },
  { start: /^### What .* says of its change$/, rest: /^>/ },
  {
    start: /^<details><summary>(?:\d+ attempts?|Output of the checks|Patch of the protected paths|Audit by .*)<\/summary>$/,
    rest: /^(?:\|.*\||>.*|(?:[^`]{1,60}: )?`.*`|<\/details>)$/
  }
];
function linesOfOldReport(lines) {
  const own = /* @__PURE__ */ new Set();
  let rest;
  let [isInFold, hasRows, fence] = [false, false, ""];
  for (const [index, line] of lines.map((each) => each.trimEnd()).entries()) {
    const part = oldParts.find(({ start }) => start.test(line));
    if (fence || isInFold && /^`{3,}(?:diff)?$/.test(line)) {
      fence = line === fence ? "" : fence || line.replace("diff", "");
    } else if (part) {
      [rest, isInFold, hasRows] = [part.rest, line.startsWith("<details>"), false];
    } else if (line === "") {
      if (hasRows && !isInFold) rest = void 0;
      continue;
    } else if (rest?.test(line)) {
      hasRows = true;
      if (line === "</details>") isInFold = false;
    } else if (!oldLines.some((pattern) => pattern.test(line)) && !endsOldNotice(lines, index)) continue;
    own.add(index);
  }
  return own;
}
function endsOldNotice(lines, index) {
  return lines[index] === "---" && index === lines.lastIndexOf("---") && lines.some((line) => /^The report below is older|was pushed after the report below/.test(line));
}
function oldCommentPointsToReport(body) {
  return !/^## /m.test(body);
}
function isOldSideBranch(branch) {
  return /-side-[0-9a-f]+$/.test(branch);
}
function verdictOfOldStatus(description) {
  return /^(?:SHIP|FIX|BLOCK)/.exec(description)?.[0];
}

// src/report/report-parts.ts
var reportDataSchema = object({
  /** The parent of the issue that the report closes. */
  parent: ifReadable(int())
});
var auditDataSchema = object({
  agent: string().regex(/^[\w-]+$/),
  verdict: ifReadable(string().regex(/^\w+$/))
});
function partsOfReport(saved) {
  const report = withPlainLineEnds(saved);
  const data = findMarker(report, "report", reportDataSchema);
  if (!data) return partsOfOldReport(withoutMarkers(report));
  const finalMessage = findMarker(report, "message", unknown())?.before.trimEnd().split("\n\n").at(-1);
  return { ...data.value, firstScreen: withoutMarkers(data.before).trim(), finalMessage };
}
function auditsInReport(saved) {
  const report = withPlainLineEnds(saved);
  if (!findMarker(report, "report", reportDataSchema)) return auditsOfOldReport(report);
  const audits = [];
  let found = findMarker(report, "audit", auditDataSchema);
  for (; found; found = findMarker(found.after, "audit", auditDataSchema)) {
    audits.push({ ...found.value, quote: found.before.trimEnd().split("\n\n").at(-1) ?? "" });
  }
  return audits;
}
function parentIn(report) {
  return partsOfReport(report).parent;
}
function firstScreenOf(report) {
  return partsOfReport(report).firstScreen;
}
function endOfFirstScreen(data) {
  return { marker: toMarker("report", data) };
}
var endOfFinalMessage = { marker: toMarker("message") };
function endOfAudit(data) {
  return { marker: toMarker("audit", data) };
}
function joinReport(parts) {
  return blocks(...parts.map(textOfBlock));
}
function textOfBlock(block) {
  if (typeof block !== "object") return block && escapeMarkers(block);
  return "marker" in block ? block.marker : block.joined;
}

export {
  linesOfOldReport,
  oldCommentPointsToReport,
  isOldSideBranch,
  verdictOfOldStatus,
  partsOfReport,
  auditsInReport,
  parentIn,
  firstScreenOf,
  endOfFirstScreen,
  endOfFinalMessage,
  endOfAudit,
  joinReport
};
