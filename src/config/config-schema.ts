import * as z from "zod";
import { profileSchema } from "../task/profile.ts";
import { networkSchema } from "./network-schema.ts";
import { example } from "./parse-toml.ts";
import { signInSchema } from "./sign-in-schema.ts";
import { defaultLabel } from "./trigger-label.ts";

const text = z.string().trim().min(1);
const minutes = z.number().positive();
const price = z.number().nonnegative();
const variableNames = z.array(z.string().regex(/^[A-Za-z_]\w*$/)).default([]);
const agentNames = z.array(text.toLowerCase()).min(1);
const checkSchema = z.union([text, z.strictObject({ name: text, command: text })]);

const agentSchema = z.strictObject({
  model: example(text.optional(), '"opusplan"', "The model. It wins over the tiers."),
  models: example(
    z.strictObject({ cheap: text, standard: text, strong: text }).partial().optional(),
    '{ cheap = "haiku", strong = "opus" }',
    "The model for each tier of a profile.",
  ),
  free: example(z.boolean().default(false), "true", "Whether `budget=free` may use this agent."),
  version: example(
    text.regex(/^[\w][\w.+-]*$/).optional(),
    '"latest"',
    "The version to install, in place of the pinned one.",
  ),
  command: example(
    z.tuple([text], z.string()).optional(),
    '["my-agent", "--yes"]',
    "Makes this a custom agent: its program and arguments.",
  ),
  prompt: example(
    z.enum(["stdin", "file", "argument"]).default("stdin"),
    '"file"',
    "How a custom agent takes its prompt: `stdin`, `file` or `argument`.",
  ),
  model_flag: example(text.optional(), '"--model"', "The flag that tells a custom agent its model."),
  provider: example(
    text.toLowerCase().optional(),
    '"acme"',
    "Who makes its model, which decides whether an audit is independent.",
  ),
  env: example(variableNames, '["ACME_API_KEY"]', "Secrets that this agent alone gets."),
  prices: example(
    z
      .strictObject({ input: price, output: price, cache_read: price.optional(), cache_write: price.optional() })
      .optional(),
    "{ input = 3, output = 15 }",
    "US dollars per million tokens: `input`, `output`, `cache_read` and `cache_write`.",
  ),
});

const passedVariables = example(variableNames, '["DATABASE_URL"]');

const passedFiles = example(z.array(text).default([]), '["~/.aws"]');

