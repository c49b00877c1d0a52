import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  needsOf
} from "./chunk-X3GF4NAA.js";
import {
  detectRoutes
} from "./chunk-URSGYF6A.js";
import {
  commandsOfProject
} from "./chunk-UNVUW2JX.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import {
  handoffArtifact
} from "./chunk-LTEXNN7E.js";
import {
  reviewedActions,
  workflowFile
} from "./chunk-JRN26YDL.js";
import {
  accessOf,
  credentialsOf,
  routesOf
} from "./chunk-B4AQJEC3.js";
import {
  agentNamed,
  agentsIn,
  checkKeys,
  clouds,
  credentialsAt,
  keysIn,
  modelOf,
  providerNamed,
  providers,
  upstreamAt
} from "./chunk-QLQUWTYE.js";
import {
  loadSettings
} from "./chunk-UHIRRWQV.js";
import {
  auditorsAndReviewers,
  signInSchema
} from "./chunk-N46Z5Y25.js";
import {
  readReply,
  undefinedOnStatus
} from "./chunk-S3H7I76D.js";
import {
  openProject
} from "./chunk-MDZLCGBX.js";
import {
  configPath
} from "./chunk-7B3UNI26.js";
import {
  Option
} from "./chunk-ZH7G2PHY.js";
import {
  providerQuestions,
  roleQuestions
} from "./chunk-PJY7SPVB.js";
import {
  namesIn
} from "./chunk-GV2BOTUY.js";
import {
  pastedValue
} from "./chunk-TPT23T7P.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";
import {
  code
} from "./chunk-V5O4CATJ.js";
import {
  array,
  boolean,
  object,
  string
} from "./chunk-5CPPGAXC.js";

// src/hosts/cli/init/plan-providers.ts
async function planProviders(agents, sources) {
  const used = agents.flatMap((agent) => {
    const needs = needsOf(agent, sources);
    return needs ? { agent, needs } : [];
  });
  refuseIdleFlags(
    used.flatMap(({ needs }) => [...roleQuestions[needs.role], ...needs.settings]),
    sources
  );
  const plan = { roles: { ...sources.config.sign_in }, settings: {}, trust: [] };
  const asked = /* @__PURE__ */ new Set();
  for (const { agent, needs } of used) {
    const { provider, role, settings, trust } = needs;
    if (!plan.roles[role] && !asked.has(role)) Object.assign(plan.roles, await roleFor(agent, needs, sources));
    asked.add(role);
    if (plan.roles[role] && !plan.trust.includes(trust)) plan.trust.push(trust);
    if (provider.cloud?.selectedBy && !agent.basedOn) plan.settings[provider.cloud.selectedBy] = "1";
    if (provider === clouds.foundry && sources.variables[provider.urlVariable]) continue;
    for (const setting of settings) plan.settings[setting.name] ??= await settingFor(setting, sources);
  }
  return plan;
}
async function roleFor(agent, { provider, role }, sources) {
  const { variables, prompter, workflow } = sources;
  const [first, ...others] = roleQuestions[role];
  function known(question2) {
    return flagged(question2, sources) ?? (question2.variable && variables[question2.variable]);
  }
  const isOffered = (agent.basedOn ?? provider.cloud) !== void 0 && !workflow.includes(provider.key);
  const question = `${first.question}, for ${agent.name} to sign in with no key:`;
  const id = known(first) ?? (isOffered ? await prompter.ask(question, "none") : "none");
  if (id.toLowerCase() === "none") {
    if (others.some((each) => flagged(each, sources))) throw missing(first);
    return {};
  }
  const table = { [first.name]: pastedValue(id) };
  for (const each of others) {
    const answer = known(each) ?? await prompter.ask(`${each.question}:`, each.isOptional ? "none" : "");
    if (!answer) throw missing(each);
    if (answer.toLowerCase() !== "none") table[each.name] = pastedValue(answer);
  }
  const { data, error } = signInSchema.safeParse({ [role]: table });
  if (data) return data;
  const wrong = others.find(({ name }) => name === error.issues[0]?.path[1]) ?? first;
  throw malformed(wrong, table[wrong.name] ?? "");
}
async function settingFor(setting, sources) {
  const { name, question, suggestion = "" } = setting;
  const earlier = new RegExp(`^ +${name}: "(?<value>[^"$]+)"`, "m").exec(sources.workflow)?.groups?.value;
  const given = flagged(setting, sources) ?? earlier;
  const value = pastedValue(
    given ?? await sources.prompter.ask(`${question}:`, sources.variables[name] ?? suggestion)
  );
  if (!value) throw missing(setting);
  if (!/^[\w.:/?=&-]+$/.test(value)) throw malformed(setting);
  return value;
}
function flagged({ flag }, { flags }) {
  const value = Reflect.get(flags, new Option(`--${flag}`).attributeName());
  return typeof value === "string" ? value : void 0;
}
function refuseIdleFlags(useful, sources) {
  const idle = providerQuestions.find((each) => flagged(each, sources) !== void 0 && !useful.includes(each));
  if (!idle) return;
  throw new UsageProblem(
    `\`--${idle.flag}\` is for a provider that none of the agents uses.`,
    "Name an agent on that provider, as in `--agents claude-bedrock` or `--agents codex-azure`."
  );
}
function missing({ question, flag }) {
  return new UsageProblem(`${question} is missing.`, `Give it with \`--${flag}\`.`);
}
function malformed({ question, flag }, value) {
  return new UsageProblem(
    `${question} ${value === void 0 ? "has a character that cannot be part of it" : `cannot be ${code(value)}`}.`,
    `Give it with \`--${flag}\`, in the form that the manual's page on clouds shows.`
  );
}

