import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  bodySchema,
  issueSchema,
  userSchema
} from "./chunk-CKTXNEH2.js";
import {
  GitHubProblem,
  createOnce,
  readReply
} from "./chunk-S3H7I76D.js";
import {
  commitSchema
} from "./chunk-QESKMJ5Z.js";
import {
  code
} from "./chunk-V5O4CATJ.js";
import {
  _enum,
  array,
  boolean,
  int,
  object,
  string
} from "./chunk-5CPPGAXC.js";

// src/github/pull-requests.ts
var pullSchema = object({
  number: int(),
  node_id: string(),
  html_url: string(),
  title: string(),
  body: bodySchema,
  state: _enum(["open", "closed"]),
  draft: boolean().default(false),
  user: userSchema.nullish(),
  labels: issueSchema.shape.labels,
  updated_at: string().optional(),
  merged_at: string().nullish(),
  merge_commit_sha: commitSchema.nullish(),
  /** Null while GitHub works it out, and missing in a list. */
  mergeable: boolean().nullish(),
  head: object({
    ref: string(),
    sha: commitSchema,
    repo: object({ full_name: string(), pushed_at: string().nullish().catch(null) }).nullish()
  }),
  base: object({ ref: string(), sha: commitSchema })
});
async function getPull({ client, at }, number) {
  return readReply(
    pullSchema,
    (await client.rest.pulls.get({ ...at, pull_number: number })).data,
    `pull request #${number}`
  );
}
async function pullFrom({ client, at }, branch) {
  const { data } = await client.rest.pulls.list({ ...at, head: `${at.owner}:${branch}`, state: "all" });
  const pulls = readReply(array(pullSchema), data, `the pull requests from ${code(branch)}`);
  return pulls.find(({ state }) => state === "open") ?? pulls[0];
}
async function openPullFrom(repository, branch) {
  const pull = await pullFrom(repository, branch);
  return pull?.state === "open" ? pull : void 0;
}
async function createPull(repository, pull) {
  const { client, at, redact } = repository;
  const request = { ...at, ...pull, title: redact(pull.title), body: redact(pull.body) };
  try {
    return await createOnce(
      async () => readReply(pullSchema, (await client.rest.pulls.create(request)).data, "the new pull request"),
      () => openPullFrom(repository, pull.head)
    );
  } catch (error) {
    if (!(pull.draft && error instanceof GitHubProblem && /draft/i.test(error.reason))) throw error;
    return createPull(repository, { ...pull, draft: false });
  }
}
async function requestReviews({ client, at }, pull, from) {
  await client.rest.pulls.requestReviewers({ ...at, pull_number: pull.number, ...from });
}
async function setPullBody({ client, at, redact }, pull, body) {
  await client.rest.pulls.update({ ...at, pull_number: pull.number, body: redact(body) });
}
async function closePull({ client, at }, pull) {
  await client.rest.pulls.update({ ...at, pull_number: pull.number, state: "closed" });
}
async function openPulls({ client, at }) {
  return readReply(
    array(pullSchema),
    await client.paginate(client.rest.pulls.list, { ...at, state: "open", per_page: 100 }),
    "the open pull requests"
  );
}
async function recentlyClosedPulls({ client, at }) {
  const query = { ...at, state: "closed", sort: "updated", direction: "desc", per_page: 100 };
  const pulls = readReply(array(pullSchema), (await client.rest.pulls.list(query)).data, "the closed pull requests");
  return new Map(pulls.map(({ number, merged_at }) => [number, Boolean(merged_at)]));
}
async function setDraft({ client }, pull, draft) {
  if (pull.draft === draft) return;
  const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
  await client.graphql(`mutation($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`, {
    id: pull.node_id
  });
}
function isFromFork(repository, pull) {
  return pull.head.repo?.full_name.toLowerCase() !== repository.fullName.toLowerCase();
}
function headRefOf(repository, pull) {
  return isFromFork(repository, pull) ? `refs/pull/${pull.number}/head` : pull.head.ref;
}

export {
  pullSchema,
  getPull,
  pullFrom,
  openPullFrom,
  createPull,
  requestReviews,
  setPullBody,
  closePull,
  openPulls,
  recentlyClosedPulls,
  setDraft,
  isFromFork,
  headRefOf
};
