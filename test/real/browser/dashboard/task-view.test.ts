import { expect, test } from "vitest";
import { addChange, addRecord, eventually, openDashboard, section, startProject } from "./open-dashboard.ts";

const hostile = `<img src=x onerror="document.title='owned'"> & </a><script>document.title='owned'</script>`;

test("a task shows its own attempts, its report as on GitHub, and a coloured diff", async () => {
  await using github = await startProject({ "sum.js": "-- Like a file's header\nreturn a - b;\n" });
  const report =
    "## Verified\n\n| Check | Result |\n|---|---|\n| `npm test` | **passes** |\n\n<details><summary>Log</summary>\n\nAll is well.\n</details>";
  const attempts = [
    { agent: "claude", provider: "anthropic", ending: "timed-out" },
    { agent: "codex", provider: "openai", ending: "verified", seconds: 90, costUsd: 0.42 },
  ];
  const change = addChange(github, "Sums", {
    files: { "sum.js": "return a + b;\n", "z.png": "\0" },
    report,
    record: { attempts },
  });
  const { number } = github.openIssue({ title: "Asked twice" });
  const [older] = ["The older report", "The later report"].map((text) =>
    addRecord(github, number, { outcome: "failed" }, text),
  );
  await using dashboard = await openDashboard(github, { hash: change.hash });
  const { page, app } = dashboard;

  expect(await section(page, "Attempts").innerText()).toMatch(
    /claude\s+timed out\s+unknown\s+unknown\s+codex\s+verified\s+90 s\s+\$0\.42/,
  );
  expect(await page.locator("article td strong").innerText()).toBe("passes");
  expect(await page.getByText("All is well.").isVisible()).toBe(false);
  await page.locator("article summary").click();
  const colours = ["a - b", "a + b"].map((hasText) =>
    page
      .locator("td", { hasText })
      .evaluate((cell) => cell.ownerDocument.defaultView.getComputedStyle(cell).backgroundColor),
  );
  expect(await Promise.all(colours)).toEqual(["rgb(255, 235, 233)", "rgb(230, 255, 236)"]);

  expect(await page.locator(".diff summary").allInnerTexts()).toEqual(["sum.js +1 −2", "z.png"]);

  github.pull(change.pull).body += "\n\nA later remark.";
  await app.deliver(github.push(change.pull, { "more.js": "" }));
  await page.getByText("aid has not checked it").waitFor();
  await page.getByText("A later remark.").waitFor();
  expect(await page.getByText("All is well.").isVisible()).toBe(true);
  expect(await page.locator(":focus").innerText()).toBe("Log");
  await dashboard.visit(older.hash);
  await eventually(() => page.locator("article").innerText()).toBe("The older report");
  expect(dashboard.consoleErrors).toEqual([]);
});

test("hostile text in a title, a report or a diff stays harmless, and loads nothing", async () => {
  await using github = await startProject();
  const report = [
    hostile,
    `![chart](${github.url}/image.png) [safe](${github.url}/safe) [script](javascript:alert(1)) <a href="data:text/html,x">data</a>`,
    `<form action="${github.url}"><input name="password"><button>Stop</button></form><iframe src="${github.url}/frame"></iframe>`,
    `<p class="badge good" id="page" style="position:fixed">verified</p><svg onload="alert(1)"></svg>`,
    `<video poster="${github.url}/poster"></video><link rel="stylesheet" href="${github.url}/style"><style>*{display:none}</style>`,
  ].join("\n\n");
  const { hash } = addChange(github, hostile, { files: { "<img src=x>.txt": `${hostile}\n` }, report });
  await using dashboard = await openDashboard(github);
  const { page, server } = dashboard;
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));

  await page.getByRole("link", { name: hostile }).click();
  expect(new URL(page.url()).hash).toBe(hash);
  await section(page, "Diff").locator("td.d2h-ins").getByText(hostile).waitFor();
  await page.getByRole("link", { name: "[Image: chart]" }).waitFor();
  expect(await page.locator("main :is(img, script, iframe, form, video, link, style)").count()).toBe(0);
  expect(await page.locator("article :is([class], [id], [style], input, button, svg)").count()).toBe(0);
  const links = await page.locator("article a").evaluateAll((all) => all.map(({ href, rel }) => [href, rel]));
  const targets = [expect.stringMatching(/\/x$/), `${github.url}/image.png`, `${github.url}/safe`];
  expect(links).toEqual(targets.map((href) => [href, "noopener noreferrer nofollow"]));
  expect(await page.title()).toBe(`${hostile} · aid`);
  expect(requested.filter((url) => !url.startsWith(`${server.url}/api/`))).toEqual([]);
});

test("a huge diff is shown piece by piece, and a diff that fails leaves the report", async () => {
  await using github = await startProject();
  const many = Array.from({ length: 60 }, (_, index) => [`many/${index}.txt`, `${index}\n`]);
  const lock = Array.from({ length: 40_000 }, (_, index) => `line ${index} of the lock file\n`).join("");
  const files = { "a.lock": lock, "b.min.js": "x".repeat(100_000), ...Object.fromEntries(many) };
  const { hash } = addChange(github, "Upgrade everything", { files });
  const mend = github.intercept(({ path }) =>
    path.includes("/compare/") ? { status: 422, message: "Too slow" } : undefined,
  );
  await using dashboard = await openDashboard(github, { hash });
  const { page } = dashboard;
  const diff = section(page, "Diff");

  await diff.getByRole("alert").getByText("Too slow").waitFor();
  expect(github.requests.some(({ fault }) => fault)).toBe(true);
  await section(page, "Report").getByRole("heading", { name: "Verified" }).waitFor();
  mend();
  await diff.getByRole("button", { name: "Try again" }).click();

  await eventually(() => diff.locator("details").count()).toBe(25);
  const lines = () => diff.locator("tr", { hasText: "of the lock file" }).count();
  expect(await lines()).toBe(0);
  await diff.locator("summary", { hasText: "a.lock" }).click();
  await eventually(lines).toBe(500);
  await diff.getByRole("button", { name: "Show more lines" }).click();
  await eventually(lines).toBe(1000);
  await diff.getByText("too large to show whole").waitFor();
  await diff.locator("summary", { hasText: "b.min.js" }).click();
  await diff.getByText("98,001 more characters").waitFor();
  await diff.getByRole("button", { name: "37 other files" }).click();
  await eventually(() => diff.locator("details").count()).toBe(50);
});
