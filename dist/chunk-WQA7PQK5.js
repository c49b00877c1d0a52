import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  inline
} from "./chunk-BKPKD2WW.js";
import {
  tierOf
} from "./chunk-QLQUWTYE.js";

// src/report/profile-line.ts
var atRateLimits = {
  normal: "waits briefly at a rate limit",
  background: "waits for a rate limit's reset",
  urgent: "moves on at once at a rate limit"
};
var rigors = {
  standard: "repairs failed checks, and marks the change ready when it is verified",
  draft: "makes no repairs, and stays a draft",
  critical: "is ready only when verified and every auditor says SHIP"
};
function profileLine({ profile = {}, routing }) {
  const { urgency, rigor, kind } = profile;
  const effects = [
    tierEffect(profile),
    urgency && `\`urgency=${urgency}\` ${atRateLimits[urgency]}.`,
    rigor && `\`rigor=${rigor}\` ${rigors[rigor]}.`,
    kind && `\`kind=${kind}\` ${kind === "research" ? "is read-only" : `counts in the history of ${kind} tasks`}.`,
    routing && inline(routing)
  ].filter(Boolean);
  return effects.length > 0 ? `**Profile:** ${effects.join(" ")}` : void 0;
}
function tierEffect(profile) {
  const { difficulty, budget } = profile;
  const given = [difficulty && `\`difficulty=${difficulty}\``, budget && `\`budget=${budget}\``].filter(Boolean);
  const routes = budget === "free" ? ", and uses only agents marked as free" : "";
  return given.length > 0 ? `${given.join(" with ")} asks for the ${tierOf(profile)} model tier${routes}.` : void 0;
}

export {
  profileLine
};
