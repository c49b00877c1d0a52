import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../../rig/repository.ts";
import { openShell } from "../../rig/terminal.ts";
import { breaks, filesOf, mends, savesPrompt } from "../scenario.ts";
import { afterTask, listed, said, slow, startSlow } from "./life-of-a-task.ts";

const finding = JSON.stringify({
  findings: [{ path: "greeting.txt", line: 1, severity: "high", text: "It lacks a comma." }],
});
const agents = {
  mender: mends,
  saver: savesPrompt,
  critic: `cat <<'END'\nToo curt.\nVERDICT: BLOCK\n\`\`\`aid\n${finding}\n\`\`\`\nEND`,
  adder: "sleep 3; echo more >> greeting.txt; echo Adds.",
};

test("an audit's BLOCK holds a merge back, and a fix gets the brief, the account and the findings", async () => {
  using shell = await afterTask({ agents }, "--worktree", "feat/greeting");
  const { id } = shell;

  expect(await shell.json(["audit", id, "critic"])).toMatchObject({
    outcome: "delivered",
    verdicts: { critic: "BLOCK" },
  });
  expect(await said(shell, "list")).toMatch(/verified, BLOCK +mender/);
  expect(await said(shell, "merge", id)).toMatch(/^1 .*`critic` says BLOCK.*run `aid fix t/);
  expect(await said(shell, "show", id, "--summary")).toMatch(/^0 Verified[^]*the audit says BLOCK/);
  expect(await shell.json(["fix", id, "Also be polite", "--agents", "saver"])).toMatchObject({
    id,
    branch: "feat/greeting",
  });

  expect(shell.git("show", "feat/greeting:prompt.txt")).toMatch(
    /Title: Mend the greeting[^]*Mends the typo\.[^]*by critic: BLOCK[^]*Too curt[^]*It lacks a comma[^]*\+hello[^]*Also be polite/,
  );
  expect(shell.git("rev-list", "--count", "HEAD..feat/greeting")).toBe("2");
  expect(await said(shell, "show", id, "--output")).toBe("0 Saves the prompt.");
  expect(await said(shell, "show", id, "--output", "--full")).toMatch(/Mends the typo[^]*Too curt[^]*Saves the prompt/);
  expect((await shell.json(["show", id, "--diff"])).text).toMatch(/\+hello[^]*prompt\.txt/);
  expect(await said(shell, "merge", id)).toMatch(/^0 /);
  expect(await listed(shell)).toHaveLength(1);
});

test("a fix that was stopped has not answered the audit, so the next one still gets its findings", async () => {
  using shell = await afterTask({ agents: { ...agents, slow } });
  await shell.aid(["audit", shell.id, "critic"]);
  await startSlow(shell, "fix", shell.id, "--agents", "slow", "--bg");
  await shell.aid(["stop", shell.id]);
  await shell.aid(["fix", shell.id, "--agents", "saver"]);
  expect(shell.git("show", `${shell.branch}:prompt.txt`)).toMatch(/by critic: BLOCK[^]*It lacks a comma/);
});

test("with no id, a review reads the current branch, and a fix of it gets a branch of its own", async () => {
  using shell = openShell(filesOf({ agents }));
  expect(await said(shell, "review", "critic")).toMatch(/^2 .*nothing to review/);
  shell.git("switch", "--quiet", "--create", "mine");
  const tip = shell.commit({ "greeting.txt": "hello you\n" });
  const review = await said(shell, "review", "critic");
  const [{ id }] = await listed(shell);
  const { branch } = await shell.json(["fix", id, "--agents", "saver"]);

  expect(review).toMatch(/^0 Delivered: 1 finding[^]*It lacks a comma[^]*aid fix t/);
  expect(shell.git("show", `${branch}:prompt.txt`)).toContain("It lacks a comma.");
  expect(shell.git("rev-parse", "mine", `${branch}^`)).toBe(`${tip}\n${tip}`);
});

test("a fix that finds nothing to change leaves a broken task broken", async () => {
  using shell = await afterTask({
    agents: { breaks, denier: "echo 'NO CHANGE: It is fine.'" },
    config: { agents: ["breaks"], repairs: 0 },
  });
  expect((await shell.json(["fix", shell.id, "denier", "Mend it"])).outcome).toBe("unchanged");
  expect(await said(shell, "wait", shell.id)).toMatch(/^1 \w+ +broken, change unchanged/);
});

test("a stray file and a damaged task spoil no other, and the damaged one is not overwritten", async () => {
  using shell = await afterTask();
  const other = await shell.json(["run", "Again"]);
  writeFiles(join(shell.path, ".git/aid/tasks"), { ".DS_Store": "", [`${other.id}/task.json`]: "" });

  expect((await listed(shell)).map(({ outcome }: any) => outcome)).toEqual(["verified", "unknown"]);
  expect(await said(shell, "accept", other.id, "--force")).toMatch(/^1 .*cannot read the files in/);
  expect(await said(shell, "merge", shell.id)).toMatch(/^0 /);
});

test("a fix answers a question, and keeps the first run's agent and check", async () => {
  const asker = `if grep -q English; then ${mends}; else echo 'QUESTION: Which language?'; fi`;
  using shell = await afterTask(
    { agents: { mender: mends, asker } },
    "--agents",
    "asker",
    "--verify",
    "grep -q l greeting.txt",
  );

  expect(await said(shell, "audit", shell.id)).toMatch(/^2 .*has no change to audit/);
  expect(await said(shell, "fix", shell.id, "English")).toMatch(/^0 Verified[^]*asker says[^]*grep -q l greeting/);
});

test("a fix moves a branch that is checked out, and brings back one that is gone", async () => {
  using shell = await afterTask({ agents });
  shell.git("switch", "--quiet", shell.branch);
  await shell.aid(["fix", shell.id, "--agents", "adder"]);
  expect([shell.read("greeting.txt"), shell.git("status", "--porcelain")]).toEqual(["hello\nmore\n", ""]);

  shell.git("switch", "--quiet", "main");
  shell.git("branch", "-D", shell.branch);
  shell.git("reflog", "expire", "--expire=now", "--all");
  shell.git("gc", "--quiet", "--prune=now");
  await shell.aid(["fix", shell.id, "--agents", "adder"]);
  expect(shell.git("show", `${shell.branch}:greeting.txt`)).toBe("hello\nmore\nmore");
});

test("a commit that you push to the branch during a fix is not overwritten", async () => {
  using shell = await afterTask({ agents });
  await shell.aid(["fix", shell.id, "--agents", "adder", "--bg"]);
  shell.git("switch", "--quiet", shell.branch);
  const mine = shell.commit({ "mine.txt": "" });
  await shell.aid(["wait", shell.id]);

  expect(shell.git("rev-parse", shell.branch)).toBe(mine);
  expect(await said(shell, "show", shell.id)).toContain(
    `The work is on ${shell.branch}-2, because ${shell.branch} has other commits`,
  );
  expect(shell.git("show", `${shell.branch}-2:greeting.txt`)).toBe("hello\nmore");
  shell.git("switch", "--quiet", "main");
  expect(await said(shell, "merge", shell.id)).toMatch(/^1 .*its last fix is on `aid\/\S+-2`/);
  expect(await said(shell, "fix", shell.id)).toMatch(/^1 .*cannot take another fix yet: its last fix is on/);
  expect(await said(shell, "show", shell.id, "--diff")).toContain("+more");
  expect(await said(shell, "list")).toContain("fix on another branch");

  shell.git("branch", "-D", `${shell.branch}-2`);
  expect(await said(shell, "list")).toContain("new commits");
  expect(await listed(shell)).toMatchObject([{ branch: shell.branch }]);
});

test.for([
  [["saver", "Mend it"], "saver", "Mend it"],
  [["Saver,mender", "Mend"], "saver", "Mend"],
  [["saver", "is", "a", "word"], "mender", "saver is a word"],
  [["saver", "is broken", "--agents", "mender"], "mender", "saver is broken"],
  [["savr", "Mend it"], "mender", "savr Mend it"],
] as const)("`aid run` %j asks %s", async ([args, agent, title]) => {
  using shell = openShell(filesOf({ agents }));
  const run = await shell.json(["run", ...args]);
  expect(run).toMatchObject({ agent, title });
  expect(run.stderr.includes("is read as")).toBe(args[0] !== "saver" || args[1] !== "Mend it");
});

test.for([
  [["saver"], "The brief is empty"],
  [["saver", "--verify", "Mend it"], "put the brief before it"],
  [["Go", "--worktree", "main"], "`main` exists"],
  [["Go", "--worktree", "main/more"], "`main` exists"],
  [["Go", "--worktree", "a..b"], "cannot be a branch's name"],
  [["Go", "--dir", "nowhere"], "is not a folder"],
] as const)("`aid run` %j is refused", async ([args, reason]) => {
  using shell = openShell(filesOf({ agents }));
  const text = await said(shell, "run", ...args);
  expect([text[0], text, await listed(shell)]).toEqual(["2", expect.stringContaining(reason), []]);
});

test("a bare `--verify` asks for the detected checks even where the configuration has none", async () => {
  const files = { Makefile: "test:\n\tsh check.sh\n" };
  using shell = await afterTask({ files, config: { verify: false } }, "--verify");
  expect(shell.task.outcome, shell.task.stderr).toBe("verified");
});

test("`--dir` names the repository, and `-o` a file where you are", async () => {
  using shell = openShell(filesOf({ agents: { reader: "echo '# Design'" } }));
  const run = await shell.aid(["run", "reader", "Summarize it", "--dir", "../project", "--read-only", "-o", "a.md"], {
    cwd: shell.home,
  });
  expect([run.stdout, shell.read(join("../home", "a.md"))]).toEqual(["# Design", "# Design\n"]);
});

test("an id that several tasks start with is refused", async () => {
  using shell = await afterTask();
  await shell.aid(["run", "Again"]);
  expect(await said(shell, "merge", "t")).toMatch(/^2 .*Several tasks have an id that starts with `t`/);
});

test("reports are printed without Markdown, and every command's help has an example", async () => {
  using shell = await afterTask();
  expect(await said(shell, "show", shell.id)).not.toMatch(/##|\*\*|`|<\/?details|\| ---|\p{Cc}(?<!\n)/u);
  const names = (await said(shell, "--help")).match(/(?<=^ {2})(?!aid|help)[a-z]+(?= )/gm)!;
  expect(names.length).toBeGreaterThan(18);
  for (const name of names) expect(await said(shell, name, "--help")).toContain(`Examples:\n  aid ${name}`);
});

test("`setup` finds an agent and its login, shows the checks, and writes a configuration only when told to", async () => {
  using shell = openShell({ Makefile: "test:\n\ttrue\n" });
  writeFiles(shell.home, { ".codex/auth.json": "{}" });
  const bin = join(shell.home, "bin");
  writeFiles(bin, { codex: "#!/bin/sh\n" });
  chmodSync(join(bin, "codex"), 0o755);
  const env = { PATH: `${bin}:/usr/bin:/bin` };

  expect((await shell.aid(["setup"], { env })).stdout).toMatch(/✓ codex +is logged in[^]*make test[^]*aid setup --yes/);
  expect(shell.git("status", "--porcelain")).toBe("");
  expect(await shell.json(["setup", "--yes"], { env })).toMatchObject({
    config: "written",
    agents: [{ agent: "codex" }],
  });
  expect(shell.read(".aidev/config.toml")).toContain('agents = ["codex"]');
  expect((await shell.json(["setup", "--yes"], { env })).config).toBe("present");
});