// src/hosts/cli/init/init-plan.ts
var workflowPath = `.github/workflows/${workflowFile}`;
var placeholderAction = "YOUR_ORG/aid@v0";
async function planFor(flags, { local, variables: environment }, prompter) {
  const read = filesIn(local.root);
  const { config, variables } = await loadSettings(read, environment, {});
  const earlier = await read(workflowPath) ?? "";
  const found = await detectRoutes({ host: "terminal", config, variables });
  const usable = found.filter(({ inChain }) => inChain).map(({ agent }) => agent);
  const agents = namesIn(flags.agents ?? config.agents?.join() ?? await askForAgents(usable, config, prompter));
  const routes = routesOf({
    host: "runner",
    config: { ...config, agents: agents?.map((name) => agentNamed(name, config).name) },
    variables
  }).filter(({ inChain }) => inChain);
  const home = /uses: (?<home>\S+\/aid@\S+|\S+(?=.*\s+with:\s+stage:))/.exec(earlier)?.groups?.home;
  const uses = (flags.uses ?? home ?? await prompter.ask("Where the action lives:", placeholderAction)).trim();
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(uses)) {
    throw new UsageProblem(
      `${code(uses)} does not name an action.`,
      "Write it as `OWNER/REPO@REF`, as in `acme/aid@v0`."
    );
  }
  const project = await openProject(local.root);
  const used = [...routes.map(({ agent }) => agent), ...auditorsAndReviewers(config)].map(
    (name) => agentNamed(name, config)
  );
  const providerPlan = await planProviders(used, { config, variables, flags, workflow: earlier, prompter });
  const planned = {
    config: { ...config, sign_in: providerPlan.roles },
    variables: { ...variables, ...providerPlan.settings }
  };
  const secrets = used.flatMap((agent) => secretsOf(agent, planned)).filter((name) => !(name in providerPlan.settings));
  const autoReview = flags.autoReview ?? (await read(configPath) === void 0 ? await prompter.confirm("Review writers' pull requests automatically? Each push then costs a call to an agent.") : config.review.auto);
  return {
    autoReview,
    forApp: flags.app ?? (earlier.includes("fromJSON(inputs.ticket).commits") && !earlier.includes("stage: admit")),
    uses,
    routes,
    secrets: [...new Set(secrets)],
    providers: providerPlan,
    network: flags.network ?? "allow-list",
    config,
    variables,
    project,
    commands: await commandsOfProject(config, project)
  };
}
function askForAgents(usable, config, prompter) {
  const names = agentsIn(config).flatMap(({ name, basedOn }) => basedOn ? name : []);
  prompter.explain(`For a cloud, or to sign in to the vendor with no key, use one of these: ${names.join(", ")}.`);
  return prompter.ask("Agents, in fallback order:", usable.join() || "claude");
}
function secretsOf(agent, { config, variables }) {
  const own = config.agent[agent.name]?.env ?? [];
  const needs = needsOf(agent, { config, variables });
  const hasRole = needs && config.sign_in[needs.role] !== void 0;
  if (needs && (hasRole || needs.provider.cloud)) return [...secretsAt(needs.provider, !hasRole, variables), ...own];
  const { pool, upstream } = accessOf(agent, { host: "terminal", config, variables });
  const keys = credentialsOf(agent, modelOf(agent, { config, variables }));
  const key = pool?.variable ?? keys.find((each) => each.endsWith("_API_KEY")) ?? keys[0];
  const api = Object.values(providers).find((each) => key && credentialsAt(each).includes(key)) ?? (key ? providerNamed(agent.provider) : void 0);
  const settings = api ? settingsAt(api, variables) : [];
  return [key ?? [], settings, Object.keys(upstream?.headerVariables ?? {}), own].flat();
}
function secretsAt(provider, needsKey, variables) {
  if (needsKey && provider === clouds.vertex) {
    throw new UsageProblem(
      "Vertex AI has no API keys, so the job must sign in.",
      "Name a workload identity provider with `--google-provider`."
    );
  }
  upstreamAt(provider, { ...variables, [provider.key]: "key" });
  const pool = needsKey ? keysIn(variables, [provider.key]) : void 0;
  if (pool) checkKeys(pool);
  return [...needsKey ? [provider.key] : [], ...settingsAt(provider, variables)];
}
function settingsAt({ urlVariable, headers = {} }, variables) {
  return [urlVariable, ...Object.keys(headers)].filter((name) => variables[name]);
}