export const configSchema = z.strictObject({
  agents: example(
    agentNames.optional(),
    '["claude", "codex"]',
    "The fallback order. Without it, one agent for each key that is supplied.",
  ),
  race: example(
    z.boolean().default(false),
    "true",
    "Starts the agents at once on every change, and takes the best, in place of the fallback order.",
  ),
  label: example(text.default(defaultLabel), '"aid"', "The label that starts a task."),
  base: example(text.optional(), '"develop"', "The branch that pull requests go into. Without it, the default branch."),
  instructions: example(
    text.max(20_000).optional(),
    '"Never edit the generated client."',
    "Your own rules, which go into every prompt.",
  ),
  setup: example(
    z.union([text, z.literal(false)]).optional(),
    '"npm ci"',
    "The set-up command, or `false` for none. Without it, aid takes CI's, or detects one.",
  ),
  verify: example(
    z.union([text, z.literal(false), z.array(checkSchema).min(1)]).optional(),
    '"npm test"',
    "The check command, a list of named checks, or `false` for none. Without it, aid takes CI's, or detects them.",
  ),
  proof: example(z.boolean().default(true), "false", "Whether a change's tests are also run without the change."),
  baseline: example(
    z.enum(["parallel", "first"]).default("parallel"),
    '"first"',
    "`parallel` checks the base while the agent works, and `first` before it starts.",
  ),
  repairs: example(z.int().nonnegative().default(2), "2", "Rounds that an agent gets after a failed check."),
  timeout_minutes: example(minutes.default(45), "45", "For each call to an agent. All minutes may be fractions."),
  verify_timeout_minutes: example(minutes.default(30), "30", "For each run of a set-up or check command."),
  total_minutes: example(minutes.max(7200).default(300), "300", "For the whole task."),
  max_cost_usd: example(
    z.number().positive().optional(),
    "20",
    "Stops a task that has spent this much, and keeps its work.",
  ),
  sandbox: example(
    z.enum(["auto", "required", "off"]).default("auto"),
    '"auto"',
    "`auto` uses one where it can, `required` fails without one, and `off` uses none.",
  ),
  docker: example(
    z.boolean().default(false),
    "true",
    "Opens the Docker socket to agents and checks, which is as good as root.",
  ),
  protected: example(
    z.array(text).default([]),
    '["infra/**"]',
    "Globs of paths that no agent may change, added to the built-in ones.",
  ),
  allowed_bots: example(z.array(text).default([]), '["renovate[bot]"]', "Bots that may start tasks and give commands."),
  merge_on_accept: example(z.boolean().default(false), "true", "Makes `/aid accept` merge too."),
  merge_method: example(
    z.enum(["squash", "merge", "rebase"]).optional(),
    '"squash"',
    "`squash`, `merge` or `rebase`. Without it, the first of these that the repository allows.",
  ),
  fix_ci: example(
    z.int().nonnegative().default(0),
    "2",
    "How many times failing CI may ask for a fix on one of aid's pull requests.",
  ),
  sign_commits: example(z.boolean().default(false), "true", "Has GitHub write and sign the commit."),
  sign_off: example(z.boolean().default(false), "true", "Adds `Signed-off-by` to the commit, as DCO checks require."),
  routing: example(
    z.enum(["configured", "learned"]).default("configured"),
    '"learned"',
    "`learned` orders the agents by this repository's history.",
  ),
  profile: example(
    z.strictObject(profileSchema.shape).default({}),
    '{ rigor = "critical" }',
    "Defaults for `difficulty`, `budget`, `urgency`, `rigor` and `kind`.",
  ),
  pull_request: example(
    z
      .strictObject({
        title: example(
          text.default("{summary}"),
          '"fix: {title} (#{issue})"',
          "`{summary}` is the agent's title, or else the issue's. `{title}` is the issue's title, and `{issue}` its number.",
        ),
        labels: example(z.array(text).default([]), '["automated"]', "Added to a new pull request."),
        reviewers: example(
          z.array(text).default([]),
          '["my-org/backend"]',
          "People, and teams as `org/team`, to ask for a review.",
        ),
        draft: example(z.boolean().default(false), "true", "Leaves it to a person to mark a pull request ready."),
      })
      .prefault({}),
    '{ labels = ["automated"] }',
  ),
  env: example(
    z.strictObject({ setup: passedVariables, verify: passedVariables, agent: passedVariables }).prefault({}),
    '{ verify = ["DATABASE_URL"] }',
    "Secret-looking variables to pass all the same, to `setup`, `verify` or `agent`.",
  ),
  credential_files: example(
    z.strictObject({ setup: passedFiles, verify: passedFiles, agent: passedFiles }).prefault({}),
    '{ verify = ["~/.aws"] }',
    "Credential files to pass all the same, to `setup`, `verify` or `agent`.",
  ),
  secrets: example(
    z
      .strictObject({
        allow: example(
          z.array(text).default([]),
          '["test/fixtures/**"]',
          "Globs of fixtures that may hold made-up secrets.",
        ),
      })
      .prefault({}),
    '{ allow = ["test/fixtures/**"] }',
  ),
  network: example(networkSchema.prefault({}), '{ mode = "allow-list" }'),
  sign_in: example(signInSchema.prefault({}), '{ aws = { role = "arn:aws:iam::123456789012:role/aid" } }'),
  audit: example(
    z.strictObject({ agents: example(agentNames, '["codex"]', "The agents that audit every change.") }).optional(),
    '{ agents = ["codex"] }',
  ),
  review: example(
    z
      .strictObject({
        auto: example(
          z.boolean().default(false),
          "true",
          "Reviews a writer's pull request when it is opened or marked ready, and after each push.",
        ),
        agents: example(agentNames.optional(), '["codex"]', "The reviewers. Without it, the first agent that can run."),
      })
      .prefault({}),
    "{ auto = true }",
  ),
  agent: example(
    z.record(z.string().regex(/^[a-z0-9][a-z0-9_-]*$/), agentSchema).default({}),
    '{ claude = { model = "opusplan" } }',
  ),
});

export type Config = z.infer<typeof configSchema>;

/** The agents that the configuration names beside the chain. */
export function auditorsAndReviewers({
  audit,
  review,
}: { [Key in "audit" | "review"]?: { agents?: readonly string[] } }): string[] {
  return [...new Set([...(audit?.agents ?? []), ...(review?.agents ?? [])])];
}
