import type { Page } from "playwright-core";
import { expect } from "vitest";
import { recordMarker, type TaskRecord } from "../../../../src/task/record.ts";
import { dispatchable } from "../../../e2e/scenario.ts";
import { installApp } from "../../../rig/app.ts";
import { launchBrowser, screens } from "../../../rig/browser.ts";
import { type GitHub, startGitHub } from "../../../rig/github/index.ts";
import { claim } from "../../../rig/github/past-tasks.ts";
import { actionsBot } from "../../../rig/github/tokens.ts";
import { madeUp } from "../../../rig/made-up-secrets.ts";

const token = madeUp("hexKey");

export function startProject(files: Record<string, string> = {}) {
  return startGitHub({ files: { ...dispatchable, ...files } });
}

/** The real server, and Chromium on its page. An exception in the page makes disposal throw. */
export async function openDashboard(github: GitHub, { hash = "", waitsForLive = true } = {}) {
  const app = installApp(github);
  const server = await app.serve({ AID_WEB_TOKEN: token });
  const browser = await launchBrowser();
  github.cleanups.push(() => browser.close());
  const page = await browser.newPage({
    viewport: screens.desktop,
    httpCredentials: { username: "any", password: token },
  });
  const [exceptions, consoleErrors]: string[][] = [[], []];
  page.on("pageerror", (error) => exceptions.push(error.message));
  page.on("console", (message) => message.type() === "error" && consoleErrors.push(message.text()));
  await page.goto(`${server.url}/${hash}`);
  if (waitsForLive) await connectionIs(page, "Live");
  return {
    app,
    server,
    page,
    consoleErrors,
    visit: (to: string) => page.goto(`${server.url}/${to}`),
    /** Starts another server at the same address. */
    serveAgain: () => app.serve({ AID_WEB_TOKEN: token, PORT: new URL(server.url).port }),
    [Symbol.asyncDispose]: async () => expect(exceptions).toEqual([]),
  };
}

export function connectionIs(page: Page, label: string) {
  return page.getByRole("banner").getByText(label, { exact: true }).waitFor({ timeout: 60_000 });
}

export function section(page: Page, name: string) {
  return page.getByRole("region", { name, exact: true });
}

export function rowOf(page: Page, title: string, list?: string) {
  return (list ? section(page, list) : page).getByRole("listitem").filter({ hasText: title });
}

/** Polls for long enough on a busy machine. */
export function eventually<Value>(read: () => Value) {
  return expect.poll(read, { timeout: 20_000 });
}

/** Leaves a task's status comment, and gives its event and the hash of its view. */
export function addRecord(github: GitHub, thread: number, record: Partial<TaskRecord>, report = "") {
  const event = github.comment(thread, `${recordMarker({ ...claim, ...record })}\n${report}`, { by: actionsBot });
  return { event, hash: `#/tasks/${github.fullName}/${event.id}` };
}

/** A verified task whose pull request has a real commit. */
export function addChange(
  github: GitHub,
  title: string,
  {
    files = { "change.txt": title } as Record<string, string>,
    report = "## Verified",
    record = {} as Partial<TaskRecord>,
  } = {},
) {
  const issue = github.openIssue({ title }).number;
  const pull = github.openPull({ title, body: report, head: `aid/${issue}-task`, files, by: actionsBot }).number;
  const { headSha } = github.pull(pull);
  const facts = { outcome: "verified", agent: "claude", pullRequest: pull, headSha, reportInPull: true, ...record };
  return { issue, pull, headSha, ...addRecord(github, issue, facts) };
}
