import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { recordMarker } from "../../../src/task/record.ts";
import { installApp, type Server } from "../../rig/app.ts";
import { actionsBot, type GitHub, startGitHub } from "../../rig/github/index.ts";
import { addTasks, claim } from "../../rig/github/past-tasks.ts";
import { addIssue } from "../../rig/github/threads.ts";
import { apiOf, token } from "./dashboard-scenario.ts";

async function serving(github: GitHub, app = installApp(github), more: Record<string, string> = {}) {
  const server = await app.serve({ AID_WEB_TOKEN: token, ...more });
  return { app, server, ...apiOf(server) };
}

async function kill({ child }: Server) {
  child.kill("SIGKILL");
  await child;
}

function requestsToRepositories(github: GitHub, from: number) {
  return github.requests.slice(from).filter(({ path }) => path.startsWith("/repos/"));
}

test("every task can be reached by search, filter and paging, and a new one shifts no page", async () => {
  await using github = await startGitHub();
  const tasks = addTasks(github, 250);
  const { app, get, request } = await serving(github);
  const first = await get("tasks?limit=100");
  await app.deliver(github.comment(1, recordMarker({ ...claim, outcome: "failed" }), { by: actionsBot }));
  const second = await get(`tasks?limit=100&cursor=${first.next}`);
  const third = await get(`tasks?limit=100&cursor=${second.next}`);

  expect([first, second, third].flatMap((page) => page.tasks.map(({ id, title }: any) => [id, title]))).toEqual(
    tasks.toReversed().map(({ id, title }) => [id, title]),
  );
  expect([third.next, third.total, (await get("tasks")).tasks.length]).toEqual([undefined, 251, 251]);
  expect((await get("tasks?q=(3)+LÉAP")).tasks).toMatchObject([{ id: tasks[3].id, state: "merged" }]);
  expect((await get("tasks?outcome=broken,needs-input&state=waiting&repository=Acme/Widgets")).total).toBe(50);
  expect((await get("tasks?repository=acme/other")).total).toBe(0);
  expect((await request("/api/tasks?limit=many")).status).toBe(400);
});

test("a restart gives the same facts for one request, and so does a damaged or deleted cache for more", async () => {
  await using github = await startGitHub();
  addTasks(github, 150);
  const cache = join(github.directory, "cache");
  const first = await serving(github);
  const facts = [await first.get("tasks"), await first.get("figures")];
  await kill(first.server);

  const before = github.requests.length;
  const warm = await serving(github, first.app);
  await expect.poll(() => requestsToRepositories(github, before)).not.toEqual([]);
  expect([await warm.get("tasks"), await warm.get("figures")]).toEqual(facts);
  expect(requestsToRepositories(github, before)).toHaveLength(1);
  await kill(warm.server);

  const [file] = readdirSync(cache, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".json"));
  for (const spoil of [() => writeFileSync(join(cache, file), "{"), () => rmSync(cache, { recursive: true })]) {
    spoil();
    const cold = await serving(github, first.app);
    expect([await cold.get("tasks"), await cold.get("figures")]).toEqual(facts);
    await kill(cold.server);
  }
});

test("a first read goes newest first, shows its progress, leaves half of the requests, and goes on after the reset", async () => {
  await using github = await startGitHub();
  const tasks = addTasks(github, 450);
  Object.assign(github.rateLimit, { limit: 4000, used: 1940, resetsAt: Math.floor(Date.now() / 1000) + 3600 });
  const { now } = await serving(github, undefined, { AID_RECOVERY_SECONDS: "2" });
  await expect
    .poll(async () => (await now("status")).reading, { timeout: 60_000 })
    .toEqual({ done: 0, total: 1, waitsForRateLimit: true });
  const some = await now("tasks");

  expect(some.tasks[0].id).toBe(tasks.at(-1)!.id);
  expect(some.total).toBeLessThan(450);
  github.rateLimit.used = 0;
  await expect.poll(async () => (await now("status")).reading, { timeout: 60_000 }).toBeNull();
  expect((await now("tasks")).total).toBe(450);
});

test("the figures have a period, a total with audits in it, and the cost of each merged pull request", async () => {
  await using github = await startGitHub();
  addTasks(github, 10, { days: 100 });
  const audit = { ...claim, kind: "audit", outcome: "delivered", costUsd: 2 };
  github.comment(1, recordMarker({ ...audit, audits: [{ agent: "codex", costUsd: 2 }] }), { by: actionsBot });
  github.comment(1, recordMarker({ ...audit, costUsd: 1.5 }), { by: actionsBot });
  const { get } = await serving(github);
  const { total, byAgent, byTime, step } = await get("figures");
  const added = (rows: any[]) => rows.reduce((sum, { costUsd }) => sum + costUsd, 0);

  expect(total).toEqual({
    tasks: 12,
    costUsd: 12,
    unpricedTasks: 0,
    pullRequests: 8,
    merged: 5,
    costPerMergedUsd: 2.4,
  });
  expect([added(byAgent), added(byTime), step]).toEqual([12, 12, "week"]);
  expect(byAgent).toContainEqual(expect.objectContaining({ name: "(audits)", costUsd: 1.5 }));
  expect((await get("agents")).agents.find(({ agent }: any) => agent === "codex").costUsd).toBe(4.75);
  expect((await get("figures?days=7")).total.tasks).toBe(3);
});

