import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gitIn, makeRepository, writeFiles } from "../../rig/repository.ts";
import { openShell } from "../../rig/terminal.ts";
import { breaks, filesOf, mends } from "../scenario.ts";
import { afterTask, listed, said } from "./life-of-a-task.ts";

type Shell = Awaited<ReturnType<typeof afterTask>>;

const stateOf = (shell: Shell) => [
  shell.git("status", "--porcelain", "--ignored"),
  shell.git("for-each-ref"),
  shell.git("diff", "HEAD"),
];

function commitOnBranch(shell: Shell, files: Record<string, string>) {
  shell.git("switch", "--quiet", shell.branch);
  shell.commit(files);
  shell.git("switch", "--quiet", "main");
}

test("`merge` goes past edits that are not in its way, and says when the branch has moved on", async () => {
  using shell = await afterTask();
  shell.commit({ "other.txt": "one\n" });
  writeFiles(shell.path, { "other.txt": "mine\n" });

  expect(await said(shell, "merge", shell.id)).toMatch(
    /^0 \w{7} is merged into main\.\n\nThe base has moved: main had 1 commit/,
  );
  expect([shell.read("greeting.txt"), shell.read("other.txt")]).toEqual(["hello\n", "mine\n"]);
  expect(await said(shell, "list")).toContain("verified, merged");
});

test.for([
  ["a conflict", (shell: Shell) => shell.commit({ "greeting.txt": "hi\n" }), "conflicts with `main` in `greeting.txt`"],
  ["an edit", (shell: Shell) => writeFiles(shell.path, { "greeting.txt": "hi\n" }), "in its way: `greeting.txt`"],
  ["an untracked file", (shell: Shell) => writeFiles(shell.path, { "new.txt": "mine\n" }), "in its way: `new.txt`"],
  [
    "an ignored file",
    (shell: Shell) => writeFiles(shell.path, { ".git/info/exclude": "new.txt\n", "new.txt": "" }),
    "`new.txt`",
  ],
  ["a detached HEAD", (shell: Shell) => shell.git("switch", "--quiet", "--detach"), "no branch is checked out"],
] as const)("`merge` refuses %s even with `--force`, and leaves everything as it was", async ([, prepare, reason]) => {
  using shell = await afterTask({ agents: { mender: `echo new > new.txt; ${mends}` } });
  writeFiles(shell.home, { ".gitconfig": "[merge]\nautoStash = true\n" });
  prepare(shell);
  const before = stateOf(shell);
  const text = await said(shell, "merge", shell.id, "--force");

  expect([text.slice(0, 18), text]).toEqual(["1 aid: Not merged:", expect.stringContaining(reason)]);
  expect(stateOf(shell)).toEqual(before);
});

test("`merge` follows the user's own Git settings, and runs no hook", async () => {
  const hook = "mkdir hooks; printf '#!/bin/sh\\ntouch hooked\\n' > hooks/post-merge; chmod +x hooks/post-merge";
  using shell = await afterTask({ agents: { mender: `${hook}; ${mends}` } });
  writeFiles(shell.home, {
    ".gitconfig": '[core]\nautocrlf = true\nhooksPath = hooks\n[branch "main"]\nmergeOptions = --squash\n',
  });
  await shell.aid(["merge", shell.id]);

  expect([shell.read("greeting.txt"), existsSync(join(shell.path, "hooked"))]).toEqual(["hello\r\n", false]);
  expect(shell.git("rev-parse", "HEAD")).toBe(shell.task.headSha);
});

test("a broken change needs `--force`, and one that was delivered without checks does not", async () => {
  using broken = await afterTask({ agents: { breaks }, config: { repairs: 0 } });
  using delivered = await afterTask({}, "--verify", "false");

  for (const command of ["accept", "merge"]) {
    expect(await said(broken, command, broken.id)).toMatch(/^1 .*aid has not verified .*`--force` takes it/);
    expect(await said(broken, command, broken.id, "--force")).toMatch(/^0 [^]*although aid has not verified/);
    expect(await said(delivered, command, delivered.id)).toMatch(/^0 /);
  }
});

