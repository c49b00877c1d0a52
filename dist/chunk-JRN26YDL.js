import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  clockSlackMs
} from "./chunk-CKTXNEH2.js";
import {
  readingBody
} from "./chunk-6AW3IHMT.js";
import {
  GitHubProblem,
  readReply,
  undefinedOnStatus
} from "./chunk-S3H7I76D.js";
import {
  isPending
} from "./chunk-QESKMJ5Z.js";
import {
  code
} from "./chunk-V5O4CATJ.js";
import {
  array,
  int,
  object,
  string
} from "./chunk-5CPPGAXC.js";

// src/task/automatic-review.ts
var keyPrefix = "auto:";
var reviewedActions = ["opened", "reopened", "ready_for_review", "synchronize"];
function automaticKey(commit) {
  return keyPrefix + commit;
}
function isAutomatic(key) {
  return key.startsWith(keyPrefix);
}

// src/github/workflow-runs.ts
var workflowRunSchema = object({ status: string().nullable(), run_attempt: int().default(1) });
async function hasEnded({ client, at }, run) {
  if (isPending(run)) return false;
  const response = await undefinedOnStatus([403, 404], client.rest.actions.getWorkflowRun({ ...at, run_id: run.id }));
  if (!response) return false;
  const { status, run_attempt } = readReply(workflowRunSchema, response.data, `run ${run.id}`);
  return status === "completed" || run_attempt > run.attempt;
}
async function cancelRun({ client, at }, run) {
  return await undefinedOnStatus([404, 409], client.rest.actions.cancelWorkflowRun({ ...at, run_id: run.id })) !== void 0;
}
var originSchema = workflowRunSchema.extend({ head_repository: object({ full_name: string() }).nullish() });
var jobSchema = object({
  id: int(),
  name: string(),
  conclusion: string().nullable(),
  run_attempt: int().default(1)
});
async function runWithJobs({ client, at, fullName }, id) {
  const query = { ...at, run_id: id };
  const run = readReply(originSchema, (await client.rest.actions.getWorkflowRun(query)).data, `run ${id}`);
  const jobs = await client.paginate(client.rest.actions.listJobsForWorkflowRun, {
    ...query,
    filter: "all",
    per_page: 100
  });
  return {
    attempt: run.run_attempt,
    isFromFork: run.head_repository?.full_name.toLowerCase() !== fullName.toLowerCase(),
    jobs: readReply(array(jobSchema), jobs, `the jobs of run ${id}`)
  };
}
var longestTail = 2 ** 20;
async function jobLog({ client, at }, job) {
  const request = { ...at, job_id: job, ...readingBody(tailOf) };
  const response = await undefinedOnStatus([403, 404, 410], client.rest.actions.downloadJobLogsForWorkflowRun(request));
  return response && readReply(string(), response.data, `the log of job ${job}`);
}
async function tailOf(body) {
  let tail = Buffer.alloc(0);
  for await (const chunk of body) tail = Buffer.concat([tail, chunk]).subarray(-longestTail);
  return tail.toString();
}
var workflowFile = "aid.yml";
var dispatchedSchema = object({ workflow_run_id: int() });
var runsSchema = array(object({ id: int(), display_title: string() }));
async function dispatchWorkflow({ client, at }, { workflow, branch, inputs }) {
  const request = { ...at, workflow_id: workflow, ref: branch, inputs };
  const { data } = await client.rest.actions.createWorkflowDispatch({ ...request, return_run_details: true }).catch((error) => {
    if (!(error instanceof GitHubProblem && error.reason.includes("return_run_details"))) throw error;
    return client.rest.actions.createWorkflowDispatch(request);
  });
  const details = dispatchedSchema.safeParse(data).data;
  return details && { id: details.workflow_run_id, attempt: 1 };
}
async function findDispatchedRun({ client, at }, workflow, statusComment, postedAt) {
  const created = `>=${new Date(postedAt - clockSlackMs).toISOString().replace(/\.\d+/, "")}`;
  const query = { ...at, workflow_id: workflow, event: "workflow_dispatch", created, per_page: 100 };
  const runs = readReply(
    runsSchema,
    await undefinedOnStatus([404], client.paginate(client.rest.actions.listWorkflowRuns, query)) ?? [],
    `the runs of ${code(workflow)}`
  );
  const run = runs.find(({ display_title }) => display_title.endsWith(` ${statusComment}`));
  return run && { id: run.id, attempt: 1 };
}

export {
  hasEnded,
  cancelRun,
  runWithJobs,
  jobLog,
  workflowFile,
  dispatchWorkflow,
  findDispatchedRun,
  reviewedActions,
  automaticKey,
  isAutomatic
};
