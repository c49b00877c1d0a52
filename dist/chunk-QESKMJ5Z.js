import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  digestOf
} from "./chunk-S64EUMOM.js";
import {
  taskKinds
} from "./chunk-RMGGE4FS.js";
import {
  profileSchema
} from "./chunk-K3JTXEZC.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";
import {
  _enum,
  array,
  boolean,
  int,
  iso_exports,
  literal,
  number,
  object,
  string,
  union
} from "./chunk-5CPPGAXC.js";

// src/task/hidden-markers.ts
var opening = "<!-- aid:";
var markers = /(?<=^|\n)<!-- aid:(?<name>\w+) (?:(?<json>[^>\n]+) )?-->\s*/g;
function hasMarker(body) {
  return body.startsWith(opening);
}
function toMarker(name, value) {
  if (value === void 0) return `${opening}${name} -->`;
  const json = JSON.stringify(value).replace(/[<>@]|-(?=-)/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  return `${opening}${name} ${json} -->`;
}
function fromMarker(body, name, schema) {
  const found = hasMarker(body) ? findMarker(body, name, schema) : void 0;
  return found?.before === "" ? found.value : void 0;
}
function findMarker(text, name, schema) {
  for (const { 0: marker, index, groups } of text.matchAll(markers)) {
    if (groups?.name !== name) continue;
    try {
      const value = schema.parse(groups.json === void 0 ? void 0 : JSON.parse(groups.json));
      return { value, before: text.slice(0, index), after: text.slice(index + marker.length) };
    } catch {
      return void 0;
    }
  }
  return void 0;
}
function escapeMarkers(text) {
  return text.replace(/(?<=^|[\r\n])(?=<!-- aid:)/g, " ");
}
function withoutMarkers(text) {
  return text.replace(markers, "");
}
var batchContextMarker = toMarker("briefing", 1);

// src/task/changed-files.ts
var commitSchema = string().regex(/^[0-9a-f]{40}(?:[0-9a-f]{24})?$/);
var lfsObjectsSchema = array(string().regex(/^[0-9a-f]{64}$/));
var changedFileSchema = object({
  path: string(),
  status: _enum(["added", "modified", "deleted"]),
  /** Lines. Both are missing for a binary file. */
  added: int().nonnegative().optional(),
  removed: int().nonnegative().optional(),
  /** Where too many files were deleted to list, the path is a folder, and this is how many of them it held. */
  files: int().positive().optional()
});
var oversizedSchema = object({
  path: string(),
  files: int(),
  bytes: number(),
  /** It holds no edit to a tracked file. */
  isNew: boolean()
});
var leftOutSchema = object({
  /** Edits to protected paths, which were undone. */
  protectedPaths: array(string()),
  protectedPatch: string(),
  /** Repositories in the tree that are no submodules. */
  repositories: array(string()),
  /** Files that were there before any agent, or in a folder that was, and that Git neither tracks nor ignores. */
  untracked: array(string()),
  /** Files under a Git filter that aid cannot apply, copies of them, and edits to the rules that put them there. */
  filtered: array(string()).optional(),
  /** Files, folders and patterns that would take the change past its limits. */
  oversized: array(oversizedSchema).optional(),
  /** Submodules whose pointer and entry in `.gitmodules` stay as they were. */
  submodules: array(object({ path: string(), reason: string() })).optional(),
  inSubmodules: array(string()).optional(),
  /** Files whose name Git refuses, or that it cannot read. */
  unrecordable: array(string()).optional(),
  /** Files that were missing from an index that lacked most files. */
  stillTracked: array(string()).optional(),
  /** Caches and build output in set-up's folders and in submodules. The change is whole without them. */
  generated: array(string()).optional()
});
var mostNamed = 1e3;

// src/task/compatibility.ts
var openEnumSchema = string().regex(/^[\w-]{1,40}$/);
function ifReadable(schema) {
  return schema.optional().catch(void 0);
}
function unknownChoiceIn(data, schema) {
  const issues = schema.safeParse(data, { reportInput: true }).error?.issues ?? [];
  const choice = issues.find(({ code, input }) => code === "invalid_value" && input !== void 0);
  const value = union([openEnumSchema, int()]).safeParse(choice?.input).data;
  return choice && value !== void 0 ? `${choice.path.join(".")} = ${value}` : void 0;
}

// src/task/follow-up.ts
var followUpSchema = object({
  pullRequest: int().positive(),
  /** The commit whose failing checks the task should fix. */
  head: commitSchema.optional(),
  /** The open review threads: the ids of each one's first comment, and of the last one that counts. */
  threads: array(object({ id: int(), last: int() }))
});
function answerMarker(last) {
  return toMarker("answer", last);
}
function remarkMarker(last) {
  return toMarker("remark", last);
}
function isAnswered(thread, last) {
  return thread.some(({ body }) => body.startsWith(answerMarker(last)));
}

// src/task/ticket.ts
var agentNameSchema = string().regex(/^[a-z0-9][a-z0-9_-]{0,63}$/);
var kindSchema = _enum(taskKinds);
var runSchema = object({ id: int(), attempt: int() });
var triggerSchema = object({
  /** The same for every delivery of one event. */
  key: string(),
  sender: string(),
  at: iso_exports.datetime({ offset: true }),
  comment: int().optional(),
  /** The command that a request in plain words was read as. */
  readAs: ifReadable(openEnumSchema)
});
var threadSchema = object({
  number: int().positive(),
  statusComment: int(),
  /** The login that aid comments under. */
  account: string()
});
var briefSchema = object({
  promptDigest: string().optional(),
  sources: array(
    object({
      number: int().positive(),
      /** Of the title and the body. aid's own pull request has none: only its comments count. */
      digest: string().optional(),
      /** On a long thread, the ids of the comments that count, which saves listing it again. */
      comments: array(int()).optional()
    })
  ),
  /** The ids of the writers and listed bots who take part. */
  trusted: array(int())
});
var personSchema = object({ id: int(), login: string().regex(/^[\w-]+$/) });
var ticketSchema = object({
  /** 2 only with `untrustedHead`, and 3 only for a race. An older aid would drop the field, and refuses the version instead. */
  version: literal([1, 2, 3]),
  repository: string().regex(/^[\w.-]+\/[\w.-]+$/),
  id: string().regex(/^[a-z0-9][a-z0-9-]*$/),
  kind: kindSchema,
  trigger: triggerSchema,
  run: runSchema,
  deadline: iso_exports.datetime(),
  /** The work waits until this time, when the hourly limit on requests resets. */
  notBefore: iso_exports.datetime().optional(),
  thread: threadSchema.optional(),
  /** The issue that the change closes. */
  issue: int().positive().optional(),
  /** The open pull request that the task continues or is about. */
  pullRequest: int().positive().optional(),
  /** The pull request comes from a fork, so its head is only read. `branch` is then `refs/pull/N/head`. */
  untrustedHead: literal(true).optional(),
  /** The start commit is work that no settled run has offered for review, so it may be offered as it is. */
  resumes: boolean().optional(),
  brief: briefSchema,
  followUp: followUpSchema.optional(),
  /** The issue's parent, which may run it as part of a batch. */
  parent: int().positive().optional(),
  /** False when the sub-issue names no checks of its own, which saves reading it for them. */
  hasOwnChecks: boolean().optional(),
  /** The person who becomes the commit's co-author. */
  askedBy: personSchema.optional(),
  agents: array(agentNameSchema).optional(),
  /** Present when the request says whether to race, which then wins over the configuration. */
  race: boolean().optional(),
  profile: profileSchema.optional(),
  baseBranch: string().min(1),
  branch: string().min(1),
  commits: object({
    /** What the agent starts from. */
    start: commitSchema,
    /** What the whole change is measured against. */
    base: commitSchema,
    config: commitSchema,
    /** The base's head, when the task is to resolve conflicts with it. It becomes the commit's second parent. */
    merge: commitSchema.optional(),
    /** The branch's head, or null when it must not exist yet. */
    expectedHead: commitSchema.nullable()
  })
});
function ticketJson(ticket) {
  return JSON.stringify({ ...ticket, commits: { ...ticket.commits, start: commitToCheckOut(ticket) } });
}
function commitToCheckOut({ untrustedHead, commits }) {
  return untrustedHead ? commits.config : commits.start;
}
function parseTicket(json) {
  let data;
  try {
    data = JSON.parse(json);
    const ticket = ticketSchema.parse(data);
    if (ticket.untrustedHead) ticket.commits.start = commitSchema.parse(ticket.commits.expectedHead);
    return ticket;
  } catch (cause) {
    const choice = unknownChoiceIn(data, ticketSchema);
    if (choice) throw new NewerTicket(choice, data);
    throw new UsageProblem(
      "The `ticket` input is not a ticket that this version of aid can read.",
      "Pass the admit step's `ticket` output unchanged, and use one version of aid in every job.",
      { cause }
    );
  }
}
var claimSchema = ticketSchema.pick({ repository: true, trigger: true, run: true, deadline: true, thread: true, issue: true }).extend({ kind: openEnumSchema });
var NewerTicket = class extends UsageProblem {
  /** The part that says where the task was asked for, if this version can read it. */
  claim;
  constructor(choice, data) {
    super(
      `A newer aid issued this ticket: the aid in this workflow does not know \`${choice}\`.`,
      "Upgrade every `uses:` of aid in this workflow to the version of the App or job that admitted the task."
    );
    this.claim = claimSchema.safeParse(data).data;
  }
};
function ticketDigest(ticket) {
  const trigger = { ...ticket.trigger, readAs: void 0 };
  const sources = ticket.brief.sources.map(({ number: number2, digest }) => ({ number: number2, digest }));
  const hints = { notBefore: void 0, hasOwnChecks: void 0 };
  return digestOf(
    ticketSchema.parse({
      ...ticket,
      ...hints,
      trigger,
      race: ticket.race || void 0,
      brief: { ...ticket.brief, sources }
    })
  );
}
function issueDigest({ title, body }) {
  return digestOf([title, body]);
}
var pendingRun = { id: 0, attempt: 0 };
var unnamedRun = { id: 0, attempt: 1 };
function isPending(run) {
  return run.id === pendingRun.id;
}

export {
  commitSchema,
  lfsObjectsSchema,
  changedFileSchema,
  leftOutSchema,
  mostNamed,
  openEnumSchema,
  ifReadable,
  unknownChoiceIn,
  hasMarker,
  toMarker,
  fromMarker,
  findMarker,
  escapeMarkers,
  withoutMarkers,
  batchContextMarker,
  answerMarker,
  remarkMarker,
  isAnswered,
  agentNameSchema,
  kindSchema,
  runSchema,
  ticketJson,
  commitToCheckOut,
  parseTicket,
  NewerTicket,
  ticketDigest,
  issueDigest,
  pendingRun,
  unnamedRun,
  isPending
};
