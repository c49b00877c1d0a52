import { expect, test } from "vitest";
import { accessibilityViolations, screens } from "../../../rig/browser.ts";
import { addTasks } from "../../../rig/github/past-tasks.ts";
import { screenshotPath } from "../../../rig/render.ts";
import { addChange, connectionIs, eventually, openDashboard, startProject } from "./open-dashboard.ts";

const before = `export function total(items) {\n  const prices = items.map(({ price }) => round(price));\n  return sum(prices);\n}\n`;
const after = `export function total(items) {\n  const prices = items.map(({ price }) => price);\n  // Rounding each price would lose up to half a cent for every item in the cart.\n  return round(sum(prices));\n}\n`;
const report = `## Verified: the checks pass

Totals are now rounded once. See [the issue](../issues/1).

| | Check | Before | After |
|---|---|---|---|
| ✓ | \`npm test -- --reporter=verbose --coverage\` | 1 of 48 failed | 49 passed |

- [x] A new test fails without the change.

> **Next:** review the diff, and comment \`/aid merge\`.

\`\`\`
${"A long line of a log. ".repeat(12)}
\`\`\`

<details><summary>What the agent said</summary>

It rounds once.
</details>`;
const attempts = [
  { agent: "claude", provider: "anthropic", ending: "broken", seconds: 210, costUsd: 1.18 },
  { agent: "codex", provider: "openai", model: "gpt-5", ending: "verified", seconds: 95, costUsd: 0.42 },
];

test("every view passes axe and fits the screen, in both schemes and at both sizes", async () => {
  await using github = await startProject({ "src/cart.js": before });
  addTasks(github, 204);
  addTasks(github.addSibling("acme/shop"), 72, { days: 47 });
  addTasks(github.addSibling("acme/billing-service"), 35, { days: 22 });
  const pushed = addChange(github, "Refunds skip the audit log", { record: { costUsd: 0.87 } });
  github.push(pushed.pull, { "change.txt": "More" });
  const record = { attempts, agent: "codex", costUsd: 1.6, seconds: 340 };
  const { hash } = addChange(github, "The total is one cent short", {
    files: { "src/cart.js": after },
    report,
    record,
  });
  await using dashboard = await openDashboard(github);
  const { page, app, server } = dashboard;
  await app.deliver(github.label(github.openIssue({ title: "Coupons apply twice" }).number, "aid"));
  await server.idle();

  async function inspect(view: string) {
    for (const [size, viewport] of Object.entries(screens)) {
      for (const colorScheme of ["light", "dark"] as const) {
        const name = `dashboard-${view}-${size}-${colorScheme}`;
        await page.setViewportSize(viewport);
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: screenshotPath(name), fullPage: view !== "tasks" });
        expect.soft(await accessibilityViolations(page), name).toEqual([]);
        expect.soft(await page.locator("html").evaluate((html) => html.scrollWidth), name).toBe(viewport.width);
      }
    }
  }

  const views = [
    ["overview", "#/", "button:text('Stop')"],
    ["tasks", "#/tasks", ".pager"],
    ["task", hash, ".d2h-ins"],
    ["figures", "#/figures", ".bars"],
  ];
  for (const [view, address, lastToLoad] of views) {
    await dashboard.visit(address);
    await page.locator(lastToLoad).first().waitFor();
    await eventually(() => page.locator("[aria-busy=true]").count()).toBe(0);
    await inspect(view);
  }
  expect(dashboard.consoleErrors).toEqual([]);

  await dashboard.visit("#/");
  await page.getByRole("button", { name: "Stop" }).waitFor();
  server.child.kill("SIGKILL");
  await connectionIs(page, "Offline");
  await page.getByRole("button", { name: "Stop" }).click();
  await page.locator(".action-failure").waitFor();
  await inspect("offline");
});
