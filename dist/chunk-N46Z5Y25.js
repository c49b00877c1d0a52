import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  withPlainLineEnds
} from "./chunk-3TUS464V.js";
import {
  lowestPort,
  parseHostEntry
} from "./chunk-NV6VVPW2.js";
import {
  TomlError,
  parse
} from "./chunk-D5FZCN2F.js";
import {
  defaultLabel
} from "./chunk-7B3UNI26.js";
import {
  nearest,
  remedyAmong
} from "./chunk-6OAREOXG.js";
import {
  profileSchema
} from "./chunk-K3JTXEZC.js";
import {
  UsageProblem,
  problemDetailsSchema
} from "./chunk-UTQKII6W.js";
import {
  code
} from "./chunk-V5O4CATJ.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  object,
  record,
  strictObject,
  string,
  toJSONSchema,
  tuple,
  union
} from "./chunk-5CPPGAXC.js";

// src/config/parse-toml.ts
function example(schema, toml, description) {
  return schema.meta({ examples: [toml], description });
}
function refuse(context, details) {
  context.addIssue({ code: "custom", params: details });
}
function parseToml(toml, schema, source) {
  const data = parseSyntax(toml, source);
  const parsed = schema.safeParse(data, { reportInput: true });
  if (parsed.success) return parsed.data;
  const root = toJSONSchema(schema, { io: "input" });
  const problems = parsed.error.issues.flatMap((issue) => explain(issue, root, data)).slice(0, 5);
  throw new UsageProblem(
    `${source} has ${problems.map(({ what }) => what).join(", and ")}.`,
    problems.map(({ remedy }) => remedy).join(" "),
    { cause: parsed.error }
  );
}
function parseSyntax(toml, source) {
  try {
    return parse(withPlainLineEnds(toml));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const reason = error.message.replace(/^Invalid TOML document: |\n[\s\S]*/g, "");
    throw new UsageProblem(
      `${source} is not valid TOML at line ${error.line}, column ${error.column}: ${reason}.`,
      'Mend that line. Text goes in straight quotes, as in `verify = "npm test"`, and the file is saved as UTF-8.',
      { cause: error }
    );
  }
}
function explain(issue, root, data) {
  const own = issue.code === "custom" && problemDetailsSchema.safeParse(issue.params).data;
  if (own) return [own];
  const path = issue.path.map(String);
  const shapes = shapesAlong(root, path);
  const place = placeAlong(data, path);
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      what: `the unknown key ${code([...place, key].join("."))}`,
      remedy: keyRemedy(key, Object.keys(shapes.at(-1)?.properties ?? {}), Object.keys(root.properties ?? {}))
    }));
  }
  if (issue.code === "invalid_key") {
    return [{ what: `the bad name ${code(place.join("."))}`, remedy: "Use lower-case letters, digits and dashes." }];
  }
  const what = `${issue.input === void 0 ? "no" : "a bad"} value for ${code(place.join("."))}`;
  const choices = shapes.at(-1)?.enum;
  if (choices) {
    const meant = typeof issue.input === "string" && nearest(issue.input, choices) || choices[0];
    return [{ what, remedy: `Write it as \`${path.at(-1)} = "${meant}"\`; the choices are ${choices.join(", ")}.` }];
  }
  const depth = shapes.findLastIndex((shape) => shape.examples);
  return [{ what, remedy: `Write it as \`${path[depth - 1]} = ${shapes[depth]?.examples?.[0]}\`.` }];
}
function shapesAlong(shape, [key, ...rest]) {
  const item = shape.items ?? shape.anyOf?.find((choice) => choice.items)?.items?.anyOf?.find((choice) => choice.properties);
  const next = key === void 0 ? void 0 : shape.properties?.[key] || shape.additionalProperties || item;
  return next ? [shape, ...shapesAlong(next, rest)] : [shape];
}
function placeAlong(data, [key, ...rest]) {
  if (key === void 0) return [];
  const value = Object(data)[key];
  const name2 = Array.isArray(data) ? object({ name: string() }).safeParse(value).data?.name : void 0;
  return [name2 ?? key, ...placeAlong(value, rest)];
}
function keyRemedy(key, keysHere, topKeys) {
  if (topKeys.includes(key)) return `Move \`${key}\` above the first \`[table]\` line.`;
  return remedyAmong(key, keysHere);
}

