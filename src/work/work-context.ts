import { credentialVariables } from "../agents/agent-table.ts";
import { usesCloud } from "../agents/fallback-chain.ts";
import type { Verifier } from "../checks/verifier.ts";
import type { Config } from "../config/config-schema.ts";
import { loadSettings, type ReadFile, variablesIn } from "../config/load-settings.ts";
import { filesIn } from "../config/read-file.ts";
import { readSignInFiles } from "../gateway/sign-in/sign-in-files.ts";
import { committedAmong } from "../git/scan-change-for-secrets.ts";
import type { Stopwatch } from "../process/stopwatch.ts";
import type { PassedCredentials } from "../sandbox/mask-credential-files.ts";
import type { CommandAccess } from "../sandbox/sandbox.ts";
import type { Redactor, Secret } from "../secrets/redactor.ts";
import { secretsIn } from "../secrets/secret-variables.ts";
import type { Log } from "../task/log.ts";
import type { RefusalListener } from "../task/refusal.ts";
import { isReview } from "../task/task-types.ts";
import { diffBaseOf, mayRunCode, startsAtOwnCode, type Task, type TaskCommits, trustedCommitOf } from "../task/task.ts";
import type { Variables } from "../task/variables.ts";
import { openWorkspace } from "../workspace/open-workspace.ts";
import type { CheckoutSource, Workspace, WorkspaceOptions } from "../workspace/workspace.ts";
import { NetworkPolicy } from "./network-policy.ts";
import type { Handoff, HandoffWriter } from "./save-handoff.ts";
import { openForReading } from "./untrusted-head/open-for-reading.ts";
import { restrictSettings } from "./untrusted-head/restrict-settings.ts";
import type { WorkInput } from "./work-input.ts";

/** What every part of the work stage works with. */
export interface WorkContext {
  task: Task;
  input: WorkInput;
  handoff: HandoffWriter;
  host: "runner" | "terminal";
  config: Config;
  /** The environment over `.env.aidev`, unfiltered: it holds real keys and aid's inputs. */
  variables: Variables;
  workspace: Workspace;
  redactor: Redactor;
  log: Log;
  stopwatch: Stopwatch;
  /** Aborted by a cancel. */
  signal: AbortSignal;
  /** When commands must have ended, as `Date.now()` counts. The time for the handoff is already kept back. */
  deadline: number;
  /** The task's own field, for the agent runner. */
  untrustedHead?: boolean;
  onRefused: RefusalListener;
  /** Present for one entrant of a race. `budgetUsd` gives its share of `max_cost_usd`. */
  entrant?: { name: string; budgetUsd: () => number | undefined };
}

/** Part of the context of a task that has run set-up. */
export interface WithVerifier {
  verifier: Verifier;
}

const onlyRead =
  "This pull request comes from a fork, so aid only read it: no set-up, check, test or MCP server ran, and the agents' instructions were the default branch's.";

export async function openContext(
  task: Task,
  input: WorkInput,
  handoff: Handoff,
  signal: AbortSignal,
): Promise<WorkContext & AsyncDisposable> {
  const { source, redactor, log } = input;
  const { commits } = task;
  const settings = await loadSettings(input.readFile, input.variables, input.overrides);
  readSignInFiles(settings.variables);
  redactor.remember([...secretsIn(settings.variables), ...customKeys(settings.config, settings.variables)]);
  const { config, variables } = mayRunCode(task) ? settings : restrictSettings(settings, checkoutOf(source));
  const deadline = deadlineOf(task, config);
  const network = new NetworkPolicy({ network: config.network, commits, source, variables, log });
  const options: WorkspaceOptions = {
    source,
    start: commits.start,
    alsoNeeded: otherCommits(commits, config),
    sandbox: config.sandbox,
    docker: config.docker,
    protected: config.protected,
    hidden: [input.handoff],
    hidesCloudLogins: usesCloud({ config, variables }),
    passed: (access, isFirstSetUp) => passedFiles(commits, config, access, isFirstSetUp),
    network: (access, isFirstSetUp) => network.rulesFor(access, isFirstSetUp),
    variables: input.variables,
    log,
  };
  const workspace = await (mayRunCode(task) ? openWorkspace(options) : openForReading(options, task));
  const context = {
    task,
    input,
    handoff,
    host: source.kind,
    config,
    variables,
    workspace,
    redactor,
    log,
    stopwatch: handoff.stopwatch,
    signal,
    deadline,
    untrustedHead: task.untrustedHead,
    onRefused: handoff.noteRefusals.bind(handoff),
  };
  try {
    await learnLocalSecrets(context);
    if (mayRunCode(task)) await network.addRegistries(workspace);
    // A review's summary says so itself.
    else if (!isReview(task)) handoff.note(onlyRead);
  } catch (error) {
    await workspace[Symbol.asyncDispose]();
    throw error;
  }
  return { ...context, [Symbol.asyncDispose]: () => workspace[Symbol.asyncDispose]() };
}

