import type { Overrides } from "../config/load-settings.ts";
import type { GitHubSite, Repository } from "../github/api-client.ts";
import type { User } from "../github/user-permissions.ts";
import type { ProblemDetails } from "../task/problem.ts";
import type { Ticket, WorkflowRun } from "../task/ticket.ts";
import type { Variables } from "../task/variables.ts";

export type AdmitDecision =
  | { outcome: "admitted"; ticket: Ticket }
  | { outcome: "skipped"; reason: string }
  | { outcome: "failed"; problem: ProblemDetails };

/** What the admit stage needs from the program that hosts it. */
export interface AdmitHost {
  site: GitHubSite;
  /** The run that will do a task. With `pendingRun`, admit dispatches one. */
  run: WorkflowRun;
  /** When that run may begin its work, if not at once. */
  notBefore?: string;
  /** The file's name. */
  workflow: string;
  /** The login that aid acts under, where the host knows it. */
  account?: string;
  /** Reaches the repository with the `push-token`. */
  pusher?: Repository;
  overrides: Overrides;
  /** The variables that agents would get, where the host can tell. Only which keys are set matters. */
  variables?: Variables;
  /** Turns every task that would change something into a question. */
  readOnly: boolean;
  redact: (text: string) => string;
  /** Where the work follows in the same process: reads what that will need, beside the last requests of admit. It never fails. */
  readAhead?: (configCommit: string) => Promise<unknown>;
  onDecision: (decision: AdmitDecision) => void;
}

export function skipped(reason: string): AdmitDecision {
  return { outcome: "skipped", reason };
}

export function untrusted({ login }: User): AdmitDecision {
  return skipped(`${login} has no write permission, and is not in \`allowed_bots\`.`);
}

export const notForAid = skipped("The event is not for aid.");
