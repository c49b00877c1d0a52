import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  taskJson
} from "./chunk-CW6SX673.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-7ZO776BN.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-RMGGE4FS.js";
import {
  printJson
} from "./chunk-NCZ2QZ4U.js";
import {
  branchTips
} from "./chunk-SIEJ74YZ.js";
import "./chunk-ZXQEFV36.js";
import "./chunk-6M42UNU6.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-K3JTXEZC.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import {
  looseObject,
  string
} from "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";

// src/hosts/cli/background.ts
import { fork } from "node:child_process";
import { once } from "node:events";
var startedSchema = looseObject({ id: string() });
async function startInBackground({ json, file }) {
  const [, script = "", ...args] = process.argv;
  const child = fork(script, ["--detached", ...args], { detached: true, stdio: ["pipe", "ignore", "pipe", "ipc"] });
  const { stdin, stderr } = child;
  if ((file === "-" || file === "/dev/stdin") && stdin) process.stdin.pipe(stdin.on("error", () => void 0));
  stderr?.pipe(process.stderr);
  const [message] = await Promise.race([once(child, "message"), once(child, "close")]);
  const started = startedSchema.safeParse(message).data;
  if (!started) return child.exitCode || 1;
  for (const stream of [stdin, stderr]) stream?.destroy();
  if (child.connected) child.disconnect();
  child.unref();
  if (json) printJson(started);
  else console.log(started.id);
  return 0;
}
function detached(terminal) {
  async function onStarted(task) {
    process.send?.(taskJson(task, await branchTips(terminal.local)), () => process.channel?.unref());
  }
  return { ...terminal, log: { ...terminal.log, step() {
  }, detail() {
  } }, onStarted };
}
export {
  detached,
  startInBackground
};
