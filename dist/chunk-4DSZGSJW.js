import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  detectSandbox
} from "./chunk-S67U6WM7.js";
import {
  bytePath,
  removeTree
} from "./chunk-BAHDK5EZ.js";
import {
  makeScratchFolder
} from "./chunk-XUUZOQ5V.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";

// src/hosts/cli/local-sandbox.ts
async function detectLocalSandbox({
  local,
  variables,
  log
}) {
  const scratch = makeScratchFolder("aid-");
  try {
    return await detectSandbox({ checkout: local.root, scratch, variables, log });
  } finally {
    removeTree(bytePath(scratch));
  }
}
function cannotCloseNetwork({ what, remedy }) {
  return {
    what: `The network's mode is \`allow-list\`, and this machine cannot close the network. ${what}`,
    remedy: `${remedy} Or pass \`--network open\`, which leaves the network open for that one command.`
  };
}
async function requireSandboxIfClosed({ network }, terminal) {
  if (network.mode !== "allow-list") return;
  const support = await detectLocalSandbox(terminal);
  if (!("what" in support)) return;
  const { what, remedy } = cannotCloseNetwork(support);
  throw new UsageProblem(what, remedy);
}

export {
  detectLocalSandbox,
  cannotCloseNetwork,
  requireSandboxIfClosed
};
