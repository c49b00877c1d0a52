import { setTimeout as delay } from "node:timers/promises";
import { installApp, type Server } from "../rig/app.ts";
import { startGitHub } from "../rig/github/index.ts";
import { addTasks } from "../rig/github/past-tasks.ts";
import { madeUp } from "../rig/made-up-secrets.ts";
import type { Figure } from "./figure.ts";
import { percentile99, residentMegabytes } from "./measure.ts";

const [repositories, tasksEach] = [200, 100];
const token = madeUp("hexKey");
const searches = ["q=leap+years", "q=e", "q=nothing+has+this", "outcome=broken", "repository=acme/project-7", ""];

export async function measure(): Promise<Figure[]> {
  await using github = await startGitHub({ validate: false });
  const head = github.repository.tip(github.repository.defaultBranch)!;
  const all = [github, ...Array.from({ length: repositories - 1 }, (_, n) => github.addSibling(`acme/project-${n}`))];
  for (const repository of all) addTasks(repository, tasksEach, { head, days: 365 });
  const app = installApp(github);
  github.app.onEvent = undefined;
  const requestsSince = (from: number) => (github.requests.length - from) / repositories;

  const cold = await app.serve({ AID_WEB_TOKEN: token });
  await untilRead(cold);
  const firstRead = requestsSince(0);

  const times: number[] = [];
  for (let round = 0; round < 600; round++) {
    // Every tenth search follows a change, and pays for ordering the tasks again.
    if (round % 10 === 0) {
      await app.deliver(github.editIssue(1, { title: `Title ${round}` }));
      await cold.idle();
    }
    const began = performance.now();
    await get(cold, `tasks?limit=50&${searches[round % searches.length]}`);
    times.push(performance.now() - began);
  }
  const began = performance.now();
  await get(cold, "figures");
  const figuresMs = performance.now() - began;
  const coldMegabytes = residentMegabytes(cold.child.pid!, "VmHWM");
  cold.child.kill("SIGTERM");
  await cold.child;

  const before = github.requests.length;
  const warm = await app.serve({ AID_WEB_TOKEN: token });
  while (requestsSince(before) < 1) await delay(100);
  await untilRead(warm);
  const warmMegabytes = residentMegabytes(warm.child.pid!, "VmHWM");

  return [
    { name: "A search in 20,000 tasks of 200 repositories, p99", value: percentile99(times), unit: "ms", atMost: 100 },
    { name: "The figures of all of them", value: figuresMs, unit: "ms" },
    { name: "The server's peak memory", value: Math.max(coldMegabytes, warmMegabytes), unit: "MB", atMost: 300 },
    { name: "Requests of the first read, for each repository", value: firstRead, unit: "" },
    { name: "Requests of a warm restart, for each repository", value: requestsSince(before), unit: "", atMost: 2 },
  ];
}

async function untilRead(server: Server) {
  while ((await get(server, "status")).reading) await delay(500);
  await server.idle();
  const { total } = await get(server, "tasks?limit=1");
  if (total !== repositories * tasksEach) throw new Error(`The server has ${total} tasks.`);
}

async function get({ url }: Server, path: string): Promise<any> {
  return (await fetch(`${url}/api/${path}`, { headers: { authorization: `Bearer ${token}` } })).json();
}
