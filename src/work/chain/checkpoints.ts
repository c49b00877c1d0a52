import { setTimeout as delay } from "node:timers/promises";
import type { MergedTree } from "../../git/merge-conflicts.ts";
import type { Change } from "../../task/result.ts";
import type { WorkContext } from "../work-context.ts";
import { commitAndBundle } from "./commit-and-bundle.ts";

const [shortestWaitMs, longestWaitMs] = [400, 15_000];

/**
 * Saves an agent's files now and then while it works, so that a process that is killed leaves them as partial work.
 * Disposing takes the last of them out of the result again, since the attempt's own capture follows.
 */
export function saveCheckpoints(
  startTree: string,
  context: WorkContext,
  merge: MergedTree | undefined,
): AsyncDisposable {
  const { handoff, workspace, host } = context;
  const before = handoff.result.change;
  const done = new AbortController();
  let saved: { tree: string; change?: Change } = { tree: startTree };

  async function save(): Promise<void> {
    const { tree } = await workspace.capture();
    if (tree === saved.tree || tree === startTree) return;
    const committed = await commitAndBundle(tree, undefined, context, merge);
    const replaced = saved.change;
    saved = { tree, change: "change" in committed ? committed.change : replaced };
    handoff.result.change = saved.change ?? before;
    await handoff.save();
    if (replaced && replaced !== saved.change) await handoff.removeBundle(replaced);
  }

  async function keepSaving(): Promise<void> {
    const began = performance.now();
    for (let waitMs = shortestWaitMs; await delay(waitMs, true, done).catch(() => false);) {
      const started = performance.now();
      // The agent changes the files meanwhile, so Git may fail. The next checkpoint makes up for it.
      await save().catch(() => undefined);
      const now = performance.now();
      // Often at first, and never for more than a fifth of the time.
      waitMs = Math.max(Math.min((now - began) / 10, longestWaitMs), shortestWaitMs, 4 * (now - started));
    }
  }

  // On a runner, aid reads an agent's files only once it has ended, so that it cannot swap one for a link meanwhile.
  const saving = host === "terminal" ? keepSaving() : undefined;
  return {
    async [Symbol.asyncDispose]() {
      done.abort();
      await saving;
      handoff.result.change = before;
    },
  };
}
