import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  attentionSection,
  evidenceSection,
  headline,
  outcomeTitles,
  standingFindings,
  unticked
} from "./chunk-GM7KY2JT.js";
import {
  endOfFirstScreen,
  joinReport,
  linesOfOldReport,
  parentIn
} from "./chunk-C4PR4YV4.js";
import {
  isMetadataHost
} from "./chunk-FN7JM4WF.js";
import {
  withPlainLineEnds
} from "./chunk-3TUS464V.js";
import {
  canonicalHost,
  hostEntryFor,
  localHosts,
  lowestPort,
  parseHostEntry
} from "./chunk-NV6VVPW2.js";
import {
  isNothingLeftOut,
  isProposal,
  isReady,
  isSuccess,
  objectionIn,
  outcomeOf
} from "./chunk-7ZO776BN.js";
import {
  findMarker,
  hasMarker,
  toMarker,
  withoutMarkers
} from "./chunk-QESKMJ5Z.js";
import {
  digestOf
} from "./chunk-S64EUMOM.js";
import {
  groupedBy
} from "./chunk-B2QOIHFI.js";
import {
  codeList,
  shortSha
} from "./chunk-GPSKS673.js";
import {
  typeOf
} from "./chunk-RMGGE4FS.js";
import {
  blocks,
  code,
  fenced
} from "./chunk-V5O4CATJ.js";
import {
  looseObject,
  object,
  string,
  unknown
} from "./chunk-5CPPGAXC.js";

// src/network/suggest-rules.ts
function suggestRules(refusals) {
  const [hosts, ports] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  for (const { host, port, address } of refusals) {
    const target = canonicalHost(address ?? host);
    if (!target || isMetadataHost(target) || !parseHostEntry(hostEntryFor(target, port))) continue;
    if (!localHosts.includes(target)) hosts.add(hostEntryFor(target, port));
    else if (port >= lowestPort) ports.add(port);
  }
  return { hosts: [...hosts], ports: [...ports] };
}

// src/report/network-section.ts
var mostHosts = 10;
var commands = { setup: "set-up", verify: "the checks", mcp: "MCP servers" };
function failedAfterRefusal(result) {
  const blamed = blamedIn(result);
  if (blamed.length === 0) return void 0;
  const names = checksOf(result).flatMap(({ name, failedAfter }) => failedAfter ? name : []);
  const doubt = names.length > 0 ? " aid cannot tell whether the change caused that failure, so it asked no agent to repair it." : "";
  return blocks(
    `**${names.length > 0 ? codeList(names, 3) : "Set-up"} failed after the network refused ${hostList(blamed)}.**${doubt}`,
    linesToAdd(blamed, result)
  );
}
function otherRefusals(result) {
  const { network, attempts, audits } = result;
  const blamed = new Set(blamedIn(result).map(nameOf));
  const refusals = [
    ...(network?.refused ?? []).map((refusal) => ({ ...refusal, who: commands[refusal.by] })),
    ...[...attempts, ...audits].flatMap(
      ({ agent, refused = [] }) => refused.map((refusal) => ({ ...refusal, who: code(agent) }))
    )
  ].filter((refusal) => !blamed.has(nameOf(refusal)));
  if (refusals.length === 0) return void 0;
  const lists = [...groupedBy(refusals, ({ who }) => who)].map(([who, each]) => `${hostList(each)} to ${who}`);
  return blocks(
    `**Network:** aid ${blamed.size > 0 ? "also " : ""}refused ${lists.slice(0, 8).join("; ")}.`,
    // Of two lines for one key, a reader would not know which to take.
    blamed.size === 0 && linesToAdd(refusals, result)
  );
}
function waitsForAllow(result) {
  return suggestRules(blamedIn(result)).hosts.length > 0;
}
function checksOf({ change }) {
  return change?.checked?.evidence.checks ?? [];
}
function blamedIn(result) {
  return [...checksOf(result).flatMap(({ failedAfter = [] }) => failedAfter), ...result.network?.stoppedSetUp ?? []];
}
function hostList(refusals) {
  return codeList([...new Set(refusals.map(nameOf))], mostHosts);
}
function nameOf({ host, port, address }) {
  return hostEntryFor(host, port) + (address ? ` (at ${address})` : "");
}
function linesToAdd(refusals, { network }) {
  const { hosts, ports } = suggestRules(refusals);
  const added = hosts.slice(0, mostHosts);
  const entries = /* @__PURE__ */ new Set([...(network?.allow ?? []).filter(parseHostEntry), ...added]);
  const place = "under `[network]` in `.aidev/config.toml`";
  return blocks(
    added.length > 0 && blocks(
      `If you trust ${added.length > 1 ? "these hosts" : codeList(added)} with your code, set this ${place}:`,
      fenced(`allow = [${[...entries].map((entry) => JSON.stringify(entry)).join(", ")}]`, "toml")
    ),
    ports.length > 0 && `For a service on the job's localhost, add ${codeList(ports.map(String), mostHosts)} to \`ports\` ${place}.`
  );
}

