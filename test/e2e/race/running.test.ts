import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openShell } from "../../rig/terminal.ts";
import { breaks, filesOf, mends, type Scenario } from "../scenario.ts";
import { write } from "./race-scenario.ts";

async function race(scenario: Scenario, ...args: string[]) {
  const shell = openShell(filesOf(scenario));
  const run = await shell.json(["run", "--race", ...args, "Mend it"]);
  return { ...shell, ...run, report: readFileSync(run.reportPath, "utf8") };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await new Promise((resolve) => server.once("listening", resolve));
  const { port } = server.address() as { port: number };
  await new Promise((resolve) => server.close(resolve));
  return port;
}

test("entrants work at once on one set-up, and see nothing of each other", async () => {
  const looks = (name: string) =>
    `touch ${name}.mark ~/${name}.mark /tmp/${name}.mark; date +%s%N > began; sleep 2; date +%s%N > ended; ls *.mark ~/*.mark /tmp/*.mark > seen; ${mends}`;
  using done = await race({ agents: { one: looks("one"), two: looks("two") }, config: { setup: "echo installed" } });
  const [first, second] = done.race.map(
    ({ branch }: any) =>
      (file: string) =>
        done.git("show", `${branch}:${file}`),
  );

  expect(done.stderr.match(/Setting up/g)).toHaveLength(1);
  expect(BigInt(first("began")) < BigInt(second("ended")) && BigInt(second("began")) < BigInt(first("ended"))).toBe(
    true,
  );
  expect(first("seen").match(/\w+(?=\.mark)/g)).toEqual(["one", "one", "one"]);
  expect(second("seen").match(/\w+(?=\.mark)/g)).toEqual(["two", "two", "two"]);
});

test("one that crashes, stalls or has no key costs only its own place, and each has its own repairs", async () => {
  const agents = {
    crasher: "exit 3",
    staller: "sleep 60",
    learner: `if grep -q BROKEN greeting.txt; then ${mends}; else ${breaks}; fi`,
  };
  using done = await race({ agents, config: { timeout_minutes: 0.05, agents: [...Object.keys(agents), "grok"] } });

  expect([done.outcome, done.agent], done.report).toEqual(["verified", "learner"]);
  expect(done.race.map(({ name, ending }: any) => `${name} ${ending}`)).toEqual([
    "learner verified",
    "crasher failed",
    "staller timed-out",
    "grok unavailable",
  ]);
  expect(done.report).toContain("learner's repair passed the checks");
});

test("a single agent races itself, and the other changes are kept as patches and branches", async () => {
  using done = await race({ agents: { mender: `od -N8 -An -tx8 /dev/urandom > own.txt; ${mends}` } });
  const [winner, other] = done.race;
  const own = (branch: string) => done.git("show", `${branch}:own.txt`).trim();
  const show = (...args: string[]) => done.aid(["show", done.id, ...args]);

  expect([winner.name, other.name, other.branch]).toEqual(["mender", "mender-2", `${done.branch}-mender-2`]);
  expect(own(winner.branch)).not.toBe(own(other.branch));
  expect(done.report).toContain(`it was named first, and \`mender-2\` is its equal`);
  const candidates = join(done.reportPath, "../candidates");
  expect(readdirSync(candidates)).toEqual(["mender-2.patch", "mender.patch"]);
  expect(readFileSync(join(candidates, "mender-2.patch"), "utf8")).toContain(own(other.branch));

  const text = own(other.branch);
  done.git("branch", "-D", other.branch);
  done.git("gc", "--quiet", "--prune=now");
  expect((await show("--diff", "Mender-2")).stdout).toContain(text);
  expect((await show("--diff", "mender-3")).stderr).toContain("This race had no agent `mender-3`. Did you mean");
});

test("a check that fails while another agent holds its port is run again alone, and nobody repairs anything", async () => {
  const listens = (ms: number) =>
    `require("net").createServer().listen(${port}, "127.0.0.1", () => setTimeout(() => process.exit(), ${ms}))`;
  const port = await freePort();
  const holder = `until node -e '${listens(9000)}' 2>/dev/null; do :; done; ${mends}`;
  const files = { "check.sh": `node -e '${listens(50)}'\n` };
  using done = await race({ files, agents: { quick: `sleep 2; ${mends}`, holder } });

  expect(done.stderr).toContain("The change of quick did not pass beside other agents");
  expect(done.attempts, done.report).toEqual([
    { agent: "quick", ending: "verified" },
    { agent: "holder", ending: "verified" },
  ]);
  expect(done.report).not.toMatch(/flaky|fails/);
});

