import { blocks, code } from "../../../markdown/elements.ts";
import { shortSha } from "../../../markdown/format-values.ts";
import { Problem, problemOf } from "../../../task/problem.ts";
import { branchTips } from "../local-repository.ts";
import { lockTask } from "../tasks/find-task.ts";
import { printUpdate } from "../tasks/print-task.ts";
import { branchOf } from "../tasks/task-status.ts";
import type { JsonFlag, Terminal } from "../terminal.ts";
import { checkTip, requireTip } from "./check-tip.ts";
import { type DecisionFlags, mergeTip } from "./merge.ts";

/** `aid accept`. The decision stands, whatever becomes of a merge. */
export async function accept(
  id: string,
  flags: DecisionFlags & { merge?: boolean },
  terminal: Terminal,
): Promise<void> {
  using locked = await lockTask(id, terminal);
  const tip = await checkTip(locked.task, "accepted", flags.force, terminal.local);
  const { commit, waived } = tip;
  await locked.update({ decision: { is: "accepted", commit, isForced: waived && true } });

  const accepted = `${code(shortSha(commit))} is accepted${waived ? ` with \`--force\`, although ${waived.what}` : "."}`;
  const merged =
    flags.merge &&
    (await mergeTip(locked, tip, terminal).catch((error: unknown) => {
      const { what, remedy } = problemOf(error);
      throw new Problem(`${accepted} ${what}`, remedy, { cause: error });
    }));
  const { task } = locked;
  const next = task.file.merged === commit ? "`aid gc` removes its branch." : `\`aid merge ${task.id}\` merges it.`;
  await printUpdate(task, blocks(accepted, merged, next), flags, terminal);
}

/** `aid reject`. It removes nothing. */
export async function reject(id: string, words: readonly string[], flags: JsonFlag, terminal: Terminal): Promise<void> {
  const { local, redactor } = terminal;
  using locked = await lockTask(id, terminal);
  const commit = await requireTip(locked.task, "rejected", local);
  const reason = redactor.redact(words.join(" ").trim()) || undefined;
  await locked.update({ decision: { is: "rejected", commit, reason } });

  const { task } = locked;
  const tips = await branchTips(local);
  const branch = branchOf(task, tips) ?? "";
  const sentences = [
    `${code(shortSha(commit))} is rejected.`,
    tips.has(branch) && `The branch ${code(branch)} is kept.`,
    task.file.merged === commit && "It was merged, and stays so until you revert it.",
  ];
  await printUpdate(task, sentences.filter(Boolean).join(" "), flags, terminal);
}