// src/hosts/cli/init/toolchain-steps.ts
function toolchainSteps({ project, commands }) {
  const all = [...commands.setupAgain, ...commands.checks.map(({ command }) => command)].join(" ");
  function uses(tool) {
    return new RegExp(`\\b(?:${tool})\\b`).test(all);
  }
  function version(key, files, otherwise) {
    const file = files.find((name) => project.has(name));
    return file ? `${key}-file: ${file}` : `${key}: "${otherwise}"`;
  }
  return [
    // A cache that a job with an agent in it has written should serve no other job.
    (project.has("package.json") || uses("npm|npx|pnpm|yarn")) && action(actions.node, version("node-version", [".nvmrc", ".node-version"], "24"), "package-manager-cache: false"),
    uses("pnpm|yarn") && ["run: corepack enable"],
    uses("bunx?") && ["run: npm install --global bun"],
    uses("python3?|pytest|uvx?|poetry|pip3?|tox") && action(actions.python, version("python-version", [".python-version"], "3.13")),
    uses("uvx?") && ["run: pipx install uv"],
    uses("poetry") && ["run: pipx install poetry"],
    commands.setupAgain.length === 0 && uses("pytest") && ["run: python3 -m pytest --version || python3 -m pip install pytest"],
    (project.has("Cargo.toml") || uses("cargo")) && [
      "run: cargo --version # The runner has rustup, which installs the toolchain that the project pins."
    ],
    (project.has("go.mod") || uses("go (?:test|build|vet|install)")) && action(actions.go, version("go-version", ["go.mod"], "stable"), "cache: false"),
    uses("mvnw?|gradlew?") && action(actions.java, "distribution: temurin", version("java-version", [".java-version"], "21"))
  ].filter((step) => step !== false);
}
function action(name, ...inputs) {
  return [`uses: ${name}`, "with:", ...inputs.map((input) => `  ${input}`)];
}
var actions = {
  checkout: "actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2",
  upload: "actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0",
  download: "actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0",
  node: "actions/setup-node@6044e13b5dc448c55e2357c09f80417699197238 # v6.2.0",
  python: "actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0",
  go: "actions/setup-go@7a3fe6cf4cb3a834922a1244abfce67bcef6a0c5 # v6.2.0",
  java: "actions/setup-java@be666c2fcd27ec809703dec50e508c2fdc7f6654 # v5.2.0"
};

