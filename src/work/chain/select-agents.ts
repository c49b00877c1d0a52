import { agentNamed } from "../../agents/agent-table.ts";
import { type Route, routesOf } from "../../agents/fallback-chain.ts";
import type { Verifier } from "../../checks/verifier.ts";
import type { Config } from "../../config/config-schema.ts";
import { codeList } from "../../markdown/format-values.ts";
import { whyThisOrder } from "../../report/advice-table.ts";
import { UsageProblem } from "../../task/problem.ts";
import { requireRaceSize } from "../../task/race.ts";
import { adviceOn } from "../../task/rank-agents.ts";
import { typeOf } from "../../task/task-types.ts";
import type { HandoffWriter } from "../save-handoff.ts";
import type { WorkContext } from "../work-context.ts";

/** Who works on a task, and who audits the work. */
export interface SelectedAgents {
  chain: readonly Route[];
  auditors: readonly Route[];
  /** The agents of the chain that start at once, each as often as it was named. Missing when they take turns. */
  racing?: readonly string[];
}

/** Narrows and orders the configured agents by the task's profile and the repository's history. */
export async function selectAgents(configured: readonly string[], context: WorkContext): Promise<SelectedAgents> {
  const { task, input, handoff } = context;
  const { profile, routing, audit, review, race, agents: named = configured } = context.config;
  const routes = routesOf(context);
  function affordable(names: readonly string[]): Route[] {
    const agents = new Set(names.map((name) => agentNamed(name, context.config).name));
    return [...agents]
      .flatMap((name) => routes.find(({ agent }) => agent === name) ?? [])
      .filter(({ free }) => free || profile.budget !== "free");
  }

  if (Object.keys(profile).length > 0) handoff.result.profile = profile;
  const { publishes } = typeOf(task);
  if (publishes === "verdicts") {
    return { chain: [], auditors: someOf(affordable(input.overrides.agents ?? audit?.agents ?? configured)) };
  }
  const reviewers = publishes === "findings" && (input.overrides.agents ?? review?.agents);
  if (reviewers) return { chain: [], auditors: someOf(affordable(reviewers)) };

  let chain = someOf(affordable(configured));
  if (!typeOf(task).writesFiles) return { chain, auditors: [] };

  const auditors = affordable(audit?.agents ?? []);
  if (profile.rigor === "critical") {
    // A terminal's CLI may be logged in, so only its call can tell whether it lacks a key.
    const present = auditors.filter(({ lacks }) => !lacks || context.host === "terminal");
    chain = independentlyAudited(chain, present, handoff);
  }
  if (race) {
    requireRaceSize(named);
    const agents = named.map((name) => agentNamed(name, context.config).name);
    return { chain, auditors, racing: agents.filter((name) => chain.some(({ agent }) => agent === name)) };
  }
  if (routing === "learned" && !input.overrides.agents) {
    const advice = adviceOn(chain, await input.history(), profile);
    handoff.result.routing = `\`routing=learned\`: ${whyThisOrder(advice)}`;
    chain = advice.chain.map(({ route }) => route);
  }
  return { chain, auditors };
}

/** The agents that are called first: a race's, the chain's first that has its key, or else the reviewers. */
export function firstAgents({ racing, chain, auditors }: SelectedAgents): readonly string[] {
  const routes = chain.length > 0 ? chain.filter(({ lacks }) => !lacks).slice(0, 1) : auditors;
  return racing ?? routes.map(({ agent }) => agent);
}

export function requireChecksIfCritical({ profile }: Config, { checks }: Verifier): void {
  if (profile.rigor !== "critical" || checks.length > 0) return;
  throw new UsageProblem(
    "`rigor=critical` needs checks, and this repository has none that aid can run.",
    'Set `verify = "…"` in `.aidev/config.toml` to your test command.',
  );
}

function someOf(routes: Route[]): Route[] {
  if (routes.length > 0) return routes;
  throw new UsageProblem(
    "`budget=free` uses only agents that are marked free, and this task has none.",
    "Set `free = true` under `[agent.NAME]` for one that costs you nothing, or choose another budget.",
  );
}

function independentlyAudited(chain: readonly Route[], auditors: readonly Route[], handoff: HandoffWriter): Route[] {
  const kept = chain.filter((author) => auditors.some(({ provider }) => provider !== author.provider));
  if (kept.length === 0) {
    throw new UsageProblem(
      "`rigor=critical` needs an auditor from another provider than the agent that writes the change.",
      "List one under `[audit] agents` in `.aidev/config.toml`, and give it its key.",
    );
  }

  const dropped = chain.filter((route) => !kept.includes(route)).map(({ agent }) => agent);
  if (dropped.length > 0) {
    handoff.note(`\`rigor=critical\` left out ${codeList(dropped)}, for lack of an auditor from another provider.`);
  }
  return kept;
}
