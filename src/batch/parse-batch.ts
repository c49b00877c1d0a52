import { agentsIn } from "../agents/agent-table.ts";
import type { AgentsConfig } from "../agents/agent.ts";
import { nearest, remedyAmong } from "../config/did-you-mean.ts";
import type { ReadFile } from "../config/load-settings.ts";
import { parseToml } from "../config/parse-toml.ts";
import { blocks, code } from "../markdown/elements.ts";
import { withPlainLineEnds } from "../markdown/syntax-tree.ts";
import { UsageProblem } from "../task/problem.ts";
import { requireRaceSize } from "../task/race.ts";
import {
  type Batch,
  type BatchFile,
  batchFileSchema,
  type BatchTask,
  batchTaskOptionsSchema,
  mostTasks,
} from "./batch-schema.ts";
import { inDependencyOrder } from "./schedule.ts";

export interface BatchSource {
  /** What an error calls it, in Markdown. */
  name: string;
  toml: string;
  /** Reads a `prompt_file`. */
  read: ReadFile;
}

type Entry = BatchFile["task"][number];

// `${{ … }}` is an Actions expression, which a prompt may well mention.
const variable = /(?<!\$)\{\{\s*(?<name>[\w-]+)\s*\}\}/g;

/** Reads a batch, and refuses it whole if any part of it is wrong. */
export async function parseBatch({ name, toml, read }: BatchSource, config: AgentsConfig): Promise<Batch> {
  const file = parseToml(toml, batchFileSchema, name);
  if (file.task.length > mostTasks) {
    throw new UsageProblem(`${name} has ${file.task.length} tasks, and the limit is ${mostTasks}.`, "Split it.");
  }

  const known = file.task.map((entry) => entry.name);
  const duplicate = known.find((each, index) => known.indexOf(each) !== index);
  if (duplicate) throw new UsageProblem(`Two tasks are named \`${duplicate}\`.`, "Give each its own name.");

  const tasks: BatchTask[] = [];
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

async function taskOf(entry: Entry, file: BatchFile, read: ReadFile): Promise<BatchTask> {
  const { name, depends_on, context_from } = entry;
  const subject = `The task \`${name}\``;
  const own = withVariables(await promptOf(entry, subject, read), subject, file);
  const context = file.context && `Context for the whole batch:\n\n${withVariables(file.context, "The context", file)}`;
  const options = batchTaskOptionsSchema.parse({ ...file.defaults, ...entry });
  return {
    name,
    prompt: blocks(own, context),
    dependsOn: [...new Set([...depends_on, ...context_from])],
    contextFrom: context_from,
    options:
      typeof options.verify === "string"
        ? { ...options, verify: withVariables(options.verify, subject, file) }
        : options,
  };
}

async function promptOf({ prompt, prompt_file: path }: Entry, subject: string, read: ReadFile): Promise<string> {
  if (prompt !== undefined && path === undefined) return prompt;
  if (prompt !== undefined || path === undefined) {
    throw new UsageProblem(`${subject} needs either \`prompt\` or \`prompt_file\`.`, "Give exactly one of them.");
  }

  const text = withPlainLineEnds((await read(path)) ?? "").trim();
  if (text) return text;
  throw new UsageProblem(
    `${subject} has the \`prompt_file\` ${code(path)}, which is missing or empty.`,
    "Give its path from the batch file's folder.",
  );
}

function withVariables(text: string, subject: string, { vars }: BatchFile): string {
  return text.replace(variable, (_, name: string) => {
    if (Object.hasOwn(vars, name)) return String(vars[name]);
    const meant = nearest(name, Object.keys(vars));
    throw new UsageProblem(
      `${subject} uses the missing variable \`${name}\`.`,
      meant ? `Did you mean \`${meant}\`?` : "Define it under `[vars]`.",
    );
  });
}

function requireKnown(task: BatchTask, fault: string, names: readonly string[], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new UsageProblem(`The task \`${task.name}\` ${fault} ${code(unknown)}.`, remedyAmong(unknown, known));
}

function agentNamesIn(config: AgentsConfig): string[] {
  return agentsIn(config).flatMap(({ name, aliases = [] }) => [name, ...aliases]);
}
