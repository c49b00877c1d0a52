import * as z from "zod";
import { hasMarker } from "../../../task/hidden-markers.ts";
import { recordIn } from "../../../task/record.ts";
import type { WebhookDelivery } from "../../server/verify-webhook.ts";
import type { Doubts } from "./read-repository.ts";
import type { RepositoryFacts } from "./repository-facts.ts";

const threadSchema = z.object({ number: z.int() }).optional();
const payloadSchema = z.object({
  action: z.string().optional(),
  issue: threadSchema,
  pull_request: threadSchema,
  comment: z.object({ id: z.int(), body: z.string().nullish() }).optional(),
  sha: z.string().optional(),
});

const actionsOnFacts = ["opened", "edited", "closed", "reopened", "synchronize", "deleted", "transferred"];

/** Adds what a delivery puts in doubt, and gives whether that is anything. Nothing in it is ever taken as a fact. */
export function addDoubts(
  { name, payload }: WebhookDelivery,
  { runs, threads }: RepositoryFacts,
  doubts: Doubts,
): boolean {
  const { action = "", issue, pull_request: pull, comment, sha } = payloadSchema.safeParse(payload).data ?? {};
  const number =
    (issue ?? pull)?.number ?? Number(sha && Object.keys(threads).find((key) => threads[key]?.head?.sha === sha));
  if (name === "issue_comment" && comment) {
    const known = runs[comment.id];
    const body = comment.body ?? "";
    if (!known && !hasMarker(body)) return false;
    const record = recordIn(body);
    // A running task edits its comment at every step, and its record stays the same.
    const isProgress = action === "edited" && known && record && !known.record.outcome && !record.outcome;
    if (isProgress && record.run.id === known.record.run.id) return false;
    if (action === "deleted") doubts.deletions.add(number);
    doubts.comments = true;
    return true;
  }

  const isAboutFacts =
    name === "status" || ((name === "issues" || name === "pull_request") && actionsOnFacts.includes(action));
  if (!isAboutFacts || !threads[number]) return false;
  doubts.threads.add(number);
  if (action === "deleted" || action === "transferred") doubts.deletions.add(number);
  return true;
}
