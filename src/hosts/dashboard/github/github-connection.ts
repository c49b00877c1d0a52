import type { AdmitHost } from "../../../admit/admit-host.ts";
import type { EventContext } from "../../../admit/event-context.ts";
import type { Repository } from "../../../github/api-client.ts";
import type { InstalledRepository } from "../../server/github-app.ts";

/** How the index reaches GitHub: as the App, or with a person's token. */
export interface GitHubConnection {
  host: Pick<AdmitHost, "site" | "account">;
  repository: (installed: InstalledRepository) => Promise<Repository>;
  /** For a retry. Only the App has it. */
  eventContext?: (installed: InstalledRepository) => Promise<EventContext>;
  /** Does work in the background. Gives false when there is no room for it. */
  enqueue: (installation: number, work: () => Promise<unknown>) => boolean;
  /** Whether less than this share of the installation's hourly requests is left. */
  isShortOfRequests: (installation: number, share: number) => boolean;
  /** One request that shows whether GitHub answers. */
  probe: () => Promise<unknown>;
}
