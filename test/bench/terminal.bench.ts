import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesOf } from "../e2e/scenario.ts";
import { openShell } from "../rig/terminal.ts";
import type { Figure } from "./figure.ts";
import { bareNode, median } from "./measure.ts";

const [tasks, rounds] = [1000, 15];

export async function measure(): Promise<Figure[]> {
  using shell = openShell(filesOf({}));
  async function timed(args: string[]) {
    const began = performance.now();
    const { stdout, stderr, exitCode } = await shell.aid(args);
    if (exitCode !== 0) throw new Error(stderr);
    return { stdout, ms: performance.now() - began };
  }

  const starts = [];
  for (let round = 0; round < 5; round++) {
    const { stdout: id, ms } = await timed(["run", "Mend the greeting", "--bg"]);
    await timed(["wait", id]);
    starts.push(ms);
  }

  // Each copy has a branch of its own, as a task that nobody has cleared away does.
  const { id, reportPath, headSha } = await shell.json(["run", "Mend the greeting"]);
  const folder = dirname(reportPath);
  const copies = Array.from({ length: tasks - starts.length - 1 }, (_, index) => `t${String(index).padStart(6, "0")}`);
  for (const copy of copies) {
    cpSync(folder, join(folder, "..", copy), { recursive: true, verbatimSymlinks: true });
    for (const name of ["task.json", "result.json"])
      writeFileSync(join(folder, "..", copy, name), readFileSync(join(folder, name), "utf8").replaceAll(id, copy));
    shell.git("update-ref", `refs/heads/aid/${copy}-mend-the-greeting`, headSha);
  }

  const times: Record<"node" | "version" | "list" | "cold", number[]> = { node: [], version: [], list: [], cold: [] };
  for (let round = 0; round < rounds; round++) {
    times.node.push(await bareNode());
    times.version.push((await timed(["--version"])).ms);
    rmSync(join(folder, "../../list-cache.json"), { force: true });
    times.cold.push((await timed(["list"])).ms);
    const { stdout, ms } = await timed(["list"]);
    if (stdout.match(/ verified /g)?.length !== tasks) throw new Error(stdout);
    times.list.push(ms);
  }
  const [added, cold] = [times.list, times.cold].map(
    (each) => (median(each) - median(times.version)) / median(times.node),
  );
  return [
    { name: "node -e 0", value: median(times.node), unit: "ms" },
    {
      name: "What `aid list` over 1,000 tasks adds to `aid --version`",
      value: added,
      unit: "times node -e 0",
      atMost: 5,
    },
    { name: "The same when none of them has been listed before", value: cold, unit: "times node -e 0" },
    { name: "`aid run --bg` until it returns", value: median(starts), unit: "ms", atMost: 1000 },
  ];
}
