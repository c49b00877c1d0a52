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
  model: example(text.optional(), '"opusplan"', "The agent's model. It overrides `models`."),
  models: example(
    z.strictObject({ cheap: text, standard: text, strong: text }).partial().optional(),
    '{ cheap = "haiku", strong = "opus" }',
    "The agent's `cheap`, `standard` and `strong` models. A task's `difficulty` and `budget` choose among them.",
  ),
  free: example(z.boolean().default(false), "true", "Whether `budget=free` may use this agent."),
  version: example(
    text.regex(/^[\w][\w.+-]*$/).optional(),
    '"latest"',
    "The version of the agent's CLI to install, in place of the pinned one.",
  ),
  command: example(
    z.tuple([text], z.string()).optional(),
    '["my-agent", "--yes"]',
    "The program and arguments of a custom agent.",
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
    "Who makes the agent's model. An audit is independent only if its provider differs from the author's.",
  ),
  env: example(variableNames, '["ACME_API_KEY"]', "Secret variables that only this agent gets."),
  prices: example(
    z
      .strictObject({ input: price, output: price, cache_read: price.optional(), cache_write: price.optional() })
      .optional(),
    "{ input = 3, output = 15 }",
    "The agent's prices in US dollars per million tokens: `input`, `output`, `cache_read` and `cache_write`.",
  ),
});

const passedVariables = example(variableNames, '["DATABASE_URL"]');

const passedFiles = example(z.array(text).default([]), '["~/.aws"]');

export const configSchema = z.strictObject({
  agents: example(
    agentNames.optional(),
    '["claude", "codex"]',
    "The agents to try, in order. By default, aid uses one agent for each key that you supply.",
  ),
  race: example(
    z.boolean().default(false),
    "true",
    "Runs all the agents at once on every change, and takes the best result.",
  ),
  label: example(text.default(defaultLabel), '"aid"', "The label that starts a task."),
  base: example(
    text.optional(),
    '"develop"',
    "The branch that pull requests go into. By default, the repository's default branch.",
  ),
  instructions: example(
    text.max(20_000).optional(),
    '"Never edit the generated client."',
    "Your own rules, which go into every prompt.",
  ),
  setup: example(
    z.union([text, z.literal(false)]).optional(),
    '"npm ci"',
    "The set-up command, or `false` for none. By default, aid takes it from your CI or detects it.",
  ),
  verify: example(
    z.union([text, z.literal(false), z.array(checkSchema).min(1)]).optional(),
    '"npm test"',
    "The check command, a list of named checks, or `false` for none. By default, aid takes the checks from your CI or detects them.",
  ),
  proof: example(
    z.boolean().default(true),
    "false",
    "Also runs a change's tests without the change, to show that they fail there.",
  ),
  baseline: example(
    z.enum(["parallel", "first"]).default("parallel"),
    '"first"',
    "When aid checks the code without the change: while the agent works (`parallel`), or before it starts (`first`).",
  ),
  repairs: example(z.int().nonnegative().default(2), "2", "How many more tries an agent gets after a check fails."),
  timeout_minutes: example(
    minutes.default(45),
    "45",
    "The time limit for each attempt of an agent. All time limits may be fractions.",
  ),
  verify_timeout_minutes: example(
    minutes.default(30),
    "30",
    "The time limit for each run of a set-up or check command.",
  ),
  total_minutes: example(minutes.max(7200).default(300), "300", "The time limit for the whole task."),
  max_cost_usd: example(
    z.number().positive().optional(),
    "20",
    "Stops a task that has spent this many US dollars, and keeps its work.",
  ),
  sandbox: example(
    z.enum(["auto", "required", "off"]).default("auto"),
    '"auto"',
    "`auto` uses a sandbox where it can, `required` fails without one, and `off` uses none.",
  ),
  docker: example(
    z.boolean().default(false),
    "true",
    "Opens the Docker socket to agents and checks, which gives them the power of root.",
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
    "`squash`, `merge` or `rebase`. By default, the first of these that the repository allows.",
  ),
  fix_ci: example(
    z.int().nonnegative().default(0),
    "2",
    "How many fixes aid starts by itself when CI fails on one of its pull requests.",
  ),
  sign_commits: example(z.boolean().default(false), "true", "Has GitHub write and sign the commit."),
  sign_off: example(z.boolean().default(false), "true", "Adds `Signed-off-by` to the commit, as DCO checks require."),
  routing: example(
    z.enum(["configured", "learned"]).default("configured"),
    '"learned"',
    "`configured` keeps the order of `agents`. `learned` orders them by their past results in this repository.",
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
          "The pull request's title. `{summary}` is the title that the agent suggests, or else the issue's. `{title}` is the issue's title, and `{issue}` its number.",
        ),
        labels: example(z.array(text).default([]), '["automated"]', "Labels to add to a new pull request."),
        reviewers: example(
          z.array(text).default([]),
          '["my-org/backend"]',
          "People, and teams as `org/team`, to ask for a review.",
        ),
        draft: example(
          z.boolean().default(false),
          "true",
          "Keeps pull requests as drafts until a person marks them ready.",
        ),
      })
      .prefault({}),
    '{ labels = ["automated"] }',
  ),
  env: example(
    z.strictObject({ setup: passedVariables, verify: passedVariables, agent: passedVariables }).prefault({}),
    '{ verify = ["DATABASE_URL"] }',
    "Variables to pass to `setup`, `verify` or `agent` even though they look secret.",
  ),
  credential_files: example(
    z.strictObject({ setup: passedFiles, verify: passedFiles, agent: passedFiles }).prefault({}),
    '{ verify = ["~/.aws"] }',
    "Credential files that `setup`, `verify` or `agent` may read. The sandbox hides the others.",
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
          "Reviews pull requests by people with write access when they are opened, marked ready or pushed to.",
        ),
        agents: example(
          agentNames.optional(),
          '["codex"]',
          "The agents that review. By default, the first agent that can run.",
        ),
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