test("a commit of your own on the branch lacks evidence until `aid verify`, and an earlier accept does not cover it", async () => {
  using shell = await afterTask();
  await shell.aid(["accept", shell.id]);
  expect(await said(shell, "list")).toMatch(/verified, accepted +mender/);
  commitOnBranch(shell, { "mine.txt": "" });

  expect(await said(shell, "list")).toMatch(/verified, new commits +mender/);
  expect(await said(shell, "merge", shell.id)).toMatch(/^1 .*has moved since aid's checks ran.*`aid verify aid\//);
  await shell.aid(["verify", shell.branch]);
  expect(await said(shell, "merge", shell.id)).toMatch(/^0 /);
  expect(await said(shell, "gc")).toContain("Kept, because nobody has accepted");
});

test("`gc` keeps a branch until it is accepted, merged and not in use, and then the report stays", async () => {
  using shell = await afterTask();
  const gc = async () => (await shell.json(["gc", "--task", shell.id])).message;
  const checkout = join(shell.home, "checkout");

  expect(await gc()).toContain("nobody has accepted");
  await shell.aid(["accept", shell.id]);
  shell.git("update-ref", `refs/remotes/origin/${shell.branch}`, shell.branch);
  expect(await gc()).toContain("no other branch has its commits");
  await shell.aid(["merge", shell.id]);
  shell.git("worktree", "add", "--quiet", checkout, shell.branch);
  writeFiles(checkout, { "notes.txt": "" });
  expect(await gc()).toContain("with uncommitted changes");
  shell.git("worktree", "remove", "--force", checkout);
  writeFiles(shell.path, { ".git/rebase-merge/head-name": `refs/heads/${shell.branch}\n` });
  expect(await gc()).toContain("in the middle of a rebase");
  rmSync(join(shell.path, ".git/rebase-merge"), { recursive: true });
  expect(await gc()).toContain("Removed");

  expect(shell.git("branch", "--format=%(refname:short)")).toBe("main");
  expect(readdirSync(join(shell.task.reportPath, "..")).join()).not.toContain(".bundle");
  expect(await said(shell, "show", shell.id)).toMatch(/^0 Verified/);
  expect(await said(shell, "show", shell.id, "--diff")).toContain("+hello");
  expect(await said(shell, "gc")).toBe("0 No task has a branch or working files.");
});

test("`gc` keeps a branch whose submodule's commit is on no branch", async () => {
  using library = makeRepository({ "lib.txt": "" });
  using shell = await afterTask();
  shell.git("switch", "--quiet", shell.branch);
  shell.git("-c", "protocol.file.allow=always", "submodule", "--quiet", "add", library.path, "lib");
  const inner = (...args: string[]) => gitIn(join(shell.path, "lib"), ...args);
  inner("switch", "--quiet", "--detach");
  inner("commit", "--quiet", "--allow-empty", "--message", "Only here");
  shell.commit({});
  shell.git("switch", "--quiet", "--force-create", "main");
  await shell.aid(["accept", shell.id, "--force"]);

  expect(await said(shell, "gc")).toContain("no branch of the submodule lib has its commit");
  inner("branch", "kept");
  expect(await said(shell, "gc")).toContain("Removed");
});

test("a later branch of the same name is not the task's", async () => {
  using shell = await afterTask(
    { agents: { mender: mends, other: "echo other >> other.txt; echo Adds." } },
    "--worktree",
    "feat/x",
  );
  shell.git("branch", "-D", "feat/x");
  const { headSha } = await shell.json(["run", "other", "Do something else", "--worktree", "feat/x"]);
  await shell.aid(["accept", shell.id, "--merge"]);
  await shell.aid(["gc", "--task", shell.id]);
  const fixed = await shell.json(["fix", shell.id, "other", "Go on"]);

  expect([shell.git("rev-parse", "HEAD"), shell.git("rev-parse", "feat/x")]).toEqual([shell.task.headSha, headSha]);
  expect(fixed.branch).toBe(`aid/${shell.id}-mend-the-greeting`);
});

test("`reject` keeps the work, and both decisions count in the advice", async () => {
  using shell = await afterTask();
  const second = await shell.json(["run", "Again"]);
  await shell.aid(["accept", shell.id]);

  expect(await said(shell, "reject", second.id, "Too", "plain")).toMatch(/^0 \w+ is rejected\. The branch .* is kept/);
  expect((await listed(shell)).map(({ decision }: any) => decision)).toEqual(["accepted", "rejected"]);
  expect((await shell.json(["advise", "Anything"])).routes[0]).toMatchObject({ tasks: 2, accepted: 1, rejected: 1 });
  expect(await said(shell, "advise")).toContain("It had 1 change rejected.");
});

test("a decision on a commit of your own outlasts the branch", async () => {
  using shell = await afterTask();
  commitOnBranch(shell, { "mine.txt": "" });
  await shell.aid(["accept", shell.id, "--force", "--merge"]);
  expect(await said(shell, "gc")).toContain("Removed");
  expect(await listed(shell)).toMatchObject([{ decision: "accepted", merged: true }]);
});

test("`merge` says that it lacks your commits when it cannot follow the branch", async () => {
  using shell = await afterTask();
  commitOnBranch(shell, { "mine.txt": "" });
  shell.git("branch", "--move", shell.branch, "renamed");
  expect(await said(shell, "merge", shell.id)).toMatch(
    /^0 [^]*renamed or made anew, so any commits that you added to it are not merged/,
  );
});

test("a run that was stopped after its checks is not verified, and `merge` does not deny that they ran", async () => {
  const agents = { mender: mends, auditor: "sleep 60" };
  using shell = openShell(filesOf({ agents, config: { agents: ["mender"], audit: { agents: ["auditor"] } } }));
  const { stdout: id } = await shell.aid(["run", "Mend it", "--bg"]);
  await expect.poll(() => shell.read(`.git/aid/tasks/${id}/progress.jsonl`), { timeout: 60_000 }).toContain("Auditing");
  await shell.aid(["stop", id]);
  expect(await said(shell, "merge", id)).toMatch(/^1 .*aid has not verified/);
});