/** The config's commit holds the workflows that give the checks, and the mirrors. It is mostly the start or the base, and then costs nothing. */
function otherCommits(commits: TaskCommits, { verify, network }: Config): string[] {
  const bases = [diffBaseOf(commits), commits.base].filter((commit) => commit !== commits.start);
  const isNeeded = verify === undefined || network.mode === "allow-list";
  if (!isNeeded || [undefined, commits.start, ...bases].includes(commits.config)) return bases;
  // The workspace takes the first for the base.
  return [diffBaseOf(commits), commits.base, commits.config ?? commits.start];
}

export async function baseTreeOf({ task: { commits }, workspace }: WorkContext): Promise<string> {
  const base = diffBaseOf(commits);
  return base === commits.start ? workspace.startTree : workspace.git(["rev-parse", `${base}^{tree}`]);
}

/** Most repositories have no MCP file. Where Git has the default branch's commit, finding that out costs no request. */
export function readerForMcpFiles({ task: { commits }, input: { readFile }, workspace }: WorkContext): ReadFile {
  const { config: configCommit, start } = commits;
  if (configCommit !== start && configCommit !== diffBaseOf(commits)) return readFile;
  let usual: Promise<string> | undefined;
  return async function read(path) {
    if (path.startsWith("../")) return undefined;
    if (!/^\.(?:agents|aidev)\/[\w.-]+$/.test(path)) return readFile(path);
    // One call lists both folders that usually hold such a file.
    usual ??= workspace.git(["ls-tree", "--name-only", configCommit, "--", ".agents/", ".aidev/"]);
    return (await usual).split("\n").includes(path) ? readFile(path) : undefined;
  };
}

/** A custom agent's variables are secrets, whatever they are called. */
function customKeys(config: Config, variables: Variables): Secret[] {
  return Object.values(config.agent)
    .flatMap((agent) => agent.env)
    .flatMap((name) => secretsIn({ API_KEY: variables[name] ?? "" }).map(({ value }) => ({ name, value })));
}

/** Keeps back a twentieth of the time for the handoff, and at most two minutes. */
function deadlineOf({ deadline }: Task, { total_minutes }: Config): number {
  const totalMs = total_minutes * 60_000;
  const claimEnds = deadline === undefined ? Infinity : Date.parse(deadline);
  return Math.min(Date.now() + totalMs, claimEnds) - Math.min(totalMs / 20, 120_000);
}

/** Adds the secrets in dotenv files, and takes away what the repository has committed, such as a test password. */
async function learnLocalSecrets(context: WorkContext): Promise<void> {
  const { task, redactor, workspace, variables, config } = context;
  const { source } = context.input;
  const read = filesIn(checkoutOf(source));
  const dotenvs = (await Promise.all([read(".env"), read(".env.aidev")])).map(variablesIn);
  for (const dotenv of dotenvs) redactor.remember(secretsIn(dotenv));
  const keys = new Set([...credentialVariables, ...Object.values(config.agent).flatMap((agent) => agent.env)]);
  function otherThanKeys(all: Variables): Variables {
    return Object.fromEntries(
      Object.entries(all).filter(([name]) => !keys.has(name) && !/^(?:INPUT|ACTIONS)_/.test(name)),
    );
  }
  const values = [variables, ...dotenvs]
    .map(otherThanKeys)
    .flatMap(secretsIn)
    .map(({ value }) => value);
  // A fork could commit its guesses at a secret.
  const commit = mayRunCode(task) ? task.commits.start : trustedCommitOf(task.commits);
  redactor.allow(await committedAmong(workspace.git, commit, values));
}

function checkoutOf(source: CheckoutSource): string {
  return source.kind === "runner" ? source.checkout : source.repository;
}

/** The credential files that a command may read. To pass a variable is to pass the file that it names. */
export function passedFiles(
  commits: TaskCommits,
  config: Config,
  { purpose, agent, signsInItself }: CommandAccess,
  isFirstSetUp: boolean,
): PassedCredentials {
  if (isFirstSetUp && purpose === "setup" && startsAtOwnCode(commits)) return "all";
  if (signsInItself) return "all";
  if (!purpose) return { paths: [], variables: [] };
  const own = (agent && config.agent[agent]?.env) || [];
  return { paths: config.credential_files[purpose], variables: [...config.env[purpose], ...own] };
}
