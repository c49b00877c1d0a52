import { existsSync, lutimesSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { startTimeOf } from "../../../src/process/process-identity.ts";
import { product } from "../../rig/product.ts";
import { writeFiles } from "../../rig/repository.ts";
import { openShell } from "../../rig/terminal.ts";
import { breaks, filesOf, mends } from "../scenario.ts";
import { aidProgram, inRealTerminal, listed, said, slow, startSlow, taskFileIn } from "./life-of-a-task.ts";

test("several tasks run at once in the background, and `wait` succeeds only if all of them do", async () => {
  using shell = openShell(
    filesOf({ agents: { good: `sleep 3; ${mends}`, bad: `sleep 3; ${breaks}` }, config: { repairs: 0 } }),
  );
  const good = (await shell.aid(["run", "good", "Mend it", "--bg"])).stdout;
  const bad = await shell.json(["run", "bad", "--file", "/dev/stdin", "--bg"], { input: "Break it" });

  expect([good, bad]).toEqual([
    expect.stringMatching(/^t\w{6}$/),
    expect.objectContaining({ outcome: null, title: "Break it" }),
  ]);
  expect(await said(shell, "list")).toMatch(
    /running +good .*Mend it\n.*running +bad .*Break it\n\n2 tasks\. Total spent: \$0\.00/,
  );
  expect(await said(shell, "wait", good, bad.id)).toMatch(/^1 \w+ +verified +Mend it\n\w+ +broken +Break it$/);
  expect(await shell.json(["wait", good.slice(0, 6)])).toMatchObject({ id: good, outcome: "verified", exitCode: 0 });
});

test("`--bg` passes a refusal on, and saves no task", async () => {
  using shell = openShell(filesOf({}));
  expect(await said(shell, "run", "Go", "--bg", "--agents", "mendr")).toMatch(/^2 aid: .*Did you mean `mender`/);
  expect(await listed(shell)).toEqual([]);
});

test("a task outlives its terminal", async () => {
  using shell = openShell(filesOf({ agents: { mender: `sleep 3; ${mends}` } }));
  const terminal = inRealTerminal(shell, `${aidProgram} run Go --bg; sleep 60`);
  terminal.stdout.once("data", () => terminal.kill("SIGKILL"));
  const { stdout, signal } = await terminal;

  expect([signal, (await listed(shell))[0].outcome]).toEqual(["SIGKILL", null]);
  expect(await said(shell, "wait", stdout.trim())).toMatch(/^0 \w+ +verified/);
});

test("`watch` shows the steps, Ctrl-C leaves the task running, and `stop` keeps its work", async () => {
  using shell = openShell(filesOf({ agents: { slow } }));
  const { id } = await startSlow(shell);
  const watching = shell.aid(["watch", id]);
  watching.stdout?.on("data", (text) => String(text).includes("Half way.") && watching.kill("SIGINT"));

  expect(await watching).toMatchObject({ exitCode: 130, stdout: expect.stringContaining("slow is working") });
  expect(await said(shell, "show", id)).toContain("still running");
  expect(await said(shell, "merge", id)).toMatch(/^1 .*still running.*aid wait/);
  expect(await said(shell, "stop", id)).toBe(`0 The task ${id} is stopped. Its work is on aid/${id}-go.`);
  expect(shell.git("show", `aid/${id}-go:half.txt`)).toBe("begun");
  expect(await said(shell, "stop", id)).toMatch(/^0 .*is not running/);
  expect(await said(shell, "watch", id)).toMatch(/^1 [^]*slow is working[^]*Stopped: the run was cancelled/);
});

test("after `kill -9` a task shows as failed with its partial work, which a fix continues and `gc` clears away", async () => {
  using shell = openShell(filesOf({ agents: { slow, mender: mends } }));
  const { id, pid, folder } = await startSlow(shell);
  const waiting = shell.aid(["wait", id]);
  process.kill(pid, "SIGKILL");

  expect(await waiting).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("failed") });
  expect(await listed(shell)).toMatchObject([{ outcome: "failed", branch: `aid/${id}-go` }]);
  expect(await said(shell, "show", id, "--summary")).toMatch(/process ended before this task did[^]*aid fix t/);
  expect(await shell.json(["fix", id, "--agents", "mender"])).toMatchObject({ outcome: "verified" });
  expect(shell.git("diff", "--name-only", `HEAD..aid/${id}-go`)).toBe("greeting.txt\nhalf.txt");

  const { scratch } = taskFileIn(folder).runs[0];
  expect(existsSync(scratch)).toBe(true);
  await shell.aid(["accept", id, "--merge"]);
  expect([await said(shell, "gc"), existsSync(scratch)]).toEqual([expect.stringContaining("Removed"), false]);
});

test("an audit does not continue a dead run's work, so `gc` still keeps its checkout", async () => {
  using shell = openShell(filesOf({ agents: { slow, auditor: "echo 'VERDICT: SHIP'" } }));
  const { id, pid } = await startSlow(shell);
  process.kill(pid, "SIGKILL");
  await shell.aid(["wait", id]);
  expect(await said(shell, "audit", id, "auditor")).toMatch(/^0 /);
  await shell.aid(["accept", id, "--force", "--merge"]);
  expect(await said(shell, "gc")).toContain("may hold edits that were never saved");
});

test("a pasted secret is never saved, wherever the brief repeats it", async () => {
  using shell = openShell(filesOf({ agents: { slow } }));
  const secret = ["Zq7w", "Lk29", "Vb83", "Xn51"].join("");
  const { id, folder } = await startSlow(shell, "run", `Type ${secret} here\n\npassword=${secret}`, "--bg");
  expect(JSON.stringify(taskFileIn(folder))).not.toContain(secret);
  await shell.aid(["stop", id]);
});

