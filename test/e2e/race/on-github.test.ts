import { expect, test } from "vitest";
import { oneStep, threeJobs } from "../../rig/runner.ts";
import { branch, command, commentsOn, labelIt, mends, recordsOn, reconfigure, say, withIssue } from "../scenario.ts";
import { brief, hastyAndCareful, racing } from "./race-scenario.ts";

const entrantsOn = (github: Parameters<typeof recordsOn>[0]) =>
  recordsOn(github, 1)
    .at(-1)
    ?.attempts?.map(({ entrant }) => entrant);

test("the label opens one pull request, the other change can be shown, and the advice counts the win", async () => {
  await using github = await withIssue(racing(hastyAndCareful), { title: brief });
  const { publish } = await threeJobs(github, github.label(1, "aid:race"));

  expect(publish?.outputs, publish?.log).toMatchObject({ outcome: "verified", agent: "careful" });
  expect([github.pulls().length, github.repository.branches().length]).toEqual([1, 2]);
  expect(github.issue(1).labels).toEqual(["aid:verified"]);
  expect(github.pull(2).body).toMatch(/\| `hasty` \| verified \| 1 of 2 \|[^]*comment `\/aid show --diff hasty`/);

  expect((await command(github, 2, "/aid show --diff Hasty")).reply).toContain("+exports.mean = (list) => exports.sum");
  expect((await command(github, 1, "/aid show --diff careful")).reply).toContain("+  if (list.length === 0)");
  expect((await command(github, 1, "/aid show --diff hast")).reply).toContain("Did you mean `hasty`?");
  const { reply } = await command(github, 1, "/aid advise");
  expect(reply).toContain("`careful` won 1 of 1 against `hasty`.");
  expect(reply).toMatch(/`hasty` \| yes \| 1 \| 100% /);
});

test("the command and the input ask for a race, and a name may repeat", async () => {
  await using byCommand = await withIssue();
  await using byInput = await withIssue();
  await say(byCommand, 1, "/aid run --race --agents mender,Mender,mender");
  await labelIt(byInput, { inputs: { race: "true" } });

  expect(entrantsOn(byCommand)).toEqual(["mender", "mender-2", "mender-3"]);
  expect(entrantsOn(byInput)).toEqual(["mender", "mender-2"]);
  expect((await command(byInput, 1, "/aid show --diff mender-2")).reply).toContain(
    "The workflow must upload that artifact",
  );
});

test("a race of six is refused at admission", async () => {
  await using github = await withIssue();
  const { log } = await say(github, 1, `/aid run --race --agents ${"mender,".repeat(5)}mender`);

  expect(commentsOn(github, 1).at(-1)).toContain("A race takes at most 5 agents");
  expect(log).not.toContain("is working");
});

test("the answer to a question continues as a race", async () => {
  await using github = await withIssue({
    agents: { asker: `if grep -q English; then ${mends}; else echo 'QUESTION: Which language?'; fi` },
  });
  await say(github, 1, "/aid run --race");
  const { outputs, log } = await say(github, 1, "English, please.");

  expect(outputs.outcome, log).toBe("verified");
  expect(entrantsOn(github)).toEqual(["asker", "asker-2"]);
});

test("a stop keeps the best change so far, and gives nobody a win", async () => {
  await using github = await withIssue({ agents: { slow: "echo half > greeting.txt; sleep 60", quick: mends } });
  const job = oneStep(github, github.label(1, "aid:race"));
  await job.waitForLog("quick passed the checks");
  job.cancel();
  const { outputs, log } = await job;

  expect(outputs.outcome, log).toBe("stopped");
  expect(github.repository.files(branch)["greeting.txt"]).toBe("hello\n");
  expect(commentsOn(github, 1).at(-1)).toContain("the work of `quick` is the best so far");
  expect(commentsOn(github, 1).at(-1)).toContain("The race ended before aid had run every agent's tests");
  expect((await command(github, 1, "/aid advise")).reply).not.toContain("against");
});

test("in a fix, the pull request's own tests count for nobody, so ignoring the request does not win", async () => {
  await using github = await withIssue(racing({ careful: hastyAndCareful.careful }), { title: brief });
  await labelIt(github);
  const obeys =
    "sed -i 's/return 0/return null/' lib.js; sed -i 's/(\\[\\]), 0)/([]), null)/' test/mean.test.js; echo Done.";
  reconfigure(github, racing({ ignores: "echo >> lib.js; echo Done.", obeys }));
  const { outputs, log } = await say(github, 2, "/aid fix --race Give null for no numbers");
  expect([outputs.outcome, outputs.agent], log).toEqual(["verified", "obeys"]);
});
