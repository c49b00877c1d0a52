import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  lockOf,
  readTask,
  taskFileName,
  taskOf,
  tasksFolder
} from "./chunk-JBROF3BQ.js";
import {
  writeAtomically
} from "./chunk-XUUZOQ5V.js";

// src/process/folder-lock.ts
import { existsSync, lstatSync, mkdirSync, readdirSync, readlinkSync as readlinkSync2, symlinkSync } from "node:fs";
import { lutimes } from "node:fs/promises";
import { join } from "node:path";

// src/process/create-if-new.ts
function createIfNew(create) {
  try {
    create();
    return true;
  } catch (error) {
    if (error.code === "EEXIST") return false;
    throw error;
  }
}

// src/process/process-identity.ts
import { spawnSync } from "node:child_process";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
function processSpace() {
  if (process.platform !== "linux") return hostname().replaceAll(" ", "");
  return readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim() + readlinkSync("/proc/self/ns/pid");
}
function startTimeOf(pid) {
  return process.platform === "linux" ? fromProc(pid) : fromPs(pid);
}
function fromProc(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/^.*\) /s, "").split(" ");
    return fields[0] === "Z" ? void 0 : fields[19];
  } catch {
    return void 0;
  }
}
function fromPs(pid) {
  const options = { encoding: "utf8", env: { LC_ALL: "C", TZ: "UTC" } };
  const line = spawnSync("/bin/ps", ["-o", "state=,lstart=", "-p", String(pid)], options).stdout?.trim();
  return !line || line.startsWith("Z") ? void 0 : line.split(/\s+/).slice(1).join("-");
}

// src/process/folder-lock.ts
var [heartbeatMs, longestSilenceMs] = [1e3, 15e3];
function tryLock(folder) {
  mkdirSync(folder, { recursive: true });
  const last = lastNumberIn(folder);
  const own = join(folder, String(last + 1));
  const holder = [process.pid, processSpace(), startTimeOf(process.pid)].join(" ");
  if (holderAt(folder, last) !== void 0 || !tryLink(holder, own)) return void 0;
  const heartbeat = setInterval(
    () => void lutimes(own, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date()).catch(() => void 0),
    heartbeatMs
  ).unref();
  return {
    [Symbol.dispose]() {
      clearInterval(heartbeat);
      tryLink("free", join(folder, String(last + 2)));
    }
  };
}
function holderOf(folder) {
  return existsSync(folder) ? holderAt(folder, lastNumberIn(folder)) : void 0;
}
function tryLink(text, path) {
  return createIfNew(() => symlinkSync(text, path));
}
function lastNumberIn(folder) {
  return readdirSync(folder).reduce((last, name) => Math.max(last, Number(name) || 0), 0);
}
function holderAt(folder, number) {
  const link = join(folder, String(number));
  const [pid, space, startTime] = (number === 0 ? "free" : readlinkSync2(link)).split(" ");
  if (space === void 0) return void 0;
  const isAlive = space === processSpace() ? startTime === startTimeOf(Number(pid)) : Math.abs(Date.now() - lstatSync(link).mtimeMs) < longestSilenceMs;
  return isAlive ? Number(pid) : void 0;
}

// src/hosts/cli/tasks/locked-task.ts
import { mkdirSync as mkdirSync2 } from "node:fs";
import { join as join2 } from "node:path";
var LockedTask = class _LockedTask {
  task;
  #lock;
  constructor(task, lock) {
    this.task = task;
    this.#lock = lock;
  }
  /** Makes the task's folder, which only one of several processes can do. Where the id is taken, it gets a number. */
  static create(local, wantedId, file) {
    mkdirSync2(tasksFolder(local), { recursive: true });
    for (let number = 1; ; number++) {
      const id = number === 1 ? wantedId : `${wantedId}-${number}`;
      const folder = join2(tasksFolder(local), id);
      const lock = createIfNew(() => mkdirSync2(folder)) && tryLock(lockOf({ folder }));
      if (lock) return new _LockedTask(taskOf(id, folder, { ...file, version: 1, runs: [] }), lock);
    }
  }
  /** Undefined while another process holds it. */
  static tryOpen(local, task) {
    const lock = tryLock(lockOf(task));
    return lock && new _LockedTask(readTask(local, task.id) ?? task, lock);
  }
  async update(changes) {
    const { id, folder } = this.task;
    const file = { ...this.task.file, ...changes };
    await writeAtomically(join2(folder, taskFileName), `${JSON.stringify(file, void 0, 2)}
`, { flush: true });
    this.task = taskOf(id, folder, file);
  }
  /** `ofTask` goes into the same write. */
  updateLastRun(changes, ofTask = {}) {
    const { runs } = this.task.file;
    return this.update({ ...ofTask, runs: runs.map((run) => run === runs.at(-1) ? { ...run, ...changes } : run) });
  }
  [Symbol.dispose]() {
    this.#lock[Symbol.dispose]();
  }
};

export {
  tryLock,
  holderOf,
  LockedTask
};
