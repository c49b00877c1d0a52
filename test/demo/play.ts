// Plays one task through the committed bundle. With --live the agents and their keys are the user's own.
// With --race they work at once, and their tests choose between them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { styleText } from "node:util";
import { timeAndCost } from "../../src/report/attempts-section.ts";
import { partsOfReport } from "../../src/report/report-parts.ts";
import { withoutMarkers } from "../../src/task/hidden-markers.ts";
import { resultSchema } from "../../src/task/result.ts";
import { withoutEmpty } from "../../src/task/variables.ts";
import { startGitHub } from "../rig/github/index.ts";
import { madeUp } from "../rig/made-up-secrets.ts";
import { startModel } from "../rig/model/server.ts";
import { oneStep } from "../rig/runner.ts";
import { files, issueWith } from "./project.ts";
import { chainScript, chainStory, raceScript, raceStory } from "./script.ts";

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
const { outputs, conclusion, handoff } = await oneStep(github, github.label(1, label), {
  env,
  onLine,
});
const [pull] = github.pulls();
if (!pull) {
  heading("There is no pull request. The issue says");
  console.log(withoutMarkers(github.issue(1).comments[0]?.body ?? ""));
} else {
  heading(`Pull request #${pull.number}: ${pull.title}`);
  console.log(`${partsOfReport(pull.body).firstScreen}\n\n${github.repository.git(["diff", `main...${pull.head}`])}`);

  heading("The maintainer comments `/aid accept`");
  await oneStep(github, github.comment(pull.number, "/aid accept"));
  console.log(withoutMarkers(pull.comments.at(-1)!.body));
  for (const { context, state, description } of Object.values(github.statusesOf(pull.head)))
    console.log(`${context}: ${state} (${description})`);
}

const wentAsScripted = outputs.agent === "codex" && (!isRace || pull?.body.includes("on the other agents' tests"));
const hasSucceeded = conclusion === "success" && outputs.outcome === "verified" && (isLive || wentAsScripted);
process.exitCode = hasSucceeded ? 0 : 1;

heading("What happened");
if (!hasSucceeded) {
  console.log(
    `The demo did not end as it should. The task's outcome is "${outputs.outcome}", and the log above says why.`,
  );
} else {
  const story = isLive
    ? [`${outputs.agent} made a change, and it passed when aid ran \`npm test\`.`]
    : isRace
      ? raceStory
      : chainStory;
  const ending =
    "aid opened a pull request with that evidence, and the maintainer accepted it. aid merges only when told to.";
  for (const [index, line] of [...story, ending].entries()) console.log(`${index + 1}. ${line}`);

  const result = resultSchema.parse(JSON.parse(readFileSync(join(handoff, "result.json"), "utf8")));
  console.log(`\n${timeAndCost(result)}`);
  if (!isLive) {
    const leaks = model.requests.filter(({ body }) => body.includes(pasted)).length;
    console.log("You paid nothing: that cost is the list price of the tokens that the stand-in model reported.");
    console.log(
      `Someone had pasted an npm token into the issue. It was in ${leaks} of the ${model.requests.length} requests to the model.`,
    );
  }
  console.log("\nTo set aid up on a repository of your own, follow docs/tutorial.md.");
}

/** The log without the checks' own output, which is long. */
function onLine(line: string) {
  if (!/^ {2}\| (?!(?:claude|codex): |not ok )/.test(line)) console.log(line.replace("::warning::", "  ! "));
}

function heading(text: string) {
  console.log(`\n${styleText("bold", `━━ ${text}`)}\n`);
}