// src/hosts/cli/init/workflow-template.ts
var runName = "${{ inputs.ticket && format('aid, for comment {0}', fromJSON(inputs.ticket).thread.statusComment) || '' }}";
var admittedTicket = "needs.admit.outputs.ticket || needs.admit.outputs.encoded-ticket";
var autoReviewCondition = [
  "(github.event_name == 'pull_request' && !github.event.pull_request.draft && !github.event.label",
  "&& github.event.action != 'closed' && github.event.pull_request.head.repo.full_name == github.repository)"
];
function workflowFor(plan) {
  const onPulls = [...plan.autoReview ? reviewedActions : ["synchronize"], "labeled", "closed"];
  const events = `  issues:
    types: [labeled]
  issue_comment:
    types: [created]
  pull_request:
    types: [${onPulls.join(", ")}]
  pull_request_review:
    types: [submitted]
  pull_request_review_comment:
    types: [created]
`;
  return `name: aid
run-name: ${runName}

on:
${plan.forApp ? "" : events}  workflow_dispatch:
    inputs:
      ticket:
        description: aid fills this in.
        required: true

permissions: {}

jobs:
${[plan.forApp ? [] : admitJob(plan), workJob(plan), publishJob(plan)].flat().join("\n")}`;
}
function admitJob(plan) {
  const label = plan.config.label.replaceAll("'", "''");
  return `  admit:
    name: aid admit
    if: >-
      github.event.label.name == '${label}' || startsWith(github.event.label.name, 'aid:')
      || contains(github.event.comment.body, '/aid') || contains(github.event.review.body, '/aid')
      || (github.event.comment && contains(github.event.issue.labels.*.name, 'aid:needs-input'))
      || (startsWith(github.event.pull_request.head.ref, 'aid/') && !github.event.comment && !github.event.label)
      || (startsWith(github.event.pull_request.head.ref, 'aid--') && !github.event.comment && !github.event.label)
${plan.autoReview ? `      || ${autoReviewCondition.join("\n      ")}
` : ""}      || inputs.ticket
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      issues: write # comments and labels
      pull-requests: write # comments, and /aid reject
      statuses: write # /aid accept
      contents: write # /aid merge and gc
      actions: write # /aid stop and batch
      checks: read # the evidence after a person's push
    outputs:
      ticket: \${{ steps.aid.outputs.ticket }}
      encoded-ticket: \${{ steps.aid.outputs.encoded-ticket }}
      ref: \${{ steps.aid.outputs.ref }}
    steps:
      - id: aid
        uses: ${usesLine(plan)}
        with:
          stage: admit
${envBlock(plan, (name) => `\${{ secrets.${name} && 'set' }}`, " # /aid advise learns which keys exist, and never a value")}`;
}
function workJob(plan) {
  const steps = toolchainSteps(plan).map((lines) => `      - ${lines.join("\n        ")}
`);
  const gate = plan.forApp ? "" : `    needs: admit
    if: ${admittedTicket}
`;
  const submodules = plan.project.has(".gitmodules") ? "          submodules: recursive\n" : "";
  const lfs = plan.project.read(".gitattributes").includes("filter=lfs") ? "          lfs: true\n" : "";
  const signsIn = plan.providers.trust.length > 0 ? "      id-token: write # signs in to the model's provider\n" : "";
  return `  work:
    name: aid work
${gate}    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: read
      pull-requests: read
      statuses: read # /aid fix reads failing CI
      checks: read # likewise
      actions: read # and its logs
${signsIn}    steps:
      - uses: ${actions.checkout}
        with:
          ref: \${{ ${plan.forApp ? "fromJSON(inputs.ticket).commits.start" : "needs.admit.outputs.ref"} }}
          persist-credentials: false
${submodules}${lfs}${steps.join("")}      - uses: ${usesLine(plan)}
        with:
          stage: work
          ticket: ${ticketOf(plan)}
${envBlock(plan, (name) => `\${{ secrets.${name} }}`)}      - if: always()
        uses: ${actions.upload}
        with:
          name: ${handoffArtifact}
          path: \${{ runner.temp }}/aid
          overwrite: true
`;
}
function publishJob(plan) {
  return `  publish:
    name: aid publish
    needs: ${plan.forApp ? "work" : "[admit, work]"}
    if: always()${plan.forApp ? "" : ` && needs.admit.result != 'skipped' && (${admittedTicket})`}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # the branch
      pull-requests: write # the pull request
      issues: write # the status comment and labels
      statuses: write # aid/verify
${plan.forApp ? "" : "      actions: write # the next tasks of a batch\n"}    steps:
      - uses: ${actions.download}
        continue-on-error: true # With no handoff, aid still says what happened.
        with:
          name: ${handoffArtifact}
          path: \${{ runner.temp }}/aid
      - uses: ${usesLine(plan)}
        with:
          stage: publish
          ticket: ${ticketOf(plan)}
`;
}
function ticketOf({ forApp }) {
  return `\${{ ${forApp ? "inputs.ticket" : admittedTicket} }}`;
}
function usesLine({ uses }) {
  return /@[0-9a-f]{40}$/.test(uses) ? uses : `${uses} # zizmor: ignore[unpinned-uses] A commit in place of the tag pins it.`;
}
function envBlock({ secrets, providers: providers2 }, valueOf, comment = "") {
  const lines = [
    ...Object.entries(providers2.settings).map(([name, value]) => `${name}: "${value}"`),
    ...secrets.map((name) => `${name}: ${valueOf(name)} # zizmor: ignore[secrets-outside-env]`)
  ];
  if (lines.length === 0) return "";
  return `        env:${comment}
${lines.map((line) => `          ${line}
`).join("")}`;
}

