import * as z from "zod";
import { endingSchema } from "./attempt.ts";
import { commitSchema, lfsObjectsSchema } from "./changed-files.ts";
import { testListSchema } from "./evidence.ts";
import { problemDetailsSchema, UsageProblem } from "./problem.ts";
import { agentNameSchema } from "./ticket.ts";

export const mostEntrants = 5;

const entrantSchema = z.object({
  /** The agent's name, with a number where the agent is in the race more than once. */
  name: agentNameSchema,
  agent: agentNameSchema,
  ending: endingSchema,
  /** From 1. Entrants that the evidence cannot tell apart share a place. */
  place: z.int().positive(),
  /** Its change, which may be partial work. `size` counts the changed lines outside tests. */
  change: z.object({ commit: commitSchema, lfsObjects: lfsObjectsSchema, size: z.int().nonnegative() }).optional(),
  /** Missing when none of the others' tests could be judged on its change. */
  othersTests: z.object({ passed: z.int().nonnegative(), total: z.int().positive() }).optional(),
  /** Its question, or its reason for changing nothing. */
  remark: z.string().optional(),
  /** What ended its work, where no attempt says so. */
  trouble: problemDetailsSchema.optional(),
});
export type RankedEntrant = z.infer<typeof entrantSchema>;

/** What the choice looks at, in this order. */
export const criteria = ["outcome", "others-tests", "nothing-left-out", "proof", "own-tests", "size"] as const;
export type Criterion = (typeof criteria)[number];

export const raceSchema = z.object({
  /** The best first. Its work is the result's. */
  entrants: z.array(entrantSchema).max(mostEntrants),
  /** What puts the first ahead of the second. Missing for a tie. */
  decidedBy: z.enum(criteria).optional(),
  /** The tests that count against the second. */
  failedBySecond: testListSchema,
  /** False while it runs, and when a stop or the time limit came before every check and test had run. */
  isCompared: z.boolean(),
  /** The others' tests that the first fails. An outvoted one did not count, since no other entrant passes it either. */
  failedTests: z.array(z.object({ author: agentNameSchema, tests: testListSchema.unwrap(), isOutvoted: z.boolean() })),
  /** The tests that count for nobody, because they cannot be judged on every leading change. */
  unusableTests: testListSchema,
});
export type Race = z.infer<typeof raceSchema>;

export function requireRaceSize(agents: readonly string[] | undefined): void {
  if (!agents || agents.length <= mostEntrants) return;
  throw new UsageProblem(
    `A race takes at most ${mostEntrants} agents, and this one has ${agents.length}.`,
    "Name fewer, as in `--agents claude,codex`.",
  );
}

/** Gives each entrant a name of its own, as in `claude`, `claude-2`. A single agent races itself. */
export function nameEntrants(agents: readonly string[]): { name: string; agent: string }[] {
  const taken = new Set(agents);
  const all = agents.length === 1 ? [...agents, ...agents] : agents;
  return all.map((agent, index) => {
    let name = agent;
    for (let number = 2; all.indexOf(agent) < index && taken.has(name); number++)
      name = `${agent.slice(0, 60)}-${number}`;
    taken.add(name);
    return { name, agent };
  });
}
