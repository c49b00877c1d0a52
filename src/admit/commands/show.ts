import { remedyAmong } from "../../config/did-you-mean.ts";
import { type Repository, runUrl } from "../../github/api-client.ts";
import { handoffTexts } from "../../github/artifacts.ts";
import { listComments } from "../../github/comments.ts";
import { diffOf, reportOf } from "../../github/saved-report.ts";
import type { StatusComment } from "../../github/status-comments.ts";
import { blocks, clip, code, fenced, folded } from "../../markdown/elements.ts";
import { inline } from "../../markdown/sanitize.ts";
import { partsOfReport } from "../../report/report-parts.ts";
import { handoffFiles, patchFile } from "../../task/handoff-format.ts";
import { withoutMarkers } from "../../task/hidden-markers.ts";
import { UsageProblem } from "../../task/problem.ts";
import type { TaskRecord } from "../../task/record.ts";
import { type ShowOption, showOptions } from "../../task/show-options.ts";
import { isReview } from "../../task/task-types.ts";
import type { EventContext } from "../event-context.ts";
import { statusCommentsOfIssueAndPull } from "../stop-run.ts";
import type { CommentCommand } from "./comment-command.ts";

const longest = 55_000;

export const show: CommentCommand = {
  name: "show",
  on: "both",
  usage: "[--summary | --diff [agent] | --output | --transcript]",
  summary:
    "Shows the latest report. The options show its summary, the change, the agent's final message or the transcripts. After a race, `--diff` takes any agent's name.",
  options: Object.fromEntries(Object.keys(showOptions).map((name) => [name, "boolean"])),
  freeText: false,
  async run({ eventContext, thread, options, words: [name], reply }) {
    const [view, another] = Object.keys(options) as ShowOption[];
    if (another) throw new UsageProblem("`/aid show` shows one part at a time.", "Give one option.");

    const runs = await statusCommentsOfIssueAndPull(
      eventContext,
      thread,
      await listComments(eventContext.repository, thread.number),
    );
    const race = view === "diff" && name ? runs.findLast(({ record }) => record.attempts?.[0]?.entrant) : undefined;
    if (race && name) {
      const diff = await entrantsDiff(name.toLowerCase(), race, eventContext);
      return reply(blocks(`From [this race](${race.comment.html_url}):`, diff));
    }

    // A review leaves neither a change nor a final message, and one may follow every push.
    const candidates = view === "diff" || view === "output" ? runs.filter(({ record }) => !isReview(record)) : runs;
    const latest = candidates.findLast(({ record }) => record.outcome && (view !== "diff" || record.headSha));
    if (!latest) return reply(`No run has left ${view === "diff" ? "a change" : "a report"} here yet.`);
    const noRace = view === "diff" && name && "No agents have raced here, so there is only one change.";
    return reply(
      blocks(noRace, `From [this run](${latest.comment.html_url}):`, await partOf(latest, view, eventContext)),
    );
  },
};

async function partOf(run: StatusComment, view: ShowOption | undefined, eventContext: EventContext): Promise<string> {
  const { repository, config, defaultBranch } = eventContext;
  if (view === "transcript") return transcriptsOf(run.record, repository);
  if (view === "diff") {
    const diff = await diffOf(repository, run.record, config.base ?? defaultBranch);
    return diff ? fenced(clip(repository.redact(diff), longest), "diff") : "Its change is no longer on GitHub.";
  }

  const report = await reportOf(repository, run);
  if (!view) return clip(withoutMarkers(report), longest);
  const { firstScreen, finalMessage = "No agent left a final message." } = partsOfReport(report);
  return clip(view === "summary" ? firstScreen : finalMessage, longest);
}

/** Only the winner's change is on a branch. The others are in the run's handoff. */
async function entrantsDiff(name: string, run: StatusComment, eventContext: EventContext): Promise<string> {
  const { repository } = eventContext;
  const { record } = run;
  const entrants = record.attempts?.flatMap(({ entrant }) => entrant ?? []) ?? [];
  if (!entrants.includes(name))
    throw new UsageProblem(`The latest race had no agent ${code(clip(name, 64))}.`, remedyAmong(name, entrants));
  if (name === entrants[0] && record.headSha) return partOf(run, "diff", eventContext);

  const patches = await handoffTexts(repository, record.run, handoffFiles.candidates);
  if (!patches) {
    return `The change of ${code(name)} is in the artifact of [that run](${runUrl(repository, record.run)}), which aid cannot read. The workflow must upload that artifact and have \`actions: read\`, and the artifact must be at most 30 MB and not have expired.`;
  }
  const patch = patches.find(([file]) => file === patchFile(name))?.[1];
  if (patch) return fenced(clip(repository.redact(patch), longest), "diff");
  return `${code(name)} left no change, or one of more than 1 MB, which is in the artifact of [that run](${runUrl(repository, record.run)}).`;
}

async function transcriptsOf({ run }: TaskRecord, repository: Repository): Promise<string> {
  const transcripts = await handoffTexts(repository, run, handoffFiles.transcripts);
  if (!transcripts?.length) {
    return `What its agents did is in [its log](${runUrl(repository, run)}). It has no transcripts that aid can read. To show them here, aid needs a workflow that uploads them as an artifact, and \`actions: read\`.`;
  }
  const length = Math.floor(longest / transcripts.length) - 200;
  return blocks(
    ...transcripts.map(([name, text]) => folded(inline(name, 80), fenced(clip(repository.redact(text), length)))),
  );
}
