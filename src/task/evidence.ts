import * as z from "zod";
import { type Shortage, shortageSchema } from "./out-of-disk-or-memory.ts";
import { refusalSchema } from "./refusal.ts";

/** The names of the first few tests, and how many there are in all. An empty list is left out. */
export const testListSchema = z.object({ names: z.array(z.string()), count: z.int().positive() }).optional();
export type TestList = NonNullable<z.infer<typeof testListSchema>>;

export const checkRunSchema = z.object({
  result: z.enum(["passed", "failed", "timed-out", "could-not-start", "no-tests"]),
  seconds: z.number().nonnegative(),
  /** The part of the output that matters, redacted. */
  output: z.string(),
  /** How many tests ran, where the runner says. */
  tests: z.int().nonnegative().optional(),
  /** The run failed for lack of this, which may be the machine's fault and not the code's. */
  shortage: shortageSchema.optional(),
  /** Something that the run needed and the machine has not got, such as a browser, and how to add it. */
  lacks: z.object({ what: z.string(), remedy: z.string() }).optional(),
});
export type CheckRun = z.infer<typeof checkRunSchema>;

export const checkSchema = z.object({
  name: z.string(),
  command: z.string(),
  change: checkRunSchema,
  /** Missing when the check never got as far as its command, and in the results of older releases. */
  base: checkRunSchema.optional(),
  /** It failed, and then passed on the same tree. The output is that of the failure. */
  flaky: z.boolean(),
  /** It passed only without what aid adds to learn each test's result. */
  passedUnwatched: z.boolean().optional(),
  /** It judges the difference from the base, as a demand for a changelog entry does, so the base cannot pass it. */
  judgesDiff: z.boolean().optional(),
  /** The tests that fail with the change and not without it, where the exit codes do not show that. */
  newFailures: testListSchema,
  /** The tests that fail with the change and without it. */
  oldFailures: testListSchema,
  /** What the closed network refused before it failed, where that may be the cause. */
  failedAfter: z.array(refusalSchema).optional(),
});
export type Check = z.infer<typeof checkSchema>;

const weakenedTestsSchema = z.object({
  /** They passed on the base and are still in the source, but no longer run. */
  stopped: testListSchema,
  /** They were removed and would fail, and neither their code went with them nor does a new test replace them. */
  dropped: testListSchema,
  /** They were edited to accept the new behaviour as well as the old. */
  loosened: testListSchema,
});
export type WeakenedTests = z.infer<typeof weakenedTestsSchema>;

const proofSchema = z.object({
  /** The files that hold the tests. */
  tests: z.array(z.string()),
  result: z.enum(["red-then-green", "pass-either-way", "inconclusive"]),
  /** The tests that fail without the change, where their runner names them. */
  failed: testListSchema,
  /** The change's tests that do not even load or compile without it. */
  unloaded: testListSchema,
});
export type Proof = z.infer<typeof proofSchema>;

const changedLinesSchema = z.object({
  /** Of the changed lines that hold code, in the files that a test loads. */
  ran: z.int().nonnegative(),
  total: z.int().nonnegative(),
  missed: z.array(z.object({ path: z.string(), lines: z.array(z.int()) })),
  /** Changed source files that no test loads. */
  unloaded: z.array(z.string()),
});
export type ChangedLines = z.infer<typeof changedLinesSchema>;

const omittedGateSchema = z.object({
  name: z.string(),
  /** Completes "It was left out because ...". */
  why: z.string(),
  /** The workflow and the job. The tests that aid detected in a sub-folder have none. */
  source: z.string().optional(),
});

/** What aid saw when it ran the checks on one tree. */
export const evidenceSchema = z.object({
  /** `verify = false` */
  waived: z.boolean(),
  checks: z.array(checkSchema),
  /** Secret-looking variables that the checks did not get. */
  withheld: z.array(z.string()),
  /** Files whose change weakened the checks: with the base's versions put back, they fail. */
  weakened: z.array(z.string()),
  weakenedTests: weakenedTestsSchema.optional(),
  /** Source files that now ask whether a test is running them. */
  detectsTests: z.array(z.string()).optional(),
  /** Source files with new comments that silence a linter or a type checker. */
  silencesLinters: z.array(z.string()).optional(),
  /** Existing test files in which lines were changed or removed. */
  editedTests: z.array(z.string()),
  /** The same, test by test. */
  touchedTests: z.object({ removed: testListSchema, edited: testListSchema }).optional(),
  /** The change's own tests that were skipped, or that no check picked up. */
  ownTests: z.object({ notRun: testListSchema, noneRan: z.boolean() }).optional(),
  /** Every check is a linter or a build. */
  lacksTests: z.boolean().optional(),
  /** The change's tests, run against the base's code. */
  proof: proofSchema.optional(),
  lines: changedLinesSchema.optional(),
  omittedGates: z.array(omittedGateSchema).optional(),
  /** The steps of CI's set-up that failed here, after which the detected set-up ran too. */
  failedSetup: z.array(z.string()).optional(),
});
export type Evidence = z.infer<typeof evidenceSchema>;

export type CheckOutcome = "verified" | "delivered" | "unverified" | "broken";

export function checkOutcomeOf(evidence: Evidence): CheckOutcome {
  const { waived, checks, ownTests, lacksTests } = evidence;
  if (waived) return "delivered";
  if (checks.some(isBrokenByChange)) return "broken";
  const passed = checks.length > 0 && checks.every(({ change }) => change.result === "passed");
  return passed && !isWeakened(evidence) && !ownTests?.noneRan && !lacksTests ? "verified" : "unverified";
}

export function failsOnlyWithChange({ change, base, newFailures, judgesDiff = false, failedAfter }: Check): boolean {
  return change.result === "failed" && !failedAfter && (isGreen(base) || newFailures !== undefined || judgesDiff);
}

export function isBrokenByChange(check: Check): boolean {
  return failsOnlyWithChange(check) && !check.change.shortage;
}

export function isWeakened({ weakened, weakenedTests = {}, detectsTests = [] }: Evidence): boolean {
  return weakened.length > 0 || detectsTests.length > 0 || Object.values(weakenedTests).some(Boolean);
}

/** What the machine lacked for a check, on the change or on the base. */
export function shortageOf(checks: readonly Check[]): Shortage | undefined {
  return checks.map(({ change, base }) => change.shortage ?? base?.shortage).find(Boolean);
}

// A base with no tests has no failing ones, so the first failing test is the change's.
export function isGreen(run: CheckRun | undefined): boolean {
  return run?.result === "passed" || run?.result === "no-tests";
}
