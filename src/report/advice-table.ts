import type { Route } from "../agents/fallback-chain.ts";
import { blocks, bullets, clip, code, folded, table } from "../markdown/elements.ts";
import { counted, dollars, duration } from "../markdown/format-values.ts";
import { inline } from "../markdown/sanitize.ts";
import type { Profile } from "../task/profile.ts";
import {
  type Advice,
  adviceOn,
  enoughTasks,
  type PastTask,
  rate,
  type RatedRoute,
  type RouteStats,
} from "../task/rank-agents.ts";
import { profileLine } from "./profile-line.ts";

// What the other columns leave of 80.
const longestName = 16;

interface AdviceInput {
  routes: readonly Route[];
  history: readonly PastTask[];
  profile: Profile;
  /** False where aid cannot see which keys the agents would get. */
  knowsKeys: boolean;
}

/** Every route with its record here, and then the chain that this record recommends. */
export function renderAdvice(input: AdviceInput): string {
  const { routes, history, profile, knowsKeys } = input;
  const rated = rate(routes, history, profile);
  const shown = rated.filter(({ route, record }) => route.inChain || record.tasks > 0 || (knowsKeys && !route.lacks));
  const others = rated.filter((each) => !shown.includes(each));
  const advice = recommended(input);
  const chain = advice.chain.map(({ route }) => route.agent);

  return blocks(
    shown.length > 0 && routesTable(shown, knowsKeys),
    racesList(shown),
    chain.length > 0
      ? `**Recommended chain:** ${code(chain.join(","))}. ${whyThisOrder(advice)}`
      : "**No chain can be recommended,** because no configured agent can take this task.",
    profileLine({ profile }),
    !knowsKeys && "This step is given no agent's key, so it cannot tell which agents can run.",
    others.length > 0 && folded(counted(others.length, "other agent"), routesTable(others, knowsKeys)),
  );
}

export function recommended({ routes, history, profile, knowsKeys }: AdviceInput): Advice<Route> {
  const usable = routes
    .filter(({ inChain, lacks }) => inChain && !(knowsKeys && lacks))
    .filter(({ free }) => free || profile.budget !== "free");
  return adviceOn(usable, history, profile);
}

export function whyThisOrder({ chain, proven }: Advice<Route>): string {
  if (chain.length === 1) return "There is only one agent to choose from.";
  if (proven.length < 2) {
    return `There is little history, so the configured order stands: aid compares two agents once each has done ${enoughTasks} tasks.`;
  }

  const records = proven.map(
    ({ route, record: { tasks, verified, accepted } }) =>
      `${code(route.agent)} had ${verified} of ${tasks} verified and ${accepted} accepted`,
  );
  const rest = proven.length < chain.length ? " Agents with little history keep their places." : "";
  return `${records.join("; ")}. aid ranks agents by the share of their tasks that were verified, then by the shares accepted and rejected, then by cost.${rest}`;
}

/** The table holds only what is short, so that it fits 80 columns. The list below it has the rest. */
function routesTable(rated: readonly RatedRoute<Route>[], knowsKeys: boolean): string {
  const head = ["Agent", "Can run", "Tasks", "Verified", "Accepted", "Median time", "Median cost"];
  const rows = rated.map(({ route: { agent, lacks }, record }) => [
    code(clip(agent, longestName)),
    !knowsKeys ? "unknown" : lacks ? "no" : "yes",
    ...figuresOf(record),
  ]);
  return blocks(
    table(head, rows),
    bullets(rated.map(({ route, record }) => routeLine(route, knowsKeys) + rejectedClause(record))),
  );
}

/** Races are the only records in which agents had the same task. */
function racesList(rated: readonly RatedRoute<Route>[]): string | undefined {
  const items = rated.flatMap(({ route, record: { rivals } }) => {
    const records = rivals.map(({ rival, wins, losses, ties }) => {
      return `won ${wins} of ${wins + losses + ties} against ${code(clip(rival, 64))}${ties > 0 ? ` (${ties} tied)` : ""}`;
    });
    return records.length > 0 ? `${code(route.agent)} ${records.join(", ")}.` : [];
  });
  return items.length > 0 ? blocks("**In races on the same task**", bullets(items)) : undefined;
}

function routeLine({ agent, provider, cloud, model, free, lacks }: Route, knowsKeys: boolean): string {
  const why = knowsKeys && lacks ? ` ${inline(`${lacks.what} ${lacks.remedy}`)}` : "";
  return `${code(agent)}${free ? " (free)" : ""}: ${inline(provider, 40)}${cloud ? ` on ${cloud}` : ""}, ${model ? code(model) : "its default model"}.${why}`;
}

function rejectedClause({ rejected }: RouteStats): string {
  return rejected > 0 ? ` It had ${counted(rejected, "change")} rejected.` : "";
}

function figuresOf({ tasks, verified, accepted, medianSeconds, medianCostUsd }: RouteStats): string[] {
  if (tasks === 0) return ["0", "", "", "", ""];
  const shares = [verified, accepted].map((count) => `${Math.round((100 * count) / tasks)}%`);
  const time = medianSeconds === undefined ? "unknown" : duration(medianSeconds);
  return [String(tasks), ...shares, time, dollars(medianCostUsd)];
}
