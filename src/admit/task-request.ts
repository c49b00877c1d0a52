import { profileOfLabels } from "../config/parse-options.ts";
import type { Repository } from "../github/api-client.ts";
import { undefinedOnStatus } from "../github/api-errors.ts";
import type { Comment } from "../github/comments.ts";
import { getIssue, type Issue } from "../github/issues.ts";
import { getPull, headRefOf, isFromFork, type Pull } from "../github/pull-requests.ts";
import type { User } from "../github/user-permissions.ts";
import { issueOfBranch } from "../task/branch-names.ts";
import { UsageProblem } from "../task/problem.ts";
import { isResearch, type Profile } from "../task/profile.ts";
import { type TaskKind, typeOf } from "../task/task-types.ts";
import type { Trigger } from "../task/ticket.ts";
import type { EventContext } from "./event-context.ts";
import { checkRequestOnFork } from "./pull-from-fork.ts";

/** A task as someone asked for it. */
export interface TaskRequest {
  kind: TaskKind;
  /** The issue or pull request, as it stood at the trigger. */
  thread: Issue;
  trigger: Trigger;
  /** The thread's comments, if they have just been listed. */
  comments?: readonly Comment[];
  /** Known to be trusted. */
  sender?: User;
  label?: string;
  /** The pull request's head at the trigger, where the event names it. */
  head?: string;
  agents?: string[];
  race?: boolean;
  profile?: Profile;
  fresh?: boolean;
  promptDigest?: string;
  /** For a review that nobody asked for: the head in its event, and whether that event is its push. */
  automatic?: { commit: string; isPush: boolean };
}

/** Options win over labels, and labels over inputs. Throws when a label is wrong. */
export function profileOf({ host }: EventContext, { thread, profile }: TaskRequest, { issue }: TaskSubject): Profile {
  const labelled = { ...profileOfLabels(issue?.labels ?? []), ...profileOfLabels(thread.labels) };
  return { ...host.overrides.profile, ...labelled, ...profile };
}

/** A change becomes a question on a read-only host, and so does research on an issue. */
export function kindOf(eventContext: EventContext, request: TaskRequest, subject: TaskSubject): TaskKind {
  if (!typeOf(request).writesFiles) return request.kind;
  if (eventContext.host.readOnly) return "answer";
  if (subject.pull) return request.kind;
  try {
    return isResearch({ ...eventContext.config.profile, ...profileOf(eventContext, request, subject) })
      ? "answer"
      : request.kind;
  } catch (error) {
    // A wrong label is explained later, when there is a status comment to do it in.
    if (error instanceof UsageProblem) return request.kind;
    throw error;
  }
}

/** What a task is about: an issue, a pull request, or aid's pull request and its issue. */
export interface TaskSubject {
  issue?: Issue;
  pull?: Pull;
}

export async function subjectOf(repository: Repository, request: TaskRequest): Promise<TaskSubject> {
  const { thread } = request;
  if (!thread.pull_request) return { issue: thread };
  const pull = await getPull(repository, thread.number);
  if (isFromFork(repository, pull)) checkRequestOnFork(request, pull);
  if (pull.state === "closed" && typeOf(request).affectsPullRequest) {
    throw new UsageProblem("This pull request is closed.", "Reopen it first.");
  }
  return { pull, issue: await issueOfPull(repository, pull) };
}

export async function issueOfPull(repository: Repository, pull: Pull): Promise<Issue | undefined> {
  const number = issueOfBranch(headRefOf(repository, pull));
  return number === undefined ? undefined : undefinedOnStatus([404, 410], getIssue(repository, number));
}
