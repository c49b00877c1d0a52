import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  commentSchema,
  issueSchema
} from "./chunk-CKTXNEH2.js";
import {
  readReply
} from "./chunk-S3H7I76D.js";
import {
  array
} from "./chunk-5CPPGAXC.js";

// src/github/listings.ts
var pageSize = 100;
var lastPageOfIssues = 99;
async function pageOfComments({ client, at }, query) {
  const reply = await client.rest.issues.listCommentsForRepo({ ...at, ...query, ...newestFirst });
  return pageOf(reply, commentSchema, "the repository's comments");
}
async function pageOfIssues({ client, at }, query) {
  const reply = await client.rest.issues.listForRepo({ ...at, ...query, ...newestFirst, state: "all" });
  return pageOf(reply, issueSchema, "the repository's issues");
}
var newestFirst = { sort: "created", direction: "desc", per_page: pageSize };
function pageOf({ data, headers }, schema, what) {
  const items = readReply(array(schema), data, what);
  return {
    items,
    isLast: !headers.link?.includes('rel="next"'),
    answeredAt: Date.parse(headers.date ?? "") || Date.now()
  };
}

export {
  pageSize,
  lastPageOfIssues,
  pageOfComments,
  pageOfIssues
};
