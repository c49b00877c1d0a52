import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { describe, expect, test } from "vitest";
import { batchIn, batchMarker, specOf } from "../../src/batch/batch-record.ts";
import { parseConfig } from "../../src/config/load-settings.ts";
import type { Issue } from "../../src/github/issues.ts";
import { renderAbandoned } from "../../src/report/comment-texts.ts";
import { renderReport } from "../../src/report/render-report.ts";
import { actionsBot } from "../../src/task/bot-identity.ts";
import { toMarker } from "../../src/task/hidden-markers.ts";
import { outcomeOf } from "../../src/task/outcome.ts";
import { acceptedIn, recordIn, requestOf, triggerAnsweredBy } from "../../src/task/record.ts";
import { resultSchema } from "../../src/task/result.ts";
import { parseTicket, ticketDigest } from "../../src/task/ticket.ts";
import { fixturesOf, releases } from "../rig/releases.ts";

const specIn = (body: string) => specOf({ body, user: { login: actionsBot } } as Issue, undefined);
const readers = { record: recordIn, batch: batchIn, task: specIn, reply: triggerAnsweredBy };

describe.for(releases)("what %s wrote", (release) => {
  const read = (...path: string[]) => readFileSync(join(fixturesOf(release), ...path), "utf8");
  const namesIn = (folder: string) => readdirSync(join(fixturesOf(release), folder));
  const texts: string[] = namesIn("threads").flatMap((name) => JSON.parse(read("threads", name)));

  test.for([
    ["question", "needs-input"],
    ["change", "verified"],
    ["fix", "verified"],
    ["verify", "verified"],
    ["audit", "delivered"],
    ["answer", "delivered"],
    ["prompt", "verified"],
    ["batch-answer", "delivered"],
  ])("the ticket and result of the task %s open whole, and still belong together", ([name, outcome]) => {
    const [ticket, stored] = [read("tasks", name, "ticket.json"), JSON.parse(read("tasks", name, "result.json"))];
    const result = resultSchema.parse(stored);
    expect(parseTicket(ticket)).toEqual(JSON.parse(ticket));
    expect(result).toEqual(stored);
    expect(outcomeOf(result)).toBe(outcome);
    expect(renderReport(result, { host: "terminal" })).toMatch(/^## /);
    expect(ticketDigest(parseTicket(ticket))).toBe(result.ticket);
  });

  test.for(Object.entries(readers))("each %s marker opens whole", ([name, reader]) => {
    const marked = texts.filter((text) => text.startsWith(`<!-- aid:${name} `));
    expect(marked.length).toBeGreaterThan(0);
    for (const text of marked) expect(reader(text)).toEqual(JSON.parse(/ (?<json>[{"].*?) -->/.exec(text)![1]));
  });

  test("an accept still names its commit", () => {
    expect(texts.flatMap((text) => acceptedIn(text) ?? [])).toEqual([expect.stringMatching(/^[0-9a-f]{40}$/)]);
  });

  test.for(namesIn("configs"))("the configuration %s keeps every value", (name) => {
    expect(parseConfig(read("configs", name))).toMatchObject(parse(read("configs", name)));
  });
});

describe("what a newer aid may write", () => {
  const claim = {
    version: 1,
    kind: "translate",
    trigger: "t",
    run: { id: 1, attempt: 1 },
    deadline: "2026-01-01T00:00:00Z",
  };

  test("a record keeps a type, an outcome, an ending and a field that are unknown", () => {
    const attempts = [{ agent: "a", provider: "p", ending: "outraced", place: 2 }];
    const record = { ...claim, outcome: "translated", attempts, costUsd: 2, plan: { steps: 3 } };
    expect(recordIn(toMarker("record", record))).toEqual(record);
  });

  test("a field in an unknown form costs only itself", () => {
    const odd = { findings: [{ path: "a" }], profile: { rigor: "paranoid", budget: "cheap", speed: "fast" } };
    expect(recordIn(toMarker("record", { ...claim, ...odd }))).toEqual({ ...claim, profile: { budget: "cheap" } });
  });

  test("settling its dead claim loses none of its fields", () => {
    const settled = renderAbandoned(recordIn(toMarker("record", { ...claim, racers: 3 }))!, "https://example.com");
    expect(recordIn(settled)).toEqual({ ...claim, racers: 3, outcome: "stopped" });
  });

  test("a batch and its sub-issues stay aid's", () => {
    const member = {
      issue: 2,
      name: "a",
      after: [],
      digest: "d",
      weight: 2,
      seen: { id: 1, comments: 1, outcome: "translated" },
    };
    const batch = { version: 1, command: 1, maxConcurrent: 2, stopped: false, pace: 9, members: [member] };
    expect(batchIn(batchMarker(batchIn(toMarker("batch", batch))!))).toEqual(batch);

    const manner = { read_only: true, rigor: "paranoid", debate: true };
    const spec = specIn(toMarker("task", { version: 1, parent: 1, name: "a", contextFrom: [], manner }));
    expect(spec?.manner).toEqual({ read_only: true });
  });

  test("a task of an unknown type cannot be asked for again, and the message names the side to upgrade", () => {
    expect(() => requestOf(recordIn(toMarker("record", claim))!)).toThrow(/`translate` task.*Upgrade the App/);
  });

  const ticket = JSON.parse(readFileSync(join(fixturesOf(releases[0]), "tasks/change/ticket.json"), "utf8"));
  test.for([
    [{ kind: "translate" }, /`kind = translate`.*Upgrade every `uses:`/],
    [{ version: 4 }, /`version = 4`.*Upgrade every `uses:`/],
    [{ profile: { rigor: "paranoid" } }, /`profile.rigor = paranoid`.*Upgrade every `uses:`/],
    [{ kind: undefined }, /Pass the admit step's `ticket` output unchanged/],
  ] as const)("a ticket with %j is refused with its remedy", ([change, message]) => {
    expect(() => parseTicket(JSON.stringify({ ...ticket, ...change }))).toThrow(message);
  });

  test("a ticket's unknown field is passed over", () => {
    expect(parseTicket(JSON.stringify({ ...ticket, hint: 1 }))).toEqual(ticket);
  });
});
