import { expect, test } from "vitest";
import { FairQueue } from "../../../src/hosts/server/fair-queue.ts";

const limits = { waiting: 6, waitingEach: 4, running: 1, runningEach: 1 };

function queueOf() {
  const done: string[] = [];
  const queue = new FairQueue((error) => done.push(String(error)), limits);
  return {
    done,
    queue,
    add: (installation: number, name: string) => queue.add(installation, async () => void done.push(name)),
  };
}

test("installations take turns, and each has only its share of the queue", async () => {
  const { done, queue, add } = queueOf();
  expect(["a1", "a2", "a3", "a4", "a5"].map((name) => add(1, name))).toEqual([true, true, true, true, false]);
  expect([add(2, "b1"), add(2, "b2"), add(3, "c1")]).toEqual([true, true, false]);
  await queue.drained();
  expect(done).toEqual(["a1", "b1", "a2", "b2", "a3", "a4"]);
});

test.for([
  () => ({ "retry-after": "0.2" }),
  () => ({
    "x-ratelimit-remaining": "3",
    "x-ratelimit-limit": "5000",
    "x-ratelimit-reset": String(Math.ceil(Date.now() / 1000 + 0.2)),
  }),
])("an installation at its rate limit waits, and the others go on", async (headers) => {
  const { done, queue, add } = queueOf();
  queue.add(1, async () => queue.observe(new Headers(headers())));
  for (const [installation, name] of [
    [1, "a"],
    [2, "b1"],
    [2, "b2"],
    [2, "b3"],
  ] as const)
    add(installation, name);
  await queue.drained();
  expect(done).toEqual(["b1", "b2", "b3", "a"]);
});

test("GraphQL's own limit says nothing of the other requests", async () => {
  const { queue } = queueOf();
  const hour = { "x-ratelimit-limit": "5000", "x-ratelimit-reset": String(Math.ceil(Date.now() / 1000) + 3600) };
  queue.add(1, async () => {
    queue.observe(new Headers({ ...hour, "x-ratelimit-remaining": "500" }));
    queue.observe(new Headers({ ...hour, "x-ratelimit-remaining": "4999", "x-ratelimit-resource": "graphql" }));
  });
  await queue.drained();
  expect(queue.isShortOfRequests(1)).toBe(true);
});

test("work that throws stops no other", async () => {
  const { done, queue, add } = queueOf();
  queue.add(1, () => Promise.reject(new Error("Oops")));
  add(1, "next");
  await queue.drained();
  expect(done).toEqual(["Error: Oops", "next"]);
});
