import type { Overrides, ReadFile } from "../config/load-settings.ts";
import type { Repository } from "../github/api-client.ts";
import type { ReportTarget } from "../report/report-target.ts";
import type { Redactor } from "../secrets/redactor.ts";
import type { Log } from "../task/log.ts";
import type { PastTask } from "../task/rank-agents.ts";
import type { Result } from "../task/result.ts";
import type { Variables } from "../task/variables.ts";
import type { CheckoutSource } from "../workspace/workspace.ts";

/** What a host gives the work stage besides the task. */
export interface WorkInput {
  /** Binds the result to the ticket, where the task is one. */
  ticketDigest?: string;
  /** The text of a task that a workflow or a terminal gave. */
  prompt?: string;
  /** Missing for a terminal's task that has no issue. */
  github?: GitHubAccess;
  /** For a fix, an audit or a review of a terminal's task. */
  earlierRuns?: readonly EarlierRun[];
  source: CheckoutSource;
  /** The folder that the result is saved in. */
  handoff: string;
  reportTarget: ReportTarget;
  /** Reads the configuration's files. */
  readFile: ReadFile;
  variables: Variables;
  overrides: Overrides;
  holdsWriteToken: () => Promise<boolean>;
  /** This repository's earlier tasks, for `routing = "learned"`. */
  history: () => Promise<PastTask[]>;
  redactor: Redactor;
  log: Log;
}

export interface EarlierRun {
  /** What a person asked for. */
  request?: string;
  result: Result;
}

/** How the brief is read from GitHub. */
export interface GitHubAccess {
  repository: Repository;
  attachmentsToken?: string;
  /** The title and body in the event's payload, where the host has it. */
  issueAtTrigger?: { title: string; body: string };
}
