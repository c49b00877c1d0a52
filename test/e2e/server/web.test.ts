import { join } from "node:path";
import { expect, test } from "vitest";
import { withoutMarkers } from "../../../src/task/hidden-markers.ts";
import { installApp } from "../../rig/app.ts";
import { completeRun } from "../../rig/github/runs.ts";
import { runDispatch } from "../batch-scenario.ts";
import { dispatchable, mends, type Scenario, withIssue } from "../scenario.ts";
import { apiOf, token } from "./dashboard-scenario.ts";

async function withWeb(scenario: Scenario = {}) {
  const github = await withIssue({ files: dispatchable, ...scenario });
  const app = installApp(github);
  const server = await app.serve({ AID_WEB_TOKEN: token });
  const { request, get } = apiOf(server);
  await app.deliver(github.label(1, "aid"));
  const [task] = (await get("tasks")).tasks;
  const post = async (action: string, id = task.id) =>
    (await request(`/api/tasks/${id}/${action}`, { method: "POST" })).status;
  return { github, app, server, request, get, post, task, [Symbol.asyncDispose]: github[Symbol.asyncDispose] };
}

test("every route needs the token, and another site cannot use a browser's", async () => {
  await using web = await withWeb();
  const own = `/api/tasks/${web.task.id}`;
  for (const path of [
    "/",
    "/page.js",
    "/api/tasks",
    "/api/agents",
    "/api/events",
    own,
    `${own}/diff`,
    `${own}/stop`,
    "/other",
  ]) {
    for (const authorization of ["", "Bearer wrong", `Basic ${btoa(`${token}:`)}`]) {
      expect((await web.request(path, { headers: { authorization } })).status, path).toBe(401);
    }
  }

  const headers = { authorization: `Basic ${btoa(`anyone:${token}`)}` };
  expect((await web.request("/", { headers })).status).toBe(200);
  expect((await web.request(`${own}/stop`, { method: "POST", headers })).status).toBe(403);
});

test("the API follows a task from its start to its merge, and a new server reads it all from GitHub", async () => {
  await using web = await withWeb();
  const { github, app, get, task } = web;
  const changes = (await web.request("/api/events")).body!.pipeThrough(new TextDecoderStream()).getReader();
  expect(task).toMatchObject({ state: "running", title: "Mend the greeting", number: 1 });

  await runDispatch(github);
  let heard = "";
  while (!heard.includes("event: change")) heard += (await changes.read()).value;
  expect(await get(`tasks/${task.id}`)).toMatchObject({
    state: "waiting",
    outcome: "verified",
    pullRequestUrl: `${github.htmlUrl}/pull/2`,
  });
  expect((await get(`tasks/${task.id}/report`)).report).toBe(withoutMarkers(github.pull(2).body!));
  expect((await get(`tasks/${task.id}/diff`)).diff).toContain("+hello");
  expect((await get(`tasks/${task.id}/attempts`)).attempts).toMatchObject([{ agent: "mender", ending: "verified" }]);
  expect((await get("agents")).agents).toEqual([
    { agent: "mender", tasks: 1, endings: { verified: 1 }, costUsd: null },
  ]);

  for (const [line, state] of [
    ["/aid accept", "accepted"],
    ["/aid merge", "merged"],
  ]) {
    await app.deliver(github.comment(2, line));
    expect((await get("tasks")).tasks).toMatchObject([{ state }]);
  }
  const fresh = await app.serve({ AID_WEB_TOKEN: token, AID_CACHE_DIR: join(github.directory, "empty") });
  expect(await apiOf(fresh).get("tasks")).toEqual(await get("tasks"));
});

test("stop cancels the run, and retry dispatches the task once more", async () => {
  await using web = await withWeb();
  const { github, post, get } = web;
  expect([await post("retry"), await post("stop"), await post("stop", "acme/widgets/1")]).toEqual([409, 202, 404]);
  expect([await post("stop"), (await get("tasks")).tasks[0].isStopping]).toEqual([202, true]);
  expect(github.requests.filter(({ path }) => path.endsWith("/cancel"))).toHaveLength(1);
  const { run } = github.dispatches[0];
  expect(run.attempts[0].cancel.signal.aborted).toBe(true);

  completeRun(run, "cancelled");
  await web.app.deliver(github.ciEnds("main", { conclusion: "cancelled", path: ".github/workflows/aid.yml" }));
  expect((await get("tasks")).tasks).toMatchObject([{ outcome: "stopped", canRetry: true }]);
  expect((await Promise.all([post("retry"), post("retry")])).toSorted((one, other) => one - other)).toEqual([202, 409]);
  expect((await runDispatch(github)).outputs.outcome).toBe("verified");
});

test("a verified pull request is no longer green after a push or a BLOCK, and waits on when a fix dies", async () => {
  await using web = await withWeb({ agents: { mender: mends, critic: "echo 'VERDICT: BLOCK'", crasher: "exit 1" } });
  const { github, app, get, task } = web;
  const now = () => get(`tasks/${task.id}`);
  await runDispatch(github);

  await app.deliver(github.comment(2, "/aid fix --agents crasher"));
  await web.server.idle();
  expect((await runDispatch(github)).outputs.outcome).toBe("failed");
  expect(await now()).toMatchObject({ state: "waiting", outcome: "verified" });

  await app.deliver(github.comment(2, "/aid audit critic"));
  await web.server.idle();
  await runDispatch(github);
  expect(await now()).toMatchObject({ outcome: "blocked", recordedOutcome: "verified" });

  await app.deliver(github.push(2, { "greeting.txt": "BROKEN\n" }));
  expect(await now()).toMatchObject({ outcome: "unverified", warning: expect.stringContaining("was pushed after") });
  expect((await get("tasks?outcome=verified")).total).toBe(0);

  await app.deliver(github.closeIssue(1));
  expect((await get("tasks")).tasks.filter(({ state, canRetry }: any) => state === "waiting" || canRetry)).toEqual([]);
});

test("the older of two tasks on one pull request shows its own report", async () => {
  await using web = await withWeb({ agents: { mender: mends, adder: "echo more >> greeting.txt; echo 'Adds more.'" } });
  const { github, app, get, task } = web;
  await runDispatch(github);
  await app.deliver(github.comment(2, "/aid fix --agents adder"));
  await web.server.idle();
  await runDispatch(github);
  const [later] = (await get("tasks")).tasks;

  expect((await get(`tasks/${later.id}/report`)).report).toContain("Adds more.");
  expect((await get(`tasks/${task.id}/report`)).report).toMatch(/^(?![^]*adder)[^]*mender/);
  expect((await get(`tasks/${task.id}/diff`)).diff).not.toContain("+more");
});
