import { tierOf } from "../agents/model-tiers.ts";
import { inline } from "../markdown/sanitize.ts";
import type { Profile } from "../task/profile.ts";
import type { Result } from "../task/result.ts";

const atRateLimits = {
  normal: "waits briefly at a rate limit",
  background: "waits for a rate limit's reset",
  urgent: "moves on at once at a rate limit",
};

const rigors = {
  standard: "repairs failed checks, and marks the change ready when it is verified",
  draft: "makes no repairs, and stays a draft",
  critical: "is ready only when verified and every auditor says SHIP",
};

/** Each option that was given, and what it did. */
export function profileLine({ profile = {}, routing }: Pick<Result, "profile" | "routing">): string | undefined {
  const { urgency, rigor, kind } = profile;
  const effects = [
    tierEffect(profile),
    urgency && `\`urgency=${urgency}\` ${atRateLimits[urgency]}.`,
    rigor && `\`rigor=${rigor}\` ${rigors[rigor]}.`,
    kind && `\`kind=${kind}\` ${kind === "research" ? "is read-only" : `counts in the history of ${kind} tasks`}.`,
    routing && inline(routing),
  ].filter(Boolean);
  return effects.length > 0 ? `**Profile:** ${effects.join(" ")}` : undefined;
}

function tierEffect(profile: Profile): string | undefined {
  const { difficulty, budget } = profile;
  const given = [difficulty && `\`difficulty=${difficulty}\``, budget && `\`budget=${budget}\``].filter(Boolean);
  const routes = budget === "free" ? ", and uses only agents marked as free" : "";
  return given.length > 0 ? `${given.join(" with ")} asks for the ${tierOf(profile)} model tier${routes}.` : undefined;
}
