import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  actionsMayOpenPulls,
  autoReviewCondition,
  placeholderAction,
  rulesOn,
  secretNames
} from "./chunk-JJ4QXRGI.js";
import {
  diagnoseAgents,
  diagnoseChecks,
  diagnoseMcp,
  diagnoseSandbox,
  ok,
  problem,
  warning
} from "./chunk-66CMVLYO.js";
import "./chunk-4DSZGSJW.js";
import {
  needsOf
} from "./chunk-X3GF4NAA.js";
import "./chunk-HBR2XCK6.js";
import "./chunk-S67U6WM7.js";
import "./chunk-BAHDK5EZ.js";
import "./chunk-URSGYF6A.js";
import "./chunk-XUUZOQ5V.js";
import "./chunk-O6H7TCF7.js";
import "./chunk-YBEAGVCW.js";
import "./chunk-WTTP7BF2.js";
import "./chunk-UNVUW2JX.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import "./chunk-S4WPBWEP.js";
import {
  originOf,
  tokenIn
} from "./chunk-UJ5YW4SL.js";
import "./chunk-X4FKBPAY.js";
import "./chunk-LTEXNN7E.js";
import {
  branchesUnder,
  defaultBranchOf,
  headOf
} from "./chunk-X6CL2EIV.js";
import {
  reviewedActions
} from "./chunk-JRN26YDL.js";
import {
  isFederated,
  orList,
  routesOf
} from "./chunk-B4AQJEC3.js";
import {
  cloudOf,
  credentialsAt,
  findAgent,
  isSetUp,
  upstreamAt
} from "./chunk-QLQUWTYE.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-TW63EVLM.js";
import "./chunk-364LZJ6A.js";
import {
  loadSettings,
  parseConfig,
  variablesIn
} from "./chunk-UHIRRWQV.js";
import {
  auditorsAndReviewers
} from "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-MXYYZSWS.js";
import "./chunk-CKTXNEH2.js";
import {
  pushTokenPermissions
} from "./chunk-G5YCAH3S.js";
import "./chunk-6AW3IHMT.js";
import {
  pullCreationSetting
} from "./chunk-S3H7I76D.js";
import "./chunk-7ZO776BN.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import "./chunk-SDSFIWVB.js";
import {
  runsAid
} from "./chunk-PS436V4Q.js";
import {
  require_dist
} from "./chunk-XONGNMRW.js";
import "./chunk-B2QOIHFI.js";
import "./chunk-SGR3ZGR7.js";
import "./chunk-MDZLCGBX.js";
import {
  counted
} from "./chunk-GPSKS673.js";
import "./chunk-D5FZCN2F.js";
import {
  availableBranch,
  branchFor
} from "./chunk-RAV2VJCS.js";
import {
  configPath
} from "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-ZH7G2PHY.js";
import "./chunk-PJY7SPVB.js";
import {
  print
} from "./chunk-NCZ2QZ4U.js";
import "./chunk-SIEJ74YZ.js";
import "./chunk-ZXQEFV36.js";
import "./chunk-6M42UNU6.js";
import "./chunk-GV2BOTUY.js";
import {
  withoutEmpty
} from "./chunk-A2F4E3BU.js";
import "./chunk-6OAREOXG.js";
import "./chunk-K3JTXEZC.js";
import {
  secretsIn
} from "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  UsageProblem,
  messageOf,
  problemOf
} from "./chunk-UTQKII6W.js";
import {
  code
} from "./chunk-V5O4CATJ.js";
import "./chunk-HJASKVR5.js";
import {
  ZodError,
  array,
  coerce_exports,
  object,
  prettifyError,
  record,
  string,
  union,
  unknown
} from "./chunk-5CPPGAXC.js";
import {
  __toESM
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/doctor/diagnose-github.ts
var notAdmin = "Use an administrator's token, or look there yourself.";
var flatBranchesIgnored = warning(
  "A branch is named `aid`, so aid's branches start with `aid--`, and the workflow's `if:` does not know that.",
  "Repeat its test for `'aid/'` with `'aid--'`."
);
var queueNeedsToken = warning(
  "`/aid merge` cannot use the merge queue with the job's own token.",
  `Give the job that takes commands a \`push-token\` with ${pushTokenPermissions}.`
);
async function diagnoseGitHub(workflows, config, terminal) {
  const repository = await originOf(terminal);
  if (!repository)
    return [warning("`origin` does not name a GitHub repository.", "Set `GITHUB_REPOSITORY` to its `owner/name`.")];
  if (!tokenIn(terminal.variables))
    return [warning("The repository's settings were not checked.", "Set `GH_TOKEN` to have them checked.")];
  const text = workflows.map((workflow) => workflow.text).join("\n");
  const base = config.base ?? await defaultBranchOf(repository);
  const example = availableBranch(branchFor("1", "example"), [...(await branchesUnder(repository, "aid")).keys()]);
  const isFlat = !example.includes("/");
  const hasPushToken = /^\s*push-token:/m.test(text);
  const [mayOpenPulls, secrets, onOwn, onBase] = await Promise.all([
    actionsMayOpenPulls(repository),
    secretNames(repository),
    rulesOn(repository, example),
    rulesOn(repository, base),
    headOf(repository, base)
  ]);
  return [
    aboutPulls(mayOpenPulls || hasPushToken || mayOpenPulls),
    ...aboutSecrets(secrets, text),
    ...aboutRules(onOwn, onBase, isFlat ? "aid--*" : "aid/**", config),
    ...isFlat && text.includes("'aid/'") && !text.includes("'aid--'") ? [flatBranchesIgnored] : [],
    ...onBase.includes("merge_queue") && !hasPushToken && text.includes("issue_comment") ? [queueNeedsToken] : []
  ];
}
function aboutPulls(mayOpen) {
  if (mayOpen === void 0) return warning(`This token cannot see ${pullCreationSetting}.`, notAdmin);
  return mayOpen ? ok("aid may open pull requests.") : problem("Actions may not open pull requests.", `Turn on ${pullCreationSetting}.`);
}
function aboutSecrets(present, workflows) {
  const used = [...new Set(workflows.match(/(?<=\bsecrets\.)(?!GITHUB_TOKEN\b)\w+/g))];
  if (!present) return used.length > 0 ? [warning("This token cannot see which secrets exist.", notAdmin)] : [];
  return used.map(
    (name) => present.includes(name.toUpperCase()) ? ok(`The secret ${name} exists.`) : problem(
      `The workflow uses the secret ${name}, which does not exist.`,
      "Add it under Settings \u2192 Secrets and variables \u2192 Actions."
    )
  );
}
function aboutRules(onOwn, onBase, pattern, config) {
  const blocking = onOwn.filter(
    (rule) => ["creation", "update", "pull_request", "required_status_checks"].includes(rule)
  );
  const wantsSignatures = [...onOwn, ...onBase].includes("required_signatures") && !config.sign_commits;
  const diagnoses = [
    blocking.length > 0 && problem(
      `A ruleset keeps aid from pushing its branches (${blocking.join(", ")}).`,
      `Exclude \`${pattern}\` under Settings \u2192 Rules.`
    ),
    wantsSignatures && problem("A ruleset requires signed commits.", `Set \`sign_commits = true\` in ${configPath}.`)
  ].filter((diagnosis) => diagnosis !== false);
  return diagnoses.length > 0 ? diagnoses : [ok("No ruleset is in aid's way.")];
}

// src/hosts/cli/doctor/read-workflows.ts
var import_yaml = __toESM(require_dist(), 1);
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
var permissionsSchema = union([string(), record(string(), string())]).optional();
var envSchema = record(string(), unknown()).catch({});
var stepSchema = object({
  uses: string().optional(),
  with: record(string(), unknown()).nullish(),
  env: envSchema
});
var jobSchema = object({
  if: string().catch(""),
  permissions: permissionsSchema,
  env: envSchema,
  "runs-on": string().catch(""),
  steps: array(stepSchema).default([])
});
var namesSchema = union([string().transform((name) => [name]), array(string())]);
var eventsSchema = union([
  namesSchema.transform((names) => Object.fromEntries(names.map((name) => [name, {}]))),
  record(string(), object({ types: namesSchema.optional() }).catch({}))
]);
var workflowSchema = object({
  on: eventsSchema.catch({}),
  permissions: permissionsSchema,
  env: envSchema,
  jobs: record(string(), jobSchema)
});
async function workflowsIn(root) {
  const folder = join(root, ".github/workflows");
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /\.ya?ml$/.test(name)) : [];
  const texts = await Promise.all(names.map(filesIn(folder)));
  return names.flatMap((name, index) => {
    const [path, text = ""] = [`.github/workflows/${name}`, texts[index]];
    if (!/\baid\b/.test(text)) return [];
    const workflow = parseWorkflow(text, path);
    const jobs = jobsIn(workflow, path);
    return jobs.length > 0 ? { path, text, events: workflow.on, jobs } : [];
  });
}
function parseWorkflow(text, path) {
  try {
    return workflowSchema.parse((0, import_yaml.parse)(text));
  } catch (error) {
    const why = error instanceof ZodError ? prettifyError(error).replace(/\s+/g, " ") : messageOf(error).split("\n")[0];
    throw new UsageProblem(`${path} is not a valid workflow: ${why}`, "Mend it, or have `aid init` replace it.", {
      cause: error
    });
  }
}
function jobsIn(workflow, path) {
  return Object.entries(workflow.jobs).flatMap(
    ([name, job]) => job.steps.filter(runsAid).map((step) => ({
      label: `The job \`${name}\` in ${path}`,
      stage: typeof step.with?.stage === "string" ? step.with.stage : "all",
      condition: job.if,
      hasOwnTask: Boolean(step.with?.prompt ?? step.with?.["issue-number"]),
      permissions: job.permissions ?? workflow.permissions,
      runsOn: job["runs-on"],
      variables: variablesOf({ ...workflow.env, ...job.env, ...step.env }),
      actions: job.steps.flatMap(({ uses }) => uses ?? [])
    }))
  );
}
function levelOf({ permissions }, scope) {
  return typeof permissions === "string" ? permissions.replace("-all", "") : permissions?.[scope] ?? "none";
}
function variablesOf(env) {
  const entries = Object.entries(env).map(([name, value]) => {
    const text = coerce_exports.string().parse(value ?? "");
    if (!text.includes("${{")) return [name, text];
    return [name, /_(?:URL|ENDPOINT)$/.test(name) ? "https://example.com" : name.endsWith("_HEADERS") ? "" : "1"];
  });
  return withoutEmpty(Object.fromEntries(entries));
}

