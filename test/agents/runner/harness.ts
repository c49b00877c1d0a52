import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { agentEnvironmentOf } from "../../../src/agents/filter-environment.ts";
import type { AgentRequest, AgentRunnerOptions } from "../../../src/agents/runner/agent-call.ts";
import { openAgentRunner } from "../../../src/agents/runner/agent-runner.ts";
import { configSchema } from "../../../src/config/config-schema.ts";
import { filesIn } from "../../../src/config/read-file.ts";
import { openMcp } from "../../../src/mcp/servers-for-agent.ts";
import { Stopwatch } from "../../../src/process/stopwatch.ts";
import { Redactor } from "../../../src/secrets/redactor.ts";
import { secretsIn } from "../../../src/secrets/secret-variables.ts";
import { withoutEmpty } from "../../../src/task/variables.ts";
import { openWorkspace } from "../../../src/workspace/open-workspace.ts";
import { type Files, makeRepository, scratchFolder, writeFiles } from "../../rig/repository.ts";

export interface HarnessOptions {
  host?: AgentRunnerOptions["host"];
  config?: object;
  variables?: Record<string, string>;
  /** The repository's files. */
  files?: Files;
  /** The files in HOME, whose `bin` comes first on PATH. */
  home?: Files;
  /** The rest of PATH. */
  path?: string;
  minutesLeft?: number;
  /** Files in `.aidev/assets`. */
  assets?: Files;
}

/** An agent runner on a real workspace. */
export async function openHarness(options: HarnessOptions) {
  const repository = makeRepository({ "README.md": "A project.\n", ...options.files });
  const home = scratchFolder();
  writeFiles(home.path, options.home ?? {});
  const config = configSchema.parse(options.config ?? {});
  const PATH = `${home.path}/bin:${options.path ?? "/usr/bin:/bin"}`;
  const variables = withoutEmpty({ HOME: home.path, PATH, ...options.variables });
  const redactor = new Redactor();
  redactor.remember(secretsIn(variables));
  const progress: string[] = [];
  const warnings: string[] = [];
  const log = {
    step: () => {},
    warn: (line: string) => void warnings.push(line),
    detail: (line: string) => void progress.push(line),
  };
  const source = { kind: "terminal", repository: repository.path } as const;
  const settings = { sandbox: config.sandbox, docker: false, protected: [], hidden: [], alsoNeeded: [] };
  const rules =
    config.network.mode === "open" ? undefined : { hosts: config.network.allow, ports: config.network.ports };
  const workspace = await openWorkspace({
    source,
    start: repository.start,
    variables,
    log,
    ...settings,
    network: () => rules,
  });
  if (options.assets) writeFiles(join(workspace.path, ".aidev/assets"), options.assets);
  await workspace.freeze();

  let mcp: Awaited<ReturnType<typeof openMcp>> | undefined;
  async function close() {
    await mcp?.[Symbol.asyncDispose]();
    await workspace[Symbol.asyncDispose]();
    repository[Symbol.dispose]();
    home[Symbol.dispose]();
  }

  const cancel = new AbortController();
  const deadline = Date.now() + (options.minutesLeft ?? 4) * 60_000;
  const context = {
    host: options.host ?? "runner",
    config,
    variables,
    workspace,
    redactor,
    log,
    stopwatch: new Stopwatch(),
    deadline,
    signal: cancel.signal,
  };
  async function open() {
    mcp = await openMcp(filesIn(repository.path), { ...context, agentEnvironment: agentEnvironmentOf(context) });
    return openAgentRunner(context, mcp);
  }
  const agentRunner = await open().catch(async (error) => {
    await close();
    throw error;
  });
  return {
    chain: agentRunner.chain,
    call: (request: Partial<AgentRequest> = {}) =>
      agentRunner.call({ agent: agentRunner.chain[0]!, prompt: "Do the task.", readOnly: false, ...request }),
    /** A file as it would be committed. */
    async captured(path: string) {
      const { tree } = await workspace.capture();
      return workspace.git(["cat-file", "blob", `${tree}:${path}`]).then(
        (text) => text.trim(),
        () => undefined,
      );
    },
    /** The paths that differ from the start, protected ones included. */
    async changed() {
      const { tree, leftOut } = await workspace.capture();
      const names = await workspace.git(["diff", "--name-only", workspace.startTree, tree]);
      return [...names.split("\n").filter(Boolean), ...leftOut.protectedPaths];
    },
    /** A file as it really is in HOME. */
    inHome: (path: string) =>
      existsSync(join(home.path, path)) ? readFileSync(join(home.path, path), "utf8") : undefined,
    home: home.path,
    workspace,
    progress,
    warnings,
    cancel,
    [Symbol.asyncDispose]: close,
  };
}

export function madeUpKey(label: string): string {
  return `${label}-${crypto.randomUUID().replaceAll("-", "")}`;
}