test("a repository that the App loses takes its tasks with it, also from the cache", async () => {
  await using github = await startGitHub();
  addTasks(github, 3);
  addTasks(github.addSibling("acme/gadgets"), 4);
  const { app, get } = await serving(github);
  expect((await get("tasks")).total).toBe(7);

  github.siblings.delete("acme/gadgets");
  await app.deliver({ name: "installation_repositories", payload: { action: "removed" } });
  expect([(await get("tasks")).total, (await get("status")).repositories]).toEqual([3, ["acme/widgets"]]);
  github.app.isInstalled = false;
  await app.deliver({ name: "installation", payload: { action: "deleted" } });
  expect((await get("tasks")).total).toBe(0);
  expect(readdirSync(join(github.directory, "cache"), { recursive: true }).join()).not.toContain(".json");
});

test("while GitHub is down the status says so, with the age of the data, and its return is noticed", async () => {
  await using github = await startGitHub();
  addTasks(github, 3);
  const first = await serving(github);
  const { readAt } = await first.get("status");
  await kill(first.server);
  const mend = github.intercept(() => "fail-before");
  const { now } = await serving(github, first.app);

  await expect
    .poll(() => now("status"), { timeout: 60_000 })
    .toMatchObject({ problem: expect.stringContaining("502"), readAt });
  expect((await now("tasks")).total).toBe(3);
  mend();
  await expect.poll(async () => (await now("status")).problem, { timeout: 60_000 }).toBeNull();
});

test("data that goes stale for want of requests, or because an installation is refused, is not called live", async () => {
  await using github = await startGitHub();
  addTasks(github, 3);
  const first = await serving(github);
  expect((await first.get("status")).problem).toBeNull();
  Object.assign(github.rateLimit, { limit: 5000, used: 4100, resetsAt: Math.floor(Date.now() / 1000) + 3600 });
  await first.app.deliver(github.editIssue(1, { title: "Renamed" }));
  expect((await first.get("status")).problem).toContain("Few of this hour's GitHub requests are left");
  await kill(first.server);

  github.rateLimit.limit = undefined;
  github.intercept(({ path }) =>
    path.startsWith("/installation/") ? { status: 403, message: "Not here" } : undefined,
  );
  const { now } = await serving(github, first.app);
  await expect
    .poll(async () => (await now("status")).problem, { timeout: 60_000 })
    .toMatch(/cannot list the App's repositories.*Not here/);
});

test("a delivery that was put off for want of requests is read when the hour is renewed", async () => {
  await using github = await startGitHub();
  addTasks(github, 1);
  const { app, get, now } = await serving(github, undefined, { AID_RECOVERY_SECONDS: "600" });
  await get("status");
  Object.assign(github.rateLimit, { limit: 5000, used: 4100, resetsAt: Math.floor(Date.now() / 1000) + 6 });
  await app.deliver(github.editIssue(1, { title: "First" }));
  await get("status");
  await app.deliver(github.editIssue(1, { title: "Second" }));
  expect((await get("tasks")).tasks[0].title).toBe("First");

  await expect.poll(async () => (await now("status")).problem, { timeout: 30_000 }).toBeNull();
  expect((await get("tasks")).tasks[0].title).toBe("Second");
});

test("tasks are found below 10,000 newer issues, and beside a transferred comment with an old time", async () => {
  await using github = await startGitHub({ validate: false });
  const tasks = addTasks(github, 250);
  const others = Array.from({ length: 10_000 }, () => addIssue(github, "maintainer", "Another", ""));
  github.comment(others[0].number, "From another repository.");
  // The first comment of the second page.
  others[0].comments[0].createdAt = github.issue(tasks[149].issue).createdAt;
  const { get } = await serving(github);

  expect([(await get("tasks")).total, (await get("status")).problem]).toEqual([250, null]);
});

test("a renamed repository counts once", async () => {
  await using github = await startGitHub();
  addTasks(github.addSibling("acme/gadgets"), 4);
  const { app, get } = await serving(github);
  expect((await get("status")).repositories).toEqual(["acme/gadgets", "acme/widgets"]);

  github.siblings.delete("acme/gadgets");
  const renamed = github.addSibling("acme/tools");
  addTasks(renamed, 4);
  await app.deliver(renamed.editIssue(1, { title: "Renamed" }));
  expect([(await get("tasks")).total, (await get("status")).repositories]).toEqual([4, ["acme/tools", "acme/widgets"]]);
});
