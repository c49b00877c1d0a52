import type { TaskKind, taskTypes } from "../../task/task-types.ts";
import type { WithConventions } from "../chain/repository-conventions.ts";
import type { AgentsContext } from "../chain/run-attempt.ts";
import type { WithVerifier, WorkContext } from "../work-context.ts";
import { answerQuestion } from "./answer-task.ts";
import { makeChange } from "./change-task.ts";
import { writePlan } from "./plan-task.ts";
import { reviewHead } from "./review-task.ts";
import { verifyHead } from "./verify-task.ts";

/** What `work` has prepared for a type. Steps that need more than their type's entry asks for do not compile. */
type ContextOf<Type> = (Type extends { agents: "none" } ? WorkContext : AgentsContext) &
  (Type extends { runsSetUp: true } ? WithVerifier : unknown) &
  (Type extends { writesFiles: true } ? WithConventions : unknown);

const stepsByKind: { [Kind in TaskKind]: (context: ContextOf<(typeof taskTypes)[Kind]>) => Promise<void> } = {
  change: makeChange,
  answer: answerQuestion,
  plan: writePlan,
  review: reviewHead,
  audit: reviewHead,
  verify: verifyHead,
};

/** Does what is particular to the task's type, in a context that was prepared as that type's entry says. */
export function runSteps(
  context: (WorkContext | AgentsContext) & Partial<WithVerifier & WithConventions>,
): Promise<void> {
  return stepsByKind[context.task.kind](context as AgentsContext & WithVerifier & WithConventions);
}
