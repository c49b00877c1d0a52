import { addAbortListener } from "node:events";
import { agentEnvironmentOf } from "../agents/filter-environment.ts";
import { openAgentRunner } from "../agents/runner/agent-runner.ts";
import { openVerifier, type Verifier } from "../checks/verifier.ts";
import { openMcp } from "../mcp/servers-for-agent.ts";
import { inBackground } from "../process/in-background.ts";
import type { Result } from "../task/result.ts";
import { typeOf } from "../task/task-types.ts";
import { mayRunCode, type Task } from "../task/task.ts";
import { startBrief } from "./brief/build-brief.ts";
import { readConventions } from "./chain/repository-conventions.ts";
import { firstAgents, requireChecksIfCritical, selectAgents } from "./chain/select-agents.ts";
import { noteClosedNetwork, noteNetworkMode } from "./network-warnings.ts";
import { trySetUp } from "./optional-steps.ts";
import { checkSandbox, noteHiddenFiles } from "./sandbox-warnings.ts";
import { Handoff } from "./save-handoff.ts";
import { runSteps } from "./task-types/run-steps.ts";
import { baseTreeOf, openContext, readerForMcpFiles, type WorkContext } from "./work-context.ts";
import type { WorkInput } from "./work-input.ts";

/** The work stage. However the task ends, the handoff holds its result. */
export async function work(task: Task, input: WorkInput, signal: AbortSignal): Promise<Result> {
  const handoff = await Handoff.open(task, input, signal);
  try {
    // A cancel may be followed by a kill, and the handoff must then tell it from a crash.
    using _onCancel = addAbortListener(signal, () => void handoff.save().catch(() => undefined));
    await using context = await openContext(task, input, handoff, signal);
    noteNetworkMode(context);
    await (typeOf(task).agents === "none" ? workWithoutAgents(context) : workWithAgents(context));
    noteClosedNetwork(context);
    noteHiddenFiles(context);
    return await handoff.finish();
  } catch (error) {
    return handoff.finish(error);
  }
}

async function workWithAgents(context: WorkContext): Promise<void> {
  const agentEnvironment = agentEnvironmentOf(context);
  await using mcp = mayRunCode(context.task)
    ? await openMcp(readerForMcpFiles(context), { ...context, agentEnvironment })
    : undefined;
  await using agentRunner = await openAgentRunner(context, mcp);
  const selected = await selectAgents(agentRunner.chain, context);
  // The install and the brief's downloads go on beside set-up, which a fork's pull request never has.
  if (mayRunCode(context.task)) await agentRunner.installEarly(firstAgents(selected));
  const { writesFiles } = typeOf(context.task);
  await using reading = inBackground(async () => (writesFiles ? readConventions(context) : undefined), context.signal);
  await using pendingBrief = await startBrief(context);
  const conventions = await reading.result;
  const verifier = await setUpForType(context);
  const brief = await pendingBrief.finish();
  await context.workspace.freeze();
  if (typeOf(context.task).runsChecks) await verifier?.startBaseline(await baseTreeOf(context));
  await runSteps({ ...context, ...selected, agentRunner, brief, conventions, verifier });
}

async function workWithoutAgents(context: WorkContext): Promise<void> {
  await checkSandbox(context, { hasOutsiderText: false });
  const verifier = await setUpForType(context);
  await context.workspace.freeze();
  await runSteps({ ...context, verifier });
}

/** Runs set-up if the task's type has it. */
async function setUpForType(context: WorkContext): Promise<Verifier | undefined> {
  const { runsSetUp } = typeOf(context.task);
  const setUp = runsSetUp === "if it can" ? trySetUp : requireSetUp;
  return runsSetUp && mayRunCode(context.task) ? setUp(context) : undefined;
}

async function requireSetUp(context: WorkContext): Promise<Verifier> {
  const verifier = await openVerifier(context);
  if (typeOf(context.task).writesFiles) requireChecksIfCritical(context.config, verifier);
  await verifier.setUp();
  return verifier;
}
