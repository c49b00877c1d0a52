import { routesOf } from "../../agents/fallback-chain.ts";
import { loadSettings } from "../../config/load-settings.ts";
import { profileIn, profileOfLabels } from "../../config/parse-options.ts";
import { filesAt } from "../../github/branches-and-files.ts";
import { historyOf } from "../../github/past-tasks.ts";
import { renderAdvice } from "../../report/advice-table.ts";
import { requireConfig } from "../event-context.ts";
import type { CommentCommand } from "./comment-command.ts";
import { profileOptionTypes } from "./run.ts";

export const advise: CommentCommand = {
  name: "advise",
  on: "both",
  usage: "[profile options]",
  summary: "Shows how each agent has done in this repository, and recommends an order for them. No agent runs.",
  options: profileOptionTypes,
  freeText: false,
  async run({ eventContext, thread, options, reply }) {
    const { repository, host } = eventContext;
    const read = filesAt(repository, requireConfig(eventContext));
    const overrides = {
      ...host.overrides,
      profile: { ...host.overrides.profile, ...profileOfLabels(thread.labels), ...profileIn(options) },
    };
    const [{ config, variables }, history] = await Promise.all([
      loadSettings(read, host.variables ?? {}, overrides),
      historyOf(repository, host.account),
    ]);
    const routes = routesOf({ host: "runner", config, variables });
    return reply(renderAdvice({ routes, history, profile: config.profile, knowsKeys: host.variables !== undefined }));
  },
};
