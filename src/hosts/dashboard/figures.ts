import * as z from "zod";
import { groupedBy, sum } from "../../task/collections.ts";
import type { AgentView, Figures, FiguresView } from "./api-types.ts";
import type { TaskEntry } from "./task-source.ts";

export const figuresQuerySchema = z.object({
  days: z.coerce.number().int().min(1).max(3660).optional(),
  repository: z.string().optional(),
});

/** A task, or one agent's part in it. */
interface Share {
  name: string;
  costUsd: number;
  isUnpriced: boolean;
  change: TaskEntry["change"];
}

const dayMs = 86_400_000;
// An older record has only the task's whole cost, and does not say who audited it.
const unnamedAuditors = "(audits)";

/** A task counts in the period in which it started. `entries` are the newest first. */
export function figuresOf(
  entries: readonly TaskEntry[],
  query: z.infer<typeof figuresQuerySchema>,
  now: number,
): FiguresView {
  const since = query.days === undefined ? undefined : (Math.floor(now / dayMs) - query.days + 1) * dayMs;
  const wanted = query.repository?.toLowerCase();
  const tasks = entries.filter(
    ({ view }) => Date.parse(view.startedAt) >= (since ?? 0) && (!wanted || view.repository.toLowerCase() === wanted),
  );
  const start = since ?? Date.parse(tasks.at(-1)?.view.startedAt ?? new Date(now).toISOString());
  const days = (now - start) / dayMs;
  const step = days <= 31 ? "day" : days <= 182 ? "week" : "month";
  const steps = new Set(
    Array.from({ length: Math.floor(days) + 2 }, (_, day) => stepOf(Math.min(now, start + day * dayMs), step)),
  );
  const wholes = tasks.map(wholeOf);
  const byTime = groupedBy(tasks, ({ view }) => stepOf(Date.parse(view.startedAt), step));
  return {
    since: since === undefined ? null : new Date(since).toISOString(),
    total: totalOf(wholes),
    step,
    byTime: [...new Set([...steps, ...byTime.keys()])]
      .sort()
      .map((name) => ({ name, ...totalOf((byTime.get(name) ?? []).map(wholeOf)) })),
    byRepository: dearestFirst(wholes),
    byAgent: dearestFirst(tasks.flatMap(sharesOfAgents)),
  };
}

export function agentViews(entries: readonly TaskEntry[]): AgentView[] {
  const calls = entries.flatMap((entry) => callsIn(entry).map((call) => ({ ...call, task: entry.view.id })));
  const views = [...groupedBy(calls, ({ agent }) => agent)].map(([agent, own]) => {
    const lastOfEachTask = new Map(own.flatMap(({ task, ending }) => (ending ? [[task, ending] as const] : [])));
    const endings = [...groupedBy([...lastOfEachTask.values()], String)].map(([ending, all]) => [ending, all.length]);
    const costUsd = own.some((call) => call.costUsd !== undefined) ? sum(own, (call) => call.costUsd ?? 0) : null;
    return { agent, tasks: lastOfEachTask.size, endings: Object.fromEntries(endings), costUsd };
  });
  return views.sort((one, other) => other.tasks - one.tasks);
}

function callsIn({ attempts, audits }: TaskEntry): { agent: string; costUsd?: number; ending?: string }[] {
  return [...attempts.filter(({ ending }) => ending !== "unavailable"), ...audits];
}

function wholeOf(entry: TaskEntry): Share {
  const { view, change } = entry;
  const isUnpriced = callsIn(entry).some(({ costUsd }) => costUsd === undefined);
  return { name: view.repository, costUsd: view.costUsd ?? 0, isUnpriced, change };
}

/** A pull request counts for the agent that wrote its last change. The shares add up to the task's cost. */
function sharesOfAgents(entry: TaskEntry): Share[] {
  const { view, change } = entry;
  const shares = [...groupedBy(callsIn(entry), ({ agent }) => agent)].map(([name, calls]) => ({
    name,
    costUsd: sum(calls, ({ costUsd = 0 }) => costUsd),
    isUnpriced: calls.some(({ costUsd }) => costUsd === undefined),
    change: change?.author === name ? change : undefined,
  }));
  const rest = (view.costUsd ?? 0) - sum(shares, ({ costUsd }) => costUsd);
  if (rest < 1e-6) return shares;
  const name = (shares.length === 0 && view.agent) || unnamedAuditors;
  return [...shares, { name, costUsd: rest, isUnpriced: false, change: change?.author === name ? change : undefined }];
}

function dearestFirst(shares: readonly Share[]): (Figures & { name: string })[] {
  return [...groupedBy(shares, ({ name }) => name)]
    .map(([name, own]) => ({ name, ...totalOf(own) }))
    .sort((one, other) => other.costUsd - one.costUsd || other.tasks - one.tasks);
}

function totalOf(shares: readonly Share[]): Figures {
  const changes = new Map(shares.flatMap(({ change }) => (change ? [[change.key, change.isMerged] as const] : [])));
  const merged = [...changes.values()].filter(Boolean).length;
  const costUsd = sum(shares, (share) => share.costUsd);
  return {
    tasks: shares.length,
    costUsd,
    unpricedTasks: shares.filter(({ isUnpriced }) => isUnpriced).length,
    pullRequests: changes.size,
    merged,
    costPerMergedUsd: merged > 0 ? costUsd / merged : null,
  };
}

/** The first day of the day, the week or the month that holds a time. Weeks start on Monday. */
function stepOf(time: number, step: FiguresView["step"]): string {
  const date = new Date(time);
  if (step === "week") date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
  if (step === "month") date.setUTCDate(1);
  return date.toISOString().slice(0, 10);
}
