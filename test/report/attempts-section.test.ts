import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { timeAndCost } from "../../src/report/attempts-section.ts";
import type { Attempt } from "../../src/task/attempt.ts";
import { resultSchema } from "../../src/task/result.ts";
import { fixturesOf, releases } from "../rig/releases.ts";

const path = join(fixturesOf(releases[0]), "tasks/change/result.json");
const result = resultSchema.parse(JSON.parse(readFileSync(path, "utf8")));

const tokens = { inputTokens: 1000, outputTokens: 100 };
const priced = { agent: "claude", usage: { ...tokens, costUsd: 0.42 } };
const unpriced = { agent: "codex", usage: tokens };
const silent = { agent: "mine", usage: {} };

test.for<[Partial<Attempt>[], string]>([
  [[priced, priced], "$0.84."],
  [[priced, { ...silent, ending: "unavailable" }], "$0.42."],
  [[priced, unpriced, unpriced], "$0.42. That leaves out 2 calls to codex, whose model has no known price."],
  [
    [silent, unpriced, priced],
    "$0.42. That leaves out 1 call to mine, which reported no usage, and 1 call to codex, whose model has no known price.",
  ],
  [[silent, unpriced], "unknown: aid has no price for the model of codex."],
  [[silent], "unknown."],
])("case %#: the cost says whose part is missing", ([calls, cost]) => {
  const attempts = calls.map((call) => ({ ...result.attempts[0], ...call }));
  expect(timeAndCost({ ...result, seconds: 4.5, attempts, audits: [] })).toBe(`Time 4.5 s, cost ${cost}`);
});
