import { shortSha } from "../../markdown/format-values.ts";
import { standingFindings } from "../../report/findings-section.ts";
import { isProposal } from "../../task/outcome.ts";
import type { Result } from "../../task/result.ts";
import { typeOf } from "../../task/task-types.ts";
import type { Task } from "../../task/task.ts";
import { repairReasonIn } from "../chain/repair-reasons.ts";
import type { EarlierRun } from "../work-input.ts";
import { type BriefSection, byAgent } from "./brief-section.ts";
import { findingSection } from "./open-findings.ts";
import type { Conversation } from "./read-conversation.ts";

/** Adds the earlier runs of a terminal's task to the conversation: its brief, each later request, and what agents said. */
export function withSavedRuns(said: Conversation, runs: readonly EarlierRun[], task: Task): Conversation {
  const [first] = runs;
  if (!first) return said;
  const { title } = first.result;
  // An older release saved no more of a brief than its title.
  const opening: BriefSection = {
    heading: "The task, as a maintainer gave it",
    title,
    text: first.request ?? "",
    from: "writer",
  };
  const lastChange = runs.findLastIndex(({ result }) => typeOf(result).writesFiles && result.change);
  const lastFinished = runs.findLastIndex(({ result }) => isProposal(result));
  const sections = runs.flatMap(({ request, result }, index): BriefSection[] => [
    ...(index > 0 && request
      ? [{ heading: "An earlier request of a maintainer's", text: request, from: "writer" as const }]
      : []),
    ...accountIn(result),
    // A later, finished change has answered the rest, and a reviewer is to form its own view.
    ...(index >= lastFinished && typeOf(task).writesFiles ? stillOpenIn(result, task) : []),
  ]);
  return {
    ...said,
    openings: [...said.openings, ...(title || first.request ? [opening] : [])],
    posts: [...said.posts, ...sections.map((section, id) => ({ ...section, at: task.trigger.at, id }))],
    authorProvider: runs[lastChange]?.result.authorProvider,
  };
}

function accountIn({ account, change }: Result): BriefSection[] {
  if (!account?.text) return [];
  const headings = {
    description: `An agent's account of its change${change ? `, at ${shortSha(change.commit)}` : ""}`,
    answer: "An agent answered",
    question: "An agent asked, in an earlier run",
    "no-change": "Why an agent changed nothing",
  };
  const isHiddenFromAuditors = account.kind === "description" || account.kind === "no-change";
  return [{ ...byAgent(headings[account.kind], account.text), isHiddenFromAuditors }];
}

function stillOpenIn({ audits, review, change, start }: Result, task: Task): BriefSection[] {
  const commit = change?.commit ?? start;
  const failure = change?.checked && repairReasonIn(change.checked.evidence);
  return [
    ...(failure
      ? [{ heading: `What the checks said of ${shortSha(commit)}`, text: failure, from: "aid" as const }]
      : []),
    ...audits
      .filter(({ report }) => report)
      .map(({ agent, verdict = "no verdict", report }) =>
        byAgent(`Audit of ${shortSha(commit)} by ${agent}: ${verdict}`, report),
      ),
    ...(review ? standingFindings(review) : []).map((finding) =>
      findingSection("A finding", { commit, finding }, task),
    ),
  ];
}
