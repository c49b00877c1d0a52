import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { afterTask } from "../../../e2e/terminal/life-of-a-task.ts";
import { accessibilityViolations, launchBrowser, screens } from "../../../rig/browser.ts";
import { screenshotPath } from "../../../rig/render.ts";
import { connectionIs, eventually, rowOf, section } from "./open-dashboard.ts";

test("`aid dashboard` shows a terminal's task with the command that merges it, and follows the merge", async () => {
  using shell = await afterTask();
  const child = shell.aid(["dashboard"]);
  using _ = { [Symbol.dispose]: () => void child.kill() };
  const { value: line } = await createInterface(child.stdout!)[Symbol.asyncIterator]().next();
  await using browser = await launchBrowser();
  const page = await browser.newPage({ viewport: screens.desktop });
  await page.goto(/http\S+/.exec(line)![0]);
  await connectionIs(page, "Live");

  const row = rowOf(page, "Mend the greeting", "Needs you");
  expect(await row.locator("code").innerText()).toBe(`aid merge ${shell.id}`);
  await row.getByRole("link").click();
  await section(page, "Diff").locator("td.d2h-ins").getByText("hello").waitFor();
  await section(page, "Report").getByRole("heading", { name: "Verified" }).waitFor();
  await page.screenshot({ path: screenshotPath("dashboard-terminal"), fullPage: true });
  expect(await page.locator(".actions > *").count()).toBe(0);
  expect(await accessibilityViolations(page)).toEqual([]);

  await shell.aid(["merge", shell.id]);
  await eventually(() => page.locator(".task-summary").innerText()).toMatch(/^merged(?!.*aid merge)/s);
});
