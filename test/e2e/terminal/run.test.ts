import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { product } from "../../rig/product.ts";
import { writeFiles } from "../../rig/repository.ts";
import { openShell } from "../../rig/terminal.ts";
import { filesOf, mends, savesPrompt, withIssue } from "../scenario.ts";
import { aidProgram, inRealTerminal } from "./life-of-a-task.ts";

test("a run shows live progress, and leaves uncommitted work, the index and the branch alone", async () => {
  using shell = openShell(filesOf({}));
  writeFiles(shell.path, { "greeting.txt": "mine\n", "staged.txt": "" });
  shell.git("add", "staged.txt");
  const before = shell.git("status", "--porcelain", "--branch");
  const { stdout, stderr, exitCode } = await shell.aid(["run", "Mend", "the", "greeting"]);

  expect(exitCode).toBe(0);
  expect(stderr).toMatch(/without your uncommitted changes[\s\S]*mender is working/);
  expect(stdout).toMatch(/^Verified[\s\S]*The whole report: aid show t\w{6}$/);
  expect([shell.git("status", "--porcelain", "--branch"), shell.read("greeting.txt")]).toEqual([before, "mine\n"]);
});

test("show prints each part, even after the branch is gone, and suggests an id", async () => {
  using shell = openShell(filesOf({}));
  const { id, branch } = await shell.json(["run", "--file", "-"], { input: "\uFEFFMend it\r\nPlease.\r\n" });
  expect(branch).toBe(`aid/${id}-mend-it`);
  shell.git("branch", "-D", branch);
  shell.git("gc", "--quiet", "--prune=now");

  const show = async (...args: string[]) => (await shell.aid(["show", id, ...args])).stdout;
  expect(await show()).toMatch(/^Verified[\s\S]*Mends the typo/);
  expect(await show("--summary")).toMatch(/│ Mends the typo\.[\s\S]*Next: [^\n]*$/);
  expect(await show("--diff")).toContain("+hello");
  expect([await show("--output"), await show("--transcript")]).toEqual([
    "Mends the typo.",
    expect.stringContaining("01-mender"),
  ]);
  expect((await shell.aid(["show", `${id}x`])).stderr).toContain(`Did you mean \`${id}\`?`);
});

test("a branch named `aid` does not stand in the way", async () => {
  using shell = openShell(filesOf({}));
  shell.git("branch", "aid");
  const { id, branch } = await shell.json(["run", "Go"]);
  expect([branch, shell.git("show", `${branch}:greeting.txt`)]).toEqual([`aid--${id}-go`, "hello"]);
});

test("`--issue` takes the brief from GitHub", async () => {
  await using github = await withIssue();
  using shell = openShell(filesOf({ agents: { saver: savesPrompt } }));
  shell.git("remote", "add", "origin", `git@example.com:${github.fullName}.git`);
  const run = await shell.json(["run", "--issue", "#1"], {
    env: { GH_TOKEN: github.token(), GITHUB_API_URL: github.url },
  });

  expect(run).toMatchObject({ id: "1", branch: "aid/1-mend-the-greeting" });
  expect(shell.git("show", `${run.branch}:prompt.txt`)).toContain("It says helo.");
});

test.for([
  [["run", "x", "--verify", "exit 1"], 1, ""],
  [["run"], 2, "The brief is empty"],
  [["run", "x", "--agents", "mendr"], 2, "Did you mean `mender`?"],
  [["run", "x", "--rigor", "hihg"], 2, "Use one of"],
  [["run", "x", "--file", "y"], 2, "both a brief and `--file`"],
  [["run", "x", "-o", "nowhere/report.md"], 2, "cannot be written"],
  [["run", "--jsn"], 2, "Did you mean --json?"],
] as [string[], number, string][])("aid %j exits with %i", async ([args, code, said]) => {
  using shell = openShell(filesOf({}));
  const { exitCode, stdout, stderr } = await shell.aid(args);
  expect([exitCode, stdout + stderr]).toEqual([code, expect.stringContaining(said)]);
});

