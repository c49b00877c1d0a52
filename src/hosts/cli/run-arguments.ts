import { findAgent } from "../../agents/agent-table.ts";
import type { AgentsConfig } from "../../agents/agent.ts";
import { namesIn } from "../../config/parse-options.ts";
import { UsageProblem } from "../../task/problem.ts";

interface RunArguments {
  /** As for `--agents`. */
  agents: string | undefined;
  brief: string;
  warning?: string;
}

export function namesAgents(word: string, config: AgentsConfig): boolean {
  const names = /^[\w,-]+$/.test(word.trim()) ? namesIn(word) : undefined;
  return names?.every((name) => findAgent(name, config)) ?? false;
}

/**
 * The first argument is the agent when it names one and the brief is given apart from it: in quotes, in a file or as an
 * issue. In a brief of loose words, such as `aid run cursor jumps on save`, it is the first of them.
 */
export function splitArguments(
  words: readonly string[],
  flags: { agents?: string; file?: string; issue?: number },
  config: AgentsConfig,
): RunArguments {
  const [first = "", ...rest] = words;
  const whole = { agents: flags.agents, brief: words.join(" ") };
  if (!namesAgents(first, config)) return whole;

  const isQuoted = rest.some((word) => /\s/.test(word));
  if (flags.agents !== undefined) {
    if (!isQuoted) return whole;
    throw new UsageProblem(`Both \`${first}\` and \`--agents\` name the agents.`, "Give one of them.");
  }
  if (isQuoted || rest.length <= 1) return { agents: first, brief: rest.join(" ") };
  return {
    ...whole,
    warning: `\`${first}\` is read as part of the brief. To choose it as the agent, put the brief in quotes.`,
  };
}
