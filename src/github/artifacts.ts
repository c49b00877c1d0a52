import { buffer } from "node:stream/consumers";
import * as z from "zod";
import type { WorkflowRun } from "../task/ticket.ts";
import { readingBody, type Repository } from "./api-client.ts";
import { readReply, undefinedOnStatus } from "./api-errors.ts";

/** The name under which a workflow uploads the handoff. */
export const handoffArtifact = "aid";

const listSchema = z.array(z.object({ id: z.int(), size_in_bytes: z.number(), expired: z.boolean() }));
const textsSchema = z.array(z.tuple([z.string(), z.string()]));
const largestArchive = 30 * 2 ** 20;
const largestFile = 2 ** 20;
const mostFiles = 20;

/** One file of a run's handoff, or the texts in one of its folders, by name. Undefined when the run has none that aid can read. */
export async function handoffTexts(
  { client, at }: Repository,
  run: WorkflowRun,
  path: string,
): Promise<[string, string][] | undefined> {
  const query = { ...at, run_id: run.id, name: handoffArtifact };
  const listing = await undefinedOnStatus([403, 404], client.rest.actions.listWorkflowRunArtifacts(query));
  const [artifact] = readReply(listSchema, listing ? listing.data.artifacts : [], `the artifacts of run ${run.id}`);
  if (!artifact || artifact.expired || artifact.size_in_bytes > largestArchive) return undefined;

  const { data } = await client.rest.actions.downloadArtifact({
    ...at,
    artifact_id: artifact.id,
    archive_format: "zip",
    ...readingBody(async (body) => textsIn(await buffer(body), path)),
  });
  return readReply(textsSchema, data, `the handoff of run ${run.id}`);
}

async function textsIn(archive: Uint8Array, path: string): Promise<[string, string][]> {
  const { unzipSync } = await import("fflate");
  let taken = 0;
  const files = unzipSync(archive, {
    filter: ({ name, originalSize }) =>
      `${name}/`.startsWith(`${path}/`) && originalSize > 0 && originalSize <= largestFile && ++taken <= mostFiles,
  });
  return Object.keys(files)
    .sort()
    .map((name) => [name.slice(path.length + 1), new TextDecoder().decode(files[name])]);
}
