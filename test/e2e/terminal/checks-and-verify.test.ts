import { expect, test } from "vitest";
import { writeFiles } from "../../rig/repository.ts";
import { openShell } from "../../rig/terminal.ts";

const ci = ".github/workflows/ci.yml";
const files = {
  [ci]: `on: pull_request
jobs:
  main:
    runs-on: ubuntu-latest
    steps:
      - run: sh lint.sh
      - run: sh test.sh
      - uses: acme/link-checker@v1
      - uses: actions/checkout@v6
      - run: npm publish
`,
  "lint.sh": "! grep TODO greeting.txt\n",
  "test.sh": "grep hello greeting.txt\n",
  "greeting.txt": "hello\n",
};

test("checks prints where each command came from and what is left out, and init and doctor agree", async () => {
  using shell = openShell(files);
  expect(await shell.json(["checks"])).toMatchObject({
    setup: [],
    checks: [{ name: "sh lint.sh", command: "sh lint.sh", source: "ci.yml, job main" }, { command: "sh test.sh" }],
    omitted: [{ name: "acme/link-checker" }],
  });
  const { stdout } = await shell.aid(["checks"]);
  expect(stdout).toMatch(
    /`sh lint.sh` \(ci.yml, job main\)[\s\S]*Left out: `acme\/link-checker`.* because [\s\S]*Never run: `npm publish`/,
  );
  expect((await shell.aid(["init", "--yes"])).stdout).toMatch(/`sh lint.sh`[\s\S]*Left out[\s\S]*run `aid verify`/);
  expect((await shell.aid(["checks"])).stdout).toBe(stdout);
  expect((await shell.aid(["doctor"])).stdout).toMatch(/Check: `sh test.sh`\n.*leaves out `acme\/link-checker`/);
});

test("verify judges a branch by the default branch's commands, and makes no branch", async () => {
  using shell = openShell(files);
  shell.git("switch", "--quiet", "-c", "good");
  shell.commit({ "greeting.txt": "hello there\n" });
  shell.git("switch", "--quiet", "-c", "bad");
  shell.commit({ "greeting.txt": "hello TODO\n", [ci]: "", ".aidev/config.toml": 'verify = "true"' });
  // The default branch moves on, so its commit is neither the start nor the base.
  shell.git("switch", "--quiet", "main");
  shell.commit({ "other.txt": "" });
  shell.git("switch", "--quiet", "bad");
  const branches = shell.git("branch");

  const good = await shell.json(["verify", "good"]);
  expect(good).toMatchObject({ outcome: "verified", agent: null, branch: null });
  expect((await shell.aid(["show", good.id, "--diff"])).stdout).toContain("+hello there");
  writeFiles(shell.path, { "greeting.txt": "hello\n" });
  const { stdout, stderr, exitCode } = await shell.aid(["verify"]);
  expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/^Broken[\s\S]*sh lint.sh[\s\S]*the branch bad/)]);
  expect(stderr).toContain("without your uncommitted changes");

  writeFiles(shell.path, { ".aidev/config.toml": 'verify = "sh test.sh"' });
  expect((await shell.aid(["verify"])).exitCode).toBe(0);
  expect(shell.git("branch")).toBe(branches);
});

test("verify says what is wrong with a ref", async () => {
  using shell = openShell(files);
  shell.git("branch", "unrelated", shell.git("commit-tree", "HEAD^{tree}", "-m", "Start anew"));
  async function refusal(...args: string[]) {
    const { exitCode, stderr } = await shell.aid(["verify", ...args]);
    return `${exitCode} ${stderr}`;
  }
  expect(await refusal("nope")).toMatch(/^2 .*`nope` is not a branch or a commit/);
  expect(await refusal()).toMatch(/^2 .*nothing to verify/);
  expect(await refusal("unrelated")).toMatch(/^2 .*no commit in common/);
  shell.git("branch", "-m", "trunk");
  expect(await refusal()).toMatch(/^2 .*which branch is the default/);
});
