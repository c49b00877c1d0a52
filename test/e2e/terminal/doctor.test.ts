import { expect, test } from "vitest";
import { startGitHub } from "../../rig/github/index.ts";
import { writeFiles } from "../../rig/repository.ts";
import { hasSandbox } from "../../rig/sandbox.ts";
import { openShell } from "../../rig/terminal.ts";
import { filesOf } from "../scenario.ts";

test("after init, on a repository that is set up, doctor finds no problem", async () => {
  await using github = await startGitHub();
  using shell = openShell(filesOf({}));
  const GH_TOKEN = github.token(
    { contents: "read", administration: "read", secrets: "read" },
    { identity: "maintainer" },
  );
  await shell.aid(["init", "--yes", "--uses", "acme/aid@v0"]);
  const { stdout, exitCode } = await shell.aid(["doctor"], {
    env: { GH_TOKEN, GITHUB_API_URL: github.url, GITHUB_REPOSITORY: github.fullName },
  });

  expect(exitCode, stdout).toBe(0);
  for (const line of [
    "mender can run",
    "Check: `sh check.sh`",
    "permissions that they need",
    "aid may open pull requests",
    "No ruleset",
  ])
    expect(stdout).toContain(line);
  expect(stdout.includes("✓ bubblewrap") || stdout.includes("bubblewrap works")).toBe(hasSandbox);
});

test("each problem comes with its remedy, and one does not hide the next", async () => {
  await using github = await startGitHub({ actionsMayCreatePulls: false, rules: ["required_signatures", "creation"] });
  const step = "{ uses: acme/aid@v0, env: { KEY: '${{ secrets.OPENAI_API_KEY }}' } }";
  using shell = openShell({
    ".aidev/config.toml":
      'agents = ["ghost"]\nverify = "no-such-tool test"\n[agent.ghost]\ncommand = ["no-such-agent"]\n',
    ".aidev/mcp.json": '{ "mcpServers": { "docs": { "command": "node", "env": { "KEY": "${DOCS_KEY}" } } } }',
    ".github/workflows/bot.yaml": `on: issues\npermissions: { contents: write, issues: write }\njobs: { bot: { steps: [${step}] } }\n`,
  });
  const GH_TOKEN = github.token(
    { contents: "read", administration: "read", secrets: "read" },
    { identity: "maintainer" },
  );
  const { stdout, exitCode } = await shell.aid(["doctor"], {
    env: { GH_TOKEN, GITHUB_API_URL: github.url, GITHUB_REPOSITORY: github.fullName },
  });

  expect(exitCode).toBe(1);
  expect(stdout.match(/✗ .*\n {4}\S.*/g)).toEqual(
    [
      /no-such-agent/,
      /DOCS_KEY/,
      /no-such-tool/,
      /Add `pull-requests: write`, `statuses: write`/,
      /Allow GitHub Actions/,
      /secret OPENAI_API_KEY/,
      /Exclude `aid\/\*\*`/,
      /sign_commits = true/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("a broken configuration is one problem among the others", async () => {
  using shell = openShell({ ".aidev/config.toml": "verfy = 1" });
  const { stdout } = await shell.aid(["doctor"]);
  expect(stdout).toMatch(/✗ .*`verfy`.*\n +Did you mean `verify`\?[\s\S]*finds no checks[\s\S]*Run `aid init`/);
});

test("a workflow that has fallen behind the configuration is pointed out", async () => {
  using shell = openShell(filesOf({ agents: {} }));
  await shell.aid(["init", "--yes", "--uses", "acme/aid@v0", "--agents", "claude"]);
  writeFiles(shell.path, { ".aidev/config.toml": 'agents = ["codex"]\nlabel = "robot"\nfix_ci = 1' });
  expect((await shell.aid(["doctor"])).stdout).toMatch(
    /lacks the label `robot`[\s\S]*passes no key[\s\S]*does not run when CI finishes/,
  );
});
