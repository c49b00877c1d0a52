import { batchMarker, type BatchRecord } from "../../batch/batch-record.ts";
import { defaultConcurrency } from "../../batch/batch-schema.ts";
import { parseBatch } from "../../batch/parse-batch.ts";
import { editComment, listComments, postComment } from "../../github/comments.ts";
import { addLabels } from "../../github/issues.ts";
import { counted } from "../../markdown/format-values.ts";
import { batchLabel } from "../../task/labels.ts";
import { UsageProblem } from "../../task/problem.ts";
import { advanceBatch } from "../batch/advance-batch.ts";
import { createSubIssues, readSubIssues } from "../batch/create-sub-issues.ts";
import { batchInCommand, batchInIssue } from "../batch/find-batch-toml.ts";
import { batchSummaryIn } from "../batch/summary-comment.ts";
import type { CommentCommand } from "./comment-command.ts";

export const batch: CommentCommand = {
  name: "batch",
  on: "issue",
  usage: "[FILE]",
  summary:
    "Runs each task in a TOML block or file as a sub-issue. With no TOML, it runs the existing sub-issues. Repeat it to resume a batch.",
  options: {},
  freeText: false,
  async run(invocation) {
    const { eventContext, thread, trigger, reply } = invocation;
    const { repository, host, config } = eventContext;
    if (host.account?.endsWith("[bot]") === false) {
      throw new UsageProblem(
        "A batch cannot run under a personal `github-token`.",
        "Leave that input out, or give it an App's token.",
      );
    }
    const earlier = batchSummaryIn(await listComments(repository, thread.number), host.account);
    const given = await batchInCommand(invocation);
    const source = given ?? (earlier?.record.isGiven ? undefined : await batchInIssue(invocation));
    const written = source && (await parseBatch(source, config));
    const members = await (written
      ? createSubIssues(eventContext, thread.number, written, earlier?.record)
      : readSubIssues(eventContext, thread, earlier?.record));

    const record: BatchRecord = {
      version: 1,
      title: written?.title?.slice(0, 200) ?? earlier?.record.title,
      command: trigger.comment ?? 0,
      maxConcurrent: written?.maxConcurrent ?? earlier?.record.maxConcurrent ?? defaultConcurrency,
      stopped: false,
      isGiven: given !== undefined || earlier?.record.isGiven,
      members: members.map((member) => ({
        ...earlier?.record.members.find(({ issue }) => issue === member.issue),
        ...member,
      })),
    };
    const body = `${batchMarker(record)}\nThe batch is starting.`;
    if (earlier) await editComment(repository, earlier.comment.id, body);
    const summary = earlier?.comment ?? (await postComment(repository, thread.number, body));
    await addLabels(repository, thread.number, [batchLabel]);
    await advanceBatch(eventContext, thread.number);
    return reply(
      `The batch has ${counted(members.length, "task")}. [Its summary](${summary.html_url}) shows their progress.`,
    );
  },
};
