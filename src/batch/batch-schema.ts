import * as z from "zod";
import { configSchema } from "../config/config-schema.ts";
import type { Overrides } from "../config/load-settings.ts";
import { example } from "../config/parse-toml.ts";
import { isResearch, profileSchema } from "../task/profile.ts";

export const mostTasks = 100;
export const defaultConcurrency = 4;

const text = z.string().trim().min(1);
const names = z.array(text.toLowerCase());

/** How one task runs. */
export const batchTaskOptionsSchema = z.object({
  agents: example(names.min(1).optional(), '["claude", "codex"]'),
  race: example(z.boolean().optional(), "true"),
  verify: configSchema.shape.verify,
  read_only: example(z.boolean().optional(), "true"),
  ...profileSchema.shape,
});
type BatchTaskOptions = z.infer<typeof batchTaskOptionsSchema>;

const taskSchema = z.strictObject({
  name: example(text.toLowerCase().regex(/^[a-z0-9][a-z0-9_-]{0,39}$/), '"add-tests"'),
  prompt: example(text.optional(), '"Add tests for the parser."'),
  prompt_file: example(text.optional(), '"prompts/tests.md"'),
  depends_on: example(names.default([]), '["an-earlier-task"]'),
  context_from: example(names.default([]), '["an-earlier-task"]'),
  ...batchTaskOptionsSchema.shape,
});

/** A batch as people write it. */
export const batchFileSchema = z.strictObject({
  title: example(text.optional(), '"Move to the new API"'),
  context: example(text.optional(), '"What every task should know."'),
  vars: example(
    z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).default({}),
    '{ module = "billing" }',
  ),
  defaults: example(
    z
      .strictObject({
        max_concurrent: example(z.int().positive().default(defaultConcurrency), "4"),
        ...batchTaskOptionsSchema.shape,
      })
      .prefault({}),
    "{ max_concurrent = 4 }",
  ),
  task: example(z.array(taskSchema).min(1), '[{ name = "add-tests", prompt = "…" }]'),
});
export type BatchFile = z.infer<typeof batchFileSchema>;

export interface BatchTask {
  name: string;
  /** With its variables filled in, and the shared context after it. */
  prompt: string;
  /** Includes `contextFrom`. */
  dependsOn: string[];
  contextFrom: string[];
  options: BatchTaskOptions;
}

export interface Batch {
  title: string | undefined;
  maxConcurrent: number;
  /** Each comes after those that it depends on. */
  tasks: BatchTask[];
}

export function isReadOnly(options: BatchTaskOptions): boolean {
  return options.read_only ?? isResearch(options);
}

export function overridesOf({ agents, race, verify, ...profile }: BatchTaskOptions): Overrides {
  return { agents, race, verify, profile: profileSchema.parse(profile) };
}
