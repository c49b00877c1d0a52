import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  agentNameSchema,
  changedFileSchema,
  commitSchema,
  kindSchema,
  leftOutSchema,
  lfsObjectsSchema
} from "./chunk-QESKMJ5Z.js";
import {
  typeOf
} from "./chunk-RMGGE4FS.js";
import {
  profileSchema
} from "./chunk-K3JTXEZC.js";
import {
  Problem,
  UsageProblem,
  problemDetailsSchema,
  shortageSchema
} from "./chunk-UTQKII6W.js";
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  int,
  literal,
  number,
  object,
  string
} from "./chunk-5CPPGAXC.js";

// src/task/refusal.ts
var refusalSchema = object({
  host: string(),
  port: int(),
  /** The host is listed, but its name led to this address, which is not. */
  address: string().optional()
});
var networkFactsSchema = object({
  /** The config's `allow`, which the line that the report offers must keep. */
  allow: array(string()),
  refused: array(refusalSchema.extend({ by: _enum(["setup", "verify", "mcp"]) })),
  /** The first set-up failed after these, which ended the task. */
  stoppedSetUp: array(refusalSchema).optional()
});
var RefusedSetUp = class extends Problem {
  refusals;
  constructor(output, refusals) {
    super(
      output,
      "Set-up on a pull request's or an agent's code has a closed network. List what it needs as `allow` under `[network]`, or fetch that in a step before aid's."
    );
    this.refusals = refusals.map(({ host, port, address }) => ({ host, port, address }));
  }
};
function isAmong(refusals, { host, port }) {
  return refusals.some((each) => each.host === host && each.port === port);
}

// src/task/evidence.ts
var testListSchema = object({ names: array(string()), count: int().positive() }).optional();
var checkRunSchema = object({
  result: _enum(["passed", "failed", "timed-out", "could-not-start", "no-tests"]),
  seconds: number().nonnegative(),
  /** The part of the output that matters, redacted. */
  output: string(),
  /** How many tests ran, where the runner says. */
  tests: int().nonnegative().optional(),
  /** The run failed for lack of this, which may be the machine's fault and not the code's. */
  shortage: shortageSchema.optional(),
  /** Something that the run needed and the machine has not got, such as a browser, and how to add it. */
  lacks: object({ what: string(), remedy: string() }).optional()
});
var checkSchema = object({
  name: string(),
  command: string(),
  change: checkRunSchema,
  /** Missing when the check never got as far as its command, and in the results of older releases. */
  base: checkRunSchema.optional(),
  /** It failed, and then passed on the same tree. The output is that of the failure. */
  flaky: boolean(),
  /** It passed only without what aid adds to learn each test's result. */
  passedUnwatched: boolean().optional(),
  /** It judges the difference from the base, as a demand for a changelog entry does, so the base cannot pass it. */
  judgesDiff: boolean().optional(),
  /** The tests that fail with the change and not without it, where the exit codes do not show that. */
  newFailures: testListSchema,
  /** The tests that fail with the change and without it. */
  oldFailures: testListSchema,
  /** What the closed network refused before it failed, where that may be the cause. */
  failedAfter: array(refusalSchema).optional()
});
var weakenedTestsSchema = object({
  /** They passed on the base and are still in the source, but no longer run. */
  stopped: testListSchema,
  /** They were removed and would fail, and neither their code went with them nor does a new test replace them. */
  dropped: testListSchema,
  /** They were edited to accept the new behaviour as well as the old. */
  loosened: testListSchema
});
var proofSchema = object({
  /** The files that hold the tests. */
  tests: array(string()),
  result: _enum(["red-then-green", "pass-either-way", "inconclusive"]),
  /** The tests that fail without the change, where their runner names them. */
  failed: testListSchema,
  /** The change's tests that do not even load or compile without it. */
  unloaded: testListSchema
});
var changedLinesSchema = object({
  /** Of the changed lines that hold code, in the files that a test loads. */
  ran: int().nonnegative(),
  total: int().nonnegative(),
  missed: array(object({ path: string(), lines: array(int()) })),
  /** Changed source files that no test loads. */
  unloaded: array(string())
});
var omittedGateSchema = object({
  name: string(),
  /** Completes "It was left out because ...". */
  why: string(),
  /** The workflow and the job. The tests that aid detected in a sub-folder have none. */
  source: string().optional()
});
var evidenceSchema = object({
  /** `verify = false` */
  waived: boolean(),
  checks: array(checkSchema),
  /** Secret-looking variables that the checks did not get. */
  withheld: array(string()),
  /** Files whose change weakened the checks: with the base's versions put back, they fail. */
  weakened: array(string()),
  weakenedTests: weakenedTestsSchema.optional(),
  /** Source files that now ask whether a test is running them. */
  detectsTests: array(string()).optional(),
  /** Source files with new comments that silence a linter or a type checker. */
  silencesLinters: array(string()).optional(),
  /** Existing test files in which lines were changed or removed. */
  editedTests: array(string()),
  /** The same, test by test. */
  touchedTests: object({ removed: testListSchema, edited: testListSchema }).optional(),
  /** The change's own tests that were skipped, or that no check picked up. */
  ownTests: object({ notRun: testListSchema, noneRan: boolean() }).optional(),
  /** Every check is a linter or a build. */
  lacksTests: boolean().optional(),
  /** The change's tests, run against the base's code. */
  proof: proofSchema.optional(),
  lines: changedLinesSchema.optional(),
  omittedGates: array(omittedGateSchema).optional(),
  /** The steps of CI's set-up that failed here, after which the detected set-up ran too. */
  failedSetup: array(string()).optional()
});
function checkOutcomeOf(evidence) {
  const { waived, checks, ownTests, lacksTests } = evidence;
  if (waived) return "delivered";
  if (checks.some(isBrokenByChange)) return "broken";
  const passed = checks.length > 0 && checks.every(({ change }) => change.result === "passed");
  return passed && !isWeakened(evidence) && !ownTests?.noneRan && !lacksTests ? "verified" : "unverified";
}
function failsOnlyWithChange({ change, base, newFailures, judgesDiff = false, failedAfter }) {
  return change.result === "failed" && !failedAfter && (isGreen(base) || newFailures !== void 0 || judgesDiff);
}
function isBrokenByChange(check) {
  return failsOnlyWithChange(check) && !check.change.shortage;
}
function isWeakened({ weakened, weakenedTests = {}, detectsTests = [] }) {
  return weakened.length > 0 || detectsTests.length > 0 || Object.values(weakenedTests).some(Boolean);
}
function shortageOf(checks) {
  return checks.map(({ change, base }) => change.shortage ?? base?.shortage).find(Boolean);
}
function isGreen(run) {
  return run?.result === "passed" || run?.result === "no-tests";
}

