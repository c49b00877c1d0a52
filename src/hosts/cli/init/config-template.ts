import { stringify } from "smol-toml";
import type { InitPlan } from "./init-plan.ts";

/** A short configuration. What aid detects stays in comments, so that it goes on following the project. */
export function terminalConfigFor({ routes, commands }: Pick<InitPlan, "routes" | "commands">): string {
  const agents = routes.map(({ agent }) => JSON.stringify(agent)).join(", ");
  return `# On GitHub, aid reads this file from the default branch. Every key is optional.

# The fallback order. The next agent takes over when one fails.
${agents ? `agents = [${agents}]` : '# agents = ["claude", "codex"]'}

${aboutCommands(commands)}

# A limit for one task, in US dollars.
# max_cost_usd = 20

# Paths that no agent may change, beside workflows and aid's own settings.
# protected = ["infra/**"]
`;
}

/** The same, with what only GitHub's side needs. */
export function configFor(plan: InitPlan): string {
  const { network, providers, autoReview } = plan;
  return `${terminalConfigFor(plan)}
# \`/aid review\` works on any pull request. \`auto\` reviews every one by someone with write access.
[review]
auto = ${autoReview}

# With "allow-list", agents and checks reach only their model, your package registries and what you list here.
# That needs aid's sandbox, and so Linux. "open" limits nothing.
[network]
mode = "${network}"
# allow = ["api.example.com"]
# ports = [5432]
${providers.trust.length > 0 ? `\n# Who the work job signs in as. None of this is secret.\n${stringify({ sign_in: providers.roles }).trim()}\n` : ""}`;
}

function aboutCommands({ checks, setupAgain }: InitPlan["commands"]): string {
  if (checks.some(({ source }) => source)) {
    return `# aid takes set-up and checks from your workflows, and \`aid checks\` shows them. A \`verify\` here replaces them all.
# setup = "make deps"
# verify = "make test"`;
  }
  const lines = checks.map(({ command }) => command);
  // Each command starts at the top of the repository.
  const setup = setupAgain.map((command) => (command.startsWith("cd ") ? `(${command})` : command));
  return `# ${lines.length > 0 ? "aid detects these. Set them to override that." : "aid found no checks. Until you set `verify`, every pull request is an unverified draft."}
# setup = ${JSON.stringify(setup.join(" && ") || false)}
# verify = ${JSON.stringify(lines.length > 1 ? lines : (lines[0] ?? "make test"))}`;
}
