import { expect, test } from "vitest";
import { addTasks } from "../../../rig/github/past-tasks.ts";
import { addRecord, eventually, openDashboard, rowOf, section, startProject } from "./open-dashboard.ts";

test("paging reaches each of 320 tasks once, and a page and a task survive reload and Back", async () => {
  await using github = await startProject();
  const tasks = addTasks(github, 320).toReversed();
  await using dashboard = await openDashboard(github, { hash: "#/tasks" });
  const { page } = dashboard;
  const titles = () => page.locator(".task-title").allInnerTexts();
  const onPage = (index: number) => tasks.slice(50 * index, 50 * index + 50).map(({ title }) => title);

  for (let index = 0; index < 7; index++) {
    if (index > 0) await page.getByRole("link", { name: "Older" }).click();
    await eventually(titles).toEqual(onPage(index));
  }
  expect(await page.getByRole("link", { name: "Older" }).count()).toBe(0);
  await page.getByRole("link", { name: "Newer" }).click();
  await eventually(titles).toEqual(onPage(5));
  await page.reload();
  await eventually(titles).toEqual(onPage(5));

  const { title, id } = tasks[260];
  await page.getByRole("link", { name: title }).click();
  expect(new URL(page.url()).hash).toBe(`#/tasks/${id}`);
  await page.reload();
  await page.getByRole("heading", { level: 1, name: title }).waitFor();
  await page.goBack();
  await eventually(titles).toEqual(onPage(5));
  expect(dashboard.consoleErrors).toEqual([]);

  await dashboard.visit("#/tasks/acme/widgets/1");
  await page.getByText("There is no such task.").waitFor();
  await dashboard.visit("#/tasks/../../status");
  await page.getByText("There is no such page").waitFor();
});

test("search and filters narrow the list together, and are part of the address", async () => {
  await using github = await startProject();
  const tasks = addTasks(github, 200);
  addTasks(github.addSibling("acme/shop"), 30);
  await using dashboard = await openDashboard(github, { hash: "#/tasks" });
  const { page } = dashboard;
  const count = () => section(page, "Results").getByRole("status").innerText();
  await eventually(count).toBe("230 tasks");

  await page.getByLabel("Repository").fill("acme/widgets");
  await eventually(count).toBe("200 tasks");
  await page.getByLabel("State").selectOption("waiting,accepted");
  await eventually(count).toBe("60 tasks");
  await page.getByLabel("Outcome").selectOption("broken");
  await eventually(count).toBe("20 tasks");
  await page.getByLabel("Agent").selectOption("claude");
  await page.getByLabel("Search").pressSequentially("csv export", { delay: 90 });
  const found = tasks.filter(({ title, fate }) => fate === "broken" && title.startsWith("CSV")).toReversed();
  await eventually(() => page.locator(".task-title").allInnerTexts()).toEqual(found.map(({ title }) => title));

  await eventually(() => page.url()).toContain("q=csv+export");
  await page.reload();
  await eventually(count).toBe(`${found.length} tasks`);
  const values = ["Search", "Repository", "State", "Outcome", "Agent"].map((name) =>
    page.getByLabel(name).inputValue(),
  );
  expect(await Promise.all(values)).toEqual(["csv export", "acme/widgets", "waiting,accepted", "broken", "claude"]);
  await page.goBack();
  await eventually(count).toBe("20 tasks");
  expect(await page.getByLabel("Search").inputValue()).toBe("");
  await page.getByLabel("Agent").selectOption("codex");
  await page.getByText("No task matches.").waitFor();
  await page.getByRole("link", { name: "Clear the filters" }).click();
  await eventually(count).toBe("230 tasks");
});

test("one repository can be picked from a thousand", async () => {
  await using github = await startProject();
  addTasks(github, 10);
  // The server reads this one first, so the test need not wait for the rest.
  addTasks(github.addSibling("acme/service-998"), 3);
  for (let index = 0; index < 998; index++) github.addSibling(`acme/service-${index}`);
  await using dashboard = await openDashboard(github, { hash: "#/tasks", waitsForLive: false });
  const { page } = dashboard;
  const suggestions = page.locator("datalist option");

  await eventually(() => suggestions.count()).toBe(50);
  await page.getByLabel("Repository").pressSequentially("-998");
  await eventually(() => suggestions.count()).toBe(1);
  await page.getByLabel("Repository").fill((await suggestions.getAttribute("value"))!);
  await page.getByText("3 tasks", { exact: true }).waitFor();
});

test("the focus and typed text stay through live updates, and the focus follows a task to another list", async () => {
  await using github = await startProject();
  const open = addTasks(github, 150).findLast(({ fate }) => fate === "needs-input")!;
  addTasks(github.addSibling("acme/shop"), 1);
  await using dashboard = await openDashboard(github, { hash: "#/tasks" });
  const { page, app } = dashboard;
  async function addAnother(title: string) {
    const { number } = github.openIssue({ title });
    const { event } = addRecord(github, number, { outcome: "needs-input" });
    await app.deliver(event);
    await rowOf(page, title).waitFor();
    return number;
  }

  await page.getByLabel("Repository").pressSequentially("acme/sh");
  await addAnother("The first newcomer");
  await page.keyboard.type("o");
  expect(await page.locator(":focus").inputValue()).toBe("acme/sho");

  await dashboard.visit("#/");
  await rowOf(page, open.title, "Needs you").getByRole("link").focus();
  const number = await addAnother("The second newcomer");
  expect(await page.locator(":focus").innerText()).toBe(open.title);

  await rowOf(page, "The second newcomer").getByRole("link").focus();
  await app.deliver(addRecord(github, number, { outcome: "unchanged" }).event);
  await eventually(() => rowOf(page, "The second newcomer", "Finished").count()).toBe(2);
  await eventually(() => page.locator(":focus").innerText()).toBe("The second newcomer");
});

test("the figures have a period, a total with audits, the share merged, and own up to unknown costs", async () => {
  await using github = await startProject();
  const tasks = addTasks(github, 200);
  const { number } = github.openIssue({ title: "Audited" });
  addRecord(github, number, { kind: "audit", outcome: "delivered", costUsd: 3 });
  const spent = tasks.reduce((sum, { record }) => sum + record.costUsd, 3);
  await using dashboard = await openDashboard(github, { hash: "#/figures" });
  const { page, app } = dashboard;
  const tiles = () => page.locator(".figure").allInnerTexts();

  await page.getByLabel("Period").selectOption("all");
  const whole = [`$${spent.toFixed(2)}`, "201", "63%", `$${(spent / 100).toFixed(2)}`];
  await eventually(tiles).toEqual(whole);
  expect(await section(page, "By repository").innerText()).toMatch(/acme\/widgets\s+201\s+100 of 160/);
  expect(await section(page, "By agent").innerText()).toMatch(/claude\s+100\s/);
  await page.reload();
  await eventually(tiles).toEqual(whole);
  await page.getByLabel("Period").selectOption("7");
  await eventually(() => page.locator(".bars > div").count()).toBe(7);
  expect(Number((await tiles())[1])).toBeLessThan(30);
  await page.goBack();

  const attempts = [{ agent: "aider", provider: "openai", ending: "failed" }];
  await app.deliver(addRecord(github, number, { outcome: "failed", agent: "aider", attempts }).event);
  await eventually(tiles).toEqual([`≥\u00A0${whole[0]}`, "202", "63%", `≥\u00A0${whole[3]}`]);
  await page.getByText("The cost of 1 task is not fully known").waitFor();
  expect(await section(page, "By agent").innerText()).toMatch(/aider\s+1\s+–\s+unknown/);
});
