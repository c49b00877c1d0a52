import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Problem,
  messageOf,
  proxiesIn
} from "./chunk-UTQKII6W.js";

// src/git/run-git.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
var GitProblem = class extends Problem {
  output;
  constructor(subcommand, rawOutput, options) {
    const output = rawOutput.trim().slice(0, 4e3);
    super(`\`git ${subcommand}\` failed: ${output}`, "Mend what Git names, then run again.", options);
    this.output = output;
  }
};
var timeoutMs = 10 * 6e4;
var mostBytes = 1e8;
var inherited = /^(?:PATH|TMPDIR|(?:https?|all|no)_proxy|SSL_CERT_\w+|GIT_SSL_\w+|GIT_EXEC_PATH)$/i;
var usersOwn = /^(?:HOME|XDG_CONFIG_HOME|SSH_AUTH_SOCK|GIT_CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM))$/;
var safeConfig = {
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
  "safe.directory": "*"
};
function openGit(settings) {
  const config = Object.entries({ ...safeConfig, ...settings.config });
  const env = {
    ...among(settings.variables, inherited),
    // Git's curl reads this one in lower case only.
    http_proxy: proxiesIn(settings.variables).http,
    LC_ALL: "C",
    ...settings.asUser ? among(settings.variables, usersOwn) : { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" },
    GIT_TERMINAL_PROMPT: "0",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_CONFIG_COUNT: String(config.length),
    ...Object.fromEntries(config.map(([key], index) => [`GIT_CONFIG_KEY_${index}`, key])),
    ...Object.fromEntries(config.map(([, value], index) => [`GIT_CONFIG_VALUE_${index}`, value])),
    ...settings.env
  };
  return async function git(args, options = {}) {
    const [file, ...rest] = settings.wrap?.(["git", ...args]) ?? ["git", ...args];
    const child = spawn(file, rest, {
      cwd: settings.cwd,
      env: { ...env, ...options.env },
      stdio: ["pipe", options.print ? "inherit" : "pipe", "pipe"],
      timeout: timeoutMs,
      // A terminal's Ctrl-C must reach aid alone, which still needs Git to save the work.
      detached: true
    });
    child.stdin?.on("error", () => void 0).end(options.input);
    const subcommand = args[0] ?? "";
    const { read } = options;
    const ending = Promise.all([textOf(read ? null : child.stdout), textOf(child.stderr), once(child, "close")]).catch(
      (error) => {
        child.kill();
        throw new GitProblem(subcommand, messageOf(error), { cause: error });
      }
    );
    const [[stdout, stderr], stoppedEarly] = await Promise.all([ending, read && feed(read, child)]);
    if (stoppedEarly) return "";
    if (child.exitCode === 0 || options.accept?.includes(child.exitCode ?? -1)) return stdout;
    throw new GitProblem(subcommand, child.killed ? "it timed out" : stderr || stdout);
  };
}
function among(variables, names) {
  return Object.fromEntries(Object.entries(variables).filter(([name]) => names.test(name)));
}
async function feed(read, child) {
  let isAtEnd = false;
  async function* output() {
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
async function textOf(stream) {
  const chunks = [];
  let length = 0;
  for await (const chunk of stream ?? []) {
    if ((length += chunk.length) > mostBytes) throw new Error("its output is too large");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString().replace(/\r?\n$/, "");
}

export {
  GitProblem,
  openGit
};