// src/task/outcome.ts
var outcomes = [
  "skipped",
  "stopped",
  "failed",
  "unchanged",
  "needs-input",
  "delivered",
  "broken",
  "unverified",
  "verified"
];
function isCheckOutcome(outcome = "") {
  return ["verified", "delivered", "unverified", "broken"].includes(outcome);
}
function outcomeOf(result) {
  const { stopped, trouble, account, change, audits } = result;
  if (stopped) return "stopped";
  if (trouble) return "failed";
  if (typeOf(result).publishes === "verdicts") return audits.some(({ verdict }) => verdict) ? "delivered" : "failed";
  if (typeOf(result).publishes === "findings") return result.review ? "delivered" : "failed";
  if (account?.kind === "no-change") return "unchanged";
  if (account?.kind === "question") return "needs-input";
  if (account?.kind === "answer") return "delivered";
  if (!change?.checked) return account ? "needs-input" : "failed";
  const checkOutcome = checkOutcomeOf(change.checked.evidence);
  return checkOutcome === "verified" && change.checked.commit !== change.commit ? "unverified" : checkOutcome;
}
function isSuccess(outcome) {
  return outcome === "verified" || outcome === "delivered" || outcome === "unchanged";
}
function isProposal(result) {
  const isChange = typeOf(result).publishes === "pull-request";
  return isChange && isCheckOutcome(outcomeOf(result));
}
function isNothingLeftOut({ leftOut }) {
  const { protectedPatch: _patch, generated: _generated, ...lists } = leftOut ?? {};
  return Object.values(lists).every((list) => !list?.length);
}
function objectionIn({ audits }) {
  return ["BLOCK", "FIX"].find((grave) => audits.some(({ verdict }) => verdict === grave));
}
function isReady(result) {
  const isBlocked = objectionIn(result) === "BLOCK";
  return isSuccess(outcomeOf(result)) && isNothingLeftOut(result) && !isBlocked && meetsRigor(result);
}
function meetsRigor(result) {
  const { profile, audits, authorProvider } = result;
  if (!typeOf(result).writesFiles || profile?.rigor === void 0 || profile.rigor === "standard") return true;
  return profile.rigor === "critical" && outcomeOf(result) === "verified" && audits.every(({ verdict }) => verdict === "SHIP") && audits.some(({ provider }) => provider !== authorProvider);
}

