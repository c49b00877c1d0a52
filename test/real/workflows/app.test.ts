import { expect, test } from "vitest";
import { filesOf, withIssue } from "../../e2e/scenario.ts";
import { underAct } from "../../rig/act.ts";
import { installApp } from "../../rig/app.ts";
import { launchBrowser } from "../../rig/browser.ts";
import { madeUp } from "../../rig/made-up-secrets.ts";
import { openShell } from "../../rig/terminal.ts";
import { section } from "../browser/dashboard/open-dashboard.ts";

test("a delivery reaches the server, its dispatch runs under act, accept merges, and the page shows each step without a reload", async () => {
  const path = ".github/workflows/aid.yml";
  using shell = openShell(filesOf({}));
  await shell.aid(["init", "--yes", "--app", "--uses", "acme/aid@v0"]);
  await using github = await withIssue({ files: { [path]: shell.read(path) } });
  const app = installApp(github);
  const token = madeUp("hexKey");
  const server = await app.serve({ AID_WEB_TOKEN: token });
  await using browser = await launchBrowser();
  const page = await browser.newPage({ httpCredentials: { username: "any", password: token } });
  await page.goto(server.url);
  await page.getByText("Nothing is running").waitFor();
  let loads = 0;
  page.on("load", () => loads++);

  await app.deliver(github.label(1, "aid"));
  await section(page, "Running").getByText("Mend the greeting").waitFor();
  await server.idle();

  const { jobs, log } = await underAct(github, github.dispatches[0].run);
  expect(jobs, log).toEqual({ work: "success", publish: "success" });
  await section(page, "Needs you").getByRole("link", { name: "PR #2" }).waitFor();

  await app.deliver(github.comment(2, "/aid accept --merge"));
  await section(page, "Finished").getByText("merged", { exact: true }).waitFor();
  expect(github.repository.files()["greeting.txt"]).toBe("hello\n");
  expect([github.issue(1).state, github.dispatches.length, loads]).toEqual(["closed", 1, 0]);
});
