import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  pageOfComments
} from "./chunk-XSTC3JM2.js";
import {
  recentlyClosedPulls
} from "./chunk-ICO5ARLA.js";
import {
  acceptedIn,
  isFromAid,
  statusCommentsIn
} from "./chunk-CKTXNEH2.js";

// src/github/past-tasks.ts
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
async function latestComments(repository) {
  const comments = /* @__PURE__ */ new Map();
  for (let page = 1; page <= mostCommentPages; page++) {
    const { items, isLast } = await pageOfComments(repository, { page });
    for (const comment of items) comments.set(comment.id, comment);
    if (isLast) break;
  }
  return [...comments.values()];
}

export {
  historyOf,
  latestComments
};
