import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  shortSha
} from "./chunk-GPSKS673.js";
import {
  code
} from "./chunk-V5O4CATJ.js";

// src/decisions/keep-branch.ts
async function reasonToKeep(branch, hint) {
  if (!await branch.isAccepted())
    return `nobody has accepted ${code(shortSha(branch.tip))}. To do so, ${hint("accept")}.`;
  return await branch.unmerged() ?? await branch.inUse() ?? branch.unmergedSubmodule();
}

export {
  reasonToKeep
};
