import * as z from "zod";
import type { Config } from "../../config/config-schema.ts";
import { workflowFile } from "../../github/workflow-runs.ts";
import { mayBeForAid } from "../../task/event-filter.ts";
import type { TaskIndex } from "../dashboard/github/task-index.ts";
import type { GitHubApp, InstalledRepository } from "./github-app.ts";
import { RecoveryLoop } from "./recovery-loop.ts";
import type { WebhookDelivery } from "./verify-webhook.ts";

const originSchema = z.object({
  action: z.string().optional(),
  installation: z.object({ id: z.int() }),
  repository: z.object({ full_name: z.string(), default_branch: z.string() }),
  workflow_run: z.object({ path: z.string() }).optional(),
  label: z.object({ name: z.string() }).optional(),
});

const configLifeMs = 30_000;
const mostRemembered = 10_000;

/** Makes the function that sorts verified deliveries: it drops most, and queues the rest. */
export function deliveryRouter(
  app: GitHubApp,
  taskIndex: TaskIndex | undefined,
  recovery: RecoveryLoop,
): (delivery: WebhookDelivery) => boolean {
  const acceptedIds = new Set<string>();
  const configs = new Map<string, Promise<Config | undefined>>();

  /** Most labels and pushes are not for aid, and each would otherwise cost two requests. */
  function configOf(installed: InstalledRepository): Promise<Config | undefined> {
    const known = configs.get(installed.fullName);
    if (known) return known;
    const config = app.eventContext(installed).then(
      (eventContext) => eventContext.config,
      () => undefined,
    );
    configs.set(installed.fullName, config);
    setTimeout(() => configs.delete(installed.fullName), configLifeMs).unref();
    return config;
  }

  return function accept(delivery) {
    const { id, name, payload } = delivery;
    if (["installation", "installation_repositories"].includes(name)) {
      const installation = originSchema.pick({ installation: true }).safeParse(payload).data?.installation.id;
      return installation === undefined || recovery.queueInstallation(installation, name === "installation");
    }
    const origin = originSchema.safeParse(payload).data;
    if (!origin || acceptedIds.has(id)) return true;

    const { installation, repository, action, workflow_run } = origin;
    const installed = {
      installation: installation.id,
      fullName: repository.full_name,
      defaultBranch: repository.default_branch,
    };
    if (taskIndex?.isNew(installed)) recovery.queueListing(installation.id);
    taskIndex?.onDelivery(installed, delivery);
    if (action === "completed" && workflow_run?.path.endsWith(`/${workflowFile}`))
      return recovery.queueSweep(installed);
    if (!mayBeForAid(name, payload, {})) return true;

    const hasRoom = app.enqueue(
      installation.id,
      { delivery: id, event: name, repository: installed.fullName },
      async () => {
        const needsConfig = name === "issues" || !mayBeForAid(name, payload, { autoReview: () => false });
        const config = needsConfig ? await configOf(installed) : undefined;
        const known = { triggerLabel: () => config?.label, autoReview: () => config?.review.auto };
        if (mayBeForAid(name, payload, known)) await app.receive(delivery);
      },
    );
    if (acceptedIds.size >= mostRemembered) acceptedIds.clear();
    if (hasRoom) acceptedIds.add(id);
    return hasRoom;
  };
}
