import { spawnSync } from "node:child_process";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";

/** Where process ids mean what they mean here. It differs in a container, on another machine and after a restart. */
export function processSpace(): string {
  if (process.platform !== "linux") return hostname().replaceAll(" ", "");
  return readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim() + readlinkSync("/proc/self/ns/pid");
}

/** When a living process started, which tells it from any other that had its id. Undefined for one that has ended. */
export function startTimeOf(pid: number): string | undefined {
  return process.platform === "linux" ? fromProc(pid) : fromPs(pid);
}

function fromProc(pid: number): string | undefined {
  try {
    // The fields follow the program's name, which may hold anything.
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    return fields[0] === "Z" ? undefined : fields[19];
  } catch {
    return undefined;
  }
}

function fromPs(pid: number): string | undefined {
  const options = { encoding: "utf8", env: { LC_ALL: "C", TZ: "UTC" } } as const;
  const line = spawnSync("/bin/ps", ["-o", "state=,lstart=", "-p", String(pid)], options).stdout?.trim();
  return !line || line.startsWith("Z") ? undefined : line.split(/\s+/).slice(1).join("-");
}
