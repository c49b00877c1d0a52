import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  GitHubProblem,
  readReply,
  undefinedOnStatus
} from "./chunk-S3H7I76D.js";
import {
  commitSchema
} from "./chunk-QESKMJ5Z.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";
import {
  code
} from "./chunk-V5O4CATJ.js";
import {
  array,
  literal,
  object,
  string
} from "./chunk-5CPPGAXC.js";

// src/github/branches-and-files.ts
var fileSchema = object({ encoding: literal("base64"), content: string() });
var refSchema = object({ ref: string(), object: object({ sha: commitSchema }) });
var comparisonSchema = object({ merge_base_commit: object({ sha: commitSchema }) });
var changesSchema = object({
  files: array(object({ filename: string(), patch: string().optional() })).default([])
});
var repositorySchema = object({ default_branch: string() });
var filesRead = /* @__PURE__ */ new Map();
var mostFilesKept = 100;
function filesAt({ client, at, url }, commit) {
  return async function read(path) {
    const key = `${url} ${commit} ${path}`;
    if (filesRead.has(key)) return filesRead.get(key);
    const response = await undefinedOnStatus([404], client.rest.repos.getContent({ ...at, path, ref: commit }));
    const file = response && fileSchema.safeParse(response.data);
    if (file?.error) throw new UsageProblem(`\`${path}\` is not a file of at most 1 MB.`, "Make it one, or remove it.");
    const text = file && new TextDecoder().decode(Buffer.from(file.data.content, "base64"));
    if (filesRead.size >= mostFilesKept) filesRead.clear();
    filesRead.set(key, text);
    return text;
  };
}
async function defaultBranchOf({ client, at }) {
  return readReply(repositorySchema, (await client.rest.repos.get(at)).data, "the repository").default_branch;
}
async function headOf({ client, at }, branch) {
  const response = await undefinedOnStatus([404, 409], client.rest.git.getRef({ ...at, ref: `heads/${branch}` }));
  if (response) return readReply(refSchema, response.data, `the branch ${code(branch)}`).object.sha;
  throw new UsageProblem(`This repository has no branch \`${branch}\`.`, "Push it, or set `base` to one that exists.");
}
async function branchesUnder({ client, at }, prefix) {
  const { data } = await client.rest.git.listMatchingRefs({ ...at, ref: `heads/${prefix}` });
  const refs = readReply(array(refSchema), data, "the list of branches");
  return new Map(refs.map(({ ref, object: object2 }) => [ref.replace("refs/heads/", ""), object2.sha]));
}
async function mergeBaseOf({ client, at }, base, head) {
  const { data } = await client.rest.repos.compareCommitsWithBasehead({
    ...at,
    basehead: `${base}...${head}`,
    per_page: 1
  });
  return readReply(comparisonSchema, data, "the comparison of two commits").merge_base_commit.sha;
}
async function isOnBranch(repository, commit, branch) {
  return await undefinedOnStatus([403, 404], mergeBaseOf(repository, branch, commit)) === commit;
}
async function deleteBranch({ client, at }, branch) {
  await client.rest.git.deleteRef({ ...at, ref: `heads/${branch}` }).catch((error) => {
    if (!(error instanceof GitHubProblem && /does not exist/i.test(error.reason))) throw error;
  });
}
async function diffBetween({ client, at }, base, head) {
  const query = { ...at, basehead: `${base}...${head}`, per_page: 1 };
  const { files } = readReply(
    changesSchema,
    (await client.rest.repos.compareCommitsWithBasehead(query)).data,
    "the comparison of two commits"
  );
  return files.map(({ filename, patch }) => `--- ${filename}
${patch ?? "(binary, or too large to show)"}`).join("\n");
}

export {
  filesAt,
  defaultBranchOf,
  headOf,
  branchesUnder,
  mergeBaseOf,
  isOnBranch,
  deleteBranch,
  diffBetween
};
