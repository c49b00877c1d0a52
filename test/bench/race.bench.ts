import { withIssue } from "../e2e/scenario.ts";
import { oneStep } from "../rig/runner.ts";
import type { Figure } from "./figure.ts";
import { benched, median, ownMs, peakMegabytes, reportingMemory, verified } from "./measure.ts";

const rounds = 5;
const head = `import assert from "node:assert/strict";\nimport { test } from "node:test";\n`;

const files = {
  "package.json": JSON.stringify({ name: "sums", type: "module" }),
  "lib.js": "export const sum = (list) => list.reduce((a, b) => a + b, 0);\n",
  "test/sum.test.js": `${head}import { sum } from "../lib.js";\ntest("sums", () => assert.equal(sum([1, 2]), 3));\n`,
};

/** Each change passes its rivals' tests. */
const agents = {
  first: adds("sum(list) / list.length", "[1, 3]", 2),
  second: adds("list.length === 1 ? list[0] : sum(list) / list.length", "[5]", 5),
  third: adds("sum(list.map((each) => each / list.length))", "[-2, -4]", -3),
};

/** The other two fail the third's test, so that it runs again on each of them alone. */
const disagreeing = { ...agents, third: adds("list.length > 0 ? sum(list) / list.length : 0", "[]", 0) };

function adds(expression: string, list: string, mean: number) {
  return `sleep 5
echo 'export const mean = (list) => ${expression};' >> lib.js
cat > test/mean.test.js <<'END'
${head}import * as lib from "../lib.js";
test("the mean of ${list}", () => assert.equal(lib.mean(${list}), ${mean}));
END
echo 'Adds mean.'`;
}

export async function measure(): Promise<Figure[]> {
  const [alone, agreed, disagreed]: number[][] = [[], [], []];
  for (let round = 0; round < rounds; round++) {
    const oneMs = ownMs(await task(agents, "aid"));
    alone.push(oneMs);
    agreed.push(ownMs(await race(agents, 6)) / oneMs);
    disagreed.push(ownMs(await race(disagreeing, 4)) / oneMs);
  }
  const { log } = await race(disagreeing, 4, reportingMemory);
  return [
    { name: "A task whose agent waits 5 s, and adds a function and its test", value: median(alone), unit: "ms" },
    { name: "A race of three such agents", value: median(agreed), unit: "times that", atMost: 1.4 },
    { name: "The same when two of them fail the third's test", value: median(disagreed), unit: "times that" },
    { name: "aid's peak memory in that race", value: peakMegabytes(log), unit: "MB", atMost: 200 },
  ];
}

/** A race that left out some of the six runs of one change's test on another would be quicker, so it gives no figure. */
async function race(entrants: typeof agents, passes: number, env?: Record<string, string>) {
  const job = await task(entrants, "aid:race", env);
  const passed = [...job.report.matchAll(/\| verified \| (\d) of 2 \|/g)].map(([, count]) => Number(count));
  if (passed.length !== 3 || passed[0] + passed[1] + passed[2] !== passes)
    throw new Error(`The changes' tests did not do on each other what they should.\n${job.report}`);
  return job;
}

async function task(entrants: typeof agents, label: string, env?: Record<string, string>) {
  await using github = await withIssue(
    { ...benched, agents: entrants, files, config: { ...benched.config, verify: "node --test" } },
    { title: "Add mean", body: "Of a list." },
  );
  const job = await verified(oneStep(github, github.label(1, label), { env }));
  return { ...job, report: github.pull(2).body };
}