// src/task/attempt.ts
var usageSchema = object({
  inputTokens: number().nonnegative().optional(),
  outputTokens: number().nonnegative().optional(),
  costUsd: number().nonnegative().optional()
});
var failureSchema = object({
  kind: _enum([
    "bad-key",
    "no-credit",
    "unknown-model",
    "rate-limit",
    "outage",
    "context-too-long",
    "empty-reply",
    "denied",
    "sandbox",
    "stalled",
    "over-budget",
    "crashed"
  ]),
  /** The CLI's or the provider's own words. */
  detail: string()
});
function storedKind({ kind }) {
  return kind === "blocked" ? "denied" : kind;
}
var callSchema = object({
  agent: agentNameSchema,
  /** Who makes the model, which is not always who makes the CLI. */
  provider: string(),
  model: string().optional(),
  seconds: number().nonnegative(),
  usage: usageSchema,
  failure: failureSchema.shape.kind.optional(),
  /** Why it did not finish. */
  trouble: problemDetailsSchema.optional(),
  /** What a closed network refused it, but for hosts that its CLI always calls. */
  refused: array(refusalSchema).optional()
});
var endingSchema = _enum([
  // It left a change, and this is what the checks said.
  "verified",
  "delivered",
  "unverified",
  "broken",
  // It left a change that holds a secret, or conflict markers.
  "leaked",
  "conflicted",
  // It finished without a change.
  "answered",
  "question",
  "no-change",
  "idle",
  // It did not finish.
  "unavailable",
  "failed",
  "timed-out",
  "stopped"
]);
var attemptSchema = callSchema.extend({
  /** 0 for an agent's first try, then the number of the repair. */
  round: int().nonnegative(),
  ending: endingSchema,
  /** The model that was asked for, which may be an alias of the one that answered. */
  asked: string().optional(),
  /** Its name in a race. */
  entrant: agentNameSchema.optional()
});
var auditSchema = callSchema.extend({
  /** Missing when the auditor gave none, or several. */
  verdict: _enum(["SHIP", "FIX", "BLOCK"]).optional(),
  report: string()
});

