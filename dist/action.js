import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  mayBeForAid
} from "./chunk-IYUFEBZV.js";
import "./chunk-RAV2VJCS.js";
import {
  configPath,
  defaultLabel,
  labelIn
} from "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-WSBANQQ7.js";

// src/hosts/action/main.ts
import { appendFileSync } from "node:fs";

// src/hosts/action/skip-unrelated-event.ts
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
function isPlainlyNotForAid(env) {
  function input(name) {
    return env[`INPUT_${name}`]?.trim() ?? "";
  }
  const isAskedFor = ["PROMPT", "ISSUE-NUMBER", "TICKET"].some(input);
  if (isAskedFor || !/^(?:all|admit)?$/i.test(input("STAGE")) || /skipped/i.test(input("FAIL-ON"))) return false;
  if (!env.GITHUB_EVENT_NAME || !env.GITHUB_EVENT_PATH) return false;
  const payload = JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8"));
  return !mayBeForAid(env.GITHUB_EVENT_NAME, payload, { triggerLabel: () => input("LABEL") || labelOfCheckout(env) });
}
function labelOfCheckout({ GITHUB_WORKSPACE: checkout = "", GITHUB_SHA: commit }) {
  function read(path) {
    return existsSync(join(checkout, path)) ? readFileSync(join(checkout, path), "utf8").trim() : "";
  }
  if (!existsSync(join(checkout, ".git/HEAD"))) return void 0;
  const head = read(".git/HEAD");
  const isAtCommit = (head.startsWith("ref: ") ? read(join(".git", head.slice(5))) : head) === commit;
  const isWhole = !existsSync(join(checkout, ".git/info/sparse-checkout"));
  return isAtCommit && isWhole ? labelIn(read(configPath)) ?? defaultLabel : void 0;
}

// src/hosts/action/main.ts
if (isPlainlyNotForAid(process.env)) {
  console.log("aid: Skipped: The event is not for aid.");
  if (process.env.GITHUB_OUTPUT) appendFileSync(process.env.GITHUB_OUTPUT, "outcome=skipped\nticket=\nref=\n");
} else {
  await import("./configure-zod-IUSM6RSQ.js");
  const { main } = await import("./stages-43S55GHR.js");
  await main();
}
