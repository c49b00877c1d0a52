import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  aidsIdentity
} from "./chunk-G5YCAH3S.js";

// src/git/commit.ts
var { name, email } = aidsIdentity;
var identity = {
  GIT_AUTHOR_NAME: name,
  GIT_AUTHOR_EMAIL: email,
  GIT_COMMITTER_NAME: name,
  GIT_COMMITTER_EMAIL: email
};
function commitTree(git, tree, parents, message) {
  const options = [parents].flat().flatMap((parent) => ["-p", parent]);
  return git(["commit-tree", tree, ...options], { input: `${message}
`, env: identity });
}
async function readCommit(git, commit) {
  const [head = "", ...paragraphs] = (await git(["cat-file", "commit", commit])).split("\n\n");
  const [tree = "", ...parents] = head.match(/(?<=^(?:tree|parent) )\w+$/gm) ?? [];
  const people = head.replace(/ \d+ [+-]\d{4}$/gm, "").split("\n");
  const isPlain = people.slice(1 + parents.length).join() === `author ${name} <${email}>,committer ${name} <${email}>`;
  return { tree, parents, message: paragraphs.join("\n\n"), isPlain };
}
function parentsOf({ start, merge }) {
  return merge === void 0 ? [start] : [start, merge];
}

export {
  commitTree,
  readCommit,
  parentsOf
};
