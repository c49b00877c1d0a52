// Plays the tutorial and a review with the real bundle and Claude Code, against the stand-ins for GitHub and the model,
// and takes a picture of what aid wrote at each step. Start it through pictures.ts, which cuts off the network.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { partsOfReport } from "../../src/report/report-parts.ts";
import { files } from "../../test/demo/project.ts";
import { firstTry, repair } from "../../test/demo/script.ts";
import { launchBrowser } from "../../test/rig/browser.ts";
import { startGitHub } from "../../test/rig/github/index.ts";
import { madeUp } from "../../test/rig/made-up-secrets.ts";
import { type Script, steps } from "../../test/rig/model/script.ts";
import { startModel } from "../../test/rig/model/server.ts";
import { asOnGitHub } from "../../test/rig/render.ts";
import { stagedRun, threeJobs } from "../../test/rig/runner.ts";

const aid = "github-actions (bot)";
const key = madeUp("anthropic");
let script: Script = (conversation) => (conversation.round === 1 ? firstTry : repair)(conversation);

await using browser = await launchBrowser();
await using github = await startGitHub({ fullName: "acme/till", files });
await using model = await startModel({ keys: [key], script: (conversation) => script(conversation) });
const work = { env: { ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL: model.url } };

const issue = {
  title: "The total is one cent short",
  body: "One item at 19.99 gives a total of 19.98. It should be 19.99.",
};
github.openIssue(issue);
const jobs = stagedRun(github, github.label(1, "aid"));
const admitted = await jobs.admit();
await picture("tutorial-issue", [
  [`maintainer opened #1: ${issue.title}`, issue.body],
  [`${aid} commented`, github.issue(1).comments[0].body],
]);

const published = await jobs.publish(admitted, await jobs.work(admitted, work));
assert.equal(published.outputs.outcome, "verified", published.log);
await picture("pull-request", [
  [`${aid} opened #2: ${github.pull(2).title}`, partsOfReport(github.pull(2).body!).firstScreen],
]);

const emptyCartTest = `
test("an empty cart costs nothing", () => {
  assert.equal(total([]), "0.00");
});
`;
script = steps(
  { run: `cat >> total.test.js <<'END'\n${emptyCartTest}END` },
  { say: "Adds a test that an empty cart comes to 0.00." },
);
await picture("tutorial-fix", await exchange(2, "/aid fix add a test for an empty cart"));
await picture("tutorial-merge", await exchange(2, "/aid accept --merge"));
assert.ok(github.repository.files("main")["total.test.js"].includes("an empty cart"), "The change was not merged.");

const average = `import { total } from "./total.js";

export function averagePrice(items) {
  const count = items.reduce((count, { quantity }) => count + quantity, 0);
  return (total(items) / count).toFixed(2);
}
`;
const finding = {
  path: "average.js",
  line: 5,
  severity: "high",
  text: "An empty cart divides by zero, so the receipt shows NaN.",
  suggestion: "  return (count ? total(items) / count : 0).toFixed(2);",
  test: {
    path: "average.test.js",
    content: `import assert from "node:assert/strict";
import test from "node:test";
import { averagePrice } from "./average.js";

test("an empty cart", () => assert.equal(averagePrice([]), "0.00"));
`,
  },
};
script = steps({ say: `I found one bug.\n\n\`\`\`aid\n${JSON.stringify({ findings: [finding] })}\n\`\`\`` });
github.openPull({ title: "Show the average price", head: "average", files: { "average.js": average } });
await exchange(3, "/aid review");
const { reviews, reviewComments } = github.pull(3);
await picture("review", [
  [`${aid} reviewed`, reviews[0].body!],
  [`${aid} commented on ${finding.path}, line ${finding.line}`, reviewComments[0].body],
]);

/** Gives a command, and gives it back with aid's answer. */
async function exchange(number: number, command: string): Promise<[string, string][]> {
  await threeJobs(github, github.comment(number, command), { work });
  return [
    ["maintainer commented", command],
    [`${aid} commented`, github.issue(number).comments.at(-1)!.body],
  ];
}

async function picture(name: string, comments: [header: string, body: string][]) {
  const page = await browser.newPage({ viewport: { width: 844, height: 100 }, deviceScaleFactor: 1.5 });
  await page.setContent(asOnGitHub(...comments.map(([, body]) => body)));
  const headers = comments.map(
    ([header], index) => `body > article:nth-of-type(${index + 1})::before { content: ${JSON.stringify(header)} }`,
  );
  await page.addStyleTag({
    content: `article.markdown-body { margin-bottom: 12px; overflow: hidden }
      article.markdown-body::before { display: block; margin: -16px -16px 16px; padding: 8px 16px; color: #59636e; background: #f6f8fa; border-bottom: 1px solid #d1d9e0 }
      ${headers.join("\n")}`,
  });
  await page.screenshot({ path: resolve(import.meta.dirname, `../../docs/${name}.png`), fullPage: true });
  console.log(`Wrote docs/${name}.png`);
}
