import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { findProgram, isProgram } from "../../process/find-program.ts";
import { runCommand } from "../../process/run-command.ts";
import type { ProblemDetails } from "../../task/problem.ts";
import type { Agent, AgentSelection } from "../agent.ts";

/** What this machine already has of an agent. */
export interface FoundCli {
  program: string | undefined;
  /** The file that holds the user's login. */
  login: string | undefined;
  mayBeLoggedIn: boolean;
}

const helpTimeoutMs = 10_000;

export async function findInstalledCli(
  agent: Agent,
  { host, variables }: Omit<AgentSelection, "config">,
): Promise<FoundCli> {
  const program = await programOf(agent, variables.PATH ?? "");
  const file = agent.login?.file(variables);
  const login = file && existsSync(file) ? file : undefined;
  // In a terminal a login may also be in a keychain, so the CLI gets its chance.
  const mayBeLoggedIn = Boolean(program && agent.login && (login ?? host === "terminal"));
  return { program, login, mayBeLoggedIn };
}

/** On their own machine people install their own programs, but a library is nothing that they could put on PATH. */
export function isInstalledOnDemand({ install }: Agent, host: AgentSelection["host"]): boolean {
  return install !== undefined && (host === "runner" || "driver" in install);
}

export function notInstalled({ name, program, install, custom }: Agent): ProblemDetails {
  const command = install && ("package" in install ? `npm install -g ${install.package}` : install.command);
  const how = custom ? `, or correct \`command\` under \`[agent.${name}]\`` : command && ` with \`${command}\``;
  const what = program === name ? "It is not on PATH." : `Its program, \`${program}\`, is not on PATH.`;
  return { what, remedy: `Install it${how ?? ""}.` };
}

async function programOf({ program, sharedName }: Agent, path: string): Promise<string | undefined> {
  // A relative path is the repository's, which only a task's checkout can show.
  if (program.includes("/")) return !isAbsolute(program) || isProgram(program) ? program : undefined;
  const found = findProgram(program, { PATH: path });
  if (found || !sharedName) return found;
  for (const folder of path.split(":")) {
    const namesake = findProgram(sharedName.program, { PATH: folder });
    if (namesake && sharedName.help.test(await helpOf(namesake, path))) return namesake;
  }
  return undefined;
}

async function helpOf(program: string, PATH: string): Promise<string> {
  let help = "";
  await runCommand({
    argv: [program, "--help"],
    cwd: "/",
    env: { PATH },
    timeoutMs: helpTimeoutMs,
    signal: new AbortController().signal,
    onOutput: (text) => (help = (help + text).slice(0, 100_000)),
  });
  return help;
}
