import { setTimeout as delay } from "node:timers/promises";
import { timeOfDay } from "../../markdown/format-values.ts";
import type { Log } from "../../task/log.ts";
import type { Ticket } from "../../task/ticket.ts";

// In case this machine's clock is ahead of GitHub's.
const slackMs = 5000;

/**
 * A batch that has used up the hour's requests lets one task wait, since only the work job has the time for that. Gives
 * whether it has waited.
 */
export async function waitForReset({ notBefore }: Ticket, log: Log, signal: AbortSignal): Promise<boolean> {
  const waitMs = notBefore === undefined ? 0 : Date.parse(notBefore) + slackMs - Date.now();
  if (notBefore === undefined || waitMs <= 0) return false;
  log.step(`Waiting until ${timeOfDay(notBefore)}, when GitHub's hourly limit on requests resets`);
  // The work then sees the cancel, and ends as stopped.
  await delay(waitMs, undefined, { signal }).catch(() => undefined);
  return true;
}
