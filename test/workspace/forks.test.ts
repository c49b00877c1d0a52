import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { editFiles } from "../../src/agents/runner/edit-user-settings.ts";
import { writeFiles } from "../rig/repository.ts";
import { canImitate } from "../rig/sandbox.ts";
import { machines } from "../sandbox/use-machine.ts";
import { changes, makeJob } from "./job.ts";

const files = { "a.txt": "one\n", ".gitignore": "deps/\n" };
const setUp = "mkdir deps; echo set-up > deps/x; echo set-up > ~/cache";

describe.skipIf(!canImitate).for(machines)("with %s", (machine) => {
  test("forks and the workspace run at once, at one path, and none sees another's writes", async () => {
    using job = makeJob(files, machine);
    await using workspace = await job.open();
    await job.sh(workspace, setUp);
    await workspace.freeze();
    await job.sh(workspace, "echo two > a.txt; echo agent > deps/y");
    const { tree } = await workspace.capture();
    await using changed = await workspace.fork(tree);
    await using base = await workspace.fork(workspace.startTree);
    const all = Object.entries({ own: workspace, changed, base });

    // Each command writes, waits until all three have written, and only then reads.
    const barrier = await workspace.privateFolder("barrier");
    const script = (name: string) => `for file in ${name} deps/x ~/cache /tmp/shared; do echo ${name} >> $file; done
      touch ${barrier}/${name}; until [ $(ls ${barrier} | wc -l) = 3 ]; do sleep 0.02; done
      pwd; echo $(cat a.txt deps/* ~/cache /tmp/shared)`;
    const outputs = await Promise.all(all.map(([name, fork]) => job.sh(fork, script(name), { writable: [barrier] })));
    expect(outputs).toEqual([
      `${job.repository.path}\ntwo set-up own agent set-up own own`,
      `${job.repository.path}\ntwo set-up changed set-up changed changed`,
      `${job.repository.path}\none set-up base set-up base base`,
    ]);

    const captures = await Promise.all(all.map(async ([, fork]) => changes(workspace, (await fork.capture()).tree)));
    expect(captures).toEqual([["M a.txt", "A own"], ["M a.txt", "A changed"], ["A base"]]);
    await base.reset(tree);
    expect(await job.sh(base, "echo $(ls; cat a.txt deps/* ~/cache)")).toBe("a.txt deps two set-up set-up");
    await job.sh(base, "! touch a.txt 2>/dev/null", { readOnly: true });
    expect([await base.writes(), await changed.writes()]).toEqual([[], ["changed", "deps/x"]]);
    expect(readFileSync(join(job.home, "cache"), "utf8")).toBe("set-up\n");
  });

  test("the settings that aid writes for one fork's agent are no part of another fork's change", async () => {
    using job = makeJob({ ...files, ".cursorignore": "mine\n" }, machine);
    await using workspace = await job.frozen();
    await using entrant = workspace.withOwnFork();
    await job.sh(entrant, "echo two > a.txt");
    const edits = Object.fromEntries(
      [".cursorignore", ".geminiignore"].map((name) => [join(workspace.path, name), () => "aid's"]),
    );
    await using _edits = await editFiles(edits, { workspace, log: { step() {}, detail() {}, warn() {} } });
    const { tree, leftOut } = await entrant.capture();

    expect(existsSync(join(workspace.path, ".cursorignore.aidev-backup"))).toBe(true);
    expect([await changes(workspace, tree), leftOut.protectedPaths]).toEqual([["M a.txt"], []]);
  });

  test("a second fork hides a credential file even after a rename, and shows it to whoever may read it", async () => {
    using job = makeJob(files, machine);
    writeFiles(job.repository.path, { "keys/config": "private" });
    job.variables.AWS_CONFIG_FILE = join(job.repository.path, "keys/config");
    await using workspace = await job.frozen({
      passed: ({ purpose }) => ({ paths: [], variables: purpose === "verify" ? ["AWS_CONFIG_FILE"] : [] }),
    });
    await using fork = await workspace.fork(workspace.startTree);
    for (let round = 0; round < 2; round++) {
      expect(await job.sh(fork, "cat keys/config", { purpose: "verify" })).toBe("private");
      await job.sh(fork, "perl -e 'rename keys => moved'");
      expect(await job.sh(fork, "cat */config")).toBe("");
      const { tree } = await fork.capture();
      expect(await workspace.git(["grep", "-e", "private", tree], { accept: [1] })).toBe("");
      await fork.reset(workspace.startTree);
    }
  });

  test("a large folder is copied once, however many forks follow each other", async () => {
    using job = makeJob(files, machine);
    await using workspace = await job.open();
    await job.sh(workspace, "mkdir deps; truncate -s 70M deps/large");
    await workspace.freeze();
    await workspace.release();
    workspace.allowRenames();
    const script = "perl -e 'rename deps => moved and rename moved => deps or die'; stat -c '%i %z' deps/large";
    const copies = new Set();
    for (let run = 0; run < 2; run++) {
      await using fork = await workspace.fork(workspace.startTree);
      copies.add(await job.sh(fork, script));
    }
    expect([...copies]).toEqual([await job.sh(workspace, script)]);
  });
});

