import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { configSchema } from "../../src/config/config-schema.ts";
import { Stopwatch } from "../../src/process/stopwatch.ts";
import { Redactor } from "../../src/secrets/redactor.ts";
import { secretsIn } from "../../src/secrets/secret-variables.ts";
import { NetworkPolicy } from "../../src/work/network-policy.ts";
import { passedFiles, type WorkContext } from "../../src/work/work-context.ts";
import { openWorkspace } from "../../src/workspace/open-workspace.ts";
import type { CheckoutSource } from "../../src/workspace/workspace.ts";
import { type Repository, scratchFolder } from "./repository.ts";

export interface ContextOptions {
  /** As it would stand in the config file. */
  config?: object;
  /** Added to PATH and a scratch HOME. */
  variables?: Record<string, string>;
  /** A runner works in the repository's own folder, a terminal in a worktree. */
  host?: WorkContext["host"];
}

/** A context with the real workspace at the repository's HEAD. Both are removed when the test ends. */
export async function openContext(repository: Repository, options: ContextOptions = {}) {
  const { host = "runner" } = options;
  const home = scratchFolder();
  const config = configSchema.parse(options.config ?? {});
  const variables = { PATH: process.env.PATH ?? "", HOME: home.path, ...options.variables };
  const redactor = new Redactor();
  redactor.remember(secretsIn(variables));

  const logged = { step: [] as string[], detail: [] as string[], warn: [] as string[] };
  const log = {
    step: (text: string) => void logged.step.push(text),
    detail: (text: string) => void logged.detail.push(text),
    warn: (text: string) => void logged.warn.push(text),
  };
  const task = { commits: { start: repository.git("rev-parse", "HEAD"), base: repository.start } };
  const source: CheckoutSource =
    host === "runner"
      ? { kind: host, checkout: repository.path, remote: { url: pathToFileURL(repository.path).href, token: "" } }
      : { kind: host, repository: repository.path };
  const network = new NetworkPolicy({ network: config.network, commits: task.commits, source, variables, log });
  const workspace = await openWorkspace({
    source,
    start: repository.git("rev-parse", "HEAD"),
    alsoNeeded: [repository.start],
    sandbox: config.sandbox,
    docker: config.docker,
    protected: config.protected,
    hidden: [],
    passed: (access, isFirstSetUp) => passedFiles({ start: "", base: "" }, config, access, isFirstSetUp),
    network: (access, isFirstSetUp) => network.rulesFor(access, isFirstSetUp),
    variables,
    log,
  });
  onTestFinished(async () => {
    await workspace[Symbol.asyncDispose]();
    for (const folder of [repository, home]) folder[Symbol.dispose]();
  });
  await network.addRegistries(workspace);

  const refused: object[] = [];
  const cancel = new AbortController();
  const deadline = Date.now() + config.total_minutes * 60_000;
  const context: WorkContext = {
    task,
    host,
    config,
    variables,
    workspace,
    redactor,
    log,
    stopwatch: new Stopwatch(),
    signal: cancel.signal,
    deadline,
    onRefused: (by, refusals) => refused.push(...refusals.map((refusal) => ({ ...refusal, by }))),
  };
  return { context, logged, cancel, network, refused };
}
