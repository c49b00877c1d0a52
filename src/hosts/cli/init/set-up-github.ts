import { configPath } from "../../../config/trigger-label.ts";
import type { Repository } from "../../../github/api-client.ts";
import { pullCreationSetting } from "../../../github/api-errors.ts";
import {
  actionsMayOpenPulls,
  letActionsOpenPulls,
  secretNames,
  setSecret,
} from "../../../github/repository-settings.ts";
import { problemOf } from "../../../task/problem.ts";
import { originOf, tokenIn } from "../github-origin.ts";
import type { Terminal } from "../terminal.ts";
import type { InitPlan } from "./init-plan.ts";
import type { Prompter } from "./prompter.ts";

/** What only GitHub can do. With a token, each step that is needed is offered; the rest are given back as words. */
export async function remainingSteps(plan: InitPlan, terminal: Terminal, prompter: Prompter): Promise<string[]> {
  const { log, variables } = terminal;
  const repository = await originOf(terminal);
  const reachable = tokenIn(variables) ? repository : undefined;
  async function attempt<Value>(step: (repository: Repository) => Promise<Value>): Promise<Value | undefined> {
    try {
      return reachable && (await step(reachable));
    } catch (error) {
      log.warn(problemOf(error).what);
      return undefined;
    }
  }
  async function offer(question: string, step: (repository: Repository) => Promise<void>): Promise<boolean> {
    return Boolean(
      reachable && (await prompter.confirm(question)) && (await attempt((it) => step(it).then(() => true))),
    );
  }
  function page(path: string): string {
    return repository ? `: ${repository.url}/settings/${path}` : ".";
  }

  const steps: string[] = [];
  const present = (await attempt(secretNames)) ?? [];
  for (const name of plan.secrets.filter((each) => !present.includes(each))) {
    const value = plan.variables[name]?.trim();
    if (
      value &&
      (await offer(`Store your ${name} as a secret of ${repository?.fullName}?`, (it) => setSecret(it, name, value)))
    )
      continue;
    steps.push(`Add the secret ${name} under Settings → Secrets and variables → Actions${page("secrets/actions/new")}`);
  }

  const mayOpenPulls =
    (await attempt(actionsMayOpenPulls)) ||
    (await offer("Let Actions create and approve pull requests?", letActionsOpenPulls));
  return [
    ...steps,
    !mayOpenPulls && `Turn on ${pullCreationSetting}${page("actions")}`,
    plan.commands.checks.length === 0 &&
      plan.config.verify !== false &&
      `Set \`verify\` in ${configPath} to your test command.`,
    plan.forApp && "Install your aid App on this repository.",
    "Commit these files, and push them to the default branch.",
    `Label an issue \`${plan.config.label}\`. The first time, you have to create that label on GitHub.`,
  ].filter((step) => step !== false);
}