// src/hosts/cli/doctor/diagnose-providers.ts
function diagnoseProviders(job, settings) {
  const { config } = settings;
  const chain = routesOf({ host: "runner", ...settings }).flatMap(({ agent, inChain }) => inChain ? agent : []);
  return [.../* @__PURE__ */ new Set([...chain, ...auditorsAndReviewers(config)])].flatMap((name) => {
    const agent = findAgent(name, config);
    const needs2 = agent && needsOf(agent, settings);
    return needs2 ? [...aboutSignIn(agent, needs2, job, settings), ...aboutAddress(needs2, job, settings.variables)] : [];
  });
}
function aboutSignIn(agent, needs2, job, settings) {
  const { provider, role, action } = needs2;
  const { config, variables } = settings;
  const keys = provider.cloud ? credentialsAt(provider) : agent.credentials;
  const where = provider.cloud ? ` to ${provider.cloud.name}` : "";
  if (keys.some((name) => name in variables)) return [];
  if (config.sign_in[role] ?? (!provider.cloud && isSetUp(provider, variables, {}))) {
    if (levelOf(job, "id-token") === "write") return [ok(`${agent.name} signs in${where} with the job's identity.`)];
    const what = `${job.label} cannot sign in${where} for ${agent.name}.`;
    return [problem(what, "Add `id-token: write` to its `permissions:`.")];
  }
  const canProveIdentity = "AZURE_CLIENT_SECRET" in variables || levelOf(job, "id-token") === "write";
  const hasOther = role === "azure" ? "AZURE_CLIENT_ID" in variables && canProveIdentity : isSetUp(provider, variables, {});
  const skipsAuth = (provider.cloud?.skipsAuth ?? "") in variables;
  if (!provider.cloud || hasOther || skipsAuth || runs(job, action)) return [];
  const remedy = `Add \`[sign_in.${role}]\` to ${configPath}, run \`${action}\` before aid, or pass \`${provider.key}\`.`;
  return [problem(`${job.label} has no credential for ${provider.cloud.name}.`, remedy)];
}
function aboutAddress({ provider, action, settings }, job, given) {
  if (!provider.cloud) return [];
  const variables = { ...runs(job, action) && { AWS_REGION: "set", GCLOUD_PROJECT: "set" }, ...given };
  try {
    const { region } = upstreamAt(provider, { ...variables, [provider.key]: "key" }) ?? {};
    const setting = settings.find(({ suggestion }) => suggestion !== void 0)?.name;
    if (!setting || Object.values(variables).includes(region ?? "")) return [];
    const what = `${job.label} names no region for ${provider.cloud.name}, so aid takes \`${region}\`.`;
    return [warning(what, `Set \`${setting}\` under \`env:\`.`)];
  } catch (error) {
    const { what, remedy } = problemOf(error);
    return [problem(`${job.label}: ${what}`, remedy)];
  }
}
function runs({ actions }, action) {
  return actions.some((each) => each.toLowerCase().startsWith(`${action}@`));
}

