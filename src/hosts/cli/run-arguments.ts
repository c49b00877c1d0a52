import { agentsIn, findAgent } from "../../agents/agent-table.ts";
import type { AgentsConfig } from "../../agents/agent.ts";
import { nearest } from "../../config/did-you-mean.ts";
import { namesIn } from "../../config/parse-options.ts";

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
  const isQuoted = rest.some((word) => /\s/.test(word));
  const inBrief = `\`${first}\` is read as part of the brief.`;
  if (!namesAgents(first, config)) {
    const meant =
      isQuoted &&
      !/\s/.test(first) &&
      nearest(
        first,
        agentsIn(config).map(({ name }) => name),
      );
    return meant ? { ...whole, warning: `${inBrief} Did you mean the agent \`${meant}\`?` } : whole;
  }
  if (flags.agents !== undefined) return { ...whole, warning: `${inBrief} \`--agents\` names the agents.` };
  if (!isQuoted && rest.length > 1)
    return { ...whole, warning: `${inBrief} To choose it as the agent, put the brief in quotes.` };
  // The shell has removed any quotes around a single word.
  const warning =
    isQuoted || rest.length === 0
      ? undefined
      : `\`${first}\` is read as the agent. If it starts the brief, put both words in quotes.`;
  return { agents: first, brief: rest.join(" "), warning };
}
