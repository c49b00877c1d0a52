import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  profileLine
} from "./chunk-WQA7PQK5.js";
import {
  inline
} from "./chunk-BKPKD2WW.js";
import {
  groupedBy
} from "./chunk-B2QOIHFI.js";
import {
  counted,
  dollars,
  duration
} from "./chunk-GPSKS673.js";
import {
  recordedTypeOf
} from "./chunk-RMGGE4FS.js";
import {
  blocks,
  bullets,
  clip,
  code,
  folded,
  table
} from "./chunk-V5O4CATJ.js";

// src/task/rank-agents.ts
var enoughTasks = 5;
function rate(routes, history, { kind }) {
  return routes.map((route) => ({ route, record: routeStatsOf(route, history, kind) }));
}
function adviceOn(configured, history, profile) {
  const rated = rate(configured, history, profile);
  const proven = rated.filter(({ record }) => record.tasks >= enoughTasks).toSorted((one, other) => compare(one.record, other.record));
  const waiting = [...proven];
  return { proven, chain: rated.map((each) => proven.includes(each) ? waiting.shift() ?? each : each) };
}
function compare(one, other) {
  return other.verified / other.tasks - one.verified / one.tasks || other.accepted / other.tasks - one.accepted / one.tasks || one.rejected / one.tasks - other.rejected / other.tasks || // An unknown cost is not a low one, and gives NaN, which leaves the order alone.
  (one.medianCostUsd ?? NaN) - (other.medianCostUsd ?? NaN) || 0;
}
function routeStatsOf(route, history, kind) {
  const turns = history.filter((task) => recordedTypeOf(task)?.writesFiles && (kind === void 0 || task.profile?.kind === kind)).flatMap((task) => {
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
    rivals: rivalStatsOf(turns)
  };
}
function madeIn({ attempts = [] }) {
  return attempts.filter(({ ending }) => ending !== "unavailable" && ending !== "stopped");
}
function isAuthorOf(task, [attempt]) {
  return attempt?.entrant ? attempt === task.attempts?.[0] : task.agent === attempt?.agent;
}
function rivalStatsOf(turns) {
  const meetings = turns.flatMap(
    ({ task, attempts: [own] }) => madeIn(task).flatMap(
      ({ agent: rival, place }) => own?.place && place && rival !== own.agent ? { rival, lead: place - own.place } : []
    )
  );
  return [...groupedBy(meetings, ({ rival }) => rival)].map(([rival, all]) => ({
    rival,
    wins: all.filter(({ lead }) => lead > 0).length,
    losses: all.filter(({ lead }) => lead < 0).length,
    ties: all.filter(({ lead }) => lead === 0).length
  }));
}
function total(parts) {
  return parts.every((part) => part !== void 0) ? parts.reduce((sum, part) => sum + part, 0) : void 0;
}
function median(values) {
  const sorted = values.toSorted((one, other) => one - other);
  const [low, high] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return low === void 0 || high === void 0 ? void 0 : (low + high) / 2;
}

// src/report/advice-table.ts
var longestName = 16;
function renderAdvice(input) {
  const { routes, history, profile, knowsKeys } = input;
  const rated = rate(routes, history, profile);
  const shown = rated.filter(({ route, record }) => route.inChain || record.tasks > 0 || knowsKeys && !route.lacks);
  const others = rated.filter((each) => !shown.includes(each));
  const advice = recommended(input);
  const chain = advice.chain.map(({ route }) => route.agent);
  return blocks(
    shown.length > 0 && routesTable(shown, knowsKeys),
    racesList(shown),
    chain.length > 0 ? `**Recommended chain:** ${code(chain.join(","))}. ${whyThisOrder(advice)}` : "**No chain can be recommended,** because no configured agent can take this task.",
    profileLine({ profile }),
    !knowsKeys && "This step is given no agent's key, so it cannot tell which agents can run.",
    others.length > 0 && folded(counted(others.length, "other agent"), routesTable(others, knowsKeys))
  );
}
function recommended({ routes, history, profile, knowsKeys }) {
  const usable = routes.filter(({ inChain, lacks }) => inChain && !(knowsKeys && lacks)).filter(({ free }) => free || profile.budget !== "free");
  return adviceOn(usable, history, profile);
}
function whyThisOrder({ chain, proven }) {
  if (chain.length === 1) return "There is only one agent to choose from.";
  if (proven.length < 2) {
    return `There is little history, so the configured order stands: aid compares two agents once each has done ${enoughTasks} tasks.`;
  }
  const records = proven.map(
    ({ route, record: { tasks, verified, accepted } }) => `${code(route.agent)} had ${verified} of ${tasks} verified and ${accepted} accepted`
  );
  const rest = proven.length < chain.length ? " Agents with little history keep their places." : "";
  return `${records.join("; ")}. aid ranks agents by the share of their tasks that were verified, then by the shares accepted and rejected, then by cost.${rest}`;
}
function routesTable(rated, knowsKeys) {
  const head = ["Agent", "Can run", "Tasks", "Verified", "Accepted", "Median time", "Median cost"];
  const rows = rated.map(({ route: { agent, lacks }, record }) => [
    code(clip(agent, longestName)),
    !knowsKeys ? "unknown" : lacks ? "no" : "yes",
    ...figuresOf(record)
  ]);
  return blocks(
    table(head, rows),
    bullets(rated.map(({ route, record }) => routeLine(route, knowsKeys) + rejectedClause(record)))
  );
}
function racesList(rated) {
  const items = rated.flatMap(({ route, record: { rivals } }) => {
    const records = rivals.map(({ rival, wins, losses, ties }) => {
      return `won ${wins} of ${wins + losses + ties} against ${code(clip(rival, 64))}${ties > 0 ? ` (${ties} tied)` : ""}`;
    });
    return records.length > 0 ? `${code(route.agent)} ${records.join(", ")}.` : [];
  });
  return items.length > 0 ? blocks("**In races on the same task**", bullets(items)) : void 0;
}
function routeLine({ agent, provider, cloud, model, free, lacks }, knowsKeys) {
  const why = knowsKeys && lacks ? ` ${inline(`${lacks.what} ${lacks.remedy}`)}` : "";
  return `${code(agent)}${free ? " (free)" : ""}: ${inline(provider, 40)}${cloud ? ` on ${cloud}` : ""}, ${model ? code(model) : "its default model"}.${why}`;
}
function rejectedClause({ rejected }) {
  return rejected > 0 ? ` It had ${counted(rejected, "change")} rejected.` : "";
}
function figuresOf({ tasks, verified, accepted, medianSeconds, medianCostUsd }) {
  if (tasks === 0) return ["0", "", "", "", ""];
  const shares = [verified, accepted].map((count) => `${Math.round(100 * count / tasks)}%`);
  const time = medianSeconds === void 0 ? "unknown" : duration(medianSeconds);
  return [String(tasks), ...shares, time, dollars(medianCostUsd)];
}

export {
  rate,
  adviceOn,
  renderAdvice,
  recommended,
  whyThisOrder
};