// src/report/next-step.ts
function nextStep(result, target) {
  const step = isProposal(result) || outcomeIsOfChecks(result) ? afterChecks(result, target) : withoutProposal(result, target);
  return step && `**Next:** ${step}`;
}
function outcomeIsOfChecks(result) {
  return typeOf(result).publishes === "check-results" && result.change?.checked !== void 0;
}
function afterChecks(result, target) {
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
function afterChecksInTerminal(result, branch) {
  const { id } = result;
  const where = branch ? ` It is on the branch ${code(branch)}.` : "";
  const read = `read the change with ${code(`aid show ${id} --diff`)}.${where}`;
  if (!typeOf(result).writesFiles) return read;
  const fix = code(`aid fix ${id} "what to change"`);
  return isSuccess(outcomeOf(result)) && objectionIn(result) !== "BLOCK" ? `${read} Then take it with ${code(`aid merge ${id}`)}, or ask for more with ${fix}.` : `${read} For another try, run ${fix}.`;
}
function withoutProposal(result, target) {
  const saved = typeOf(result).writesFiles && target.branch ? ` The partial work is on ${code(target.branch)}.` : "";
  switch (outcomeOf(result)) {
    case "stopped":
      return `to go on, ${retry(result, target)}.${saved}`;
    case "failed":
      return `mend the cause, then ${retry(result, target)}.${saved}`;
    case "needs-input":
      if (!isNothingLeftOut(result) && result.account?.kind !== "question") {
        return isWholeWithPatch(result) ? "aid may not change these paths, so apply the patch below yourself." : "aid cannot publish what was left out, so make that change yourself.";
      }
      return target.host === "github" && target.retry ? `reply with what is missing. If you have write access, your reply continues the task. After a reply from anyone else, ${retry(result, target)}.${saved}` : target.host === "terminal" && typeOf(result).writesFiles ? `say what is missing with ${code(`aid fix ${result.id} "your answer"`)}.${saved}` : `add what is missing to the brief, then ${retry(result, target)}.${saved}`;
    case "unchanged":
      return `if you disagree, say why and ${retry(result, target)}.`;
    case "delivered":
      return afterReading(result, target);
    default:
      return void 0;
  }
}
function afterReading(result, target) {
  const { isPlan, publishes } = typeOf(result);
  const hasFindings = result.review !== void 0 && standingFindings(result.review).length > 0;
  if (target.host === "terminal")
    return hasFindings || objectionIn(result) ? `run ${code(`aid fix ${result.id}`)} to have an agent deal with the findings.` : void 0;
  if (isPlan) {
    const change = target.isOnPull ? "fix" : "run";
    return `comment \`/aid ${change}\` to have this plan carried out, or \`/aid plan\` with what to change in it.`;
  }
  if (publishes === "findings" && hasFindings && !target.isFork)
    return "comment `/aid fix` to have an agent deal with the open findings. To dismiss a finding, resolve its thread first.";
  if (publishes !== "verdicts") return void 0;
  const objection = objectionIn(result);
  if (objection && target.isFork) return "ask the author to answer the findings, then comment `/aid audit` again.";
  return objection ? afterObjection(objection) : "review the diff, then comment `/aid accept`.";
}
function afterObjection(verdict) {
  const held = verdict === "BLOCK" ? " Until then, the BLOCK holds back a merge." : "";
  return `comment \`/aid fix\` to have an agent deal with the audit's findings.${held}`;
}
function isWholeWithPatch({ leftOut, ...result }) {
  return Boolean(leftOut?.protectedPatch) && isNothingLeftOut({ ...result, leftOut: leftOut && { ...leftOut, protectedPaths: [] } });
}
function retry(result, target) {
  if (target.host === "terminal")
    return typeOf(result).writesFiles ? `run ${code(`aid fix ${result.id}`)}` : "run aid again";
  return target.retry ?? "run the workflow again";
}

// node_modules/diff/libesm/diff/base.js
var Diff = class {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (value) => {
      value = this.postProcess(value, options);
      if (callback) {
        setTimeout(function() {
          callback(value);
        }, 0);
        return void 0;
      } else {
        return value;
      }
    };
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let editLength = 1;
    let maxEditLength = newLen + oldLen;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const bestPath = [{ oldPos: -1, lastComponent: void 0 }];
    let newPos = this.extractCommon(bestPath[0], newTokens, oldTokens, 0, options);
    if (bestPath[0].oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(this.buildValues(bestPath[0].lastComponent, newTokens, oldTokens));
    }
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    const execEditLength = () => {
      for (let diagonalPath = Math.max(minDiagonalToConsider, -editLength); diagonalPath <= Math.min(maxDiagonalToConsider, editLength); diagonalPath += 2) {
        let basePath;
        const removePath = bestPath[diagonalPath - 1], addPath = bestPath[diagonalPath + 1];
        if (removePath) {
          bestPath[diagonalPath - 1] = void 0;
        }
        let canAdd = false;
        if (addPath) {
          const addPathNewPos = addPath.oldPos - diagonalPath;
          canAdd = addPath && 0 <= addPathNewPos && addPathNewPos < newLen;
        }
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[diagonalPath] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newTokens, oldTokens, diagonalPath, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(this.buildValues(basePath.lastComponent, newTokens, oldTokens)) || true;
        } else {
          bestPath[diagonalPath] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, diagonalPath - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, diagonalPath + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        setTimeout(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        }, 0);
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, diagonalPath, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - diagonalPath, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right || !!options.ignoreCase && left.toLowerCase() === right.toLowerCase();
    }
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(lastComponent, newTokens, oldTokens) {
    const components = [];
    let nextComponent;
    while (lastComponent) {
      components.push(lastComponent);
      nextComponent = lastComponent.previousComponent;
      delete lastComponent.previousComponent;
      lastComponent = nextComponent;
    }
    components.reverse();
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// src/report/peoples-additions.ts
var longestBody = 65536;
var digestLength = 5;
var digestsSchema = object({ lines: string() });
var earlierOutcome = "Earlier outcome: ";
var outcomeHeading = new RegExp(`^#{1,6} (?=(?:${Object.values(outcomeTitles).join("|")})(?:[:,]| [^\\w\\s]))`, "gm");
var shortestMovedLine = 9;
function withLineDigests(written, marker) {
  const text = withPlainLineEnds(written);
  const found = findMarker(text, marker, looseObject({}).optional());
  if (!found) return text;
  const lines = text.split("\n").filter(isWritten).map(digestOfLine).join("");
  return `${found.before}${blocks(toMarker(marker, { ...found.value, lines }), found.after)}`;
}
function additionsIn(saved, marker) {
  const text = withPlainLineEnds(saved);
  const lines = text.split("\n").flatMap((line) => hasMarker(line) ? withoutMarkers(line) || [] : line);
  const digests = findMarker(text, marker, digestsSchema)?.value.lines;
  const { own, ticked } = digests === void 0 ? { own: linesOfOldReport(lines), ticked: [] } : matchingLines(lines, digests);
  const first = lines.findIndex((_, index) => own.has(index));
  const last = lines.findLastIndex((_, index) => own.has(index));
  const runs = [[]];
  for (let index = first + 1; index < last; index++) {
    if (own.has(index)) runs.push([]);
    else runs.at(-1)?.push(lines[index] ?? "");
  }
  return {
    above: joined(lines.slice(0, Math.max(first, 0))),
    inside: blocks(...runs.map(joined)),
    below: joined(lines.slice(last + 1)),
    ticked
  };
}
function withAdditions(report, { above, inside, below, ticked }) {
  const lines = report.trimEnd().split("\n");
  const boxesGone = [];
  for (const line of ticked) {
    const index = lines.indexOf(unticked(line).trimEnd());
    if (index >= 0) lines[index] = line;
    else if (!lines.includes(line)) boxesGone.push(line);
  }
  return `${blocks(withoutOutcomeHeadings(above), lines.join("\n"), withoutOutcomeHeadings(inside), boxesGone.join("\n"), withoutOutcomeHeadings(below))}
`;
}
function withoutOutcomeHeadings(text) {
  return text.replace(outcomeHeading, earlierOutcome);
}
function matchingLines(lines, digests) {
  const saved = digests.match(new RegExp(`.{${digestLength}}`, "g")) ?? [];
  const known = new Set(saved);
  const candidates = lines.flatMap((line, index) => {
    const forms = isWritten(line) ? [.../* @__PURE__ */ new Set([line, unticked(line)])].map(digestOfLine) : [];
    const digest = forms.find((each) => known.has(each));
    return digest ? { line, index, digest, isTicked: digest !== forms[0] } : [];
  });
  const present = candidates.map(({ digest }) => digest);
  let at = 0;
  const inOrder = diffArrays(saved, present).flatMap(({ added, removed, count }) => {
    if (!removed) at += count;
    return added || removed ? [] : candidates.slice(at - count, at);
  });
  const found = new Set(inOrder.map(({ digest }) => digest));
  const moved = candidates.filter(({ line, digest }) => !found.has(digest) && line.length >= shortestMovedLine);
  const matches = [...inOrder, ...moved];
  return {
    own: new Set(matches.map(({ index }) => index)),
    ticked: matches.filter(({ isTicked }) => isTicked).map(({ line }) => line)
  };
}
function isWritten(line) {
  return (hasMarker(line) ? withoutMarkers(line) : line).trim() !== "";
}
function digestOfLine(line) {
  const promoted = line.startsWith(earlierOutcome) ? line.replace(earlierOutcome, "## ") : line;
  const plain = promoted.replace(/\]\(https?:\/\/[^/)]+/g, "](").trim();
  return Number.parseInt(digestOf(plain).slice(0, 12), 16).toString(36).padStart(digestLength, "0").slice(-digestLength);
}
function joined(lines) {
  return lines.join("\n").replace(/^\n+/, "").trimEnd();
}

// src/report/stale-report.ts
var ofAudit = "audit";
function withNewHead(report, head) {
  const notice = `\`${shortSha(head)}\` was pushed after the report below. Comment \`/aid verify\` to check it.`;
  return withNotice(report, "Unverified: aid has not checked the new head", notice);
}
function withNewChecks(report, result) {
  return withNotice(
    report,
    headline(result),
    blocks(evidenceSection(result), attentionSection(result), "The report below is older than this.")
  );
}
function withNewAudit(report, result, target) {
  const notice = findMarker(withPlainLineEnds(report), "later", unknown());
  if (notice ? notice.value !== ofAudit : !objectionIn(result)) return report;
  const details = blocks(nextStep(result, target), "The report below is about the same commit, before this audit.");
  return withNotice(report, headline(result), details, ofAudit);
}
function withoutNotices(body) {
  const text = withPlainLineEnds(body);
  const start = findMarker(text, "later", unknown());
  const end = start && findMarker(start.after, "earlier", unknown());
  if (!start || !end) return text;
  const { above, inside, below } = additionsIn(end.before, "notice");
  return blocks(start.before.trimEnd(), above, inside, below, withoutNotices(end.after));
}
function withNotice(body, heading, details, subject) {
  const earlier = withoutNotices(body);
  const whole = blocks(noticeOf(heading, subject, details), withoutOutcomeHeadings(earlier));
  if (whole.length <= longestBody) return whole;
  const rest = withoutOutcomeHeadings(withoutReport(earlier));
  const shorter = blocks(noticeOf(heading, subject, details), rest);
  return shorter.length <= longestBody ? shorter : blocks(noticeOf(heading, subject), rest);
}
function noticeOf(heading, subject, details) {
  const start = { marker: toMarker("later", subject) };
  const [digests, end] = ["notice", "earlier"].map((name) => ({ marker: toMarker(name) }));
  return withLineDigests(joinReport([start, `## ${heading}`, details, "---", digests, end]), "notice");
}
function withoutReport(body) {
  const additions = additionsIn(body, "report");
  const stub = joinReport([
    /^(?:Closes|Refs) #\d+(?:, part of #\d+)?$/m.exec(body)?.[0],
    "The report was removed to fit GitHub's size limit.",
    endOfFirstScreen({ parent: parentIn(body) })
  ]);
  return withAdditions(withLineDigests(stub, "report"), additions);
}

export {
  suggestRules,
  failedAfterRefusal,
  otherRefusals,
  nextStep,
  longestBody,
  withLineDigests,
  additionsIn,
  withAdditions,
  withNewHead,
  withNewChecks,
  withNewAudit,
  withoutNotices
};
