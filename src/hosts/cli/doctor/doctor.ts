import { loadSettings, parseConfig, type Settings, variablesIn } from "../../../config/load-settings.ts";
import { filesIn } from "../../../config/read-file.ts";
import { configPath } from "../../../config/trigger-label.ts";
import { counted } from "../../../markdown/format-values.ts";
import { secretsIn } from "../../../secrets/secret-variables.ts";
import { problemOf } from "../../../task/problem.ts";
import { type JsonFlag, print, type Terminal } from "../terminal.ts";
import { diagnoseGitHub } from "./diagnose-github.ts";
import { diagnoseAgents, diagnoseChecks, diagnoseMcp, diagnoseSandbox } from "./diagnose-machine.ts";
import { diagnoseWorkflows } from "./diagnose-workflows.ts";
import { type Diagnosis, ok } from "./diagnosis.ts";
import { type Workflow, workflowsIn } from "./read-workflows.ts";

const icons = { ok: "✓", warning: "!", problem: "✗" };

/** `aid doctor`. It runs no agent and none of the repository's code. Gives the exit code. */
export async function doctor({ json }: JsonFlag, terminal: Terminal): Promise<number> {
  const { local, variables, redactor } = terminal;
  const read = filesIn(local.root);
  const all: (Diagnosis & { section: string })[] = [];
  async function section(title: string, diagnose: () => Promise<Diagnosis[]>): Promise<void> {
    const found = await diagnose().catch((error: unknown): Diagnosis[] => [{ level: "problem", ...problemOf(error) }]);
    const lines = found.map(
      (each) => `  ${icons[each.level]} ${each.what}${"remedy" in each ? `\n    ${each.remedy}` : ""}`,
    );
    if (!json) print([title, ...lines].join("\n"), redactor);
    all.push(...found.map((each) => ({ section: title, ...each })));
  }

  // With a broken configuration, the rest is diagnosed with the defaults.
  let settings: Settings = { config: parseConfig(""), variables };
  await section("Configuration", async () => {
    settings = await loadSettings(read, variables, {});
    redactor.remember(secretsIn(settings.variables));
    return [
      ok(
        (await read(configPath)) === undefined
          ? `There is no ${configPath}, and none is needed.`
          : `${configPath} is valid.`,
      ),
    ];
  });
  await section("Agents on this machine", () => diagnoseAgents(settings));
  await section("MCP", () => diagnoseMcp(read, settings));
  await section("Sandbox on this machine", () => diagnoseSandbox(settings, terminal));
  await section("Checks", () => diagnoseChecks(settings, local.root));

  let workflows: Workflow[] = [];
  await section("Workflow", async () => {
    workflows = await workflowsIn(local.root);
    const committed = await local.git(["cat-file", "blob", "HEAD:.env.aidev"], { accept: [128] });
    return diagnoseWorkflows(workflows, settings.config, variablesIn(committed));
  });
  await section("GitHub", () => diagnoseGitHub(workflows, settings.config, terminal));

  const problems = all.filter(({ level }) => level === "problem").length;
  if (json) print(JSON.stringify({ problems, diagnoses: all }), redactor);
  else print(`\n${problems === 0 ? "No problems" : counted(problems, "problem")}.`, redactor);
  return problems === 0 ? 0 : 1;
}
