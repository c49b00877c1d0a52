import type { HourlyLimit } from "../github/rate-limit.ts";

// More than the 30 of a quick task, since tasks that end together each bring the summary up to date several times.
const requestsOfTask = 50;
// For the repository's other workflows, which share the limit.
const reservedShare = 0.1;

/** Whether the hour's remaining requests can finish one more task, beside those that run. */
export function hasRoomForTask({ limit, remaining }: HourlyLimit, running: number): boolean {
  return remaining - limit * reservedShare >= (running + 1) * requestsOfTask;
}

/** So many requests are left that one task can take another's place, whatever else runs. */
export function hasPlentyLeft({ limit, remaining }: HourlyLimit): boolean {
  return remaining >= limit * 0.75;
}
