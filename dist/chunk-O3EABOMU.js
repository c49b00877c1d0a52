import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  requireSandboxIfClosed
} from "./chunk-4DSZGSJW.js";
import {
  chainOf
} from "./chunk-URSGYF6A.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import {
  loadSettings
} from "./chunk-UHIRRWQV.js";
import {
  requireRaceSize
} from "./chunk-7ZO776BN.js";
import {
  commandIn,
  namesIn,
  profileIn
} from "./chunk-GV2BOTUY.js";

// src/hosts/cli/require-runnable.ts
async function requireRunnable(type, overrides, terminal, readFile = filesIn(terminal.local.root)) {
  const settings = await loadSettings(readFile, terminal.variables, overrides);
  const { config } = settings;
  if (type.agents !== "none") await chainOf({ ...settings, host: "terminal" });
  if (type.writesFiles && config.race) requireRaceSize(config.agents);
  await requireSandboxIfClosed(config, terminal);
}

// src/hosts/cli/run-flags.ts
function overridesIn(flags) {
  return {
    agents: namesIn(flags.agents),
    race: flags.race,
    verify: flags.verify === true || commandIn(flags.verify),
    profile: profileIn(flags),
    networkMode: flags.network
  };
}

export {
  requireRunnable,
  overridesIn
};
