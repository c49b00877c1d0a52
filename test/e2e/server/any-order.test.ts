import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { connect, openRepository } from "../../../src/github/api-client.ts";
import { siteIn } from "../../../src/github/server-url.ts";
import { IndexCache } from "../../../src/hosts/dashboard/github/index-cache.ts";
import { TaskIndex } from "../../../src/hosts/dashboard/github/task-index.ts";
import { withoutRetries } from "../../../src/http/retry-budget.ts";
import { recordIn, recordMarker, replyMarker } from "../../../src/task/record.ts";
import { eventOf } from "../../rig/github/events.ts";
import { actionsBot, type GitHub, startGitHub, type WorkflowEvent } from "../../rig/github/index.ts";
import { addTasks, claim } from "../../rig/github/past-tasks.ts";
import { setState } from "../../rig/github/threads.ts";
import { seededRuns } from "../../rig/seeded.ts";

const by = { by: actionsBot };

/** What can happen on GitHub. Each takes a number that picks its subject, and gives its event. */
function happenings(github: GitHub) {
  const pick = <Item>(items: Item[], number: number) => items[number % items.length];
  const thread = (number: number) => pick(github.issues, number);
  const pull = (number: number) => pick(github.pulls(), number);
  const runs = () => github.issues.flatMap(({ comments }) => comments).filter(({ body }) => recordIn(body));
  const claims = () => runs().filter(({ body }) => !recordIn(body)!.outcome);
  function setStatus(sha: string, context: string, state: string, targetUrl = "") {
    github.statuses.push({
      id: github.nextId(),
      sha,
      context,
      state,
      targetUrl,
      description: "",
      author: actionsBot,
      createdAt: github.clock.now(),
    });
  }
  function settle(number: number, record: object, status?: [string, string, string?]) {
    const [open, { number: pullRequest, headSha }] = [pick(claims(), number), pull(number)];
    if (!open) return undefined;
    if (status) setStatus(headSha, ...status);
    return github.editComment(open.id, recordMarker({ ...claim, pullRequest, headSha, costUsd: 1, ...record }), by);
  }
  return {
    claim: (number: number) =>
      github.comment(thread(number).number, recordMarker({ ...claim, deadline: "2999-01-01T00:00:00Z" }), by),
    verify: (number: number) => settle(number, { outcome: "verified" }, ["aid/verify", "success"]),
    break: (number: number) => settle(number, { outcome: "broken" }, ["aid/verify", "failure"]),
    block: (number: number) =>
      settle(number, { kind: "audit", outcome: "delivered" }, [
        "aid/audit/a",
        "failure",
        "https://example.com/#verdict=BLOCK",
      ]),
    ask: (number: number) => settle(number, { outcome: "needs-input", pullRequest: undefined }),
    withdraw: (number: number) => claims().length > 0 && github.deleteComment(pick(claims(), number).id),
    delete: (number: number) => runs().length > 0 && github.deleteComment(pick(runs(), number).id),
    accept(number: number) {
      setStatus(pull(number).headSha, "aid/accepted", "success");
      return github.comment(pull(number).number, replyMarker("comment:1"), by);
    },
    push: (number: number) => github.push(pull(number).number, { file: String(github.nextId()) }),
    close: (number: number) => github.closeIssue(thread(number).number),
    reopen(number: number) {
      setState(github, thread(number), "open");
      return eventOf(github, "issues", "maintainer", { action: "reopened", issue: { number: thread(number).number } });
    },
    retitle: (number: number) => github.editIssue(thread(number).number, { title: `Title ${github.nextId()}` }),
  };
}

/** The real index on the stand-in, with no server around it. */
async function openIndex(github: GitHub, cacheName: string) {
  const site = await siteIn({ GITHUB_API_URL: github.url });
  const repository = openRepository(
    connect(site, github.token(undefined, { seconds: 1e8 })),
    site,
    github.fullName,
    String,
  );
  const installed = { installation: 1, fullName: github.fullName, defaultBranch: "main" };
  const running = new Set<Promise<unknown>>();
  function enqueue(_: number, work: () => Promise<unknown>) {
    const job = withoutRetries(async () => work())
      .catch(() => undefined)
      .finally(() => running.delete(job));
    return Boolean(running.add(job));
  }
  const connection = {
    host: { site },
    repository: async () => repository,
    enqueue,
    isShortOfRequests: () => false,
    probe: async () => undefined,
  };
  const cache = new IndexCache(join(github.directory, cacheName), "", expect.unreachable);
  const index = await TaskIndex.load(connection, cache, new AbortController().signal);
  async function idle() {
    while (running.size > 0) await Promise.all(running);
  }
  return {
    idle,
    deliver: ({ name, payload }: WorkflowEvent) => index.onDelivery(installed, { id: "", name, payload }),
    async sweep() {
      enqueue(1, () => index.sweep(installed));
      await idle();
      return index.entries();
    },
  };
}

const names = [
  "claim",
  "claim",
  "claim",
  "verify",
  "break",
  "block",
  "ask",
  "withdraw",
  "delete",
  "accept",
  "push",
  "close",
  "reopen",
  "retitle",
] as const;
const steps = fc.array(
  fc.record({
    what: fc.constantFrom(...names),
    subject: fc.nat(20),
    /** After how many further steps each copy of its delivery arrives. With none it is lost. */
    delays: fc.array(fc.nat(6), { maxLength: 2 }),
    afterwards: fc.constantFrom("nothing", "idle", "idle", "sweep", "restart", "fault"),
    seconds: fc.constantFrom(0, 0, 1, 60),
  }),
  { minLength: 8, maxLength: 25 },
);

test("any order of events, with losses, repeats, faults and restarts, ends in the same state as a cold read", async () => {
  let faults = 0;
  const property = fc.asyncProperty(steps, async (all) => {
    await using github = await startGitHub({ validate: false });
    addTasks(github, 2);
    for (const head of ["aid/1-a", "aid/3-b"]) github.openPull({ title: head, head, files: { [head]: "" } });
    const happen = happenings(github);
    let index = await openIndex(github, "cache");
    await index.sweep();
    let failsNext = false;
    github.intercept(() => (failsNext && ((failsNext = false), ++faults) ? "fail-before" : undefined));

    const due: WorkflowEvent[][] = Array.from({ length: all.length + 7 }, () => []);
    for (const [place, { what, subject, delays, afterwards, seconds }] of all.entries()) {
      const event = happen[what](subject);
      for (const delay of delays) if (event) due[place + delay].push(event);
      failsNext = afterwards === "fault";
      due[place].forEach(index.deliver);
      if (afterwards !== "nothing") await (afterwards === "sweep" ? index.sweep() : index.idle());
      if (afterwards === "restart") index = await openIndex(github, "cache");
      github.clock.advance(seconds);
    }
    failsNext = false;
    due.slice(all.length).flat().forEach(index.deliver);
    await index.idle();

    // No list shows a deletion, so one that went unseen takes the weekly pass.
    if (all.some(({ what }) => what === "delete")) github.clock.advance(8 * 86_400);
    expect(await index.sweep()).toEqual(await (await openIndex(github, "cold")).sweep());
  });
  await fc.assert(property, { ...seededRuns, numRuns: 40, endOnFailure: true });
  expect(faults).toBeGreaterThan(5);
});
