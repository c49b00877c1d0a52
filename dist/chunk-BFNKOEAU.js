import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/hosts/cli/tasks/stop-file.ts
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var checkMs = 200;
function askToStop(runFolder) {
  writeFileSync(join(runFolder, "stop"), "");
}
function watchForStop(runFolder) {
  const controller = new AbortController();
  const timer = setInterval(() => existsSync(join(runFolder, "stop")) && controller.abort(), checkMs);
  return { signal: controller.signal, [Symbol.dispose]: () => clearInterval(timer) };
}

export {
  askToStop,
  watchForStop
};