// src/github/repository-settings.ts
var permissionsSchema = object({ can_approve_pull_request_reviews: boolean() });
var secretsSchema = array(object({ name: string() }));
var keySchema = object({ key: string(), key_id: string() });
var rulesSchema = array(object({ type: string() }));
async function actionsMayOpenPulls({ client, at }) {
  const response = await undefinedOnStatus(
    [403, 404],
    client.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(at)
  );
  return response && readReply(permissionsSchema, response.data, "the settings of Actions").can_approve_pull_request_reviews;
}
async function letActionsOpenPulls({ client, at }) {
  await client.rest.actions.setGithubActionsDefaultWorkflowPermissionsRepository({
    ...at,
    can_approve_pull_request_reviews: true
  });
}
async function secretNames({ client, at }) {
  const query = { ...at, per_page: 100 };
  const [own, shared = []] = await Promise.all([
    undefinedOnStatus([403, 404], client.paginate(client.rest.actions.listRepoSecrets, query)),
    undefinedOnStatus([403, 404, 422], client.paginate(client.rest.actions.listRepoOrganizationSecrets, query))
  ]);
  return own && readReply(secretsSchema, [...own, ...shared], "the list of secrets").map(({ name }) => name);
}
async function setSecret({ client, at }, name, value) {
  const { key, key_id } = readReply(
    keySchema,
    (await client.rest.actions.getRepoPublicKey(at)).data,
    "the key for secrets"
  );
  const encrypted_value = await encryptSecret(value, key);
  await client.rest.actions.createOrUpdateRepoSecret({ ...at, secret_name: name, encrypted_value, key_id });
}
async function encryptSecret(value, publicKey) {
  const { default: sodium } = await import("./libsodium-wrappers-W64S7WUR.js");
  await sodium.ready;
  return Buffer.from(sodium.crypto_box_seal(value, Buffer.from(publicKey, "base64"))).toString("base64");
}
async function rulesOn({ client, at }, branch) {
  const response = await undefinedOnStatus(
    [403, 404],
    client.rest.repos.getBranchRules({ ...at, branch, per_page: 100 })
  );
  return readReply(rulesSchema, response?.data ?? [], `the rules for ${code(branch)}`).map(({ type }) => type);
}

export {
  workflowPath,
  placeholderAction,
  planFor,
  actionsMayOpenPulls,
  letActionsOpenPulls,
  secretNames,
  setSecret,
  rulesOn,
  autoReviewCondition,
  workflowFor
};
