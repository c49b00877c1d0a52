import type { Figures, TaskView } from "../api-types.ts";

const currency = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
const relativeTime = new Intl.RelativeTimeFormat("en");
const units = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function money(usd: number): string {
  return usd > 0 && usd < 0.005 ? "under $0.01" : currency.format(usd);
}

/** A sum that leaves out unknown costs is only a lower bound. */
export function moneyAtLeast(usd: number | null, { unpricedTasks }: Figures): string {
  if (usd === null) return "–";
  if (unpricedTasks === 0) return money(usd);
  return usd < 0.005 ? "unknown" : `≥\u00A0${money(usd)}`;
}

export function shareMerged({ merged, pullRequests }: Figures): string {
  return pullRequests === 0 ? "–" : `${Math.round((100 * merged) / pullRequests)}%`;
}

export function timeAgo(time: string): string {
  const seconds = (Date.now() - Date.parse(time)) / 1000;
  const [unit, length] = units.find(([, least]) => seconds >= least) ?? [];
  return unit ? relativeTime.format(-Math.floor(seconds / length), unit) : "under a minute ago";
}

export function isTerminalTask({ repository }: TaskView): boolean {
  return repository === "terminal";
}

export function shortIdOf({ id }: TaskView): string {
  return id.slice(id.lastIndexOf("/") + 1);
}

export function referenceOf(task: TaskView): string {
  return isTerminalTask(task) ? `terminal ${shortIdOf(task)}` : `${task.repository}#${task.number}`;
}
