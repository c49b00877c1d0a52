import { join } from "node:path";
import { defaultBranchOf } from "../../../github/branches-and-files.ts";
import { briefRetries, withRetries } from "../../../http/retry-budget.ts";
import type { GitHubConnection } from "../../dashboard/github/github-connection.ts";
import { IndexCache } from "../../dashboard/github/index-cache.ts";
import { TaskIndex } from "../../dashboard/github/task-index.ts";
import { FairQueue } from "../../server/fair-queue.ts";
import { originOf, tokenIn } from "../github-origin.ts";
import type { Terminal } from "../terminal.ts";

/** The tasks of the repository that `origin` names, as the user's token reads them. Undefined without either. */
export async function originTasks(
  terminal: Terminal,
  signal: AbortSignal,
): Promise<{ index: TaskIndex; refresh: () => void } | undefined> {
  const { variables, local, log } = terminal;
  // What fails shows on the page.
  const queue = new FairQueue(() => undefined);
  const repository = tokenIn(variables) && (await originOf(terminal, (site) => queue.observing(site)));
  if (!repository) return undefined;

  const host = { site: repository.site, account: variables.AID_APP_LOGIN };
  const github: GitHubConnection = {
    host,
    repository: async () => repository,
    enqueue: (installation, work) =>
      queue.add(installation, async () => {
        await withRetries(briefRetries, work);
      }),
    isShortOfRequests: (installation, share) => queue.isShortOfRequests(installation, share),
    probe: () => defaultBranchOf(repository),
  };
  const cache = new IndexCache(join(local.gitDirectory, "aid", "dashboard"), [host.site.apiUrl, host.account], (text) =>
    log.warn(text),
  );
  const index = await TaskIndex.load(github, cache, signal);
  const installed = { installation: 0, fullName: repository.fullName, defaultBranch: "HEAD" };
  await index.setRepositories(installed.installation, [installed]);
  return {
    index,
    refresh() {
      if (queue.waiting === 0) github.enqueue(installed.installation, () => index.sweep(installed));
    },
  };
}
