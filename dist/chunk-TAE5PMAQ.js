import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import {
  withPlainLineEnds
} from "./chunk-3TUS464V.js";
import {
  stringify
} from "./chunk-D5FZCN2F.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";

// src/hosts/cli/init/config-template.ts
function terminalConfigFor({ routes, commands }) {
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
function configFor(plan) {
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
${providers.trust.length > 0 ? `
# Who the work job signs in as. None of this is secret.
${stringify({ sign_in: providers.roles }).trim()}
` : ""}`;
}
function aboutCommands({ checks, setupAgain }) {
  if (checks.some(({ source }) => source)) {
    return `# aid takes set-up and checks from your workflows, and \`aid checks\` shows them. A \`verify\` here replaces them all.
# setup = "make deps"
# verify = "make test"`;
  }
  const lines = checks.map(({ command }) => command);
  const setup = setupAgain.map((command) => command.startsWith("cd ") ? `(${command})` : command);
  return `# ${lines.length > 0 ? "aid detects these. Set them to override that." : "aid found no checks. Until you set `verify`, every pull request is an unverified draft."}
# setup = ${JSON.stringify(setup.join(" && ") || false)}
# verify = ${JSON.stringify(lines.length > 1 ? lines : lines[0] ?? "make test")}`;
}

// src/hosts/cli/init/prompter.ts
import { createInterface } from "node:readline";
function openPrompter(isUnattended) {
  const reader = isUnattended ? void 0 : createInterface({ input: process.stdin, output: process.stdout });
  const lines = reader?.[Symbol.asyncIterator]();
  reader?.on("SIGINT", () => process.exit(130));
  async function answerTo(question) {
    if (!reader || !lines) return "";
    reader.setPrompt(question);
    if (process.stdin.isTTY) reader.prompt();
    else process.stdout.write(`${question}
`);
    const line = await lines.next();
    if (!line.done) return line.value.trim();
    throw new UsageProblem("`aid init` has a question, and its input has ended.", "In a script, use `aid init --yes`.");
  }
  return {
    ask: async (question, suggestion) => await answerTo(suggestion ? `${question} [${suggestion}] ` : `${question} `) || suggestion,
    explain(text) {
      if (reader) process.stdout.write(`${text}
`);
    },
    confirm: async (question) => /^y(?:es)?$/i.test(await answerTo(`${question} [y/N] `)),
    [Symbol.dispose]: () => reader?.close()
  };
}

// src/hosts/cli/init/write-files.ts
import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
async function writeOrKeep(root, path, text, prompter) {
  const present = await filesIn(root)(path);
  if (present !== void 0 && withPlainLineEnds(present) === text) return "unchanged";
  if (present !== void 0 && !await prompter?.confirm(`${path} differs from what aid would write. Replace it?`))
    return "kept yours";
  await mkdir(dirname(join(root, path)), { recursive: true });
  await writeFile(join(root, path), text);
  return "wrote";
}
async function addLines(root, path, lines) {
  const present = await filesIn(root)(path);
  const known = present?.split("\n").map((line) => line.trim()) ?? [];
  const missing = lines.filter((line) => !known.includes(line));
  if (missing.length === 0) return "unchanged";
  const end = present?.includes("\r\n") ? "\r\n" : "\n";
  const gap = present && !present.endsWith("\n") ? end : "";
  await appendFile(join(root, path), gap + missing.map((line) => line + end).join(""));
  return present === void 0 ? "wrote" : "updated";
}

export {
  terminalConfigFor,
  configFor,
  openPrompter,
  writeOrKeep,
  addLines
};
