import type { KeyObject } from "node:crypto";
import type { Attachment } from "./attachments.ts";
import type { Repository } from "./repository.ts";
import type { Token } from "./tokens.ts";

export type Role = "admin" | "maintain" | "write" | "triage" | "read" | "none";

/** Switches that a test may set at the start or change at any time. */
export const defaultSettings = {
  private: false,
  actionsMayCreatePulls: true,
  draftsAllowed: true,
  /** Refuse a new branch that merely lacks a workflow change which the default branch has gained. */
  refuseStaleWorkflows: true,
  /** Shell patterns of branches that a repository rule closes to pushes, such as `aid/*`. */
  closedBranches: [] as string[],
  /** Status contexts that must be green before a merge. */
  requiredStatuses: [] as string[],
  mergeMethods: ["merge", "squash", "rebase"],
  /** A ruleset's narrower choice among them, which shows only in a refusal. */
  ruledMergeMethods: undefined as string[] | undefined,
  hasMergeQueue: false,
  /** The types of the rules that hold for every branch, as the API lists them. */
  rules: [] as string[],
  /** False refuses `return_run_details`, as older versions of Enterprise Server do. */
  namesDispatchedRuns: true,
  /** False answers their routes with 404, as Enterprise Server does. */
  hasSubIssues: true,
  hasDependencies: true,
  /** Writers whom the list of collaborators leaves out, as it can the members of teams. */
  unlistedWriters: [] as string[],
};

export interface Comment {
  id: number;
  /** Null for a deleted account. */
  author: string | null;
  body: string;
  createdAt: string;
  updatedAt: string;
  reactions: { id: number; author: string; content: string; at: string }[];
}

export interface ReviewComment extends Comment {
  reviewId: number;
  path: string;
  line: number;
  startLine?: number;
  sha: string;
  inReplyTo?: number;
  /** On a thread's first comment. */
  resolved?: boolean;
}

export interface Review extends Comment {
  state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED" | "PENDING";
  sha: string;
}

export interface Issue extends Omit<Comment, "body"> {
  number: number;
  title: string;
  body: string | null;
  state: "open" | "closed";
  closedAt: string | null;
  labels: string[];
  comments: Comment[];
  editedAt?: string;
  events: { id: number; event: string; actor: string; at: string; label?: string }[];
  parent?: number;
  blockedBy: number[];
}

export interface Pull extends Issue {
  head: string;
  headSha: string;
  base: string;
  baseSha: string;
  /** The owner of the fork that holds the head branch. */
  fork?: string;
  forkPushedAt?: string;
  forkDeleted?: boolean;
  draft: boolean;
  merge?: { sha: string; by: string; method: string };
  reviews: Review[];
  reviewComments: ReviewComment[];
  reviewers: string[];
  teamReviewers: string[];
}

export interface Status {
  id: number;
  sha: string;
  state: string;
  context: string;
  description: string | null;
  targetUrl: string | null;
  author: string;
  createdAt: string;
}

/** A job of the repository's own CI. As on GitHub, the check run and the job share one id. */
export interface CheckRun {
  id: number;
  sha: string;
  name: string;
  /** Null while it runs. */
  conclusion: string | null;
  log: string;
  /** The workflow run that it is a job of. */
  run?: number;
}

export interface WorkflowEvent {
  name: string;
  payload: Record<string, any>;
}

export interface Run {
  id: number;
  event: WorkflowEvent;
  sha: string;
  ref: string;
  createdAt: string;
  attempts: { status: "queued" | "in_progress" | "completed"; conclusion: string | null; cancel: AbortController }[];
  title?: string;
  artifacts: { id: number; name: string; folder: string }[];
}

export type State = ReturnType<typeof createState>;

export function createState(origin: string, fullName: string, repository: Repository) {
  const [owner, name] = fullName.split("/") as [string, string];
  let lastId = 1000;
  return {
    origin,
    owner,
    name,
    fullName,
    apiUrl: `${origin}/repos/${fullName}`,
    htmlUrl: `${origin}/${fullName}`,
    repository,
    settings: structuredClone(defaultSettings),
    clock: createClock(),
    nextId: () => ++lastId,
    users: new Map<string, Role>([
      ["maintainer", "admin"],
      ["writer", "write"],
      ["triager", "triage"],
    ]),
    tokens: new Map<string, Token>(),
    /** Issues and pull requests, which share one series of numbers. */
    issues: [] as (Issue | Pull)[],
    labels: [] as { id: number; name: string; color: string; description: string | null }[],
    pushes: [] as {
      id: number;
      branch: string;
      before: string;
      after: string;
      type: string;
      actor: string;
      at: string;
    }[],
    statuses: [] as Status[],
    checkRuns: [] as CheckRun[],
    runs: [] as Run[],
    dispatches: [] as { workflow: string; ref: string; inputs: Record<string, unknown>; run: Run }[],
    attachments: [] as Attachment[],
    lfsObjects: new Map<string, Buffer>(),
    violations: [] as string[],
    mergeQueue: [] as number[],
    /** Each secret's sealed value. */
    secrets: new Map<string, string>(),
    /** Other repositories on this GitHub, such as a submodule's, by their full names. */
    neighbours: new Map<string, Repository>(),
    /** Further repositories of the App's installation, with issues of their own, by their full names. */
    siblings: new Map<string, unknown>(),
    /** With `limit`, the API counts requests against it, and says in its headers what is left. */
    rateLimit: { limit: undefined as number | undefined, seconds: 3600, used: 0, resetsAt: 0 },
    app: createAppState(),
  };
}

function createClock() {
  let ahead = 0;
  return {
    /** The time as GitHub gives it, in whole seconds. */
    now: () => new Date(Date.now() + ahead).toISOString().replace(/\.\d+/, ""),
    advance(seconds: number) {
      ahead += seconds * 1000;
    },
  };
}

function createAppState() {
  return {
    id: 4242,
    slug: "aid-test",
    installation: 77,
    isInstalled: true,
    publicKey: undefined as KeyObject | undefined,
    /** Newest last. */
    deliveries: [] as {
      id: number;
      guid: string;
      event: WorkflowEvent;
      status: number;
      at: string;
      redelivery: boolean;
    }[],
    /** Gets the events that calls to the API cause, and those that the App asks for again. */
    onEvent: undefined as ((event: WorkflowEvent, guid?: string) => unknown) | undefined,
    /** What the manifest flow gives for each code. */
    grants: new Map<string, { pem: string; webhook_secret: string }>(),
  };
}
