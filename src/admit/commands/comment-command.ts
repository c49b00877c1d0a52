import { namesIn } from "../../config/parse-options.ts";
import { clip, code } from "../../markdown/elements.ts";
import { UsageProblem } from "../../task/problem.ts";
import { agentNameSchema } from "../../task/ticket.ts";
import type { AdmitDecision } from "../admit-host.ts";
import type { EventContext } from "../event-context.ts";
import type { UserComment } from "../user-comment.ts";
import type { CommandArguments, CommandLine, OptionTypes } from "./parse-command.ts";

/** A command from someone who may give it, in a place where it works. */
export interface CommandInvocation extends CommandArguments, UserComment {
  eventContext: EventContext;
  line: CommandLine;
  reply: (markdown: string) => Promise<AdmitDecision>;
}

export interface CommentCommand {
  name: string;
  aliases?: readonly string[];
  on: "issue" | "pull request" | "both";
  /** What follows the name, for `/aid help`. */
  usage: string;
  summary: string;
  options: OptionTypes;
  /** Options end at the first word, and the rest is the person's text. */
  freeText: boolean;
  /** It must work even while the configuration is broken. */
  worksWithoutConfig?: boolean;
  /** Throws a `UsageProblem` to refuse. */
  run: (invocation: CommandInvocation) => Promise<AdmitDecision>;
}

export function parseAgentNames(list: string | boolean | undefined): string[] | undefined {
  const names = typeof list === "string" ? namesIn(list) : undefined;
  const odd = names?.find((name) => !agentNameSchema.safeParse(name).success);
  if (odd)
    throw new UsageProblem(`${code(clip(odd, 40))} is not the name of an agent.`, "List them as in `claude,codex`.");
  return names;
}
