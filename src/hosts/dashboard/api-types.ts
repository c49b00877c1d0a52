// What the JSON API gives. The page imports these types, so this file imports nothing.

export interface TaskView {
  /** `owner/name/ID`, where ID is that of its status comment. A terminal's task has `terminal/task/ID`. */
  id: string;
  /** `owner/name`, or `terminal`. */
  repository: string;
  /** The issue or pull request on which it was asked for. Zero for a terminal's task without an issue. */
  number: number;
  title: string;
  kind: string;
  /** `waiting` is for a person: to decide on a change, or to answer a question. An `accepted` change waits for its merge. */
  state: "running" | "waiting" | "accepted" | "merged" | "closed" | "ended";
  /** For a change that is still open, what holds for its present head: an outcome, or `blocked` by an audit. */
  outcome: string | null;
  /** How the task itself ended. */
  recordedOutcome: string | null;
  /** A sentence that says why the two differ, or what else is amiss. */
  warning: string | null;
  agent: string | null;
  /** With its audits. */
  costUsd: number | null;
  seconds: number | null;
  startedAt: string;
  /** Its status comment and its workflow run. Both are empty for a terminal's task. */
  url: string;
  runUrl: string;
  pullRequest: number | null;
  pullRequestUrl: string | null;
  canRetry: boolean;
  /** Someone has pressed Stop, and the run has not ended yet. */
  isStopping: boolean;
}

/** `GET /api/tasks`, newest first. It takes `q`, `outcome`, `state` (both lists with commas), `repository`, `agent`, `limit` and `cursor`. */
export interface TaskPage {
  tasks: TaskView[];
  /** How many match, on all pages. */
  total: number;
  /** The `cursor` of the next page. Missing on the last. */
  next?: string;
}

export interface AttemptView {
  agent: string;
  /** Its name in a race. */
  entrant?: string;
  model?: string;
  ending: string;
  seconds?: number;
  costUsd?: number;
}

export interface AgentView {
  agent: string;
  tasks: number;
  /** How its last attempt at each task ended. */
  endings: Record<string, number>;
  /** The sum of the known costs, its audits included, or null if none is known. */
  costUsd: number | null;
}

export interface Figures {
  tasks: number;
  /** The sum of the known costs. */
  costUsd: number;
  /** The tasks in which an agent ran, and some or all of whose cost is unknown. */
  unpricedTasks: number;
  /** The pull requests that these tasks worked on, or in a terminal their changes. */
  pullRequests: number;
  merged: number;
  /** All that was spent, on failures and audits too, for each merged one. Null when none was merged. */
  costPerMergedUsd: number | null;
}

/** `GET /api/figures`. It takes `days`, without which the period has no start, and `repository`. */
export interface FiguresView {
  /** When the period starts. */
  since: string | null;
  total: Figures;
  /** The oldest first, by day for up to 31 days, by week for up to 182, and otherwise by month. A name is a first day, in UTC. */
  byTime: (Figures & { name: string })[];
  step: "day" | "week" | "month";
  /** The dearest first. */
  byRepository: (Figures & { name: string })[];
  byAgent: (Figures & { name: string })[];
}

/** `GET /api/status`: how far the other routes can be trusted. */
export interface StatusView {
  /** Why aid cannot read GitHub, or some repository, just now. */
  problem: string | null;
  /** Everything is at least as new as this. Null before the first read. */
  readAt: string | null;
  /** Present until the first read has reached the oldest task of every repository. */
  reading: { done: number; total: number; waitsForRateLimit: boolean } | null;
  repositories: string[];
}