// src/hosts/cli/doctor/diagnose-reviews.ts
var defaultTypes = ["opened", "synchronize", "reopened"];
function diagnoseReviews(workflows, { review }) {
  const listening = workflows.filter(
    ({ events, jobs }) => jobs.some(admits) && ["issues", "issue_comment", "pull_request"].some((name) => name in events)
  );
  const main = listening.find(({ events }) => "pull_request" in events) ?? listening[0];
  if (!main) return [];
  const unheard = reviewedActions.filter((action) => !listening.some((workflow) => hears(workflow, action)));
  const isFiltered = listening.every(({ jobs }) => jobs.filter(admits).every(passesOnlyRequests));
  return [
    !listening.some((workflow) => hears(workflow, "labeled")) && warning(
      `${main.path} does not run when the label \`aid:review\` is added. The comment \`/aid review\` works as it is.`,
      "Add `labeled` to the `types` of its `pull_request` event."
    ),
    review.auto && unheard.length > 0 && warning(
      `\`auto\` is on under \`[review]\`, and ${main.path} does not run for every new pull request and push.`,
      `Add ${unheard.map((action) => code(action)).join(", ")} to the \`types\` of its \`pull_request\` event.`
    ),
    review.auto && isFiltered && warning(
      `\`auto\` is on under \`[review]\`, and the \`if:\` in ${main.path} skips people's pull requests.`,
      `Add ${code(`|| ${autoReviewCondition.join(" ")}`)} to it, or have \`aid init\` replace the workflow.`
    )
  ].filter((diagnosis) => diagnosis !== false);
}
function admits({ stage, hasOwnTask }) {
  return (stage === "all" || stage === "admit") && !hasOwnTask;
}
function hears({ events: { pull_request: event } }, action) {
  return event !== void 0 && (event.types ?? defaultTypes).includes(action);
}
function passesOnlyRequests({ condition }) {
  return /label\.name|comment\.body/.test(condition) && !/event_name\s*==\s*'pull_request'|\.draft\b/.test(condition);
}

