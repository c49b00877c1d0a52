import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  recentlyClosedPulls
} from "./chunk-QINHF6XY.js";
import {
  acceptedIn,
  commentSchema,
  isFromAid,
  statusCommentsIn
} from "./chunk-WNNE224E.js";
import {
  readReply
} from "./chunk-O63KEMXV.js";
import {
  array
} from "./chunk-UKFXL7VB.js";

// src/github/past-tasks.ts
var pageSize = 100;
var mostCommentPages = 4;
async function historyOf(repository, account) {
  const [comments, closed] = await Promise.all([latestComments(repository), recentlyClosedPulls(repository)]);
  return tasksIn(comments, closed, account);
}
function tasksIn(comments, closed, account) {
  const accepted = new Set(comments.flatMap((each) => isFromAid(each, account) ? acceptedIn(each.body) ?? [] : []));
  const records = statusCommentsIn(comments, account).map(({ record }) => record).filter(({ outcome }) => outcome);
  const lastChanges = new Map(records.filter((each) => each.provider).map((each) => [each.pullRequest, each]));
  return records.map((record) => {
    const isMerged = lastChanges.get(record.pullRequest) === record ? closed.get(record.pullRequest ?? 0) : void 0;
    const rejected = isMerged === false;
    return { ...record, accepted: !rejected && (accepted.has(record.headSha ?? "") || isMerged === true), rejected };
  });
}
async function latestComments({ client, at }) {
  const comments = /* @__PURE__ */ new Map();
  for (let page = 1; page <= mostCommentPages; page++) {
    const query = { ...at, sort: "created", direction: "desc", per_page: pageSize, page };
    const { data } = await client.rest.issues.listCommentsForRepo(query);
    for (const comment of readReply(array(commentSchema), data, "the latest comments"))
      comments.set(comment.id, comment);
    if (data.length < pageSize) break;
  }
  return [...comments.values()];
}

export {
  historyOf,
  latestComments
};
