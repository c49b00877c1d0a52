// Plays one task through the committed bundle. With --live the agents and their keys are the user's own.
// With --race they work at once, and their tests choose between them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { styleText } from "node:util";
import { withoutMarkers } from "../../src/task/hidden-markers.ts";
import { withoutEmpty } from "../../src/task/variables.ts";
import { startGitHub } from "../rig/github/index.ts";
import { madeUp } from "../rig/made-up-secrets.ts";
import { startModel } from "../rig/model/server.ts";
import { oneStep } from "../rig/runner.ts";
import { files, issueWith } from "./project.ts";
import { chainScript, raceScript } from "./script.ts";

const isLive = process.argv.includes("--live");
const isRace = process.argv.includes("--race");
const label = isRace ? "aid:race" : "aid";
const keys = [madeUp("anthropic"), madeUp("openai")];
const pasted = madeUp("npm");

await using github = await startGitHub({ fullName: "acme/till", files });
await using model = await startModel({ keys, script: isRace ? raceScript : chainScript });
const standIns = {
  ANTHROPIC_API_KEY: keys[0],
  ANTHROPIC_BASE_URL: model.url,
  OPENAI_API_KEY: keys[1],
  OPENAI_BASE_URL: `${model.url}/v1`,
};
const own = Object.entries(withoutEmpty(process.env)).filter(
  ([name]) => !/^(?:GITHUB_|GH_|RUNNER_|ACTIONS_|npm_)/.test(name),
);
const env = isLive ? { ...Object.fromEntries(own), NO_PROXY: `127.0.0.1,${process.env.NO_PROXY ?? ""}` } : standIns;

const screenshot = github.attach(readFileSync(join(import.meta.dirname, "receipt.png")));
const issue = issueWith(screenshot, pasted);
github.openIssue(issue);
heading(`A maintainer labels this issue \`${label}\``);
console.log(`${issue.title}\n\n${issue.body}`);

heading("The action runs");
const { outputs, conclusion } = await oneStep(github, github.label(1, label), {
  env,
  onLine,
});
const [pull] = github.pulls();
if (!pull) {
  heading("There is no pull request. The issue says");
  console.log(withoutMarkers(github.issue(1).comments[0]?.body ?? ""));
} else {
  heading(`Pull request #${pull.number}: ${pull.title}`);
  console.log(`${pull.body}\n${github.repository.git(["diff", `main...${pull.head}`])}`);

  heading("The maintainer comments `/aid accept`");
  await oneStep(github, github.comment(pull.number, "/aid accept"));
  console.log(withoutMarkers(pull.comments.at(-1)!.body));
  for (const { context, state, description } of Object.values(github.statusesOf(pull.head)))
    console.log(`${context}: ${state} (${description})`);
}

if (!isLive) {
  const leaks = model.requests.filter(({ body }) => body.includes(pasted)).length;
  console.log(`\nThe pasted token was in ${leaks} of the ${model.requests.length} requests to the model.`);
}
const wentAsScripted = outputs.agent === "codex" && (!isRace || pull?.body.includes("on the other agents' tests"));
process.exitCode = conclusion === "success" && outputs.outcome === "verified" && (isLive || wentAsScripted) ? 0 : 1;

/** The log without the checks' own output, which is long. */
function onLine(line: string) {
  if (!/^ {2}\| (?!(?:claude|codex): |not ok )/.test(line)) console.log(line.replace("::warning::", "  ! "));
}

function heading(text: string) {
  console.log(`\n${styleText("bold", `━━ ${text}`)}\n`);
}
