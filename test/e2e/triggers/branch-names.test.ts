import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { oneStep } from "../../rig/runner.ts";
import { openShell } from "../../rig/terminal.ts";
import { branch, filesOf, labelIt, reconfigure, say, withIssue } from "../scenario.ts";

const flat = "aid--1-mend-the-greeting";

test("beside a branch `aid` the work gets another name, which stays aid's after that branch has gone", async () => {
  await using github = await withIssue();
  github.commit("aid", { "theirs.txt": "" });
  expect((await labelIt(github)).outputs).toMatchObject({ outcome: "verified", branch: flat });

  await oneStep(github, github.push(2, { "later.txt": "" }));
  expect(github.issue(1).labels).toEqual(["aid:unverified"]);

  github.repository.git(["branch", "-D", "aid"]);
  reconfigure(github, { agents: { adds: "mktemp -p .; echo Done." } });
  expect((await labelIt(github)).outputs).toMatchObject({ branch: flat, "pull-request-number": "2" });
  expect((await say(github, 1, "/aid run --fresh")).outputs.branch).toBe(`${branch}-2`);
});

test("a prompt's task beside a branch `aid` keeps its one pull request", async () => {
  await using github = await withIssue({ agents: { adds: "mktemp -p .; echo Done." } });
  github.commit("aid", { "theirs.txt": "" });
  const inputs = { prompt: "Add a file.", "task-key": "files" };
  for (const _ of [1, 2])
    expect((await oneStep(github, github.schedule(), { inputs })).outputs.outcome).toBe("verified");
  expect(github.pulls().map(({ head }) => head)).toEqual([expect.stringMatching(/^aid--files-/)]);
});

test("a branch below aid's name is neither in the way nor taken for partial work", async () => {
  await using github = await withIssue();
  const theirs = github.commit(`${branch}/x`, { "theirs.txt": "" });
  expect((await labelIt(github)).outputs).toMatchObject({ outcome: "verified", branch: `${branch}-2` });
  expect(github.repository.tip(`${branch}/x`)).toBe(theirs);
  expect(github.repository.files(`${branch}-2`)).not.toHaveProperty(["theirs.txt"]);
});

test("doctor says what a workflow lacks for a branch `aid` and a merge queue, and init's knows both prefixes", async () => {
  await using github = await withIssue({ rules: ["merge_queue"] });
  github.commit("aid", { "theirs.txt": "" });
  using shell = openShell(filesOf({}));
  await shell.aid(["init", "--yes", "--uses", "acme/aid@v0"]);
  const env = { GH_TOKEN: github.token(), GITHUB_API_URL: github.url, GITHUB_REPOSITORY: github.fullName };
  const doctor = async () => (await shell.aid(["doctor"], { env })).stdout;

  const fresh = await doctor();
  expect(fresh).toMatch(/cannot use the merge queue[^✗✓]*`push-token`/);
  expect(fresh).not.toContain("aid--");

  const path = ".github/workflows/aid.yml";
  writeFileSync(join(shell.path, path), shell.read(path).replace(/.*'aid--'.*\n/, ""));
  expect(await doctor()).toContain("aid's branches start with `aid--`");
});
