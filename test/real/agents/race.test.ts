import { expect, test } from "vitest";
import { adds, brief, code, racing, tests } from "../../e2e/race/race-scenario.ts";
import { withIssue } from "../../e2e/scenario.ts";
import { installedVersions, systemPath, toolCache } from "../../rig/clis.ts";
import type { GitHub } from "../../rig/github/index.ts";
import { type Conversation, steps } from "../../rig/model/script.ts";
import { type Model, startModel } from "../../rig/model/server.ts";
import { oneStep } from "../../rig/runner.ts";
import { baseUrls, keys } from "./stage.ts";

const hasty = { run: adds(code.hasty, tests.usual) };
const careful = { run: adds(code.careful, { ...tests.usual, ...tests.edge }) };
const look = { run: "cat lib.js" };
const done = { say: "Adds mean." };

const pairs = [
  ["claude", "codex"],
  ["codex", "claude"],
] as const;

test.for(pairs)("%s is first and smaller, and loses to %s over an edge case", async ([loser, winner]) => {
  await using model = await startModel({
    keys,
    async script(talk) {
      if (agentOf(talk) === loser) return steps(hasty, done)(talk);
      await job.waitForLog(`${loser} passed the checks`);
      return steps(look, careful, done)(talk);
    },
  });
  await using github = await withEntrants([loser, winner]);
  const job = race(github, model);
  const { outputs, log } = await job;

  expect(outputs, log).toMatchObject({ outcome: "verified", agent: winner });
  const events = log.match(/\w+ (?:is working|passed the checks)/g)!;
  expect(events.slice(0, 2).toSorted()).toEqual(["claude is working", "codex is working"]);
  expect(events.slice(2)).toEqual([`${loser} passed the checks`, `${winner} passed the checks`]);
  const { body, files } = onlyPull(github);
  expect(body).toContain(`\`${winner}\` won because it does better than \`${loser}\` on the other agents' tests.`);
  expect(tableIn(body)).toEqual([
    [winner, "verified", "1 of 1", "4 lines", someTime, expect.any(String)],
    [loser, "verified", "1 of 2", "1 line", someTime, expect.any(String)],
  ]);
  expect(files["lib.js"]).toBe(`${github.repository.files("main")["lib.js"]}${code.careful}\n`);

  // The winner looked when its rival's change was already made.
  const [seen] = model.requests.findLast((talk) => agentOf(talk) === winner)!.results;
  expect([seen.includes("exports.sum"), seen.includes("exports.mean")]).toEqual([true, false]);
});

test.for(pairs)("%s keeps spending and is cut off at its share, and %s delivers", async ([spender, worker]) => {
  await using model = await startModel({
    keys,
    async script(talk) {
      if (agentOf(talk) === spender) return { run: `echo '// ${talk.results.length}' >> lib.js` };
      await job.waitForLog(`${spender} failed (over budget)`);
      return steps(look, careful, done)(talk);
    },
  });
  // Each reply costs a dollar.
  await using github = await withEntrants([spender, worker], { max_cost_usd: 8 }, { input: 1000, output: 0 });
  const job = race(github, model);
  const { outputs, log } = await job;

  expect(outputs, log).toMatchObject({ outcome: "verified", agent: worker });
  const replies = [spender, worker].map((agent) => model.requests.filter((talk) => agentOf(talk) === agent).length);
  expect(replies).toEqual([4, 3]);
  const { body, files } = onlyPull(github);
  expect(tableIn(body)).toEqual([
    [worker, "verified", "–", "4 lines", someTime, "$3.00"],
    [spender, "failed", "–", expect.any(String), someTime, "$4.00"],
  ]);
  expect(body).toContain("cost $7.00.");
  expect(files["lib.js"]).toBe(`${github.repository.files("main")["lib.js"]}${code.careful}\n`);
});

test("claude races itself in two conversations", async () => {
  const edits = [hasty, careful];
  await using model = await startModel({ keys, script: ({ results }) => (results[0] ? done : edits.shift()!) });
  await using github = await withEntrants(["claude"]);
  const { outputs, log } = await race(github, model);

  expect(outputs, log).toMatchObject({ outcome: "verified", agent: "claude" });
  const { body, files } = onlyPull(github);
  const rows = tableIn(body);
  expect(rows.map(([name]) => name).toSorted()).toEqual(["claude", "claude-2"]);
  expect(rows.map((row) => row.slice(1, 4))).toEqual([
    ["verified", "1 of 1", "4 lines"],
    ["verified", "1 of 2", "1 line"],
  ]);
  expect(files["lib.js"]).toContain(code.careful);
  expect(new Set(model.requests.map(({ headers }) => headers["x-claude-code-session-id"])).size).toBe(2);
});

const someTime = expect.stringMatching(/^\d/);

function agentOf({ protocol }: Conversation) {
  return protocol === "anthropic" ? "claude" : "codex";
}

function withEntrants(agents: string[], config: object = {}, prices?: object) {
  const agent = Object.fromEntries(agents.map((name) => [name, { version: installedVersions()[name], prices }]));
  return withIssue(racing({}, { agents, agent, sandbox: "required", ...config }), { title: brief, body: "Of a list." });
}

function race(github: GitHub, model: Model) {
  const env = {
    PATH: systemPath,
    RUNNER_TOOL_CACHE: toolCache,
    ANTHROPIC_API_KEY: keys[0],
    OPENAI_API_KEY: keys[1],
    ...baseUrls(model.url),
  };
  return oneStep(github, github.label(1, "aid:race"), { env });
}

function onlyPull(github: GitHub) {
  expect(github.pulls()).toHaveLength(1);
  const [{ body, head }] = github.pulls();
  expect(github.repository.branches().toSorted()).toEqual([head, "main"]);
  return { body, files: github.repository.files(head) };
}

/** The cells of the race's table, without its head. */
function tableIn(body: string) {
  const rows = /^\| Agent \| Outcome .*\n.*\n(?<rows>(?:\|.*\n)+)/m.exec(body)?.groups?.rows ?? "";
  return [...rows.replaceAll("`", "").matchAll(/^\| (.*) \|$/gm)].map(([, cells]) => cells.split(" | "));
}
