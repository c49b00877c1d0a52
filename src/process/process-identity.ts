import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** Tells a living process from any other that had or will have its id. Undefined for one that has ended. */
export function identityOf(pid: number): string | undefined {
  return process.platform === "linux" ? fromProc(pid) : fromPs(pid);
}

function fromProc(pid: number): string | undefined {
  try {
    // The fields follow the program's name, which may hold anything.
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    const [state, startTicks] = [fields[0], fields[19]];
    return state === "Z"
      ? undefined
      : `${readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()} ${startTicks}`;
  } catch {
    return undefined;
  }
}

function fromPs(pid: number): string | undefined {
  const options = { encoding: "utf8", env: { LC_ALL: "C", TZ: "UTC" } } as const;
  const line = spawnSync("/bin/ps", ["-o", "state=,lstart=", "-p", String(pid)], options).stdout?.trim();
  return !line || line.startsWith("Z") ? undefined : line.replace(/^\S+\s+/, "");
}