test("a dead run's result is left alone when only a newer aid can read it", async () => {
  using shell = openShell(filesOf({ agents: { slow } }));
  const { id, pid, folder } = await startSlow(shell);
  process.kill(pid, "SIGKILL");
  await expect.poll(() => existsSync(`/proc/${pid}/fd/1`)).toBe(false);
  const newer = JSON.stringify({ version: 99 });
  writeFiles(folder, { "result.json": newer });

  expect(await listed(shell)).toMatchObject([{ outcome: "unknown" }]);
  expect(await said(shell, "fix", id)).toMatch(/^1 .*cannot read.*upgrade/s);
  expect(readFileSync(join(folder, "result.json"), "utf8")).toBe(newer);
});

test("after a restart, another process with the same id does not keep a task running", async () => {
  using shell = openShell(filesOf({ agents: { slow } }));
  const { pid, folder } = await startSlow(shell);
  process.kill(pid, "SIGKILL");
  const holder = join(folder, "lock/2");
  symlinkSync(`${process.pid} another-boot ${startTimeOf(process.pid)}`, holder);
  const minuteAgo = new Date(Date.now() - 60_000);
  lutimesSync(holder, minuteAgo, minuteAgo);

  expect(await listed(shell)).toMatchObject([{ outcome: "failed" }]);
  expect(await said(shell, "gc")).toContain("nobody has accepted");
});

test("a task is seen to run from a container too", async () => {
  using shell = openShell(filesOf({ agents: { slow } }));
  const { id } = await startSlow(shell);
  const list = ["-Urpf", "--mount-proc", process.execPath, join(product, "dist/cli.js"), "list"];
  const { stdout } = await execa("unshare", list, {
    cwd: shell.path,
    env: { PATH: process.env.PATH },
    extendEnv: false,
  });
  expect([stdout, await said(shell, "stop", id)]).toEqual([
    expect.stringContaining("running"),
    expect.stringContaining("is stopped"),
  ]);
});

test("a kill during a repair keeps the repair's work", async () => {
  using shell = openShell(
    filesOf({ agents: { learner: `if grep -q BROKEN greeting.txt; then ${slow}; else ${breaks}; fi` } }),
  );
  const { id, pid } = await startSlow(shell);
  process.kill(pid, "SIGKILL");
  await shell.aid(["wait", id]);
  await shell.aid(["accept", id, "--merge", "--force"]);
  expect([shell.read("half.txt"), await said(shell, "gc")]).toEqual([
    "begun\n",
    expect.stringContaining("may hold edits that were never saved"),
  ]);
});

test("a checkpoint keeps no secret, and none of the files that the agent removes again", async () => {
  const agent = `echo begun > half.txt; sleep 4; rm half.txt; echo "$ACME_TOKEN" > leak.txt; sleep 3; rm leak.txt; echo 'NO CHANGE: It is fine.'`;
  using shell = openShell(filesOf({ agents: { agent }, config: { env: { agent: ["ACME_TOKEN"] } } }));
  const secret = ["made", "up", "value", "of", "a", "token", "0123"].join("-");
  writeFiles(shell.path, { ".env.aidev": `ACME_TOKEN=${secret}\n` });
  const { id, folder } = await startSlow(shell);
  while ((await listed(shell))[0].outcome === null)
    expect(await said(shell, "show", id, "--diff")).not.toContain("leak.txt");

  expect(await listed(shell)).toMatchObject([{ outcome: "unchanged", branch: null }]);
  expect(readdirSync(folder).filter((name) => name.endsWith(".bundle"))).toEqual([]);
});

test("of two fixes at once one runs, and two merges at once make one commit", async () => {
  using shell = openShell(
    filesOf({ agents: { mender: mends, adder: "sleep 3; echo more >> greeting.txt; echo Adds." } }),
  );
  const { id, branch } = await shell.json(["run", "Go"]);
  const fixes = await Promise.all([1, 2].map(() => said(shell, "fix", id, "More", "--agents", "adder")));

  expect(fixes.toSorted()).toEqual([expect.stringMatching(/^0 Verified/), expect.stringMatching(/^1 .*still running/)]);
  expect(shell.git("rev-list", "--count", `HEAD..${branch}`)).toBe("2");
  shell.commit({ "other.txt": "" });
  const merges = await Promise.all([1, 2].map(() => said(shell, "merge", id)));
  expect(merges.map((text) => /^0 \w+ is (merged|in main already)/.exec(text)![1]).toSorted()).toEqual([
    "in main already",
    "merged",
  ]);
  expect(shell.git("rev-list", "--count", "--merges", "HEAD")).toBe("1");
});

test("`stop` ends one task of a batch, and no other", async () => {
  const batch = ["slow", "mender"]
    .map((name) => `[[task]]\nname = "${name}"\nprompt = "Go"\nagents = ["${name}"]\n`)
    .join("");
  using shell = openShell(filesOf({ agents: { slow, mender: `sleep 5; ${mends}` }, files: { "batch.toml": batch } }));
  const running = shell.json(["batch", "batch.toml"]);
  await expect.poll(() => listed(shell), { timeout: 60_000 }).toHaveLength(2);
  await shell.aid(["stop", (await listed(shell)).find(({ id }: any) => id.endsWith("slow")).id]);

  expect((await running).tasks.map(({ result }: any) => result)).toEqual(["stopped", "verified"]);
});