test("Ctrl-C keeps the partial work on a branch", async () => {
  using shell = openShell(filesOf({ agents: { slow: "echo begun > half.txt; echo 'Half way.'; sleep 60" } }));
  const running = shell.aid(["run", "Go", "--json"]);
  running.stderr?.on("data", (text) => String(text).includes("Half way.") && running.kill("SIGINT"));
  const { outcome, branch } = JSON.parse((await running).stdout);
  expect([outcome, shell.git("show", `${branch}:half.txt`)]).toEqual(["stopped", "begun"]);
});

test.for(["SIGINT", "SIGHUP"] as const)("%s keeps the partial work when aid's output is gone too", async (signal) => {
  using shell = openShell(filesOf({ agents: { slow: "echo begun > half.txt; echo 'Half way.'; sleep 60" } }));
  const running = shell.aid(["run", "Go"]);
  running.stderr?.on("data", (text) => {
    if (!String(text).includes("Half way.")) return;
    for (const output of [running.stdout, running.stderr]) output?.destroy();
    running.kill(signal);
  });
  expect((await running).stdout).toBe("");
  expect(shell.git("show", `${shell.git("branch", "--list", "aid/*").trim()}:half.txt`)).toBe("begun");
});

test("closing a real terminal keeps the partial work", async () => {
  using shell = openShell(filesOf({ agents: { slow: "echo begun > half.txt; echo 'Half way.'; sleep 60" } }));
  const terminal = inRealTerminal(shell, `exec ${aidProgram} run Go`);
  terminal.stdout.on("data", (text) => String(text).includes("Half way.") && terminal.kill("SIGKILL"));
  expect((await terminal).signal).toBe("SIGKILL");

  const id = readdirSync(join(shell.path, ".git/aid/tasks"))[0];
  await expect.poll(() => shell.read(`.git/aid/tasks/${id}/report.md`), { timeout: 60_000 }).toContain(`aid/${id}-go`);
  expect(shell.git("show", `aid/${id}-go:half.txt`)).toBe("begun");
});

test("several runs on one issue at once each get an id, a report and a branch of their own", async () => {
  await using github = await withIssue();
  using shell = openShell(filesOf({}));
  shell.git("remote", "add", "origin", `git@example.com:${github.fullName}.git`);
  const env = { GH_TOKEN: github.token(), GITHUB_API_URL: github.url };
  const runs = await Promise.all([1, 2, 3].map(() => shell.json(["run", "--issue", "1"], { env })));

  expect(runs.map(({ id, outcome, branch }) => [id, outcome, branch].join(" ")).toSorted()).toEqual([
    "1 verified aid/1-mend-the-greeting",
    "1-2 verified aid/1-2-mend-the-greeting",
    "1-3 verified aid/1-3-mend-the-greeting",
  ]);
  for (const { reportPath, branch } of runs) expect(readFileSync(reportPath, "utf8")).toContain(branch);
});

test("a full disk is named as the cause", async () => {
  const filler = `${mends}; cat /dev/zero > "$SMALL/filler"; true`;
  using shell = openShell(filesOf({ agents: { filler }, config: { sandbox: "off" } }));
  const script = `mount -t tmpfs -o size=4m small "$SMALL" && cp -a . "$SMALL/project" && cd "$SMALL/project" && "$@"`;
  const aid = [process.execPath, join(product, "dist/cli.js"), "run", "Go"];
  const env = { PATH: process.env.PATH, SMALL: shell.home };
  const options = { cwd: shell.path, env, extendEnv: false, reject: false };
  const { stdout, stderr } = await execa("unshare", ["-rm", "sh", "-c", script, "sh", ...aid], options);
  expect(stdout, stderr).toMatch(/^Failed[\s\S]*ran out of disk space[\s\S]*Free some space/);
});

test("the configuration and `.env.aidev` work as editors on Windows save them", async () => {
  const windows = (text: string) => `\uFEFF${text.replaceAll("\n", " \r\n")}`;
  const files = filesOf({ agents: { never: "exit 1", mender: `[ "$REGION" = north ] && ${mends}` } });
  using shell = openShell({ ...files, ".aidev/config.toml": windows(files[".aidev/config.toml"]) });
  writeFiles(shell.path, { ".env.aidev": windows('AGENTS = Mender\n# A comment\nexport REGION="north"\n') });
  expect(await shell.json(["run", "Go"])).toMatchObject({ outcome: "verified", attempts: [{ agent: "mender" }] });
});