test("a check that passes only by reaching another agent's server is found out", async () => {
  const port = await freePort();
  const serves = `require("net").createServer((each) => each.end()).listen(${port}, "127.0.0.1", () => setTimeout(() => process.exit(), 8000))`;
  const files = {
    "check.sh": `node -e 'require("net").connect(${port}, "127.0.0.1")' || ! grep BROKEN greeting.txt\n`,
  };
  using done = await race({ files, agents: { breaker: breaks, server: `node -e '${serves}'; ${mends}` } });

  expect(done.stderr).toContain("breaker passed the checks");
  expect([done.agent, done.race[1].ending], done.report).toEqual(["server", "broken"]);
});

test.for(["auto", "off"])(
  "with `sandbox = %s`, a rival that stalls does not cost another its repair",
  async (sandbox) => {
    const learner = `if grep -q BROKEN greeting.txt; then ${mends}; else ${breaks}; fi`;
    using done = await race({ agents: { staller: "sleep 600", learner }, config: { total_minutes: 0.4, sandbox } });
    expect([done.outcome, done.agent], done.report).toEqual(["verified", "learner"]);
  },
);

test("tests that meet at a port on each other's changes are run again alone", async () => {
  const port = await freePort();
  const serves = `require("node:test").test("serves", () => new Promise((resolve, reject) => {
  const server = require("net").createServer().on("error", reject);
  server.listen(${port}, "127.0.0.1", () => setTimeout(() => server.close(resolve), 1500));
}));`;
  const agent = `mkdir test\n${write("test/port.test.js", serves)}${mends}`;
  using done = await race({ agents: { one: agent, two: agent, three: agent }, config: { verify: "node --test" } });

  expect(done.stderr).toMatch(/with the tests of \w+ on the change of \w+ alone/);
  expect(done.report.match(/verified \| 2 of 2/g), done.report).toHaveLength(3);
});

test("`total_minutes` covers the whole race, and the best so far is delivered", async () => {
  using done = await race({
    agents: { slow: "echo half > greeting.txt; sleep 60", quick: mends },
    config: { total_minutes: 0.15 },
  });

  expect([done.outcome, done.agent], done.report).toEqual(["verified", "quick"]);
  expect(done.report).toContain("`slow`: It was still working when `total_minutes = 0.15` ran out.");
  expect(done.git("show", `${done.race[1].branch}:greeting.txt`)).toBe("half");
});

test("a question is shown beside the change that another agent delivers, and wins when nobody does", async () => {
  const asks = "echo 'QUESTION: In which language?'";
  using beside = await race({ agents: { asker: asks, mender: mends } });
  using alone = await race({ agents: { crasher: "exit 1", asker: asks } });

  expect(beside.outcome).toBe("verified");
  expect(beside.report).toMatch(/`asker` asked a question:\s+> In which language\?/);
  expect([alone.outcome, alone.agent]).toEqual(["needs-input", "asker"]);
});

test("without a sandbox the entrants work one after another, each from the start", async () => {
  const agent = `cat greeting.txt > found.txt; ${mends}`;
  using done = await race({ agents: { one: agent, two: agent }, config: { sandbox: "off" } });

  expect(done.race.map(({ branch }: any) => done.git("show", `${branch}:found.txt`))).toEqual(["helo", "helo"]);
  expect(done.report).toContain("worked one after another");
});

test("the configuration and a batch's task can ask for a race, and `--no-race` rules one out", async () => {
  const batch = '[[task]]\nname = "a"\nprompt = "Mend it"\nrace = true\nagents = ["mender", "mender", "mender"]\n';
  using configured = openShell(filesOf({ config: { race: true } }));
  using plain = openShell(filesOf({ files: { "batch.toml": batch } }));

  expect((await configured.json(["run", "Go"])).race).toHaveLength(2);
  expect((await configured.json(["run", "--no-race", "Go"])).race).toBeUndefined();
  expect((await configured.json(["run", "--read-only", "Why?"])).attempts).toHaveLength(1);
  expect(JSON.stringify(await plain.json(["batch", "batch.toml"]))).toContain('"name":"mender-3"');
});

test("six agents are refused before anything starts", async () => {
  using shell = openShell(filesOf({}));
  const { stderr, exitCode } = await shell.aid(["run", "--race", "--agents", "mender,".repeat(6), "Go"]);
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringMatching(/^aid: A race takes at most 5 agents, and this one has 6/),
  ]);
});