// src/task/finding.ts
var severities = ["high", "medium", "low"];
var findingLimits = { count: 30, path: 500, text: 2e3, suggestion: 4e3, test: 8e3 };
var mostNamedFiles = 500;
var findingTestSchema = object({ path: string(), content: string() });
var reproductionSchema = discriminatedUnion("result", [
  object({
    result: literal("reproduced"),
    /** The part of the test's output on the head that matters, redacted. */
    failure: string(),
    passesWith: _enum(["suggestion", "base"])
  }),
  // The test passes on the head.
  object({ result: literal("not-reproduced") }),
  // The test could not be run, or nothing made it pass, so the finding stays an opinion. `why` is a sentence.
  object({ result: literal("inconclusive"), why: string() })
]);
var findingSchema = object({
  /** From the repository's root. The file may not exist. */
  path: string(),
  /** In the commit that was read, and the last of a range. Missing when the finding is about the whole file. */
  line: int().positive().optional(),
  /** Less than `line`. */
  startLine: int().positive().optional(),
  severity: _enum(severities),
  text: string(),
  /** The new text of the lines, without a last line break. An empty one deletes them. */
  suggestion: string().optional(),
  test: findingTestSchema.optional(),
  reviewers: array(agentNameSchema),
  /** What those of the reviewers said who put it in other words. It may be another fault on the same lines. */
  otherClaims: array(object({ reviewers: array(agentNameSchema), text: string() })).optional(),
  /** The digest of the code on the lines, by which a later review knows the spot after it has moved. */
  spot: string().optional(),
  /** Missing for a finding without a test, which is the reviewer's opinion. */
  reproduction: reproductionSchema.optional()
});
var reviewSchema = object({
  /** The commit that was read. */
  commit: commitSchema,
  /** The commit of the last review, when only what is new since then was read. */
  since: commitSchema.optional(),
  findings: array(findingSchema),
  /** How many findings were dropped because an earlier review has them. */
  repeated: int().positive().optional(),
  /** Generated files and lockfiles, which were named to the reviewers and not sent. */
  generated: array(string()),
  /** The files for which the diff had no room. */
  unread: array(string()),
  /** How many there are of each, since the two lists are cut at `mostNamedFiles`. */
  fileCounts: object({ generated: int(), unread: int() }).optional(),
  /** What the checks said of the commit. After a change, that is in the change. */
  evidence: evidenceSchema.optional(),
  /** The ids of aid's open threads whose test passes on the commit. */
  fixedThreads: array(string())
});
function isRefuted({ reproduction }) {
  return reproduction?.result === "not-reproduced";
}
function compareFindings(one, other) {
  return standingOf(one) - standingOf(other) || compareSeverity(one, other);
}
function compareSeverity(one, other) {
  return severities.indexOf(one.severity) - severities.indexOf(other.severity);
}
function standingOf({ reproduction }) {
  return { reproduced: 0, inconclusive: 1, "not-reproduced": 2 }[reproduction?.result ?? "inconclusive"];
}

// src/task/race.ts
var mostEntrants = 5;
var entrantSchema = object({
  /** The agent's name, with a number where the agent is in the race more than once. */
  name: agentNameSchema,
  agent: agentNameSchema,
  ending: endingSchema,
  /** From 1. Entrants that the evidence cannot tell apart share a place. */
  place: int().positive(),
  /** Its change, which may be partial work. `size` counts the changed lines outside tests. */
  change: object({ commit: commitSchema, lfsObjects: lfsObjectsSchema, size: int().nonnegative() }).optional(),
  /** Missing when none of the others' tests could be judged on its change. */
  othersTests: object({ passed: int().nonnegative(), total: int().positive() }).optional(),
  /** Its question, or its reason for changing nothing. */
  remark: string().optional(),
  /** What ended its work, where no attempt says so. */
  trouble: problemDetailsSchema.optional()
});
var criteria = ["outcome", "others-tests", "nothing-left-out", "proof", "own-tests", "size"];
var raceSchema = object({
  /** The best first. Its work is the result's. */
  entrants: array(entrantSchema).max(mostEntrants),
  /** What puts the first ahead of the second. Missing for a tie. */
  decidedBy: _enum(criteria).optional(),
  /** The tests that count against the second. */
  failedBySecond: testListSchema,
  /** False while it runs, and when a stop or the time limit came before every check and test had run. */
  isCompared: boolean(),
  /** The others' tests that the first fails. An outvoted one did not count, since no other entrant passes it either. */
  failedTests: array(object({ author: agentNameSchema, tests: testListSchema.unwrap(), isOutvoted: boolean() })),
  /** The tests that count for nobody, because they cannot be judged on every leading change. */
  unusableTests: testListSchema
});
function requireRaceSize(agents) {
  if (!agents || agents.length <= mostEntrants) return;
  throw new UsageProblem(
    `A race takes at most ${mostEntrants} agents, and this one has ${agents.length}.`,
    "Name fewer, as in `--agents claude,codex`."
  );
}
function nameEntrants(agents) {
  const taken = new Set(agents);
  const all = agents.length === 1 ? [...agents, ...agents] : agents;
  return all.map((agent, index) => {
    let name = agent;
    for (let number2 = 2; all.indexOf(agent) < index && taken.has(name); number2++)
      name = `${agent.slice(0, 60)}-${number2}`;
    taken.add(name);
    return { name, agent };
  });
}

// src/task/time-spent.ts
var timedParts = ["setup", "install", "agent", "checks"];
var partSchema = object({
  /** Seconds in which at least one of its commands ran. */
  ran: number().nonnegative(),
  /** Those of them in which no earlier part ran. */
  counted: number().nonnegative()
});
var timeSpentSchema = object({
  setup: partSchema.optional(),
  install: partSchema.optional(),
  agent: partSchema.optional(),
  checks: partSchema.optional()
});

