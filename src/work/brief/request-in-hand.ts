import { code } from "../../markdown/elements.ts";
import { isAutomatic } from "../../task/automatic-review.ts";
import { typeOf } from "../../task/task-types.ts";
import type { Task } from "../../task/task.ts";
import type { BriefSection } from "./brief-section.ts";

const heading = "The request in hand";
const bareCommand = /^\s*\/aid\s+\w+(?:\s+--(?:fresh|(?:no-)?race|agents[= ]\S+))*\s*$/i;

/** The brief's last section. A label, a failed check or a bare command has no words of its own, so aid says what it asks. */
export function requestSection(task: Task, prompt: string | undefined, post: BriefSection | undefined): BriefSection {
  if (prompt !== undefined) return { heading: `${heading}, as a maintainer gave it`, text: prompt, from: "writer" };
  if (post && !bareCommand.test(post.text)) return { ...post, heading: `${heading}: ${post.heading}` };
  return { heading, text: [causeOf(task, post), meaningOf(task)].filter(Boolean).join(" "), from: "aid" };
}

/** What the task is to do with the latest plan. */
export function planDirection(task: Task): BriefSection[] {
  const { writesFiles, isPlan } = typeOf(task);
  if (!writesFiles && !isPlan) return [];
  const text = isPlan
    ? "Revise the latest plan above by what has been said since, and give the whole new plan."
    : "Follow the latest plan above, except where a maintainer has said otherwise since. Say where you depart from it, and why.";
  return [{ heading: "From aid", text, from: "aid", isHiddenFromAuditors: true }];
}

function causeOf({ trigger: { key = "", sender } }: Task, post: BriefSection | undefined): string | undefined {
  if (post) return `${sender} wrote ${code(post.text.trim())}.`;
  if (key.startsWith("label:")) return `${sender} added aid's label.`;
  if (key.startsWith("review:")) return `${sender} requested changes in a review.`;
  if (isAutomatic(key)) return "This repository has every pull request reviewed.";
  return key.startsWith("ci:") ? "CI failed." : undefined;
}

function meaningOf(task: Task): string {
  const { writesFiles, isPlan, agents, publishes } = typeOf(task);
  const subject = `#${task.issue ?? task.brief.sources[0]?.number}`;
  if (agents === "auditors") return `${publishes === "verdicts" ? "Audit" : "Review"} the diff above.`;
  if (isPlan) return `Plan the change that ${subject} asks for.`;
  if (!writesFiles) return `Answer what ${subject} asks.`;
  return task.followUp
    ? `Mend what is still open on #${task.followUp.pullRequest}: any comments, review threads, findings and failing checks above.`
    : `Do what ${subject} asks, with what was said since.`;
}
