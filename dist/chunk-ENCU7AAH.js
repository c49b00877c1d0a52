import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  batchFileSchema,
  batchTaskOptionsSchema,
  inDependencyOrder,
  mostTasks
} from "./chunk-F2XVH2KW.js";
import {
  agentsIn
} from "./chunk-QLQUWTYE.js";
import {
  parseToml
} from "./chunk-N46Z5Y25.js";
import {
  withPlainLineEnds
} from "./chunk-3TUS464V.js";
import {
  requireRaceSize
} from "./chunk-7ZO776BN.js";
import {
  nearest,
  remedyAmong
} from "./chunk-6OAREOXG.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";
import {
  blocks,
  code
} from "./chunk-V5O4CATJ.js";

// src/batch/parse-batch.ts
var variable = /(?<!\$)\{\{\s*(?<name>[\w-]+)\s*\}\}/g;
async function parseBatch({ name, toml, read }, config) {
  const file = parseToml(toml, batchFileSchema, name);
  if (file.task.length > mostTasks) {
    throw new UsageProblem(`${name} has ${file.task.length} tasks, and the limit is ${mostTasks}.`, "Split it.");
  }
  const known = file.task.map((entry) => entry.name);
  const duplicate = known.find((each, index) => known.indexOf(each) !== index);
  if (duplicate) throw new UsageProblem(`Two tasks are named \`${duplicate}\`.`, "Give each its own name.");
  const tasks = [];
  for (const entry of file.task) {
    const task = await taskOf(entry, file, read);
    requireKnown(task, "depends on the unknown task", task.dependsOn, known);
    requireKnown(task, "names the unknown agent", task.options.agents ?? [], agentNamesIn(config));
    if (task.options.race) requireRaceSize(task.options.agents ?? config.agents);
    tasks.push(task);
  }
  const title = file.title && withVariables(file.title, "The title", file);
  return { title, maxConcurrent: file.defaults.max_concurrent, tasks: inDependencyOrder(tasks) };
}
async function taskOf(entry, file, read) {
  const { name, depends_on, context_from } = entry;
  const subject = `The task \`${name}\``;
  const own = withVariables(await promptOf(entry, subject, read), subject, file);
  const context = file.context && `Context for the whole batch:

${withVariables(file.context, "The context", file)}`;
  const options = batchTaskOptionsSchema.parse({ ...file.defaults, ...entry });
  return {
    name,
    prompt: blocks(own, context),
    dependsOn: [.../* @__PURE__ */ new Set([...depends_on, ...context_from])],
    contextFrom: context_from,
    options: typeof options.verify === "string" ? { ...options, verify: withVariables(options.verify, subject, file) } : options
  };
}
async function promptOf({ prompt, prompt_file: path }, subject, read) {
  if (prompt !== void 0 && path === void 0) return prompt;
  if (prompt !== void 0 || path === void 0) {
    throw new UsageProblem(`${subject} needs either \`prompt\` or \`prompt_file\`.`, "Give exactly one of them.");
  }
  const text = withPlainLineEnds(await read(path) ?? "").trim();
  if (text) return text;
  throw new UsageProblem(
    `${subject} has the \`prompt_file\` ${code(path)}, which is missing or empty.`,
    "Give its path from the batch file's folder."
  );
}
function withVariables(text, subject, { vars }) {
  return text.replace(variable, (_, name) => {
    if (Object.hasOwn(vars, name)) return String(vars[name]);
    const meant = nearest(name, Object.keys(vars));
    throw new UsageProblem(
      `${subject} uses the missing variable \`${name}\`.`,
      meant ? `Did you mean \`${meant}\`?` : "Define it under `[vars]`."
    );
  });
}
function requireKnown(task, fault, names, known) {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== void 0)
    throw new UsageProblem(`The task \`${task.name}\` ${fault} ${code(unknown)}.`, remedyAmong(unknown, known));
}
function agentNamesIn(config) {
  return agentsIn(config).flatMap(({ name, aliases = [] }) => [name, ...aliases]);
}

export {
  parseBatch
};