// src/hosts/cli/doctor/diagnose-workflows.ts
var writing = { contents: "write", issues: "write", "pull-requests": "write", statuses: "write" };
var needs = {
  all: writing,
  admit: { contents: "read", issues: "write", "pull-requests": "write" },
  work: { contents: "read", issues: "read", "pull-requests": "read" },
  publish: writing
};
function diagnoseWorkflows(workflows, config, committed) {
  if (workflows.length === 0)
    return [warning("No workflow runs aid, so it works in a terminal only.", "Run `aid init`.")];
  const ofEach = workflows.flatMap((workflow) => {
    const { path, jobs } = workflow;
    const working = jobs.filter(({ stage }) => stage === "work" || stage === "all").map((job) => ({ ...job, variables: { ...committed, ...job.variables } }));
    const diagnoses = [
      ...jobs.flatMap(aboutPermissions),
      ...againstConfig({ ...workflow, jobs: working }, config),
      ...working.flatMap((job) => diagnoseProviders(job, { config, variables: job.variables }))
    ];
    const isFine = diagnoses.every(({ level }) => level === "ok");
    return isFine ? [ok(`${path} gives aid's jobs the permissions that they need.`), ...diagnoses] : diagnoses;
  });
  return [...ofEach, ...diagnoseReviews(workflows, config)];
}
function againstConfig({ path, text, jobs }, config) {
  const filtersLabels = text.includes("label.name");
  const namesLabel = text.toLowerCase().includes(`'${config.label.toLowerCase().replaceAll("'", "''")}'`);
  const selection = { host: "runner", config, variables: jobs[0]?.variables ?? {} };
  const keys = (config.agents ?? []).map((name) => {
    const agent = findAgent(name, config);
    return !agent || cloudOf(agent, selection) || isFederated(agent, selection) ? [] : agent.credentials;
  });
  const notLinux = config.network.mode === "allow-list" && jobs.find(({ runsOn }) => /^(?:macos|windows)/i.test(runsOn));
  const hasKey = keys.length === 0 || keys.some((names) => names.length === 0 || names.some((name) => text.includes(name)));
  const missesCi = config.fix_ci > 0 && filtersLabels && !text.includes("workflow_run");
  return [
    text.includes(placeholderAction) && problem(`${path} names ${placeholderAction}.`, "Replace that with your copy of aid."),
    filtersLabels && !namesLabel && warning(`The \`if:\` in ${path} lacks the label ${code(config.label)}.`, "Add it."),
    !hasKey && problem(`${path} passes no key to any of \`agents\`.`, `Add ${orList(keys[0] ?? [])} under \`env:\`.`),
    notLinux && problem(
      `${notLinux.label} does not run on Linux, which a closed network needs.`,
      `Change its \`runs-on\`, or set \`mode = "open"\` in ${configPath}.`
    ),
    missesCi && warning(`\`fix_ci\` is set, and ${path} does not run when CI finishes.`, "Add the `workflow_run` event.")
  ].filter((diagnosis) => diagnosis !== false && diagnosis !== void 0);
}
function aboutPermissions(job) {
  const { label, stage } = job;
  const lacking = Object.entries(needs[stage] ?? {}).filter(([scope, level]) => ![level, "write"].includes(levelOf(job, scope))).map(([scope, level]) => `\`${scope}: ${level}\``);
  const writes = stage === "work" && [...Object.keys(writing), "actions"].some((scope) => levelOf(job, scope) === "write");
  return [
    lacking.length > 0 && problem(`${label} lacks a permission.`, `Add ${lacking.join(", ")} to its \`permissions:\`.`),
    writes && warning(`${label} runs agents, and holds a write token.`, "It needs only to read.")
  ].filter((diagnosis) => diagnosis !== false);
}