// src/task/result.ts
var changeSchema = object({
  commit: commitSchema,
  /** The title that the agent proposed for this commit. */
  summary: string().optional(),
  /** Against the base. */
  files: array(changedFileSchema),
  /** New Git LFS objects, which travel beside the bundle. */
  lfsObjects: lfsObjectsSchema,
  /** Missing for partial work. */
  checked: object({ commit: commitSchema, evidence: evidenceSchema }).optional()
});
var finalMessageSchema = object({
  kind: _enum(["description", "answer", "question", "no-change"]),
  agent: agentNameSchema,
  text: string(),
  /** To the review threads, which count from 1 in the ticket's order. */
  replies: array(object({ thread: int().positive(), text: string() })).optional()
});
var resultSchema = object({
  version: literal(1),
  /** The digest of the ticket. A terminal's task has none. */
  ticket: string().optional(),
  id: string(),
  kind: kindSchema,
  title: string(),
  start: commitSchema,
  base: commitSchema,
  /** Someone cancelled the task. */
  stopped: boolean(),
  trouble: problemDetailsSchema.optional(),
  attempts: array(attemptSchema),
  account: finalMessageSchema.optional(),
  change: changeSchema.optional(),
  leftOut: leftOutSchema.optional(),
  /** The change as a patch, when GitHub has refused its push. */
  unpushed: string().optional(),
  /** The provider of the model that wrote the change, where aid knows it. */
  authorProvider: string().optional(),
  /** The calls to auditors or reviewers. */
  audits: array(auditSchema),
  /** Present once an auditor or a reviewer has answered. */
  review: reviewSchema.optional(),
  /** Present when the agents raced. */
  race: raceSchema.optional(),
  profile: profileSchema.optional(),
  /** Why the agents ran in this order, when history chose it. */
  routing: string().optional(),
  /** The comment that holds the plan which the agent was told to follow. */
  plan: object({ thread: int().positive(), comment: int() }).optional(),
  /** Present when the network was closed. */
  network: networkFactsSchema.optional(),
  /** Things that a reviewer should know, as sentences. */
  notes: array(string()),
  seconds: number().nonnegative(),
  /** Where those seconds went. Missing in the results of earlier releases. */
  timeSpent: timeSpentSchema.optional()
});
var unfinished = {
  runner: {
    what: "aid's process has not finished this task, and nobody cancelled it. If that process is gone, it most likely ran out of memory or disk space.",
    remedy: "The end of its log may say which. Use a larger machine, or have set-up and the checks use less."
  },
  terminal: {
    what: "aid's process ended before this task did. It was killed, it ran out of memory or disk space, or the machine restarted.",
    remedy: "If the machine lacked memory or disk space, free some."
  }
};
function emptyResult(task) {
  return { version: 1, ...task, title: "", stopped: false, attempts: [], audits: [], notes: [], seconds: 0 };
}
function callsOf({ attempts, audits }) {
  return [...attempts.filter(({ ending }) => ending !== "unavailable"), ...audits];
}
function costOf(result) {
  const calls = callsOf(result);
  const known = calls.flatMap(({ usage }) => usage.costUsd ?? []);
  const usd = known.length > 0 ? known.reduce((sum, cost) => sum + cost) : void 0;
  return { usd, partial: known.length < calls.length };
}

export {
  RefusedSetUp,
  isAmong,
  checkOutcomeOf,
  failsOnlyWithChange,
  isBrokenByChange,
  isWeakened,
  shortageOf,
  isGreen,
  outcomes,
  isCheckOutcome,
  outcomeOf,
  isSuccess,
  isProposal,
  isNothingLeftOut,
  objectionIn,
  isReady,
  storedKind,
  auditSchema,
  findingLimits,
  mostNamedFiles,
  findingSchema,
  isRefuted,
  compareFindings,
  compareSeverity,
  criteria,
  requireRaceSize,
  nameEntrants,
  timedParts,
  resultSchema,
  unfinished,
  emptyResult,
  callsOf,
  costOf
};
