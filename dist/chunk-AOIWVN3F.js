import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  pollMs
} from "./chunk-OGI32M4K.js";
import {
  holderOf,
  tryLock
} from "./chunk-A3K4OKBA.js";

// src/hosts/cli/decide/lock-branches.ts
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
async function lockBranches({ local, log }) {
  const folder = join(local.gitDirectory, "aid", "lock");
  for (let tries = 1; ; tries++) {
    const lock = tryLock(folder);
    if (lock) return lock;
    if (tries === 10) log.step(`Waiting for another merge or gc (process ${holderOf(folder)})`);
    await delay(pollMs);
  }
}

export {
  lockBranches
};
