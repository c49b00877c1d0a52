import { profileIn } from "../../config/parse-options.ts";
import { UsageProblem } from "../../task/problem.ts";
import { profileOptions } from "../../task/profile.ts";
import { startTask } from "../start-task.ts";
import type { TaskRequest } from "../task-request.ts";
import { type CommentCommand, parseAgentNames } from "./comment-command.ts";
import type { CommandArguments, OptionTypes } from "./parse-command.ts";

export const profileOptionTypes: OptionTypes = Object.fromEntries(profileOptions.map((name) => [name, "string"]));

/** What `/aid run` and `/aid fix` both take. */
export const changeOptionTypes: OptionTypes = {
  agents: "string",
  race: "boolean",
  "no-race": "boolean",
  ...profileOptionTypes,
};

export const run: CommentCommand = {
  name: "run",
  on: "issue",
  usage: "[--fresh] [--race] [--agents a,b] [profile options] [text]",
  summary:
    "Works on the issue, as the label does. `--fresh` starts a new branch. `--race` starts the agents at once, and takes the best change.",
  options: { fresh: "boolean", ...changeOptionTypes },
  freeText: true,
  run({ eventContext, thread, sender, trigger, options }) {
    const fresh = options.fresh === true;
    return startTask(eventContext, { ...changeRequestIn(options), fresh, thread, sender, trigger });
  },
};

export function changeRequestIn(
  options: CommandArguments["options"],
): Pick<TaskRequest, "kind" | "agents" | "race" | "profile"> {
  if (options.race && options["no-race"])
    throw new UsageProblem("There is both `--race` and `--no-race`.", "Give one of them.");
  const race = options["no-race"] ? false : options.race === true || undefined;
  return { kind: "change", agents: parseAgentNames(options.agents), race, profile: profileIn(options) };
}
