import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { toMarker } from "../../../src/task/hidden-markers.ts";
import { addRun } from "../../rig/github/runs.ts";
import { fixturesOf, releases, unpackRelease } from "../../rig/releases.ts";
import { writeFiles } from "../../rig/repository.ts";
import { threeJobs } from "../../rig/runner.ts";
import { openShell } from "../../rig/terminal.ts";
import { command, commentsOn, labelIt, recordsOn, withIssue, withPull } from "../scenario.ts";

describe.for(releases)("beside %s", (commit) => {
  test.for(["admit", "work and publish"])("a task and its fix pass when that release runs %s", async (stages) => {
    using release = unpackRelease(commit);
    await using github = await withIssue({ agents: { adder: "echo more >> greeting.txt; echo 'Adds more.'" } });
    const versions = Object.fromEntries(stages.split(" and ").map((stage) => [stage, { action: release.path }]));
    const first = await threeJobs(github, github.label(1, "aid"), versions);
    const second = await threeJobs(
      github,
      github.comment(2, stages === "admit" ? "/aid fix" : "/aid add some more"),
      versions,
    );

    for (const { publish } of [first, second]) expect(publish?.outputs.outcome, publish?.log).toBe("verified");
    expect(github.repository.files(github.pull(2).head)["greeting.txt"]).toBe("helo\nmore\nmore\n");
    expect((await command(github, 2, "/aid show --summary", versions.admit)).reply).toContain("## Verified");
    expect((await command(github, 2, "/aid accept", versions.admit)).reply).toContain("is accepted");
  });

  test.for(["aid:plan", "aid:race"])("asked for %s, its work stage says which side to upgrade", async (label) => {
    using release = unpackRelease(commit);
    await using github = await withIssue();
    const { work } = await threeJobs(github, github.label(1, label), { work: { action: release.path } });
    expect(work?.log).toContain("use one version of aid in every job");
  });

  test("its work stage does a task for which a race is ruled out", async () => {
    using release = unpackRelease(commit);
    await using github = await withIssue();
    const { publish } = await threeJobs(github, github.comment(1, "/aid run --no-race"), {
      work: { action: release.path },
    });
    expect(publish?.outputs.outcome, publish?.log).toBe("verified");
  });

  test("its work stage's commit is published under a title template", async () => {
    using release = unpackRelease(commit);
    await using github = await withIssue({ config: { pull_request: { title: "fix: {title}" } } });
    const { publish } = await threeJobs(github, github.label(1, "aid"), { work: { action: release.path } });

    expect(publish?.outputs.outcome, publish?.log).toBe("verified");
    expect(github.pull(2).title).toBe("fix: Mend the greeting");
  });

  test("a task that it saved in a terminal is listed, fixed, merged and cleared away", async () => {
    using shell = withSavedTasks(commit);
    const tasks = JSON.parse((await shell.aid(["list", "--json"])).stdout);
    const { id, headSha } = tasks.find((task: any) => task.id.startsWith("t"));

    expect(tasks.map(({ outcome }: any) => outcome).toSorted()).toEqual(["delivered", "verified", "verified"]);
    expect(await shell.json(["merge", id])).toMatchObject({ merged: true, exitCode: 0 });
    expect(shell.git("rev-parse", "HEAD")).toBe(headSha);
    const { branch } = await shell.json(["fix", id, "Once more"]);
    await shell.aid(["accept", id, "--merge", "--force"]);
    expect(await shell.json(["gc", "--task", id])).toMatchObject({ removed: true });
    expect(shell.git("branch", "--list", branch ?? `aid/${id}*`)).toBe("");
  });

  test("the tasks and the batch that it saved in a terminal are shown, counted and resumed", async () => {
    using shell = withSavedTasks(commit);
    const id = readdirSync(join(shell.path, ".git/aid/tasks")).find((name) => name.startsWith("t"))!;
    expect((await shell.aid(["show", id])).stdout).toMatch(/^Verified/);
    expect((await shell.aid(["show", id, "--diff"])).stdout).toContain("+hello");
    expect((await shell.json(["advise"])).routes).toContainEqual(expect.objectContaining({ agent: "doer", tasks: 2 }));

    const batch = await shell.json(["batch", "batch.toml"]);
    expect(batch.tasks.map(({ result }) => result)).toEqual(["delivered", "verified"]);
    expect(readdirSync(join(shell.path, ".git/aid/tasks"))).toHaveLength(3);
  });
});

test("a saved task of an unknown type keeps its report, and spoils no other", async () => {
  using shell = withSavedTasks(releases[0]);
  const newer = { "result.json": '{ "version": 1, "kind": "translate" }', "report.md": "## Translated\n" };
  writeFiles(join(shell.path, ".git/aid/tasks/tnewer"), newer);

  expect((await shell.aid(["show", "tnewer"])).stdout).toBe("Translated");
  expect((await shell.aid(["list"])).stdout).toMatch(/^tnewer +unknown/m);
  expect((await shell.aid(["show", "tnewer", "--diff"])).stderr).toContain(
    "If a newer aid saved it, upgrade this one.",
  );
  expect((await shell.json(["advise"])).exitCode).toBe(0);
});

test("a claim of an unknown type holds its issue", async () => {
  await using github = await withIssue();
  const run = { id: addRun(github, github.schedule()).id, attempt: 1 };
  const claim = { version: 1, kind: "translate", trigger: "comment:1", run, deadline: "2999-01-01T00:00:00Z" };
  github.comment(1, `${toMarker("record", claim)}\nTranslating.`, { by: "github-actions[bot]" });

  expect((await labelIt(github)).outputs.outcome).toBe("skipped");
  expect(commentsOn(github, 1).at(-1)).toContain("aid is busy");
});

test("`/aid show` shows a run of an unknown type and outcome", async () => {
  await using github = await withPull();
  const record = { ...recordsOn(github, 1)[0], kind: "translate", outcome: "translated", trigger: "comment:9" };
  github.comment(1, `${toMarker("record", record)}\n## Translated: three steps`, { by: "github-actions[bot]" });
  expect((await command(github, 1, "/aid show")).reply).toContain("Translated: three steps");
});

function withSavedTasks(release: string) {
  const shell = openShell({});
  const saved = join(fixturesOf(release), "terminal");
  shell.git("fetch", "--quiet", join(saved, "project.bundle"), "main");
  shell.git("reset", "--quiet", "--hard", "FETCH_HEAD");
  cpSync(join(saved, "aid"), join(shell.path, ".git/aid"), { recursive: true });
  return shell;
}
