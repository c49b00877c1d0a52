import type { EventEmitter } from "node:events";
import type { AttemptView, StatusView, TaskView } from "./api-types.ts";

/** A task, with what the figures need of it. */
export interface TaskEntry {
  view: TaskView;
  attempts: readonly AttemptView[];
  audits: readonly { agent: string; costUsd?: number }[];
  /** The pull request, or a terminal's change, that this task's agent worked on. `author` wrote its last change. */
  change?: { key: string; isMerged: boolean; author: string | undefined };
}

/** One task as it is now, and what can be done with it. `stop` and `retry` throw a `UsageProblem` to refuse. */
export interface OpenedTask extends TaskEntry {
  report(): Promise<string>;
  diff(): Promise<string | undefined>;
  stop(): Promise<void>;
  retry(): Promise<void>;
}

/** Where a dashboard's tasks come from: GitHub, or the tasks that are saved in a clone. */
export interface TaskSource {
  readonly changes: EventEmitter<{ change: [repository: string] }>;
  /** The same array until something changes. */
  entries(): readonly TaskEntry[];
  /** Undefined for a task that it does not have. */
  open(id: string): Promise<OpenedTask | undefined>;
  status(): StatusView;
}
