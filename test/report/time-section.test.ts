import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { renderReport } from "../../src/report/render-report.ts";
import { firstScreenOf } from "../../src/report/report-parts.ts";
import { timeTable } from "../../src/report/time-section.ts";
import { resultSchema } from "../../src/task/result.ts";
import { fixturesOf, releases } from "../rig/releases.ts";

const path = join(fixturesOf(releases[0]), "tasks/change/result.json");
const old = resultSchema.parse(JSON.parse(readFileSync(path, "utf8")));
const agent = { ran: 60, counted: 60 };

test("parts that overlapped show how long they ran and what they added, and aid has the rest", () => {
  const timeSpent = {
    setup: { ran: 40, counted: 40 },
    install: { ran: 8, counted: 0 },
    agent,
    checks: { ran: 30, counted: 12 },
  };
  expect(timeTable({ seconds: 114, timeSpent, audits: [] })).toBe(`<details><summary>Where the 114 s went</summary>

| Part | Ran for | Added to the total |
| --- | --- | --- |
| Set-up | 40 s | 40 s |
| Installing agents | 8.0 s | under 0.1 s |
| Agents | 60 s | 60 s |
| Checks | 30 s | 12 s |
| aid itself | 2.0 s | 2.0 s |

Some parts ran at the same time. That time adds to the total once, in the highest of their rows.

</details>`);
});

test("without an overlap there is one column, and a part that never ran has no row", () => {
  expect(timeTable({ seconds: 61, timeSpent: { agent }, audits: [] })).toContain(
    "| Part | Time |\n| --- | --- |\n| Agents | 60 s |\n| aid itself | 1.0 s |\n\n</details>",
  );
});

test("with several reviewers, it says that their time counts once", () => {
  const audit = { ...old.attempts[0], report: "" };
  expect(timeTable({ seconds: 61, timeSpent: { agent }, audits: [audit, audit] })).toContain("counts once");
});

test("the table is below the first screen, and an earlier release's result has none", () => {
  const report = renderReport(resultSchema.parse({ ...old, seconds: 61, timeSpent: { agent } }), { host: "terminal" });
  expect(report).toContain("aid itself");
  expect(firstScreenOf(report)).not.toContain("aid itself");
  expect(renderReport(old, { host: "terminal" })).not.toContain("aid itself");
});

test("long times keep their seconds, so that they add up", () => {
  const half = { ran: 150, counted: 150 };
  expect(timeTable({ seconds: 301, timeSpent: { setup: half, agent: half }, audits: [] })).toMatch(
    /Where the 5 min 1 s went[^]*Set-up \| 2 min 30 s[^]*Agents \| 2 min 30 s/,
  );
});
