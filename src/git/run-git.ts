import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { proxiesIn } from "../http/proxy.ts";
import { messageOf, Problem } from "../task/problem.ts";
import type { Variables } from "../task/variables.ts";

export interface GitSettings {
  cwd: string;
  /** The host's variables. Only those for finding programs, proxies and certificates reach Git. */
  variables: Variables;
  /** More variables, such as `GIT_DIR`. */
  env?: Variables;
  /** Settings, which travel by environment so that a token never shows in a process list. */
  config?: Readonly<Record<string, string>>;
  /** Applies the user's own Git settings, such as line ends and filters, for work on their files. Hooks stay off. */
  asUser?: boolean;
  /** Puts the command line inside another, such as a sandbox's. */
  wrap?: (argv: [string, ...string[]]) => readonly [string, ...string[]];
}

interface GitOptions {
  input?: string | Uint8Array;
  env?: Variables;
  /** Exit codes other than 0 that are an answer and not a failure. */
  accept?: readonly number[];
  /** Sends the output's bytes to aid's own stdout, and gives nothing back. */
  print?: boolean;
  /** Takes the output as it comes, whatever its size, and nothing is given back. To stop reading ends Git. */
  read?: (output: AsyncIterable<Buffer>) => Promise<void>;
}

/** Runs Git and gives its output without the final newline. */
export type Git = (args: readonly string[], options?: GitOptions) => Promise<string>;

export class GitProblem extends Problem {
  readonly output: string;

  constructor(subcommand: string, rawOutput: string, options?: ErrorOptions) {
    const output = rawOutput.trim().slice(0, 4000);
    super(`\`git ${subcommand}\` failed: ${output}`, "Mend what Git names, then run again.", options);
    this.output = output;
  }
}

const timeoutMs = 10 * 60_000;
const mostBytes = 100_000_000;
const inherited = /^(?:PATH|TMPDIR|(?:https?|all|no)_proxy|SSL_CERT_\w+|GIT_SSL_\w+|GIT_EXEC_PATH)$/i;
const usersOwn = /^(?:HOME|XDG_CONFIG_HOME|SSH_AUTH_SOCK|GIT_CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM))$/;

const safeConfig = {
  // Git streams a larger file and takes it for binary. Comparing its lines would take over ten times its size in memory.
  "core.bigFileThreshold": "4m",
  "core.hooksPath": "/dev/null",
  "core.fsmonitor": "false",
  "core.quotePath": "false",
  "fetch.recurseSubmodules": "false",
  "gc.auto": "0",
  "maintenance.auto": "false",
  // Seeking deltas among a change's similar files can take minutes, to save a few megabytes that are sent once.
  "pack.window": "0",
  "safe.directory": "*",
};

/** Git with no hooks, no prompts, none of the user's or the system's configuration, and a time limit. */
export function openGit(settings: GitSettings): Git {
  const config = Object.entries({ ...safeConfig, ...settings.config });
  const env = {
    ...among(settings.variables, inherited),
    // Git's curl reads this one in lower case only.
    http_proxy: proxiesIn(settings.variables).http,
    LC_ALL: "C",
    ...(settings.asUser
      ? among(settings.variables, usersOwn)
      : { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" }),
    GIT_TERMINAL_PROMPT: "0",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_CONFIG_COUNT: String(config.length),
    ...Object.fromEntries(config.map(([key], index) => [`GIT_CONFIG_KEY_${index}`, key])),
    ...Object.fromEntries(config.map(([, value], index) => [`GIT_CONFIG_VALUE_${index}`, value])),
    ...settings.env,
  };
  return async function git(args, options = {}) {
    const [file, ...rest] = settings.wrap?.(["git", ...args]) ?? ["git", ...args];
    // A task runs Git some twenty times, and execa would double what each call costs.
    const child = spawn(file, rest, {
      cwd: settings.cwd,
      env: { ...env, ...options.env },
      stdio: ["pipe", options.print ? "inherit" : "pipe", "pipe"],
      timeout: timeoutMs,
      // A terminal's Ctrl-C must reach aid alone, which still needs Git to save the work.
      detached: true,
    });
    // Git may end without reading its input.
    child.stdin?.on("error", () => undefined).end(options.input);

    const subcommand = args[0] ?? "";
    const { read } = options;
    const ending = Promise.all([textOf(read ? null : child.stdout), textOf(child.stderr), once(child, "close")]).catch(
      (error: unknown) => {
        child.kill();
        throw new GitProblem(subcommand, messageOf(error), { cause: error });
      },
    );
    const [[stdout, stderr], stoppedEarly] = await Promise.all([ending, read && feed(read, child)]);
    if (stoppedEarly) return "";
    if (child.exitCode === 0 || options.accept?.includes(child.exitCode ?? -1)) return stdout;
    throw new GitProblem(subcommand, child.killed ? "it timed out" : stderr || stdout);
  };
}

function among(variables: Variables, names: RegExp): Variables {
  return Object.fromEntries(Object.entries(variables).filter(([name]) => names.test(name)));
}

/** Tells whether the reader stopped before the end of the output. */
async function feed(read: NonNullable<GitOptions["read"]>, child: ChildProcess): Promise<boolean> {
  let isAtEnd = false;
  async function* output(): AsyncGenerator<Buffer> {
    yield* child.stdout ?? [];
    isAtEnd = true;
  }
  try {
    await read(output());
    return !isAtEnd;
  } finally {
    if (!isAtEnd) {
      child.kill();
      child.stdout?.destroy();
    }
  }
}

/** Bytes lie outside the heap, so an output that is too large is refused before it has become text. */
async function textOf(stream: Readable | null): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of (stream ?? []) as AsyncIterable<Buffer>) {
    if ((length += chunk.length) > mostBytes) throw new Error("its output is too large");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks)
    .toString()
    .replace(/\r?\n$/, "");
}
