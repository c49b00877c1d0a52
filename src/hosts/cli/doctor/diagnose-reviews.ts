import type { Config } from "../../../config/config-schema.ts";
import { code } from "../../../markdown/elements.ts";
import { reviewedActions } from "../../../task/automatic-review.ts";
import { autoReviewCondition } from "../init/workflow-template.ts";
import { type Diagnosis, warning } from "./diagnosis.ts";
import type { AidJob, Workflow } from "./read-workflows.ts";

// What GitHub takes for a `pull_request` event that names no types.
const defaultTypes = ["opened", "synchronize", "reopened"];

/** Whether some workflow hears of what asks for a review. One that only the App dispatches need not. */
export function diagnoseReviews(workflows: readonly Workflow[], { review }: Config): Diagnosis[] {
  const listening = workflows.filter(
    ({ events, jobs }) =>
      jobs.some(admits) && ["issues", "issue_comment", "pull_request"].some((name) => name in events),
  );
  const main = listening.find(({ events }) => "pull_request" in events) ?? listening[0];
  if (!main) return [];

  const unheard = reviewedActions.filter((action) => !listening.some((workflow) => hears(workflow, action)));
  const isFiltered = listening.every(({ jobs }) => jobs.filter(admits).every(passesOnlyRequests));
  return [
    !listening.some((workflow) => hears(workflow, "labeled")) &&
      warning(
        `${main.path} does not run when the label \`aid:review\` is added. The comment \`/aid review\` works as it is.`,
        "Add `labeled` to the `types` of its `pull_request` event.",
      ),
    review.auto &&
      unheard.length > 0 &&
      warning(
        `\`auto\` is on under \`[review]\`, and ${main.path} does not run for every new pull request and push.`,
        `Add ${unheard.map((action) => code(action)).join(", ")} to the \`types\` of its \`pull_request\` event.`,
      ),
    review.auto &&
      isFiltered &&
      warning(
        `\`auto\` is on under \`[review]\`, and the \`if:\` in ${main.path} skips people's pull requests.`,
        `Add ${code(`|| ${autoReviewCondition.join(" ")}`)} to it, or have \`aid init\` replace the workflow.`,
      ),
  ].filter((diagnosis) => diagnosis !== false);
}

function admits({ stage, hasOwnTask }: AidJob): boolean {
  return (stage === "all" || stage === "admit") && !hasOwnTask;
}

function hears({ events: { pull_request: event } }: Workflow, action: string): boolean {
  return event !== undefined && (event.types ?? defaultTypes).includes(action);
}

function passesOnlyRequests({ condition }: AidJob): boolean {
  return /label\.name|comment\.body/.test(condition) && !/event_name\s*==\s*'pull_request'|\.draft\b/.test(condition);
}
