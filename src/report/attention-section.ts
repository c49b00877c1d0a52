import { bullets, code } from "../markdown/elements.ts";
import { inline } from "../markdown/sanitize.ts";
import type { Attempt } from "../task/attempt.ts";
import type { Result } from "../task/result.ts";
import { typeOf } from "../task/task-types.ts";
import { independenceNotes } from "./audits-section.ts";
import { evidenceNotes } from "./evidence-notes.ts";
import { checkedIn } from "./evidence-section.ts";
import { leftOutNotes } from "./left-out-section.ts";

const mostNotes = 12;

/** What a reviewer should not miss, most pressing first. */
export function attentionSection(result: Result): string | undefined {
  const { leftOut, attempts, audits, notes, race } = result;
  const checked = checkedIn(result);
  const items = [
    ...(checked ? evidenceNotes(checked.evidence) : []),
    ...(leftOut ? leftOutNotes(leftOut) : []),
    // An auditor's trouble is in the table of verdicts.
    ...aboutAgents(typeOf(result).publishes === "findings" ? audits : attempts),
    ...aboutAgents(race?.entrants.slice(1).map(({ name, trouble }) => ({ agent: name, trouble })) ?? []),
    ...independenceNotes(result),
    ...notes.slice(0, mostNotes).map((note) => inline(note)),
  ];
  return items.length > 0 ? `**Needs your attention**\n\n${bullets(items)}` : undefined;
}

/** In order, so that the first cause comes before its symptoms. */
function aboutAgents(attempts: readonly Pick<Attempt, "agent" | "entrant" | "trouble">[]): string[] {
  const items = attempts.flatMap(({ agent, entrant = agent, trouble }) =>
    trouble ? `${code(entrant)}: ${inline(trouble.what)} ${inline(trouble.remedy)}` : [],
  );
  return [...new Set(items)].slice(0, mostNotes);
}