describe.for([...machines, "no sandbox"] as const)("with %s", (strategy) => {
  const here = test.skipIf(strategy !== "no sandbox" && !canImitate);

  here("disposal cancels a fork's command, and leaves nothing to the next fork or in the checkout", async () => {
    using job = makeJob(files, strategy);
    const workspace = await job.frozen();
    const signals = await workspace.privateFolder("signals");
    const first = await workspace.fork(workspace.startTree);
    const script = `echo first > a.txt; mkdir deps; touch ${signals}/started; sleep 600`;
    const running = job.attempt(first, ["sh", "-ec", script], { writable: [signals] });
    await expect.poll(() => existsSync(join(signals, "started")), { timeout: 20_000 }).toBe(true);
    await first[Symbol.asyncDispose]();
    expect((await running).how).toBe("cancelled");
    await expect(job.sh(first, "true")).rejects.toThrow("The fork is disposed.");

    await expect(workspace.fork("0".repeat(40))).rejects.toThrow("read-tree");
    const second = await workspace.fork(workspace.startTree);
    expect(await job.sh(second, "ls; cat a.txt; echo second > a.txt")).toBe("a.txt\none");
    await workspace[Symbol.asyncDispose]();
    await expect(second.capture()).rejects.toThrow("The fork is disposed.");
    await expect(workspace.fork(workspace.startTree)).rejects.toThrow("The workspace is disposed.");
    expect(job.repository.git("status", "-s", "--ignored")).toBe("");
  });
});

test.skipIf(!canImitate)("disposing the workspace waits for a fork whose files are still being copied", async () => {
  using job = makeJob(files, "copies in a sandbox");
  const workspace = await job.frozen();
  const opening = workspace.fork(workspace.startTree).catch((error: Error) => error.message);
  await workspace[Symbol.asyncDispose]();
  expect(await opening).toBe("The workspace is disposed.");
});

test("without a sandbox, forks and the workspace take turns in the checkout, and no work is lost", async () => {
  using job = makeJob(files, "no sandbox");
  await using workspace = await job.frozen();
  await job.sh(workspace, "echo agent > a.txt");
  await expect(workspace.fork(workspace.startTree)).rejects.toThrow("not captured");
  const { tree } = await workspace.capture();

  const events: string[] = [];
  async function use(name: string, at: string) {
    await using fork = await workspace.fork(at);
    events.push(`${name} opens`);
    events.push(await job.sh(fork, `pwd; ls; cat a.txt; touch ${name}; echo ${name} > a.txt`));
  }
  const [, , own] = await Promise.all([
    use("first", workspace.startTree),
    use("second", tree),
    job.sh(workspace, "ls; cat a.txt"),
  ]);
  const { path } = job.repository;
  expect(events).toEqual(["first opens", `${path}\na.txt\none`, "second opens", `${path}\na.txt\nagent`]);
  expect(own).toBe("a.txt\nagent");
});
