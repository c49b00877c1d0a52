import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { execa } from "execa";
import { dispatchable, withIssue } from "../e2e/scenario.ts";
import { installApp } from "../rig/app.ts";
import { addTasks } from "../rig/github/past-tasks.ts";
import { madeUp } from "../rig/made-up-secrets.ts";
import type { Figure } from "./figure.ts";
import { percentile99, residentMegabytes } from "./measure.ts";

const [perSecond, seconds, triggerEvery] = [200, 30, 20];

export async function measure(): Promise<Figure[]> {
  return [
    ...(await underLoad("One server", {})),
    ...(await underLoad("With a dashboard of 20,000 tasks", { dashboard: true })),
    ...(await underLoad("Two replicas, every delivery twice", { twice: true })),
    ...(await underLoad("kill -9 half way", { kills: true })),
  ];
}

async function underLoad(name: string, { twice = false, kills = false, dashboard = false }): Promise<Figure[]> {
  await using github = await withIssue({ files: dispatchable, validate: false });
  const app = installApp(github);
  github.app.onEvent = undefined;
  const head = github.repository.tip(github.repository.defaultBranch)!;
  for (let n = 0; dashboard && n < 200; n++) addTasks(github.addSibling(`acme/project-${n}`), 100, { head });
  const variables = { LOG_LEVEL: "info", ...(dashboard && { AID_WEB_TOKEN: madeUp("hexKey") }) };
  const servers = [await app.serve(variables), ...(twice ? [await app.serve(variables)] : [])];
  await Promise.all(servers.map(({ idle }) => idle()));
  github.intercept(() => delay(100));

  const noise = [github.comment(1, "A comment like any other."), github.label(1, "bug")].map((event) => ({
    name: event.name,
    body: app.bodyOf(event),
  }));
  const triggers: number[] = [];
  const deliveries = Array.from({ length: perSecond * seconds }, (_, index) => {
    let { name: event, body } = noise[index % 2];
    if (index % triggerEvery === 0) {
      triggers.push(github.openIssue({ title: `Task ${index}` }).number);
      [event, body] = ["issues", app.bodyOf(github.label(triggers.at(-1)!, "aid"))];
    }
    const init = app.signed(event, body);
    return servers.map(({ hook }) => ({ atMs: (1000 * index) / perSecond, url: hook, init }));
  }).flat();

  const sender = execa(process.execPath, [join(import.meta.dirname, "send-deliveries.mjs")], {
    input: JSON.stringify(deliveries),
  });
  const memory: number[] = [];
  while (sender.exitCode === null) {
    memory.push(residentMegabytes(servers[0].child.pid!, "VmRSS"));
    await delay(1000);
    if (!kills || memory.length !== seconds / 2) continue;
    servers[0].child.kill("SIGKILL");
    await servers[0].child;
    servers[0] = await app.serve({ LOG_LEVEL: "info", PORT: new URL(servers[0].url).port, AID_RECOVERY_SECONDS: "20" });
  }

  const answers: { status: number; ms?: number }[] = JSON.parse((await sender).stdout);
  const times = answers.flatMap(({ ms }) => ms ?? []);
  const isLabelled = (number: number) => github.issue(number).labels.includes("aid");
  for (let waited = 0; waited < 180 && triggers.some(isLabelled); waited++) await delay(1000);
  await Promise.all(servers.map(({ idle }) => idle()));
  const dispatched = github.dispatches.map(({ inputs }) => JSON.parse(String(inputs.ticket)).issue);
  const wrong = triggers.filter((number) => dispatched.filter((issue) => issue === number).length !== 1);
  const [middle, last] = [memory.slice(10, 20), memory.slice(20)].map((part) => Math.max(...part));

  return [
    { name: `${name}: acknowledgement, p99`, value: percentile99(times), unit: "ms", atMost: 100 },
    { name: `${name}: peak memory`, value: Math.max(...memory), unit: "MB", atMost: dashboard ? 300 : 250 },
    ...(kills
      ? []
      : [
          {
            name: `${name}: its last third against its middle third`,
            value: last / middle,
            unit: "times",
            atMost: 1.15,
          },
        ]),
    {
      name: `${name}: of ${triggers.length} triggers, not dispatched exactly once`,
      value: wrong.length,
      unit: "",
      atMost: 0,
    },
  ];
}
