import type { AgentCall, AgentRequest } from "../../agents/runner/agent-call.ts";
import type { AgentRunner } from "../../agents/runner/agent-runner.ts";
import { describeAttempt } from "../../report/attempts-section.ts";
import type { Attempt, AttemptEnding } from "../../task/attempt.ts";
import type { Brief } from "../brief/build-brief.ts";
import { budgetLeft } from "../time-and-cost-limits.ts";
import type { WorkContext } from "../work-context.ts";
import type { SelectedAgents } from "./select-agents.ts";

/** The context of a task that is ready for agents. */
export interface AgentsContext extends WorkContext, SelectedAgents {
  agentRunner: AgentRunner;
  brief: Brief;
}

interface OpenAttempt {
  call: AgentCall;
  /** Records how the attempt ended, and saves the handoff. */
  end: (ending: AttemptEnding) => Promise<void>;
}

/** Calls an agent and puts that on record at once. Until it is ended, a call that finished counts as stopped. */
export async function runAttempt(
  context: AgentsContext,
  request: Omit<AgentRequest, "budgetUsd">,
  round: number,
): Promise<OpenAttempt> {
  const { handoff, agentRunner } = context;
  const entrant = context.entrant?.name;
  const name = entrant ?? request.agent;
  context.log.step(round === 0 ? `${name} is working` : `${name} is repairing its change`);
  const call = await agentRunner.call({ ...request, budgetUsd: budgetLeft(context) }, context);
  const asked = context.chain.find(({ agent }) => agent === request.agent)?.model;
  const record: Attempt = {
    ...call.facts,
    asked,
    entrant,
    round,
    ending: call.ending === "finished" ? "stopped" : call.ending,
  };
  handoff.result.attempts.push(record);
  handoff.note(...call.notes);
  if (call.transcript) await handoff.saveTranscript(name, call.transcript);
  return {
    call,
    async end(ending) {
      record.ending = ending;
      context.log.step(describeAttempt(record));
      if (record.trouble) context.log.warn(`${record.trouble.what} ${record.trouble.remedy}`);
      await handoff.save();
    },
  };
}

/** A note on the chain's own work. In a race it says whose that is. */
export function noteOfChain(note: string, { handoff, entrant }: WorkContext): void {
  handoff.note(entrant ? `\`${entrant.name}\`: ${note}` : note);
}
