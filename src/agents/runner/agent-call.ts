import type { Config } from "../../config/config-schema.ts";
import type { Stopwatch } from "../../process/stopwatch.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import type { CallFacts } from "../../task/attempt.ts";
import type { Log } from "../../task/log.ts";
import type { Variables } from "../../task/variables.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { AgentsConfig, MachineKind } from "../agent.ts";
import type { StructuredAnswer } from "../structured-answer.ts";

/** What all calls of a task share. */
export interface AgentRunnerOptions {
  host: MachineKind;
  config: Pick<Config, keyof AgentsConfig | "docker" | "network" | "timeout_minutes" | "total_minutes">;
  /** Unfiltered: they hold the real keys. */
  variables: Variables;
  workspace: Workspace;
  redactor: Redactor;
  log: Log;
  stopwatch: Stopwatch;
  /** Aborted by a cancel. */
  signal: AbortSignal;
  /** When every CLI must have ended, as `Date.now()` counts. */
  deadline: number;
  /** The files are those of a pull request from a fork, which only an agent behind the gateway may read. */
  untrustedHead?: boolean;
  /** Present for the calls of one entrant in a race. */
  entrant?: { name: string };
}

export interface AgentRequest {
  agent: string;
  prompt: string;
  readOnly: boolean;
  /**
   * Continues this agent's earlier conversation with a short prompt. Where its CLI cannot, the call starts anew with
   * `prompt`, which therefore stands on its own.
   */
  resume?: { conversation: string; prompt: string };
  /** What the task may still spend. */
  budgetUsd?: number;
}

export interface AgentCall {
  /** `finished` says only that the CLI ran to its end with no failure. Only a custom agent may do so in silence. */
  ending: "finished" | "unavailable" | "failed" | "timed-out" | "stopped";
  facts: CallFacts;
  /** The agent's final message, redacted and without its structured answer. Empty when it has none. */
  message: string;
  answer: StructuredAnswer;
  /** What the agent said and did, for people and for the next agent: redacted, capped, with no model name or conversation id. */
  transcript: string;
  conversation?: string;
  /** Things that a reviewer should know, such as a model that was replaced by the CLI's default. */
  notes: string[];
}
