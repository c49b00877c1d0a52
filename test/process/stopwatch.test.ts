import { expect, test } from "vitest";
import { Stopwatch } from "../../src/process/stopwatch.ts";
import type { TimedPart } from "../../src/task/time-spent.ts";

/** Each run is a part with its first and last second. */
function readAfter(seconds: number, ...runs: [TimedPart, number, number][]) {
  let second = 0;
  const stopwatch = new Stopwatch(() => second * 1000);
  const open = new Map<unknown, Disposable>();
  for (; second < seconds; second++) {
    for (const run of runs) {
      if (run[1] === second) open.set(run, stopwatch.start(run[0]));
      if (run[2] === second) open.get(run)![Symbol.dispose]();
    }
  }
  return stopwatch.read();
}

test("an install beside set-up, and checks beside the agent, count only for what they add", () => {
  expect(
    readAfter(30, ["install", 1, 8], ["setup", 2, 7], ["checks", 9, 13], ["agent", 10, 20], ["checks", 21, 25]),
  ).toEqual({
    seconds: 30,
    timeSpent: {
      setup: { ran: 5, counted: 5 },
      install: { ran: 7, counted: 2 },
      agent: { ran: 10, counted: 10 },
      checks: { ran: 8, counted: 5 },
    },
  });
});

test("agents that race count once", () => {
  expect(readAfter(10, ["agent", 0, 5], ["agent", 1, 8]).timeSpent).toEqual({ agent: { ran: 8, counted: 8 } });
});

test("a part that still runs counts up to now", () => {
  expect(readAfter(4, ["setup", 1, 99]).timeSpent).toEqual({ setup: { ran: 3, counted: 3 } });
});
