import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  readReply,
  undefinedOnStatus
} from "./chunk-S3H7I76D.js";
import {
  commitSchema
} from "./chunk-QESKMJ5Z.js";
import {
  array,
  boolean,
  object,
  string,
  unknown
} from "./chunk-5CPPGAXC.js";

// src/github/commits.ts
var createdSchema = object({
  sha: commitSchema,
  author: object({ name: string(), email: string() }),
  verification: object({ verified: boolean() })
});
var treeSchema = object({
  truncated: boolean(),
  tree: array(object({ path: string(), type: string(), sha: commitSchema }))
});
async function createCommit({ client, at }, { tree, parents, message }) {
  const { data } = await client.rest.git.createCommit({ ...at, tree, parents, message });
  const { sha, author, verification } = readReply(createdSchema, data, "the signed commit");
  return { commit: sha, isSigned: verification.verified, author };
}
var historySchema = array(object({ commit: object({ message: string() }), parents: array(unknown()) }));
async function recentMessages({ client, at }, sha) {
  const { data } = await client.rest.repos.listCommits({ ...at, sha, per_page: 20 });
  const history = readReply(historySchema, data, "the latest commits");
  return history.filter(({ parents }) => parents.length < 2).map(({ commit }) => commit.message);
}
async function submodulesAt({ client, at }, commit) {
  const response = await undefinedOnStatus(
    [403, 404, 422],
    client.rest.git.getTree({ ...at, tree_sha: commit, recursive: "1" })
  );
  const listing = response && readReply(treeSchema, response.data, `the tree of ${commit}`);
  if (!listing || listing.truncated) return void 0;
  return new Map(listing.tree.filter(({ type }) => type === "commit").map(({ path, sha }) => [path, sha]));
}
var activitySchema = array(object({ after: string(), timestamp: string() }));
var gitCommitSchema = object({
  committer: object({ name: string(), email: string(), date: string() }),
  message: string(),
  verification: object({ verified: boolean() })
});
async function timeOfPush(repository, { head }) {
  const { client, at } = repository;
  const activity = await undefinedOnStatus(
    [403, 404],
    client.rest.repos.listActivities({ ...at, ref: head.ref, per_page: 10 })
  );
  const pushes = readReply(activitySchema, activity?.data ?? [], "a branch's pushes");
  const push = pushes.find(({ after }) => after === head.sha);
  return Date.parse(push?.timestamp ?? (await getCommit(repository, head.sha)).committer.date);
}
async function getCommit({ client, at }, commit) {
  const { data } = await client.rest.git.getCommit({ ...at, commit_sha: commit });
  return readReply(gitCommitSchema, data, `the commit ${commit}`);
}

export {
  createCommit,
  recentMessages,
  submodulesAt,
  timeOfPush,
  getCommit
};
