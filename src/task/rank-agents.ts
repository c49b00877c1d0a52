import { groupedBy } from "./collections.ts";
import type { Profile } from "./profile.ts";
import type { RecordedAttempt, RecordedResult } from "./record.ts";
import { recordedTypeOf } from "./task-types.ts";

/** With fewer tasks than this, a route's record is chance. */
export const enoughTasks = 5;

export interface RatedRoute<Route> {
  route: Route;
  record: RouteStats;
}

export interface Advice<Route> {
  /** In the order that history recommends. */
  chain: RatedRoute<Route>[];
  /** Those that have enough history, best first. */
  proven: RatedRoute<Route>[];
}

export function rate<Route extends RouteName>(
  routes: readonly Route[],
  history: readonly PastTask[],
  { kind }: Profile,
): RatedRoute<Route>[] {
  return routes.map((route) => ({ route, record: routeStatsOf(route, history, kind) }));
}

/** Routes with enough history trade places by their records. The others stay where the configuration put them. */
export function adviceOn<Route extends RouteName>(
  configured: readonly Route[],
  history: readonly PastTask[],
  profile: Profile,
): Advice<Route> {
  const rated = rate(configured, history, profile);
  const proven = rated
    .filter(({ record }) => record.tasks >= enoughTasks)
    .toSorted((one, other) => compare(one.record, other.record));
  const waiting = [...proven];
  return { proven, chain: rated.map((each) => (proven.includes(each) ? (waiting.shift() ?? each) : each)) };
}

function compare(one: RouteStats, other: RouteStats): number {
  return (
    other.verified / other.tasks - one.verified / one.tasks ||
    other.accepted / other.tasks - one.accepted / one.tasks ||
    one.rejected / one.tasks - other.rejected / other.tasks ||
    // An unknown cost is not a low one, and gives NaN, which leaves the order alone.
    (one.medianCostUsd ?? NaN) - (other.medianCostUsd ?? NaN) ||
    0
  );
}

/** A task that this repository has seen. */
export interface PastTask extends RecordedResult {
  /** Its change was accepted or merged. */
  accepted: boolean;
  /** Its change was rejected, or its pull request closed without a merge. */
  rejected: boolean;
}

interface RouteName {
  agent: string;
  /** Missing when the CLI chooses. */
  model?: string;
}

/** What one route has done here. */
export interface RouteStats {
  tasks: number;
  verified: number;
  accepted: number;
  rejected: number;
  medianSeconds?: number;
  medianCostUsd?: number;
  rivals: RivalStats[];
}

/** How often a route placed above, and below, one other agent in the same race. */
export interface RivalStats {
  rival: string;
  wins: number;
  losses: number;
  ties: number;
}

/** Counts the changes that the route was really set to make. In a race, each of its entrants counts as one. */
function routeStatsOf(route: RouteName, history: readonly PastTask[], kind: Profile["kind"]): RouteStats {
  const turns = history
    .filter((task) => recordedTypeOf(task)?.writesFiles && (kind === undefined || task.profile?.kind === kind))
    .flatMap((task) => {
      const own = madeIn(task).filter(({ agent, asked }) => agent === route.agent && asked === route.model);
      return [...groupedBy(own, ({ entrant = "" }) => entrant).values()].map((attempts) => ({ task, attempts }));
    });
  return {
    tasks: turns.length,
    verified: turns.filter(({ attempts }) => attempts.some(({ ending }) => ending === "verified")).length,
    accepted: turns.filter(({ task, attempts }) => task.accepted && isAuthorOf(task, attempts)).length,
    rejected: turns.filter(({ task, attempts }) => task.rejected && isAuthorOf(task, attempts)).length,
    medianSeconds: median(turns.flatMap(({ attempts }) => total(attempts.map(({ seconds }) => seconds)) ?? [])),
    medianCostUsd: median(turns.flatMap(({ attempts }) => total(attempts.map(({ costUsd }) => costUsd)) ?? [])),
    rivals: rivalStatsOf(turns),
  };
}

/** A missing key or a cancel says nothing about an agent. */
function madeIn({ attempts = [] }: PastTask): RecordedAttempt[] {
  return attempts.filter(({ ending }) => ending !== "unavailable" && ending !== "stopped");
}

/** A race's record lists its winner first. */
function isAuthorOf(task: PastTask, [attempt]: readonly RecordedAttempt[]): boolean {
  return attempt?.entrant ? attempt === task.attempts?.[0] : task.agent === attempt?.agent;
}

function rivalStatsOf(turns: readonly { task: PastTask; attempts: RecordedAttempt[] }[]): RivalStats[] {
  const meetings = turns.flatMap(({ task, attempts: [own] }) =>
    madeIn(task).flatMap(({ agent: rival, place }) =>
      own?.place && place && rival !== own.agent ? { rival, lead: place - own.place } : [],
    ),
  );
  return [...groupedBy(meetings, ({ rival }) => rival)].map(([rival, all]) => ({
    rival,
    wins: all.filter(({ lead }) => lead > 0).length,
    losses: all.filter(({ lead }) => lead < 0).length,
    ties: all.filter(({ lead }) => lead === 0).length,
  }));
}

/** Unknown when any part is. */
function total(parts: readonly (number | undefined)[]): number | undefined {
  return parts.every((part) => part !== undefined) ? parts.reduce((sum, part) => sum + part, 0) : undefined;
}

function median(values: readonly number[]): number | undefined {
  const sorted = values.toSorted((one, other) => one - other);
  const [low, high] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}
