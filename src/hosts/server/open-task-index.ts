import { homedir } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { Variables } from "../../task/variables.ts";
import type { GitHubConnection } from "../dashboard/github/github-connection.ts";
import { IndexCache } from "../dashboard/github/index-cache.ts";
import { TaskIndex } from "../dashboard/github/task-index.ts";
import type { GitHubApp } from "./github-app.ts";
import type { ServerSettings } from "./server-settings.ts";

/** The tasks of every repository that the App is installed on, as far as the cache has them. */
export function openTaskIndex(
  app: GitHubApp,
  settings: ServerSettings,
  variables: Variables,
  signal: AbortSignal,
): Promise<TaskIndex> {
  // On a machine with much memory, V8 would let garbage grow to three times the index before it collects.
  setFlagsFromString("--heap-growing-percent=100");
  const github: GitHubConnection = {
    host: app.host,
    async repository(installed) {
      // Without its own name, aid would pass over its own records.
      await app.identify();
      return app.repository(installed);
    },
    eventContext: (installed) => app.eventContext(installed),
    enqueue: (installation, work) => app.enqueue(installation, { event: "dashboard" }, work),
    isShortOfRequests: (installation, share) => app.queue.isShortOfRequests(installation, share),
    probe: async () => (await app.client()).rest.apps.getAuthenticated(),
  };
  const folder = settings.AID_CACHE_DIR ?? join(variables.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "aid-dashboard");
  const cache = new IndexCache(folder, [app.host.site.apiUrl, settings.APP_ID], (text) => app.log.warn(text));
  return TaskIndex.load(github, cache, signal);
}
