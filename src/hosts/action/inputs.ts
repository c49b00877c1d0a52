import { join, resolve } from "node:path";
import { getInput } from "@actions/core";
import type { Overrides } from "../../config/load-settings.ts";
import { commandIn, namesIn, profileIn } from "../../config/parse-options.ts";
import { type Outcome, outcomes } from "../../task/outcome.ts";
import { UsageProblem } from "../../task/problem.ts";
import { profileOptions } from "../../task/profile.ts";

const stages = ["all", "admit", "work", "publish"] as const;

export interface ActionInputs {
  stage: (typeof stages)[number];
  githubToken: string;
  pushToken?: string;
  attachmentsToken?: string;
  overrides: Overrides;
  prompt?: string;
  issueNumber?: number;
  readOnly: boolean;
  taskKey?: string;
  ticket?: string;
  handoff: string;
  failOn: Outcome[];
}

export function readInputs(): ActionInputs {
  const githubToken = text("github-token");
  if (!githubToken)
    throw new UsageProblem("The input `github-token` is empty.", "Leave it out to use the job's token.");
  return {
    stage: oneOf("stage", text("stage") ?? "all", stages),
    githubToken,
    pushToken: text("push-token"),
    attachmentsToken: text("attachments-token"),
    overrides: {
      agents: namesIn(text("agents")),
      race: switchIn("race"),
      setup: commandIn(text("setup")),
      verify: commandIn(text("verify")),
      label: text("label"),
      base: text("base"),
      profile: profileIn(Object.fromEntries(profileOptions.map((option) => [option, text(option)]))),
    },
    prompt: text("prompt"),
    issueNumber: numberIn("issue-number"),
    readOnly: switchIn("read-only") ?? false,
    taskKey: text("task-key"),
    ticket: text("ticket"),
    handoff: resolve(text("handoff") ?? join(process.env.RUNNER_TEMP ?? "", "aid")),
    failOn: (namesIn(text("fail-on")) ?? [])
      .filter((name) => name !== "none")
      .map((name) => oneOf("fail-on", name, outcomes)),
  };
}

function text(name: string): string | undefined {
  return getInput(name) || undefined;
}

function oneOf<Choice extends string>(name: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((each) => each === value.toLowerCase());
  if (choice) return choice;
  throw new UsageProblem(`The input \`${name}\` has \`${value}\`.`, `Use one of: ${choices.join(", ")}.`);
}

function switchIn(name: string): boolean | undefined {
  const value = text(name);
  return value === undefined ? undefined : oneOf(name, value, ["true", "false"]) === "true";
}

function numberIn(name: string): number | undefined {
  const value = text(name);
  if (value === undefined) return undefined;
  if (/^#?[1-9]\d{0,9}$/.test(value)) return Number(value.replace("#", ""));
  throw new UsageProblem(`The input \`${name}\` is \`${value}\`.`, "Use a number, such as `42`.");
}
