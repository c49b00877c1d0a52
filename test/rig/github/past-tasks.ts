import { recordMarker, type TaskRecord } from "../../../src/task/record.ts";
import type { Pull, State } from "./state.ts";
import { addComment, addIssue } from "./threads.ts";
import { actionsBot } from "./tokens.ts";

const subjects = [
  "Totals lose a cent",
  "CSV export drops the header",
  "Uploads time out",
  "Dates are wrong in leap years",
  "Search ignores accents",
  "Emails lack a dark mode",
  "Login loops on Safari",
];
const places = ["checkout", "reports", "the admin area", "the API", "invoices"];
const agents = ["claude", "codex", "claude", "gemini"];
/** Each ten tasks end so. */
const fates = [
  "merged",
  "merged",
  "open",
  "merged",
  "closed",
  "merged",
  "broken",
  "failed",
  "merged",
  "needs-input",
] as const;

export const claim = {
  version: 1,
  kind: "change",
  trigger: "label:1",
  run: { id: 1, attempt: 1 },
  deadline: "2020-01-01T00:00:00Z",
} satisfies TaskRecord;

/**
 * Adds settled tasks as aid leaves them, the oldest first, over the last `days`. Task N is on an issue whose title ends in
 * `(N)`. Its pull request's head is `head`, by default the default branch's, which keeps Git out of it.
 */
export function addTasks(
  state: State,
  count: number,
  { days = 60, head = state.repository.tip(state.repository.defaultBranch)! } = {},
) {
  return Array.from({ length: count }, (_, index) => {
    const fate = fates[index % fates.length];
    const agent = agents[index % agents.length];
    const title = `${subjects[index % subjects.length]} in ${places[index % places.length]} (${index})`;
    const at = new Date(Date.now() - 3_600_000 - (days * 86_400_000 * (count - 1 - index)) / count)
      .toISOString()
      .replace(/\.\d+/, "");
    const issue = addIssue(state, "maintainer", title, "It should not.");
    const hasPull = fate !== "failed" && fate !== "needs-input";
    const pull = hasPull
      ? addIssue(state, actionsBot, title, `## Verified: the checks pass\n\nCloses #${issue.number}`)
      : undefined;
    if (pull) {
      const branches = {
        head: `aid/${issue.number}-task`,
        headSha: head,
        base: state.repository.defaultBranch,
        baseSha: head,
      };
      const lists = { reviews: [], reviewComments: [], reviewers: [], teamReviewers: [] };
      const merge = fate === "merged" ? { sha: head, by: "maintainer", method: "squash" } : undefined;
      Object.assign(pull, { ...branches, ...lists, draft: false, merge } satisfies Partial<Pull>);
    }
    for (const ended of fate === "merged" ? [issue, pull!] : fate === "closed" ? [pull!] : [])
      Object.assign(ended, { state: "closed", closedAt: at });

    const outcome = fate === "broken" || !hasPull ? fate : "verified";
    const costUsd = 0.25 * (1 + (index % 7));
    const attempts = [
      { agent, provider: agent, ending: outcome === "needs-input" ? "question" : outcome, seconds: 90, costUsd },
    ];
    const record = {
      ...claim,
      outcome,
      agent,
      attempts,
      costUsd,
      seconds: 120,
      pullRequest: pull?.number,
      reportInPull: hasPull,
      headSha: pull && head,
    };
    const comment = addComment(state, issue, actionsBot, `${recordMarker(record)}\n## The task is ${outcome}`);
    for (const written of [issue, comment, pull ?? issue]) Object.assign(written, { createdAt: at, updatedAt: at });
    return {
      id: `${state.fullName}/${comment.id}`,
      comment: comment.id,
      issue: issue.number,
      pull: pull?.number,
      title,
      fate,
      record,
    };
  });
}
