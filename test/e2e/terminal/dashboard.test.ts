import { request } from "node:http";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { recordMarker } from "../../../src/task/record.ts";
import { actionsBot, startGitHub } from "../../rig/github/index.ts";
import { addTasks, claim } from "../../rig/github/past-tasks.ts";
import type { Shell } from "../../rig/terminal.ts";
import { mends } from "../scenario.ts";
import { afterTask, slow, startSlow } from "./life-of-a-task.ts";

async function openDashboard(shell: Pick<Shell, "aid">, env = {}) {
  const child = shell.aid(["dashboard"], { env });
  const lines = createInterface(child.stdout!)[Symbol.asyncIterator]();
  const nextAddress = async () => (await lines.next()).value.replace("Open ", "") as string;
  const address = await nextAddress();
  const { origin } = new URL(address);
  const cookie = (await fetch(address, { redirect: "manual" })).headers.get("set-cookie")!.split(";")[0];
  const call = (path: string, method = "GET") =>
    fetch(`${origin}/api/${path}`, { method, headers: { cookie, "x-aid-page": "1" } });
  const get = async (path: string): Promise<any> => (await call(path)).json();
  return { address, origin, cookie, nextAddress, call, get, [Symbol.dispose]: () => void child.kill() };
}

test("the address works once, and other hosts and origins are refused", async () => {
  using shell = await afterTask();
  using page = await openDashboard(shell);
  const { origin, cookie } = page;
  const status = (headers: Record<string, string>, method = "GET") =>
    new Promise((resolve) =>
      request(`${origin}/api/tasks`, { method, headers }, (reply) => resolve(reply.resume().statusCode)).end(),
    );

  expect((await fetch(page.address, { redirect: "manual" })).status).toBe(401);
  expect((await fetch(await page.nextAddress(), { redirect: "manual" })).status).toBe(303);
  expect([await status({}), await status({ cookie })]).toEqual([401, 200]);
  expect(await status({ cookie, host: "rebound.example" })).toBe(403);
  expect(await status({ cookie, origin: "http://127.0.0.1:1" })).toBe(403);
  expect(await status({ cookie, "sec-fetch-site": "same-site", "sec-fetch-mode": "no-cors" })).toBe(403);
  expect(await status({ cookie }, "POST")).toBe(403);
});

test("it follows this clone's tasks, and stops one", async () => {
  using shell = await afterTask({ agents: { mender: mends, slow } });
  using page = await openDashboard(shell);
  const own = `tasks/terminal/task/${shell.id}`;
  const soon = (path: string) => expect.poll(() => page.get(path), { timeout: 30_000 });

  expect(await page.get(own)).toMatchObject({ state: "waiting", outcome: "verified", title: "Mend the greeting" });
  expect([(await page.get(`${own}/report`)).report, (await page.get(`${own}/diff`)).diff].join()).toMatch(
    /## Verified[^]*\+hello/,
  );
  await shell.aid(["merge", shell.id]);
  await soon(own).toMatchObject({ state: "merged" });

  const running = `tasks/terminal/task/${(await startSlow(shell, "run", "slow", "Go on", "--bg")).id}`;
  await soon(running).toMatchObject({ state: "running" });
  expect((await page.call(`${running}/stop`, "POST")).status).toBe(202);
  await soon(running).toMatchObject({ outcome: "stopped" });
  expect((await page.get("figures")).total).toMatchObject({ tasks: 2, merged: 1 });
});

test("with a token it adds the tasks of `origin`", async () => {
  await using github = await startGitHub();
  const [first] = addTasks(github, 120);
  using shell = await afterTask();
  shell.git("remote", "add", "origin", `git@example.com:${github.fullName}.git`);
  using page = await openDashboard(shell, { GH_TOKEN: github.token(), GITHUB_API_URL: github.url });

  await expect
    .poll(() => page.get("status"), { timeout: 30_000 })
    .toMatchObject({ reading: null, problem: null, repositories: ["terminal", "acme/widgets"] });
  expect((await page.get("tasks?limit=1")).total).toBe(121);
  expect((await page.get(`tasks/${first.id}/report`)).report).toContain("## Verified");
});

test("a fix that has died, and a change that got no pull request, both leave a task that waits", async () => {
  await using github = await startGitHub();
  const [, , open] = addTasks(github, 3);
  github.comment(open.pull!, recordMarker(claim), { by: actionsBot });
  const { number } = github.openIssue({ title: "Stranded" });
  github.comment(number, recordMarker({ ...claim, outcome: "verified", branch: "aid/7-x" }), { by: actionsBot });
  using shell = await afterTask();
  shell.git("remote", "add", "origin", `git@example.com:${github.fullName}.git`);
  using page = await openDashboard(shell, { GH_TOKEN: github.token(), GITHUB_API_URL: github.url });

  await expect
    .poll(async () => (await page.get("tasks?repository=acme/widgets&limit=3")).tasks, { timeout: 30_000 })
    .toMatchObject([
      { state: "waiting", warning: expect.stringContaining("no pull request") },
      { state: "ended", outcome: "stopped" },
      { id: open.id, state: "waiting" },
    ]);
});
