import { expect, test } from "vitest";
import { addTasks } from "../../../rig/github/past-tasks.ts";
import { actionsBot } from "../../../rig/github/tokens.ts";
import { setState } from "../../../rig/github/threads.ts";
import {
  addChange,
  addRecord,
  connectionIs,
  eventually,
  openDashboard,
  rowOf,
  section,
  startProject,
} from "./open-dashboard.ts";

test("only what is verified now is green, and a pull request waits on after its fix has died", async () => {
  await using github = await startProject();
  addTasks(github, 100);
  const [pushed, audited, fixed] = ["Pushed to", "Audited", "Being fixed"].map((title) => addChange(github, title));
  await using dashboard = await openDashboard(github);
  const { page, app } = dashboard;
  const green = (title: string) => rowOf(page, title, "Needs you").locator(".good").count();
  await eventually(() => Promise.all(["Pushed to", "Audited", "Being fixed"].map(green))).toEqual([1, 1, 1]);
  await rowOf(page, "merged", "Finished").first().waitFor();
  expect(await section(page, "Finished").locator(".good").count()).toBe(0);

  await app.deliver(github.push(pushed.pull, { "change.txt": "Broken" }));
  await rowOf(page, "Pushed to").getByText("aid has not checked it").waitFor();
  const verdict = { context: "aid/audit/codex", state: "failure", targetUrl: `${github.htmlUrl}#verdict=BLOCK` };
  const written = { id: github.nextId(), author: actionsBot, createdAt: github.clock.now(), description: null };
  github.statuses.push({ ...verdict, ...written, sha: audited.headSha });
  await app.deliver(addRecord(github, audited.pull, { kind: "audit", outcome: "delivered" }).event);
  await rowOf(page, "Audited", "Needs you").getByText("An audit says BLOCK").waitFor();
  await app.deliver(addRecord(github, fixed.pull, { outcome: "failed", pullRequest: fixed.pull }).event);
  await rowOf(page, "Being fixed", "Finished").getByText("failed").waitFor();
  expect(await Promise.all(["Pushed to", "Audited", "Being fixed"].map(green))).toEqual([0, 0, 1]);
});

test("a closed issue waits no more and offers no Retry, and a removed repository's tasks go", async () => {
  await using github = await startProject();
  const broken = addTasks(github, 10).find(({ fate }) => fate === "broken")!;
  addTasks(github.addSibling("acme/shop"), 5);
  await using dashboard = await openDashboard(github);
  const { page, app } = dashboard;
  await rowOf(page, broken.title, "Needs you").getByRole("button", { name: "Retry" }).waitFor();

  const event = github.editIssue(broken.issue, {});
  setState(github, github.issue(broken.issue), "closed");
  await app.deliver({ ...event, payload: { ...event.payload, action: "closed" } });
  await rowOf(page, broken.title, "Needs you").waitFor({ state: "detached" });
  await dashboard.visit("#/tasks");
  await page.getByText("15 tasks").waitFor();
  expect(await rowOf(page, broken.title).innerText()).toContain("closed");
  expect(await rowOf(page, broken.title).getByRole("button").count()).toBe(0);

  github.siblings.delete("acme/shop");
  await app.deliver({ ...event, name: "installation_repositories", payload: { action: "removed" } });
  await page.getByText("10 tasks").waitFor();
});

test("Stop and Retry answer at once, send one request, and show an error beside the button", async () => {
  await using github = await startProject();
  const failed = addTasks(github, 100).findLast(({ fate }) => fate === "failed")!;
  await using dashboard = await openDashboard(github, { hash: "#/tasks" });
  const { page, server } = dashboard;
  const posts: string[] = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url().split("/").at(-1)!));
  let release = () => {};
  await page.route(/\/(?:stop|retry)$/, async (route) => {
    await new Promise<void>((resolve) => (release = resolve));
    await route.continue();
  });
  async function press(name: string, answer: string) {
    const before = posts.length;
    await rowOf(page, failed.title).getByRole("button", { name, exact: true }).dblclick();
    await eventually(() => page.locator(":focus").innerText()).toBe(answer);
    await page.keyboard.press("Enter");
    await eventually(() => posts.length).toBeGreaterThan(before);
    release();
  }

  await press("Retry", "Retrying…");
  const running = rowOf(page, failed.title).filter({ hasText: "running" });
  await running.waitFor();
  await server.idle();
  expect(github.dispatches).toHaveLength(1);

  const mend = github.intercept(({ path }) =>
    path.endsWith("/cancel") ? { status: 422, message: "Not now" } : undefined,
  );
  await press("Stop", "Stopping…");
  await running.getByRole("alert").getByText("Not now").waitFor();
  expect(github.requests.filter(({ fault }) => fault)).toHaveLength(1);
  mend();

  await press("Stop", "Stopping…");
  await eventually(() => github.dispatches[0].run.attempts[0].cancel.signal.aborted).toBe(true);
  expect(await running.getByRole("alert").count()).toBe(0);
  expect(posts).toEqual(["retry", "stop", "stop"]);
});

test("during the first read, and while GitHub is down, the page does not claim to know", async () => {
  await using github = await startProject();
  addTasks(github, 2);
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  github.intercept(({ path }) => (path.includes("/issues/comments") ? released : undefined));
  await using dashboard = await openDashboard(github, { waitsForLive: false });
  const { page } = dashboard;
  const claims = () => page.getByText(/^Live$|Nothing needs you|Nothing is running/).count();

  await page.getByText("Repositories done: 0 of 1").waitFor();
  await section(page, "Needs you").getByText("Not known just now.").waitFor();
  expect([await claims(), await page.getByRole("progressbar").count()]).toEqual([0, 1]);
  release();
  await eventually(claims).toBe(3);

  const mend = github.intercept(() => "fail-before");
  await connectionIs(page, "Out of date");
  expect(github.requests.some(({ fault }) => fault)).toBe(true);
  expect(await page.locator(".notice").innerText()).toMatch(/GitHub.*last known to be right .*minutes? ago/s);
  expect([await claims(), await rowOf(page, "merged").count()]).toEqual([0, 2]);
  mend();
  await connectionIs(page, "Live");
  await eventually(claims).toBe(3);
});

test("while the server is down the page says so, and after the restart it shows the same facts", async () => {
  await using github = await startProject();
  addTasks(github, 250);
  await using dashboard = await openDashboard(github);
  const { page, server } = dashboard;
  const facts = () => page.locator(".overview").innerText();
  await page.getByText("Nothing is running.").waitFor();
  await page.getByRole("link", { name: "Show all 75" }).waitFor();
  await page.getByRole("link", { name: "Show all 175" }).waitFor();
  await eventually(() => page.locator(".figure").nth(1).innerText()).toMatch(/^12\d$/);
  const before = await facts();
  expect(await page.locator(".good").count()).toBeGreaterThan(0);

  server.child.kill("SIGKILL");
  await connectionIs(page, "Offline");
  expect(await page.locator(".notice").innerText()).toMatch(
    /server does not answer\. .* last known to be right .* ago/,
  );
  expect(await facts()).toBe(before.replace("Nothing is running.", "Not known just now."));
  expect(await page.locator(".good").count()).toBe(0);

  await dashboard.serveAgain();
  await connectionIs(page, "Live");
  await eventually(facts).toBe(before);
});
