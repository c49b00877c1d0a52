import type { Config } from "../../../config/config-schema.ts";
import { configPath } from "../../../config/trigger-label.ts";
import { pullCreationSetting } from "../../../github/api-errors.ts";
import { branchesUnder, defaultBranchOf, headOf } from "../../../github/branches-and-files.ts";
import { actionsMayOpenPulls, rulesOn, secretNames } from "../../../github/repository-settings.ts";
import { pushTokenPermissions } from "../../../task/bot-identity.ts";
import { availableBranch, branchFor } from "../../../task/branch-names.ts";
import { originOf, tokenIn } from "../github-origin.ts";
import type { Terminal } from "../terminal.ts";
import { type Diagnosis, ok, problem, warning } from "./diagnosis.ts";
import type { Workflow } from "./read-workflows.ts";

const notAdmin = "Use an administrator's token, or look there yourself.";

const flatBranchesIgnored = warning(
  "A branch is named `aid`, so aid's branches start with `aid--`, and the workflow's `if:` does not know that.",
  "Repeat its test for `'aid/'` with `'aid--'`.",
);
const queueNeedsToken = warning(
  "`/aid merge` cannot use the merge queue with the job's own token.",
  `Give the job that takes commands a \`push-token\` with ${pushTokenPermissions}.`,
);

export async function diagnoseGitHub(
  workflows: readonly Workflow[],
  config: Config,
  terminal: Terminal,
): Promise<Diagnosis[]> {
  const repository = await originOf(terminal);
  if (!repository)
    return [warning("`origin` does not name a GitHub repository.", "Set `GITHUB_REPOSITORY` to its `owner/name`.")];
  if (!tokenIn(terminal.variables))
    return [warning("The repository's settings were not checked.", "Set `GH_TOKEN` to have them checked.")];

  const text = workflows.map((workflow) => workflow.text).join("\n");
  const base = config.base ?? (await defaultBranchOf(repository));
  const example = availableBranch(branchFor("1", "example"), [...(await branchesUnder(repository, "aid")).keys()]);
  const isFlat = !example.includes("/");
  const hasPushToken = /^\s*push-token:/m.test(text);
  const [mayOpenPulls, secrets, onOwn, onBase] = await Promise.all([
    actionsMayOpenPulls(repository),
    secretNames(repository),
    rulesOn(repository, example),
    rulesOn(repository, base),
    headOf(repository, base),
  ]);
  return [
    aboutPulls(mayOpenPulls || hasPushToken || mayOpenPulls),
    ...aboutSecrets(secrets, text),
    ...aboutRules(onOwn, onBase, isFlat ? "aid--*" : "aid/**", config),
    ...(isFlat && text.includes("'aid/'") && !text.includes("'aid--'") ? [flatBranchesIgnored] : []),
    ...(onBase.includes("merge_queue") && !hasPushToken && text.includes("issue_comment") ? [queueNeedsToken] : []),
  ];
}

function aboutPulls(mayOpen: boolean | undefined): Diagnosis {
  if (mayOpen === undefined) return warning(`This token cannot see ${pullCreationSetting}.`, notAdmin);
  return mayOpen
    ? ok("aid may open pull requests.")
    : problem("Actions may not open pull requests.", `Turn on ${pullCreationSetting}.`);
}

function aboutSecrets(present: readonly string[] | undefined, workflows: string): Diagnosis[] {
  const used = [...new Set(workflows.match(/(?<=\bsecrets\.)(?!GITHUB_TOKEN\b)\w+/g))];
  if (!present) return used.length > 0 ? [warning("This token cannot see which secrets exist.", notAdmin)] : [];
  return used.map((name) =>
    present.includes(name.toUpperCase())
      ? ok(`The secret ${name} exists.`)
      : problem(
          `The workflow uses the secret ${name}, which does not exist.`,
          "Add it under Settings → Secrets and variables → Actions.",
        ),
  );
}

function aboutRules(onOwn: readonly string[], onBase: readonly string[], pattern: string, config: Config): Diagnosis[] {
  const blocking = onOwn.filter((rule) =>
    ["creation", "update", "pull_request", "required_status_checks"].includes(rule),
  );
  const wantsSignatures = [...onOwn, ...onBase].includes("required_signatures") && !config.sign_commits;
  const diagnoses = [
    blocking.length > 0 &&
      problem(
        `A ruleset keeps aid from pushing its branches (${blocking.join(", ")}).`,
        `Exclude \`${pattern}\` under Settings → Rules.`,
      ),
    wantsSignatures && problem("A ruleset requires signed commits.", `Set \`sign_commits = true\` in ${configPath}.`),
  ].filter((diagnosis) => diagnosis !== false);
  return diagnoses.length > 0 ? diagnoses : [ok("No ruleset is in aid's way.")];
}
