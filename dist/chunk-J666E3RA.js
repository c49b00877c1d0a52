import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  withoutInvisible
} from "./chunk-MCCS562W.js";
import {
  withoutClosing,
  withoutMentions
} from "./chunk-BKPKD2WW.js";
import {
  aidsIdentity
} from "./chunk-G5YCAH3S.js";
import {
  blocks,
  clip
} from "./chunk-V5O4CATJ.js";

// src/report/title-and-commit-message.ts
var ciSkip = /\[(?<words>skip ci|ci skip|no ci|skip actions|actions skip)\]/gi;
var skipTrailer = /(?<=skip-checks):(?= ?true)/gi;
var notText = /[\p{Surrogate}\p{Noncharacter_Code_Point}]/gu;
function pullTitle(title) {
  const line = withoutInvisible(title.replace(notText, "")).replace(/\s+/g, " ").trim() || "Changes by aid";
  return clip(withoutCiSkip(withoutMentions(withoutClosing(line))), 200);
}
function templatedTitle(template, { title, summary }, issue) {
  const form = issue === void 0 ? template.replace(/[([]?#?\{issue\}[)\]]?:?/g, "") : template;
  const prefix = /^[^{]*: (?=\{summary\})/.exec(form)?.[0] ?? "";
  const proposal = summary?.startsWith(prefix) ? summary.slice(prefix.length) : summary;
  function fill(part) {
    return part.replace(/\{(?:title|summary)\}/g, (name) => pullTitle(name === "{summary}" && proposal || title));
  }
  const parts = form.split("{issue}").map((part) => withoutClosing(fill(part)));
  const filled = parts.join(String(issue)).replace(/\s+/g, " ").trim() || pullTitle(title);
  const numbered = form.replaceAll("{issue}", String(issue));
  const line = withoutClosing(numbered) === numbered ? withoutClosing(filled) : filled;
  return clip(withoutCiSkip(form) === form ? withoutCiSkip(line) : line, 256);
}
function commitMessage({ pull_request, sign_off }, titles, task) {
  const { issue, askedBy } = task;
  const trailers = [
    askedBy && `Co-authored-by: ${askedBy.login} <${askedBy.id}+${askedBy.login}@users.noreply.github.com>`,
    sign_off && signOffBy(aidsIdentity)
  ];
  return blocks(
    templatedTitle(subjectTemplate(pull_request.title, task), titles, issue),
    issue !== void 0 && `Refs #${issue}`,
    trailers.filter(Boolean).join("\n")
  );
}
function subjectTemplate(template, task) {
  return addsToPull(task) && !template.includes("{summary}") ? template.replace("{title}", "{summary}") : template;
}
function addsToPull({ followUp, resumes, commits }) {
  return followUp !== void 0 || commits.start !== commits.base && !resumes;
}
function withSignOffBy(author, message) {
  const own = `
${signOffBy(aidsIdentity)}`;
  return message.endsWith(own) ? `${message.slice(0, -own.length)}
${signOffBy(author)}` : message;
}
function signOffBy({ name, email }) {
  return `Signed-off-by: ${name} <${email}>`;
}
function withoutCiSkip(text) {
  return text.replace(ciSkip, "($<words>)").replace(skipTrailer, "");
}

export {
  pullTitle,
  templatedTitle,
  commitMessage,
  subjectTemplate,
  addsToPull,
  withSignOffBy
};
