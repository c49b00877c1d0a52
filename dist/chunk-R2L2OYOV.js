import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  counted,
  shortSha
} from "./chunk-GPSKS673.js";
import {
  code
} from "./chunk-V5O4CATJ.js";

// src/decisions/required-evidence.ts
async function missingEvidence(head, hint) {
  const { blockedBy, isVerified, skipsChecks, wasDelivered } = head;
  const commit = code(shortSha(head.commit));
  if (blockedBy)
    return {
      what: `${code(blockedBy)} says BLOCK on ${commit}.`,
      remedy: `To have an agent deal with that audit's findings, ${hint("fix")}.`
    };
  if (isVerified) return void 0;
  if (isVerified === false)
    return { what: `aid has not verified ${commit}.`, remedy: `Mend what the report names, then ${hint("verify")}.` };
  if (skipsChecks && await wasDelivered()) return void 0;
  const missing = await missingCiEvidence(head, hint);
  return missing && !skipsChecks && await wasDelivered() ? void 0 : missing;
}
async function missingCiEvidence(head, hint) {
  const commit = code(shortSha(head.commit));
  const checks = await head.otherChecks?.();
  const failing = checks?.find(({ state }) => state !== "success");
  if (failing) {
    const what = `${code(failing.name)} is not green on ${commit} (${failing.state}).`;
    return { what, remedy: "Wait for it, or mend it." };
  }
  if (checks?.length) return void 0;
  const orCi = checks ? ", or let the repository's CI run" : "";
  return { what: `no check has run on ${commit}.`, remedy: `To check it, ${hint("verify")}${orCi}.` };
}
function baseMovedNote(base, commit, behindBy) {
  if (behindBy === 0) return void 0;
  return `The base has moved: ${code(base)} had ${counted(behindBy, "commit")} that ${code(shortSha(commit))} lacks, so the checks on that head did not run on the merged result.`;
}

export {
  missingEvidence,
  baseMovedNote
};
