import { stringify } from "smol-toml";
import { configPath } from "../../../config/trigger-label.ts";
import { inColumns } from "../../../markdown/columns.ts";
import { describeCommands } from "../checks.ts";
import { print, type Terminal } from "../terminal.ts";
import { configFor } from "./config-template.ts";
import { type InitFlags, type InitPlan, placeholderAction, planFor, workflowPath } from "./init-plan.ts";
import { openPrompter } from "./prompter.ts";
import { remainingSteps } from "./set-up-github.ts";
import { workflowFor } from "./workflow-template.ts";
import { addLines, writeOrKeep } from "./write-files.ts";

/** `aid init`. It overwrites nothing unasked, so a second run changes nothing. */
export async function init(flags: InitFlags, terminal: Terminal): Promise<void> {
  const { local, redactor } = terminal;
  using prompter = openPrompter(flags.yes ?? flags.json ?? false);
  function tell(text: string): void {
    if (!flags.json) print(text, redactor);
  }
  const plan = await planFor(flags, terminal, prompter);

  tell(
    `Agents: ${plan.routes.map(({ agent }) => agent).join(", ")}\n\n${describeCommands(plan.commands, plan.config)}\n`,
  );

  const files = {
    [workflowPath]: await writeOrKeep(local.root, workflowPath, workflowFor(plan), prompter),
    // A configuration is the user's own from the moment that it exists.
    [configPath]: await writeOrKeep(local.root, configPath, configFor(plan)),
    ".gitignore": await addLines(local.root, ".gitignore", [".aidev/assets/", ".env.aidev", "*.aidev-backup"]),
    // Cursor skips what Git ignores, and the agent should see the attachments.
    ".cursorignore": await addLines(local.root, ".cursorignore", ["!.aidev/assets/", ".env.aidev"]),
  };
  tell(inColumns(Object.entries(files).map(([path, fileResult]) => [fileResult, path])).join("\n"));

  const agents = plan.routes.map(({ agent }) => agent);
  const keptWorkflow = files[workflowPath] === "kept yours";
  const steps = [
    keptWorkflow &&
      `Your ${workflowPath} is not what aid would write${plan.forApp ? ", so the App may not be able to dispatch it" : ""}. To replace it, run \`aid init\` without \`--yes\`.`,
    !keptWorkflow &&
      plan.uses === placeholderAction &&
      `In ${workflowPath}, replace ${placeholderAction} with your copy of aid.`,
    files[configPath] === "kept yours" &&
      plan.config.agents &&
      [...new Set(plan.config.agents)].join() !== agents.join() &&
      `Set \`agents = ${JSON.stringify(agents)}\` in ${configPath}.`,
    ...(files[configPath] === "kept yours" ? missingFromConfig(plan, flags) : []),
    ...plan.providers.trust,
    ...(await remainingSteps(plan, terminal, prompter)),
  ].filter((step) => step !== false && step !== undefined);
  if (flags.json) print(JSON.stringify({ agents, files, steps }), redactor);
  tell(`\nWhat is left:\n${steps.map((step, index) => `${index + 1}. ${step}`).join("\n")}`);
  if (plan.commands.checks.length > 0)
    tell("\nTo see aid's evidence now, with no agent and no key, run `aid verify` on a branch that has a change.");
  if (files[configPath] === "wrote" && plan.network === "allow-list" && process.platform !== "linux")
    tell(`\nThis machine cannot close the network, so here \`aid run\` and \`aid verify\` need \`--network open\`.`);
}

function missingFromConfig({ config, providers, autoReview }: InitPlan, { network }: InitFlags): string[] {
  const roles = Object.entries(providers.roles).filter(([name]) => !(name in config.sign_in));
  return [
    ...(network && network !== config.network.mode
      ? [`Set \`mode = "${network}"\` under \`[network]\` in ${configPath}.`]
      : []),
    ...(autoReview && !config.review.auto ? [`Set \`auto = true\` under \`[review]\` in ${configPath}.`] : []),
    ...(roles.length > 0
      ? [`Add this to ${configPath}:\n${stringify({ sign_in: Object.fromEntries(roles) }).trim()}`]
      : []),
  ];
}
