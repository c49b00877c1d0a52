import { startTask } from "../start-task.ts";
import { type CommentCommand, parseAgentNames } from "./comment-command.ts";

export const audit: CommentCommand = {
  name: "audit",
  on: "pull request",
  usage: "[agents]",
  summary: "Has each agent review the current head on its own, and give a verdict: SHIP, FIX or BLOCK.",
  options: { agents: "string" },
  freeText: false,
  run({ eventContext, thread, sender, trigger, options, words }) {
    const agents = parseAgentNames(options.agents ?? words.join(","));
    return startTask(eventContext, { kind: "audit", thread, sender, trigger, agents });
  },
};
