import { expect, test } from "vitest";
import { actionsBot } from "../../rig/github/index.ts";
import { completeRun } from "../../rig/github/runs.ts";
import { permissions } from "../../rig/github/tokens.ts";
import { stagedRun } from "../../rig/runner.ts";
import { branch, breaks, command, reconfigure, type Scenario, withIssue, withPull } from "../scenario.ts";

test("merge squashes exactly the head, with a short message, and says that no deploy starts", async () => {
  await using github = await withPull();
  const { reply, requests } = await command(github, 2, "/aid merge");

  expect(reply).toMatch(/is merged into `main` \(squash\)[\s\S]*starts no workflow/);
  expect(github.repository.log("main", "-1")[0].message).toMatch(
    /^Mend the greeting \(#2\)\n\nRefs #1\n\nCo-authored-by: maintainer <[^>]+>$/,
  );
  expect(reply).not.toContain("base has moved");
  expect(github.statusesOf(branch)["aid/accepted"]).toBeUndefined();
  expect(requests).toBeLessThanOrEqual(12);
  expect((await command(github, 2, "/aid merge")).reply).toContain("merged already");
});

test("a `push-token` merges under its own name, so that deploys start", async () => {
  await using github = await withPull();
  const inputs = { "push-token": github.token(permissions.publish, { identity: "pusher[bot]" }) };
  expect((await command(github, 2, "/aid merge", { inputs })).reply).not.toContain("deploy");
  expect(github.pull(2).merge?.by).toBe("pusher[bot]");
});

test.for([
  [{ config: { merge_method: "rebase" } }, "(rebase)"],
  [{ mergeMethods: ["merge"] }, "(merge)"],
  [{ ruledMergeMethods: ["rebase"] }, "(rebase)"],
  [{ config: { merge_method: "rebase" }, mergeMethods: ["squash"] }, "does not allow. Use one of: squash"],
] as [Scenario, string][])("with %j the reply says %s", async ([{ config, ...settings }, said]) => {
  await using github = await withPull();
  if (config) reconfigure(github, { config });
  Object.assign(github.settings, settings);
  expect((await command(github, 2, "/aid merge")).reply).toContain(said);
});

test("a merge queue takes only the `push-token`, and enqueued is not merged", async () => {
  await using github = await withPull();
  github.settings.hasMergeQueue = true;
  const merge = async (token?: string) =>
    (await command(github, 2, "/aid merge", { inputs: token ? { "push-token": token } : {} })).reply;
  const pusher = (granted = permissions.publish) => github.token(granted, { identity: "pusher[bot]" });
  const expired = pusher();
  github.expire(expired);

  expect(await merge()).toMatch(/^Not merged: .*block the queue.*`push-token`.*`issues: write`/s);
  expect(await merge(expired)).toMatch(/^Not merged: the `push-token` has expired/);
  expect(await merge(pusher(permissions.work))).toMatch(/^Not merged: .*`push-token`.*`contents: write`/s);
  expect(github.mergeQueue).toEqual([]);

  expect(await merge(pusher())).toContain("It is not merged yet");
  expect(await merge()).toContain("in the merge queue already");
  expect(github.mergeQueue).toEqual([2]);
  expect(github.pull(2).merge).toBeUndefined();
});

test("a task that runs on the pull request or its issue holds a merge back, and one that has died does not", async () => {
  await using github = await withPull();
  for (const [number, task, decision, chatter] of [
    [2, "/aid fix", "/aid merge --force", 0],
    [2, "/aid audit", "/aid accept --merge", 0],
    [2, "/aid verify", "/aid merge", 0],
    [1, "/aid run", "/aid merge", 150],
  ] as const) {
    const { run } = await stagedRun(github, github.comment(number, task)).admit();
    for (let index = 0; index < chatter; index++) github.comment(number, "Chatter");
    const { reply, requests } = await command(github, 2, decision);

    expect(reply, task).toMatch(/Not merged: \[a task is still running\].*`\/aid stop`/s);
    if (chatter === 0) expect(requests).toBeLessThanOrEqual(12);
    completeRun(run, "cancelled");
  }

  await stagedRun(github, github.comment(2, "/aid ask why?")).admit();
  expect((await command(github, 2, "/aid merge")).reply).toContain("is merged");
});

test("a merge says that the base has moved, and credits a formatter but not the account that signed for aid", async () => {
  await using github = await withPull({ config: { sign_commits: true } });
  github.commit("main", { "other.txt": "" });
  github.push(2, { "formatted.txt": "" }, { by: "formatter[bot]" });
  github.addCheckRun(branch);
  const { reply, requests } = await command(github, 2, "/aid accept --merge");

  expect(reply).toMatch(/is merged[\s\S]*The base has moved: `main` had 1 commit that/);
  expect(requests).toBeLessThanOrEqual(12);
  const { message } = github.repository.log("main", "-1")[0];
  expect(message).toMatch(/Co-authored-by: maintainer.*\nCo-authored-by: formatter\[bot\]/);
  expect(message).not.toContain(actionsBot);
});

test("a pull request whose issue is gone can be merged", async () => {
  await using github = await withIssue();
  const { number } = github.openPull({ title: "Old", head: "aid/99-old", files: { "x.txt": "" } });
  expect((await command(github, number, "/aid merge --force")).reply).toContain("is merged");
});

test("nothing waives a required check: the accept stands, and the draft stays a draft", async () => {
  await using github = await withPull({ agents: { breaks }, requiredStatuses: ["build"] });
  const { reply } = await command(github, 2, "/aid accept --merge --force");

  expect(reply).toMatch(/is accepted[\s\S]*Not merged: .*"build".*approves its run/);
  expect(github.pull(2)).toMatchObject({ state: "open", draft: true });

  github.addCheckRun(branch, { name: "build" });
  expect((await command(github, 2, "/aid merge")).reply).toContain("Not merged: aid has not verified");
  await command(github, 2, "/aid merge --force");
  expect(github.repository.log("main", "-1")[0].message).toContain("Forced-by: maintainer");
});

test("a conflict, a person's draft and a head that moves at the last moment are each refused with the cause", async () => {
  await using github = await withPull();
  const stop = github.intercept(({ operation }) => {
    if (operation === "pulls/merge") github.push(2, { "late.txt": "" });
  });
  expect((await command(github, 2, "/aid merge")).reply).toContain("the head has moved");
  stop();

  github.commit("main", { "greeting.txt": "hi\n" });
  expect((await command(github, 2, "/aid merge --force")).reply).toContain("conflicts with `main`. Comment `/aid fix`");

  const { number } = github.openPull({ title: "Mine", head: "mine", files: { "x.txt": "" }, draft: true });
  expect((await command(github, number, "/aid merge --force")).reply).toContain("it is a draft");
  expect(github.pulls().filter(({ merge }) => merge)).toEqual([]);
});

test("a merge with a condition, and one of a fork's commit that is not named, merge nothing", async () => {
  await using github = await withPull();
  expect((await command(github, 2, "/aid merge once CI is green")).reply).toContain("cannot tell what `once` means");

  const { number } = github.openPull({
    title: "Theirs",
    head: "topic",
    fork: true,
    by: "stranger",
    files: { "x.txt": "" },
  });
  expect((await command(github, number, "/aid merge --force")).reply).toContain("name the commit");
  expect(github.pulls().filter(({ merge }) => merge)).toEqual([]);
  expect((await command(github, number, `/aid merge ${github.pull(number).headSha} --force please`)).reply).toContain(
    "is merged",
  );
});
