import type { HourlyLimit } from "../github/rate-limit.ts";

// More than the 30 of a quick task in one job, since three jobs and progress updates add to them.
const requestsOfTask = 40;
// For the repository's other workflows, which share the limit.
const reservedShare = 0.1;

/** Whether the hour's remaining requests can finish one more task, beside those that run. */
export function hasRoomForTask({ limit, remaining }: HourlyLimit, running: number): boolean {
  return remaining - limit * reservedShare >= (running + 1) * requestsOfTask;
}
