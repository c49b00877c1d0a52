import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  commentSchema,
  isFromAid,
  listComments,
  threadOf,
  withHtml
} from "./chunk-CKTXNEH2.js";
import {
  readReply,
  undefinedOnStatus
} from "./chunk-S3H7I76D.js";
import {
  hasMarker
} from "./chunk-QESKMJ5Z.js";
import {
  array
} from "./chunk-5CPPGAXC.js";

// src/github/long-threads.ts
var pageSize = 100;
async function lastComments(repository, number, isOldEnough, since) {
  const { client, at } = repository;
  async function read(page) {
    const query = { ...at, issue_number: number, per_page: pageSize, page, ...since && { since } };
    const { data, headers } = await client.rest.issues.listComments(query);
    const comments = readReply(array(commentSchema), data, `the comments of #${number}`);
    return {
      comments: comments.map((comment) => hasMarker(comment.body) ? comment : { ...comment, body: "" }),
      links: headers.link ?? ""
    };
  }
  const first = await read(1);
  if (!first.links.includes('rel="next"')) return first.comments;
  const lastPage = /[?&]page=(?<page>\d+)[^>]*>; rel="last"/.exec(first.links)?.groups?.page;
  if (lastPage === void 0) return listComments(repository, number, { since });
  const pages = [];
  for (let page = Number(lastPage); page >= 1 && !pages[0]?.some(isOldEnough); page--) {
    pages.unshift((page === 1 ? first : await read(page)).comments);
  }
  return [...new Map(pages.flat().map((comment) => [comment.id, comment])).values()];
}
function commentsFrom(repository, number, id, since) {
  return lastComments(repository, number, (comment) => comment.id <= id, since);
}
function commentsWorthReading(listed, number, { people, account }) {
  const thread = listed.filter((comment) => threadOf(comment) === number);
  const wanted = thread.filter((comment) => isFromAid(comment, account) || people.includes(comment.user?.id ?? 0));
  const isCheaper = wanted.length < Math.floor(thread.length / pageSize);
  return isCheaper ? wanted.map(({ id }) => id).sort((one, other) => one - other) : void 0;
}
async function commentsWithIds({ client, at }, number, ids) {
  const comments = [];
  for (const id of ids) {
    const response = await undefinedOnStatus(
      [404],
      client.rest.issues.getComment({ ...at, comment_id: id, ...withHtml })
    );
    if (response) comments.push(readReply(commentSchema, response.data, `comment ${id}`));
  }
  return comments.filter((comment) => threadOf(comment) === number);
}

export {
  lastComments,
  commentsFrom,
  commentsWorthReading,
  commentsWithIds
};
