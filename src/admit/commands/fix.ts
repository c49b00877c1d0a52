import { startTask } from "../start-task.ts";
import type { CommentCommand } from "./comment-command.ts";
import { changeOptionTypes, changeRequestIn } from "./run.ts";

export const fix: CommentCommand = {
  name: "fix",
  aliases: ["retry"],
  on: "pull request",
  usage: "[--race] [--agents a,b] [profile options] [text]",
  summary: "Adds a commit that deals with your text, open review threads and findings, failing CI and merge conflicts.",
  options: changeOptionTypes,
  freeText: true,
  run({ eventContext, thread, sender, trigger, options }) {
    return startTask(eventContext, { ...changeRequestIn(options), thread, sender, trigger });
  },
};
