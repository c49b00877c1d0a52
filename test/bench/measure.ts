import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { JobResult } from "../rig/runner/job.ts";

export function median(values: number[]) {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];
}

export async function timed(action: () => unknown) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** The best of three, in processor time, which other work on the machine disturbs least. */
export async function cpuSeconds(action: () => unknown) {
  let best = Infinity;
  for (let round = 0; round < 3; round++) {
    const before = process.cpuUsage();
    await action();
    const { user, system } = process.cpuUsage(before);
    best = Math.min(best, (user + system) / 1e6);
  }
  return best;
}

/** The yardstick. An empty environment, since a variable such as NODE_EXTRA_CA_CERTS slows Node's start severalfold. */
export function bareNode() {
  return timed(() => execFileSync(process.execPath, ["-e", "0"], { env: {} }));
}

// Not `maxRSS`, which starts at the size of the process that forked.
const printPeak = `import { readFileSync } from "node:fs";
process.on("exit", () => console.log(/VmHWM.*/.exec(readFileSync("/proc/self/status", "utf8"))[0]));`;

/** Makes each Node process of a job print its own peak memory as it ends. */
export const reportingMemory = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(printPeak)}` };

export function peakMegabytes(log: string) {
  const peaks = [...log.matchAll(/^VmHWM:\s+(\d+) kB$/gm)].map(([, kilobytes]) => Number(kilobytes) / 1024);
  if (peaks.length === 0) throw new Error(`No process reported its memory.\n${log}`);
  return Math.max(...peaks);
}

const printTime = `process.on("exit", () => console.log("Processor:", ...Object.values(process.cpuUsage())));`;

/** Makes each Node process of a job print the processor time that it has used. */
export const reportingTime = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(printTime)}` };

export function processorSeconds(log: string) {
  const times = [...log.matchAll(/^Processor: (\d+) (\d+)$/gm)].map(
    ([, user, system]) => Number(user) + Number(system),
  );
  if (times.length === 0) throw new Error(`No process reported its time.\n${log}`);
  return times.reduce((sum, time) => sum + time) / 1e6;
}

/** A machine with no sandbox would give better figures, so it gives none. Checking each request would count as aid's time. */
export const benched = { config: { sandbox: "required" }, validate: false };

/** A run that went wrong has no time worth knowing. */
export async function verified(job: Promise<JobResult>) {
  const result = await job;
  if (result.outputs.outcome !== "verified") throw new Error(result.log);
  return result;
}

/** aid's steps, without the time in which they waited for the GitHub stand-in. */
export function ownMs({ stepsMs, gitHubMs }: JobResult) {
  return stepsMs - gitHubMs;
}

export function percentile99(values: number[]) {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length * 0.99)];
}

/** `VmRSS` is what a process holds now, and `VmHWM` the most that it has held. */
export function residentMegabytes(pid: number, field: "VmRSS" | "VmHWM") {
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))![1]) / 1024;
}
