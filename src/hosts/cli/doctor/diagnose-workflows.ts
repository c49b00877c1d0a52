import { isFederated, orList } from "../../../agents/agent-keys.ts";
import { findAgent } from "../../../agents/agent-table.ts";
import { cloudOf } from "../../../agents/choose-provider.ts";
import type { Config } from "../../../config/config-schema.ts";
import { configPath } from "../../../config/trigger-label.ts";
import { code } from "../../../markdown/elements.ts";
import type { Variables } from "../../../task/variables.ts";
import { placeholderAction } from "../init/init-plan.ts";
import { diagnoseProviders } from "./diagnose-providers.ts";
import { diagnoseReviews } from "./diagnose-reviews.ts";
import { type Diagnosis, ok, problem, warning } from "./diagnosis.ts";
import { levelOf, type Workflow, type AidJob } from "./read-workflows.ts";

const writing = { contents: "write", issues: "write", "pull-requests": "write", statuses: "write" };
const needs: Record<string, Record<string, string>> = {
  all: writing,
  admit: { contents: "read", issues: "write", "pull-requests": "write" },
  work: { contents: "read", issues: "read", "pull-requests": "read" },
  publish: writing,
};

/** `committed` has the variables of a committed `.env.aidev`. */
export function diagnoseWorkflows(workflows: readonly Workflow[], config: Config, committed: Variables): Diagnosis[] {
  if (workflows.length === 0)
    return [warning("No workflow runs aid, so it works in a terminal only.", "Run `aid init`.")];
  const ofEach = workflows.flatMap((workflow) => {
    const { path, jobs } = workflow;
    const working = jobs
      .filter(({ stage }) => stage === "work" || stage === "all")
      .map((job) => ({ ...job, variables: { ...committed, ...job.variables } }));
    const diagnoses = [
      ...jobs.flatMap(aboutPermissions),
      ...againstConfig({ ...workflow, jobs: working }, config),
      ...working.flatMap((job) => diagnoseProviders(job, { config, variables: job.variables })),
    ];
    const isFine = diagnoses.every(({ level }) => level === "ok");
    return isFine ? [ok(`${path} gives aid's jobs the permissions that they need.`), ...diagnoses] : diagnoses;
  });
  return [...ofEach, ...diagnoseReviews(workflows, config)];
}

function againstConfig({ path, text, jobs }: Workflow, config: Config): Diagnosis[] {
  const filtersLabels = text.includes("label.name");
  const namesLabel = text.toLowerCase().includes(`'${config.label.toLowerCase().replaceAll("'", "''")}'`);
  const selection = { host: "runner", config, variables: jobs[0]?.variables ?? {} } as const;
  const keys = (config.agents ?? []).map((name) => {
    const agent = findAgent(name, config);
    return !agent || cloudOf(agent, selection) || isFederated(agent, selection) ? [] : agent.credentials;
  });
  const notLinux =
    config.network.mode === "allow-list" && jobs.find(({ runsOn }) => /^(?:macos|windows)/i.test(runsOn));
  const hasKey =
    keys.length === 0 || keys.some((names) => names.length === 0 || names.some((name) => text.includes(name)));
  const missesCi = config.fix_ci > 0 && filtersLabels && !text.includes("workflow_run");
  return [
    text.includes(placeholderAction) &&
      problem(`${path} names ${placeholderAction}.`, "Replace that with your copy of aid."),
    filtersLabels && !namesLabel && warning(`The \`if:\` in ${path} lacks the label ${code(config.label)}.`, "Add it."),
    !hasKey && problem(`${path} passes no key to any of \`agents\`.`, `Add ${orList(keys[0] ?? [])} under \`env:\`.`),
    notLinux &&
      problem(
        `${notLinux.label} does not run on Linux, which a closed network needs.`,
        `Change its \`runs-on\`, or set \`mode = "open"\` in ${configPath}.`,
      ),
    missesCi &&
      warning(`\`fix_ci\` is set, and ${path} does not run when CI finishes.`, "Add the `workflow_run` event."),
  ].filter((diagnosis) => diagnosis !== false && diagnosis !== undefined);
}

function aboutPermissions(job: AidJob): Diagnosis[] {
  const { label, stage } = job;
  const lacking = Object.entries(needs[stage] ?? {})
    .filter(([scope, level]) => ![level, "write"].includes(levelOf(job, scope)))
    .map(([scope, level]) => `\`${scope}: ${level}\``);
  const writes =
    stage === "work" && [...Object.keys(writing), "actions"].some((scope) => levelOf(job, scope) === "write");
  return [
    lacking.length > 0 && problem(`${label} lacks a permission.`, `Add ${lacking.join(", ")} to its \`permissions:\`.`),
    writes && warning(`${label} runs agents, and holds a write token.`, "It needs only to read."),
  ].filter((diagnosis) => diagnosis !== false);
}
