import { EventEmitter, once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Result } from "../../../src/task/result.ts";
import { madeUp } from "../../rig/made-up-secrets.ts";
import { madeUpCodex, nodePrograms, startRegistry } from "../../rig/registry.ts";
import { scratchFolder, writeFiles } from "../../rig/repository.ts";
import type { JobResult } from "../../rig/runner/job.ts";
import { hasSandbox } from "../../rig/sandbox.ts";
import { commentsOn, labelIt, mends, withIssue } from "../scenario.ts";

const never = new Promise(() => {});

/** What has happened, in order. Set-up and the installer tell of themselves with `say`, whose answer `hold` can keep back. */
function openEvents() {
  const seen: string[] = [];
  const changes = new EventEmitter();
  return {
    seen,
    add(name: string) {
      seen.push(name);
      changes.emit("change");
    },
    async all(...names: string[]) {
      while (!names.every((name) => seen.includes(name))) await once(changes, "change");
    },
  };
}

function say(name: string) {
  return `node -e 'fetch(process.env.NPM_CONFIG_REGISTRY + "/say/" + process.argv[1])' ${name}`;
}

interface FreshRunner {
  setup: string;
  config?: object;
  postinstall?: string;
  work?: string;
  hold?: (name: string, events: ReturnType<typeof openEvents>) => unknown;
}

/** A runner that has to install Codex, which is first in the chain. */
async function freshRunner({ setup, config, postinstall = say("install"), work, hold }: FreshRunner) {
  const events = openEvents();
  function happen(name: string) {
    events.add(name);
    return hold?.(name, events);
  }
  const cli = madeUpCodex(work ?? "echo hello > greeting.txt");
  const registry = await startRegistry({
    cli,
    postinstall,
    onRequest: (path) => path.startsWith("/say/") && happen(path.slice("/say/".length)),
  });
  const tools = scratchFolder();
  writeFiles(tools.path, nodePrograms);
  const github = await withIssue({
    agents: { mender: mends },
    // Steps that wait for each other in vain end by this limit.
    config: { agents: ["codex", "mender"], setup, total_minutes: 1.5, ...config },
  });
  github.intercept(async ({ path }) => {
    if (path.startsWith("/storage/")) await happen("download");
  });
  const env = {
    PATH: `${tools.path}/bin:/usr/bin:/bin`,
    NPM_CONFIG_REGISTRY: registry.url,
    OPENAI_API_KEY: madeUp("openai"),
  };
  return {
    github,
    events,
    attach: () => github.editIssue(1, { body: `[note](${github.attach("hello\n", { name: "note.txt" })})` }),
    run: (more: Record<string, string> = {}) => labelIt(github, { env: { ...env, ...more } }),
    async [Symbol.asyncDispose]() {
      registry[Symbol.dispose]();
      await github[Symbol.asyncDispose]();
      tools[Symbol.dispose]();
    },
  };
}

function resultOf({ handoff }: JobResult): Result {
  return JSON.parse(readFileSync(join(handoff, "result.json"), "utf8"));
}

/** An installer that gives its process id, and never ends. */
const stuck = { postinstall: say("install-$$"), hold: holdInstall };

function holdInstall(name: string, events: ReturnType<typeof openEvents>) {
  if (!name.startsWith("install-")) return name === "setup" ? events.all("install", "download") : never;
  events.add("install");
  return never;
}

function isInstallerAlive(seen: string[]) {
  const pid = seen.find((name) => name.startsWith("install-"))!.slice("install-".length);
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
  } catch {
    return false;
  }
}

