import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  readingBody
} from "./chunk-6AW3IHMT.js";
import {
  readReply,
  undefinedOnStatus
} from "./chunk-S3H7I76D.js";
import {
  array,
  boolean,
  int,
  number,
  object,
  string,
  tuple
} from "./chunk-5CPPGAXC.js";

// src/github/artifacts.ts
import { buffer } from "node:stream/consumers";
var handoffArtifact = "aid";
var listSchema = array(object({ id: int(), size_in_bytes: number(), expired: boolean() }));
var textsSchema = array(tuple([string(), string()]));
var largestArchive = 30 * 2 ** 20;
var largestFile = 2 ** 20;
var mostFiles = 20;
async function handoffTexts({ client, at }, run, path) {
  const query = { ...at, run_id: run.id, name: handoffArtifact };
  const listing = await undefinedOnStatus([403, 404], client.rest.actions.listWorkflowRunArtifacts(query));
  const [artifact] = readReply(listSchema, listing ? listing.data.artifacts : [], `the artifacts of run ${run.id}`);
  if (!artifact || artifact.expired || artifact.size_in_bytes > largestArchive) return void 0;
  const { data } = await client.rest.actions.downloadArtifact({
    ...at,
    artifact_id: artifact.id,
    archive_format: "zip",
    ...readingBody(async (body) => textsIn(await buffer(body), path))
  });
  return readReply(textsSchema, data, `the handoff of run ${run.id}`);
}
async function textsIn(archive, path) {
  const { unzipSync } = await import("./esm-VB5ISMNP.js");
  let taken = 0;
  const files = unzipSync(archive, {
    filter: ({ name, originalSize }) => `${name}/`.startsWith(`${path}/`) && originalSize > 0 && originalSize <= largestFile && ++taken <= mostFiles
  });
  return Object.keys(files).sort().map((name) => [name.slice(path.length + 1), new TextDecoder().decode(files[name])]);
}

export {
  handoffArtifact,
  handoffTexts
};
