import { listComments } from "../../github/comments.ts";
import { isAutomatic } from "../../task/automatic-review.ts";
import { UsageProblem } from "../../task/problem.ts";
import { stopBatch } from "../batch/batch-events.ts";
import { statusCommentsOfIssueAndPull, stopRun } from "../stop-run.ts";
import type { CommentCommand } from "./comment-command.ts";
import { asksCodeToStop } from "./plain-request.ts";

export const stop: CommentCommand = {
  name: "stop",
  on: "both",
  usage: "",
  summary: "Cancels the running task or batch. Partial work is kept if it is safe to push.",
  options: {},
  freeText: true,
  worksWithoutConfig: true,
  async run({ eventContext, thread, line, reply }) {
    if (asksCodeToStop(line.text)) {
      throw new UsageProblem(
        "Nothing was stopped, because this reads as a request about the code.",
        `To ask for a change, start with \`/aid ${thread.pull_request ? "fix" : "run"}\`. To cancel the run, comment \`/aid stop\` alone.`,
      );
    }
    const { repository } = eventContext;
    const comments = await listComments(repository, thread.number);
    if (await stopBatch(eventContext, thread.number, comments)) {
      return reply("The batch is stopped, and its running tasks are cancelled. `/aid batch` resumes it.");
    }

    const runs = await statusCommentsOfIssueAndPull(eventContext, thread, comments);
    const claims = runs.filter(({ record }) => !record.outcome);
    // An automatic review may be running beside the task that is meant.
    const claim = claims.find(({ record }) => !isAutomatic(record.trigger)) ?? claims[0];
    if (!claim) return reply("Nothing is running here.");

    const link = claim.comment.html_url;
    return reply(
      (await stopRun(repository, claim))
        ? `The run is being cancelled. [Its comment](${link}) will say what work was kept.`
        : `No runner was working on [this task](${link}), and it is now marked as stopped.`,
    );
  },
};