// src/hosts/cli/doctor/doctor.ts
var icons = { ok: "\u2713", warning: "!", problem: "\u2717" };
async function doctor({ json }, terminal) {
  const { local, variables, redactor } = terminal;
  const read = filesIn(local.root);
  const all = [];
  async function section(title, diagnose) {
    const found = await diagnose().catch((error) => [{ level: "problem", ...problemOf(error) }]);
    const lines = found.map(
      (each) => `  ${icons[each.level]} ${each.what}${"remedy" in each ? `
    ${each.remedy}` : ""}`
    );
    if (!json) print([title, ...lines].join("\n"), redactor);
    all.push(...found.map((each) => ({ section: title, ...each })));
  }
  let settings = { config: parseConfig(""), variables };
  await section("Configuration", async () => {
    settings = await loadSettings(read, variables, {});
    redactor.remember(secretsIn(settings.variables));
    return [
      ok(
        await read(configPath) === void 0 ? `There is no ${configPath}, and none is needed.` : `${configPath} is valid.`
      )
    ];
  });
  await section("Agents on this machine", () => diagnoseAgents(settings));
  await section("MCP", () => diagnoseMcp(read, settings));
  await section("Sandbox on this machine", () => diagnoseSandbox(settings, terminal));
  await section("Checks", () => diagnoseChecks(settings, local.root));
  let workflows = [];
  await section("Workflow", async () => {
    workflows = await workflowsIn(local.root);
    const committed = await local.git(["cat-file", "blob", "HEAD:.env.aidev"], { accept: [128] });
    return diagnoseWorkflows(workflows, settings.config, variablesIn(committed));
  });
  await section("GitHub", () => diagnoseGitHub(workflows, settings.config, terminal));
  const problems = all.filter(({ level }) => level === "problem").length;
  if (json) print(JSON.stringify({ problems, diagnoses: all }), redactor);
  else print(`
${problems === 0 ? "No problems" : counted(problems, "problem")}.`, redactor);
  return problems === 0 ? 0 : 1;
}
export {
  doctor
};
