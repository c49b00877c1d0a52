import { setTimeout as delay } from "node:timers/promises";
import { recordIn } from "../../src/task/record.ts";
import { labelIt, withIssue } from "../e2e/scenario.ts";
import type { Figure } from "./figure.ts";
import { benched, median, verified } from "./measure.ts";

const [rounds, latencyMs] = [15, 100];

export async function measure(): Promise<Figure[]> {
  const added: number[] = [];
  for (let round = 0; round < rounds; round++) added.push((await untilSettled(latencyMs)) - (await untilSettled(0)));
  const name = `What ${latencyMs} ms of latency adds, from the label to the settled comment`;
  return [{ name, value: median(added) / latencyMs, unit: "round trips", atMost: 13 }];
}

/** From the first request of aid's step until GitHub answers the one that writes the outcome. Git's requests wait too. */
async function untilSettled(latency: number) {
  await using github = await withIssue(benched);
  let [began, settled] = [0, NaN];
  function prepare() {
    github.intercept(async ({ operation, body }) => {
      began ||= performance.now();
      if (latency > 0) await delay(latency);
      if (operation === "issues/update-comment" && recordIn(body.body)?.outcome) settled = performance.now();
    });
  }
  await verified(labelIt(github, { prepare }));
  return settled - began;
}