// src/config/network-schema.ts
var modes = ["open", "allow-list"];
var modeSchema = string().trim().toLowerCase().overwrite((word) => word.replace(/^allow[ _]?list$/, "allow-list")).refine((word) => modes.some((mode) => mode === word)).meta({ enum: modes });
var hostSchema = string().overwrite(asHostEntry).superRefine((entry, context) => {
  const remedy = faultIn(entry);
  if (remedy) refuse(context, { what: `${code(entry)} in \`network.allow\``, remedy });
});
var portSchema = int().min(1).max(65535).superRefine((port, context) => {
  if (port < 1 || port >= lowestPort) return;
  refuse(context, {
    what: `the port ${port} in \`network.ports\``,
    remedy: `The sandbox cannot offer a port below ${lowestPort}. Publish the service on a higher one. For a web host, use \`allow\`.`
  });
});
var networkSchema = strictObject({
  mode: example(
    modeSchema.default("open"),
    '"allow-list"',
    "`open` limits nothing. `allow-list` lets agents and checks reach only package registries and what is listed here."
  ),
  allow: example(
    array(hostSchema).default([]),
    '["api.example.com", "*.example.org"]',
    "Further hosts that agents and checks may reach."
  ),
  ports: example(
    array(portSchema).default([]),
    "[5432]",
    "Ports of services on the job's localhost that agents and checks may reach."
  )
});
function asHostEntry(typed) {
  const text3 = typed.trim().toLowerCase();
  if (/^[\d.:a-f]+\/\d+$/.test(text3)) return text3;
  return text3.replace(/^[a-z][a-z\d+]*:\/\/(?:[^/?#]*@)?/, "").replace(/[/?#]\S*$/, "").replace(/^\.(?=[^.])/, "*.").replace(/(?<=[^.])\.(?=(?::\d+)?$)/, "");
}
function faultIn(text3) {
  const entry = parseHostEntry(text3);
  if (entry?.host === "localhost") {
    return `List a service on the job's localhost by its port, as in \`ports = [${entry.port ?? 5432}]\`.`;
  }
  if (entry) return void 0;
  if (/^\*(?:\.\*)*$/.test(text3)) return 'To allow every host, set `mode = "open"`.';
  if (/[,\s]/.test(text3)) return 'Give each host its own quotes, as in `allow = ["a.example.com", "b.example.com"]`.';
  if (text3.includes("/")) return "List each address by itself, since a range is not supported.";
  return "Write a host such as `api.example.com`, `*.example.org` or `10.0.0.5:8443`.";
}

// src/config/sign-in-schema.ts
var text = string().trim().min(1);
var name = text.regex(/^\w[\w.-]*$/);
var awsSchema = strictObject({
  role: example(
    text.regex(/^arn:aws[a-z-]*:iam::\d{12}:role\/\S+$/),
    '"arn:aws:iam::123456789012:role/aid"',
    "The IAM role that the job assumes."
  )
});
var googleSchema = strictObject({
  workload_identity_provider: example(
    text.regex(
      /^(?:(?:https:)?\/\/iam\.googleapis\.com\/)?projects\/\d+\/locations\/[\w-]+\/workloadIdentityPools\/[\w-]+\/providers\/[\w-]+$/
    ),
    '"projects/123456789/locations/global/workloadIdentityPools/github/providers/aid"',
    "The full name of the workload identity provider, with the project's number."
  ),
  service_account: example(
    text.regex(/^[\w.-]+@[\w.-]+$/).optional(),
    '"aid@my-project.iam.gserviceaccount.com"',
    "The service account to act as. Without it, you must grant access to the job's own identity."
  )
});
var azureSchema = strictObject({
  tenant_id: example(name, '"00000000-0000-0000-0000-000000000000"', "The Microsoft Entra tenant."),
  client_id: example(
    name,
    '"11111111-1111-1111-1111-111111111111"',
    "The application or managed identity that has the federated credential."
  )
});
var anthropicSchema = strictObject({
  federation_rule_id: example(name, '"fdrl_01"', "The federation rule that matches this repository."),
  organization_id: example(name, '"00000000-0000-0000-0000-000000000000"', "The organization that has the rule."),
  service_account_id: example(name.optional(), '"svac_01"', "The service account to act as."),
  workspace_id: example(name.optional(), '"wrkspc_01"', "The workspace, if the rule covers several.")
});
var openAiSchema = strictObject({
  identity_provider_id: example(name, '"idp_01"', "The workload identity provider."),
  service_account_id: example(name, '"svc_01"', "The service account to act as."),
  audience: example(text, '"https://api.openai.com/v1"', "The audience that the identity provider expects.")
});
var signInSchema = strictObject({
  aws: example(awsSchema.optional(), '{ role = "arn:aws:iam::123456789012:role/aid" }'),
  google: example(
    googleSchema.optional(),
    '{ workload_identity_provider = "projects/123456789/locations/global/workloadIdentityPools/github/providers/aid" }'
  ),
  azure: example(azureSchema.optional(), '{ tenant_id = "my-tenant", client_id = "my-client" }'),
  anthropic: example(anthropicSchema.optional(), '{ federation_rule_id = "fdrl_01", organization_id = "my-id" }'),
  openai: example(
    openAiSchema.optional(),
    '{ identity_provider_id = "idp_01", service_account_id = "svc_01", audience = "https://api.openai.com/v1" }'
  )
});

// src/config/config-schema.ts
var text2 = string().trim().min(1);
var minutes = number().positive();
var price = number().nonnegative();
var variableNames = array(string().regex(/^[A-Za-z_]\w*$/)).default([]);
var agentNames = array(text2.toLowerCase()).min(1);
var checkSchema = union([text2, strictObject({ name: text2, command: text2 })]);
var agentSchema = strictObject({
  model: example(text2.optional(), '"opusplan"', "The agent's model. It overrides `models`."),
  models: example(
    strictObject({ cheap: text2, standard: text2, strong: text2 }).partial().optional(),
    '{ cheap = "haiku", strong = "opus" }',
    "The agent's `cheap`, `standard` and `strong` models. A task's `difficulty` and `budget` choose among them."
  ),
  free: example(boolean().default(false), "true", "Whether `budget=free` may use this agent."),
  version: example(
    text2.regex(/^[\w][\w.+-]*$/).optional(),
    '"latest"',
    "The version of the agent's CLI to install, in place of the pinned one."
  ),
  command: example(
    tuple([text2], string()).optional(),
    '["my-agent", "--yes"]',
    "The program and arguments of a custom agent."
  ),
  prompt: example(
    _enum(["stdin", "file", "argument"]).default("stdin"),
    '"file"',
    "How a custom agent takes its prompt: `stdin`, `file` or `argument`."
  ),
  model_flag: example(text2.optional(), '"--model"', "The flag that tells a custom agent its model."),
  provider: example(
    text2.toLowerCase().optional(),
    '"acme"',
    "Who makes the agent's model. An audit is independent only if its provider differs from the author's."
  ),
  env: example(variableNames, '["ACME_API_KEY"]', "Secret variables that only this agent gets."),
  prices: example(
    strictObject({ input: price, output: price, cache_read: price.optional(), cache_write: price.optional() }).optional(),
    "{ input = 3, output = 15 }",
    "The agent's prices in US dollars per million tokens: `input`, `output`, `cache_read` and `cache_write`."
  )
});
var passedVariables = example(variableNames, '["DATABASE_URL"]');
var passedFiles = example(array(text2).default([]), '["~/.aws"]');
var configSchema = strictObject({
  agents: example(
    agentNames.optional(),
    '["claude", "codex"]',
    "The agents to try, in order. By default, aid uses one agent for each key that you supply."
  ),
  race: example(
    boolean().default(false),
    "true",
    "Runs all the agents at once on every change, and takes the best result."
  ),
  label: example(text2.default(defaultLabel), '"aid"', "The label that starts a task."),
  base: example(
    text2.optional(),
    '"develop"',
    "The branch that pull requests go into. By default, the repository's default branch."
  ),
  instructions: example(
    text2.max(2e4).optional(),
    '"Never edit the generated client."',
    "Your own rules, which go into every prompt."
  ),
  setup: example(
    union([text2, literal(false)]).optional(),
    '"npm ci"',
    "The set-up command, or `false` for none. By default, aid takes it from your CI or detects it."
  ),
  verify: example(
    union([text2, literal(false), array(checkSchema).min(1)]).optional(),
    '"npm test"',
    "The check command, a list of named checks, or `false` for none. By default, aid takes the checks from your CI or detects them."
  ),
  proof: example(
    boolean().default(true),
    "false",
    "Also runs a change's tests without the change, to show that they fail there."
  ),
  baseline: example(
    _enum(["parallel", "first"]).default("parallel"),
    '"first"',
    "When aid checks the code without the change: while the agent works (`parallel`), or before it starts (`first`)."
  ),
  repairs: example(int().nonnegative().default(2), "2", "How many more tries an agent gets after a check fails."),
  timeout_minutes: example(
    minutes.default(45),
    "45",
    "The time limit for each attempt of an agent. All time limits may be fractions."
  ),
  verify_timeout_minutes: example(
    minutes.default(30),
    "30",
    "The time limit for each run of a set-up or check command."
  ),
  total_minutes: example(minutes.max(7200).default(300), "300", "The time limit for the whole task."),
  max_cost_usd: example(
    number().positive().optional(),
    "20",
    "Stops a task that has spent this many US dollars, and keeps its work."
  ),
  sandbox: example(
    _enum(["auto", "required", "off"]).default("auto"),
    '"auto"',
    "`auto` uses a sandbox where it can, `required` fails without one, and `off` uses none."
  ),
  docker: example(
    boolean().default(false),
    "true",
    "Opens the Docker socket to agents and checks, which gives them the power of root."
  ),
  protected: example(
    array(text2).default([]),
    '["infra/**"]',
    "Globs of paths that no agent may change, added to the built-in ones."
  ),
  allowed_bots: example(array(text2).default([]), '["renovate[bot]"]', "Bots that may start tasks and give commands."),
  merge_on_accept: example(boolean().default(false), "true", "Makes `/aid accept` merge too."),
  merge_method: example(
    _enum(["squash", "merge", "rebase"]).optional(),
    '"squash"',
    "`squash`, `merge` or `rebase`. By default, the first of these that the repository allows."
  ),
  fix_ci: example(
    int().nonnegative().default(0),
    "2",
    "How many fixes aid starts by itself when CI fails on one of its pull requests."
  ),
  sign_commits: example(boolean().default(false), "true", "Has GitHub write and sign the commit."),
  sign_off: example(boolean().default(false), "true", "Adds `Signed-off-by` to the commit, as DCO checks require."),
  routing: example(
    _enum(["configured", "learned"]).default("configured"),
    '"learned"',
    "`configured` keeps the order of `agents`. `learned` orders them by their past results in this repository."
  ),
  profile: example(
    strictObject(profileSchema.shape).default({}),
    '{ rigor = "critical" }',
    "Defaults for `difficulty`, `budget`, `urgency`, `rigor` and `kind`."
  ),
  pull_request: example(
    strictObject({
      title: example(
        text2.default("{summary}"),
        '"fix: {title} (#{issue})"',
        "The pull request's title. `{summary}` is the title that the agent suggests, or else the issue's. `{title}` is the issue's title, and `{issue}` its number."
      ),
      labels: example(array(text2).default([]), '["automated"]', "Labels to add to a new pull request."),
      reviewers: example(
        array(text2).default([]),
        '["my-org/backend"]',
        "People, and teams as `org/team`, to ask for a review."
      ),
      draft: example(
        boolean().default(false),
        "true",
        "Keeps pull requests as drafts until a person marks them ready."
      )
    }).prefault({}),
    '{ labels = ["automated"] }'
  ),
  env: example(
    strictObject({ setup: passedVariables, verify: passedVariables, agent: passedVariables }).prefault({}),
    '{ verify = ["DATABASE_URL"] }',
    "Variables to pass to `setup`, `verify` or `agent` even though they look secret."
  ),
  credential_files: example(
    strictObject({ setup: passedFiles, verify: passedFiles, agent: passedFiles }).prefault({}),
    '{ verify = ["~/.aws"] }',
    "Credential files that `setup`, `verify` or `agent` may read. The sandbox hides the others."
  ),
  secrets: example(
    strictObject({
      allow: example(
        array(text2).default([]),
        '["test/fixtures/**"]',
        "Globs of fixtures that may hold made-up secrets."
      )
    }).prefault({}),
    '{ allow = ["test/fixtures/**"] }'
  ),
  network: example(networkSchema.prefault({}), '{ mode = "allow-list" }'),
  sign_in: example(signInSchema.prefault({}), '{ aws = { role = "arn:aws:iam::123456789012:role/aid" } }'),
  audit: example(
    strictObject({ agents: example(agentNames, '["codex"]', "The agents that audit every change.") }).optional(),
    '{ agents = ["codex"] }'
  ),
  review: example(
    strictObject({
      auto: example(
        boolean().default(false),
        "true",
        "Reviews pull requests by people with write access when they are opened, marked ready or pushed to."
      ),
      agents: example(
        agentNames.optional(),
        '["codex"]',
        "The agents that review. By default, the first agent that can run."
      )
    }).prefault({}),
    "{ auto = true }"
  ),
  agent: example(
    record(string().regex(/^[a-z0-9][a-z0-9_-]*$/), agentSchema).default({}),
    '{ claude = { model = "opusplan" } }'
  )
});
function auditorsAndReviewers({
  audit,
  review
}) {
  return [.../* @__PURE__ */ new Set([...audit?.agents ?? [], ...review?.agents ?? []])];
}

export {
  example,
  refuse,
  parseToml,
  signInSchema,
  configSchema,
  auditorsAndReviewers
};
