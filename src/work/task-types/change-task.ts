import { blocks, code, fenced } from "../../markdown/elements.ts";
import { addsToPull, subjectTemplate } from "../../report/title-and-commit-message.ts";
import { isProposal } from "../../task/outcome.ts";
import { renderBrief } from "../brief/build-brief.ts";
import { type ChainPrompts, runChain } from "../chain/fallback-and-repair.ts";
import { mergeWithBase } from "../chain/merge-base-branch.ts";
import { redactUnlockedFiles } from "../chain/redact-unlocked-files.ts";
import type { Conventions, WithConventions } from "../chain/repository-conventions.ts";
import type { AgentsContext } from "../chain/run-attempt.ts";
import { runRace } from "../race/run-race.ts";
import type { WithVerifier } from "../work-context.ts";
import { reviewCommit } from "./review-task.ts";

const descriptionRequest =
  "Your final message becomes the pull request's description. For a reviewer, open with two or three sentences on what the whole change does and why. Then add briefly what else matters, and anything you are unsure of. Leave out greetings and whether the tests pass.";

/** Has the chain or a race make a change, and the auditors, if there are any, review what is offered. */
export async function makeChange(context: AgentsContext & WithVerifier & WithConventions): Promise<void> {
  const { handoff, racing, conventions } = context;
  const [merge] = await Promise.all([mergeWithBase(context), redactUnlockedFiles(context)]);
  const prompts: ChainPrompts = { task: (notes) => changePrompt(context, conventions, notes), repair: repairRequest };
  await (racing ? runRace(racing, prompts, context, merge) : runChain(prompts, context, merge));
  const { change } = handoff.result;
  if (change && isProposal(handoff.result) && context.auditors.length > 0) await reviewCommit(change.commit, context);
}

/** aid's words come first: a CLI takes a prompt that starts with a slash for a command. */
function changePrompt(
  context: AgentsContext & WithVerifier,
  { subjects, contributing, template }: Conventions,
  notes: readonly (string | undefined)[],
): string {
  const { brief, verifier } = context;
  const checks = verifier.checks.map(({ command }) => command);
  const rules = [
    "Make the smallest change that does the whole task, in the project's own style.",
    contributing && `Follow ${code(contributing)}.`,
    "Add a test that fails without your change and passes with it, where the project has tests. Never delete, skip or loosen a check to make it pass.",
    checks.length > 0 &&
      `When you finish, ${checks.map(code).join(" and ")} will run on a clean copy of your files. Run that yourself first.`,
    "Leave your work in the files. Do not commit or push, and move folders with `mv`, not `git mv`. Edits to workflows, CODEOWNERS, `.aidev/` and agent settings are undone.",
    descriptionRequest,
    template && `Lay that message out as ${code(template)} asks, and tick no box.`,
    "If you cannot go on without an answer, start the final message with `QUESTION:`. If nothing should change, start it with `NO CHANGE:` and say why.",
  ];
  return blocks(
    "You are a coding agent. Do the task in the brief below, in the repository in the current directory. Nobody can reply while you work.",
    rules.flatMap((rule) => (rule ? `- ${rule}` : [])).join("\n"),
    answerRequest(context),
    subjects.length > 0 && `Recent commit subjects, as examples of style only:\n${fenced(subjects.join("\n"))}`,
    renderBrief(brief),
    ...notes.map((text) => text && `${brief.delimiter} From aid\n${text}`),
  );
}

/** Asks only for the fields that this task has a use for. */
function answerRequest({ task, config }: AgentsContext): string | undefined {
  const form = subjectTemplate(config.pull_request.title, task);
  const needsTitle = form.includes("{summary}");
  const needsReplies = Boolean(task.followUp?.threads.length);
  if (!needsTitle && !needsReplies) return undefined;
  const example = {
    title: needsTitle ? "…" : undefined,
    replies: needsReplies ? [{ thread: 1, text: "…" }] : undefined,
  };
  const sentences = [
    needsTitle &&
      `\`title\` is the commit subject for ${addsToPull(task) ? "only what you change now" : "the change"}.`,
    needsTitle && form !== "{summary}" && `aid puts it into ${code(form)}.`,
    needsReplies &&
      "`replies` answers each review thread by its number. Say what you did. You may disagree, or answer a question, without a change.",
  ];
  return [
    "End the final message with this JSON block:",
    fenced(JSON.stringify(example), "aid"),
    sentences.filter(Boolean).join(" "),
  ].join("\n");
}

function repairRequest(repairReason: string): string {
  return blocks(
    repairReason,
    "Mend the cause, and not the check.",
    descriptionRequest,
    "An `aid` block that you gave stands, unless you give a new one.",
  );
}
