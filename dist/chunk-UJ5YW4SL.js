import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  siteIn
} from "./chunk-X4FKBPAY.js";
import {
  commentsWorthReading
} from "./chunk-MXYYZSWS.js";
import {
  getIssue,
  listComments,
  trustedAmong
} from "./chunk-CKTXNEH2.js";
import {
  connect,
  openRepository
} from "./chunk-6AW3IHMT.js";
import {
  undefinedOnStatus
} from "./chunk-S3H7I76D.js";
import {
  issueDigest
} from "./chunk-QESKMJ5Z.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";

// src/hosts/cli/github-origin.ts
var remotePattern = /^(?:\w+:\/\/)?[^/]+?[:/](?<name>[\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
function tokenIn(variables) {
  return (variables.GH_TOKEN ?? variables.GITHUB_TOKEN)?.trim();
}
async function originOf({ local, variables, redactor }, wrap = (site) => site) {
  const origin = remotePattern.exec(await local.git(["config", "remote.origin.url"], { accept: [1] }))?.groups;
  const name = variables.GITHUB_REPOSITORY ?? origin?.name;
  if (!name) return void 0;
  const site = wrap(await siteIn(variables));
  return openRepository(connect(site, tokenIn(variables)), site, name, (text) => redactor.redact(text));
}
async function freezeIssue(number, allowedBots, terminal) {
  const repository = await originOf(terminal);
  if (!repository) {
    throw new UsageProblem(
      "`origin` does not name a GitHub repository.",
      "Set `GITHUB_REPOSITORY` to its `owner/name`."
    );
  }
  const issue = await undefinedOnStatus([401, 404], getIssue(repository, number));
  if (!issue) {
    throw new UsageProblem(
      `${repository.fullName} has no issue ${number} that aid can see.`,
      "For a private one, set `GH_TOKEN`."
    );
  }
  const trigger = { at: (/* @__PURE__ */ new Date()).toISOString() };
  const comments = await listComments(repository, number);
  const trusted = await undefinedOnStatus([401, 403], trustedAmong(repository, [issue, ...comments], allowedBots));
  if (!trusted)
    terminal.log.warn("Only the author's comments are in the brief. To add writers' comments, set `GH_TOKEN`.");
  const people = [trusted ?? [], issue.user?.id ?? []].flat();
  const sources = [
    { number, digest: issueDigest(issue), comments: commentsWorthReading(comments, number, { people }) }
  ];
  return {
    issue: number,
    trigger,
    brief: { sources, trusted: trusted ?? [] },
    github: { repository, attachmentsToken: tokenIn(terminal.variables) }
  };
}

export {
  tokenIn,
  originOf,
  freezeIssue
};