describe.skipIf(!hasSandbox)("on a fresh runner", () => {
  test("set-up, the install and a download each end only when all have begun, and the report says that they overlapped", async () => {
    await using runner = await freshRunner({
      setup: say("setup"),
      work: "cp .aidev/assets/1/note.txt greeting.txt",
      hold: (_name, events) => events.all("setup", "install", "download"),
    });
    runner.attach();
    const job = await runner.run();

    expect(job.outputs.outcome, job.log).toBe("verified");
    expect(runner.events.seen.toSorted()).toEqual(["download", "install", "setup"]);
    const { attempts, timeSpent = {} } = resultOf(job);
    expect(attempts).toMatchObject([{ agent: "codex" }]);
    expect(timeSpent.install!.counted).toBeLessThan(timeSpent.install!.ran);
    expect(runner.github.pull(2).body).toMatch(
      /<summary>Where the .* went<[^]*\| Set-up \|.*\n\| Installing agents \|.*\n\| Agents \|.*\n\| Checks \|.*\n\| aid itself \|/,
    );
  });

  test("an install that fails during set-up is not tried again, and the next agent takes over", async () => {
    await using runner = await freshRunner({
      setup: `${say("setup")}; while [ -n "$(ls -A "$RUNNER_TOOL_CACHE/aid-agents")" ]; do sleep 0.05; done`,
      postinstall: `${say("install")}; echo no binary; exit 1`,
      hold: (name, events) => name === "setup" && events.all("install"),
    });
    // The sandbox shows a toolchain that is on PATH, so set-up can watch this cache until the install has failed.
    using cache = scratchFolder();
    writeFiles(cache.path, { ...nodePrograms, "lib/empty": "" });
    const job = await runner.run({ RUNNER_TOOL_CACHE: cache.path, PATH: `${cache.path}/bin:/usr/bin:/bin` });

    expect([job.outputs.outcome, job.exitCode], job.log).toEqual(["verified", 0]);
    expect(runner.events.seen.filter((name) => name === "install")).toHaveLength(1);
    expect(resultOf(job).attempts).toMatchObject([
      { agent: "codex", ending: "unavailable", trouble: { what: expect.stringContaining("could not be installed") } },
      { agent: "mender", ending: "verified" },
    ]);
  });

  // Their own limits would end them too, but later than this.
  test("a set-up that fails stops the install and the downloads, and leaves nothing", { timeout: 55_000 }, async () => {
    await using runner = await freshRunner({ ...stuck, setup: `${say("setup")}; echo no lockfile; exit 1` });
    runner.attach();
    const job = await runner.run();

    expect(job.outputs.outcome, job.log).toBe("failed");
    expect(commentsOn(runner.github, 1).at(-1)).toContain("no lockfile");
    expect(resultOf(job)).toMatchObject({ attempts: [], notes: [] });
    expect(isInstallerAlive(runner.events.seen)).toBe(false);
    expect(readdirSync(join(job.toolCache, "aid-agents"))).toEqual([]);
  });

  test("a cancel during set-up stops the install", async () => {
    await using runner = await freshRunner({ ...stuck, setup: say("endless") });
    const running = runner.run();
    await runner.events.all("endless", "install");
    running.cancel();
    const job = await running;

    expect(job.outputs.outcome, job.log).toBe("stopped");
    expect(isInstallerAlive(runner.events.seen)).toBe(false);
    expect(readdirSync(join(job.toolCache, "aid-agents"))).toEqual([]);
  });

  test("an agent with no key, and one whose turn does not come, are not installed", async () => {
    await using runner = await freshRunner({ setup: "true", config: { agents: ["claude", "mender", "codex"] } });
    const job = await runner.run();

    expect(job.outputs.outcome, job.log).toBe("verified");
    expect(job.log).not.toContain("Installing");
  });

  test.for(["the tool cache is in HOME", "there is no sandbox"])(
    "the install waits for set-up when %s",
    async (when) => {
      const isInHome = when.includes("HOME");
      await using runner = await freshRunner({ setup: say("setup"), config: isInHome ? {} : { sandbox: "off" } });
      using home = scratchFolder();
      const job = await runner.run(isInHome ? { HOME: home.path, RUNNER_TOOL_CACHE: join(home.path, "tools") } : {});

      expect(job.outputs.outcome, job.log).toBe("verified");
      expect(job.log).toMatch(/Setting up[^]*Installing codex/);
      expect(runner.events.seen).toEqual(["setup", "install"]);
    },
  );

  test("a symlink that set-up leaves in an attachment's way is not followed", async () => {
    using outside = scratchFolder();
    await using runner = await freshRunner({
      setup: `test ! -e .aidev/assets; ln -s ${outside.path} .aidev/assets`,
      work: "cp .aidev/assets/1/note.txt greeting.txt",
    });
    runner.attach();
    const job = await runner.run();

    expect(job.outputs.outcome, job.log).toBe("verified");
    expect(runner.github.repository.files(runner.github.pull(2).head)["greeting.txt"]).toBe("hello\n");
    expect(readdirSync(outside.path)).toEqual([]);
  });
});
