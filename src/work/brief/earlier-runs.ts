import type { Repository } from "../../github/api-client.ts";
import { undefinedOnStatus } from "../../github/api-errors.ts";
import { reportOf } from "../../github/saved-report.ts";
import type { StatusComment } from "../../github/status-comments.ts";
import { unquoted } from "../../markdown/elements.ts";
import { shortSha } from "../../markdown/format-values.ts";
import { auditsInReport, partsOfReport } from "../../report/report-parts.ts";
import { recordedTypeOf } from "../../task/task-types.ts";
import { byAgent, type Post } from "./brief-section.ts";

interface EarlierRuns {
  posts: Post[];
  /** The latest plan, which is one of the posts. */
  plan?: Post;
}

/** What agents said in earlier runs: questions, answers, plans, audits, and the account of the last change. */
export async function readEarlierRuns(all: readonly StatusComment[], repository: Repository): Promise<EarlierRuns> {
  const runs = all.filter(({ record }) => record.outcome).toSorted((one, other) => one.comment.id - other.comment.id);
  const lastChange = runs.findLast(
    ({ record }) => recordedTypeOf(record)?.writesFiles && record.headSha && record.agent,
  );
  const lastPlan = runs.findLast(({ record }) => recordedTypeOf(record)?.isPlan && record.outcome === "delivered");
  const lastReport = lastChange && (await undefinedOnStatus([404, 410], reportOf(repository, lastChange)));
  const posts = runs.flatMap((run) => [
    ...questionOf(run),
    ...(run === lastChange ? accountOf(run, lastReport ?? "") : replyOf(run, run === lastPlan)),
  ]);
  return { posts, plan: posts.find(({ id }) => id === lastPlan?.comment.id) };
}

function questionOf(run: StatusComment): Post[] {
  return postOf(run, "An agent asked, in an earlier run", run.record.question);
}

function accountOf(run: StatusComment, report: string): Post[] {
  const { question, headSha = "" } = run.record;
  const text = question ? undefined : finalMessageIn(report);
  const account = postOf(run, `The last agent's account of its change, at ${shortSha(headSha)}`, text);
  return [...account.map((post) => ({ ...post, isHiddenFromAuditors: true })), ...auditsOf(run, report)];
}

function replyOf(run: StatusComment, isLastPlan: boolean): Post[] {
  const { comment, record } = run;
  const type = recordedTypeOf(record);
  if (type?.publishes === "verdicts") return auditsOf(run, comment.body);
  if (record.outcome === "unchanged") {
    const reason = postOf(run, "Why an agent changed nothing", finalMessageIn(comment.body));
    return reason.map((post) => ({ ...post, isHiddenFromAuditors: true }));
  }
  if (type?.publishes !== "reply" || record.outcome !== "delivered") return [];
  const plan = isLastPlan ? "The latest plan" : "An older plan, since replaced";
  return postOf(run, type.isPlan ? plan : "An agent answered", finalMessageIn(comment.body));
}

function auditsOf(run: StatusComment, report: string): Post[] {
  const commit = shortSha(run.record.headSha ?? "");
  return auditsInReport(report).flatMap(({ agent, verdict = "no verdict", quote }) =>
    postOf(run, `Audit of ${commit} by ${agent}: ${verdict}`, unquoted(quote)),
  );
}

function finalMessageIn(report: string): string {
  return unquoted(partsOfReport(report).finalMessage ?? "");
}

function postOf({ comment: { id, created_at } }: StatusComment, what: string, text: string | undefined): Post[] {
  if (!text) return [];
  return [{ ...byAgent(what, text), at: created_at, id }];
}
