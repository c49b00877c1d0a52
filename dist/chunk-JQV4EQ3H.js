import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  recentlyClosedPulls
} from "./chunk-52GS3VHM.js";
import {
  acceptedIn,
  commentSchema,
  isFromAid,
  statusCommentsIn
} from "./chunk-5YA2AEF4.js";
import {
  readReply
} from "./chunk-S3H7I76D.js";
import {
  array
} from "./chunk-5CPPGAXC.js";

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
  return records.map((record) => ({
    ...record,
    accepted: accepted.has(record.headSha ?? "") || closed.get(record.pullRequest ?? 0) === true && lastChanges.get(record.pullRequest) === record
  }));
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
