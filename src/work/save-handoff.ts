import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { writePatch } from "../git/diff.ts";
import { copyLfsObjects } from "../git/lfs.ts";
import { hostEntryFor } from "../network/network-rules.ts";
import { Stopwatch } from "../process/stopwatch.ts";
import { reserveDisk, writeAtomically } from "../process/temporary-files.ts";
import { renderReport, saveReport } from "../report/render-report.ts";
import { bundleFile, bundleRef, handoffFiles, patchFile } from "../task/handoff-format.ts";
import { problemOf } from "../task/problem.ts";
import { isAmong, type RefusalListener, RefusedSetUp } from "../task/refusal.ts";
import { type Change, emptyResult, type Result, unfinished } from "../task/result.ts";
import { diffBaseOf, type Task } from "../task/task.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { WorkInput } from "./work-input.ts";

const bundlePattern = /^[0-9a-f]{40,64}\.bundle$/;

const mostRefusals = 30;

// Room for the last result and report, which must be able to say that the disk is full.
const reservedBytes = 2 ** 20;

/** What the steps of a task use of its handoff. An entrant in a race has one with a result of its own. */
export type HandoffWriter = Omit<Handoff, "noteRefusals" | "finish" | "stopwatch">;

/** The task's result as it grows, and the folder that it is saved in. Everything is redacted on its way there. */
export class Handoff {
  readonly result: Result;
  readonly stopwatch = new Stopwatch();
  readonly #input: WorkInput;
  readonly #signal: AbortSignal;
  #reserve: AsyncDisposable | undefined;
  #saving: Promise<unknown> = Promise.resolve();
  #isFinished = false;
  #transcripts = 0;

  private constructor({ id, kind, commits }: Task, input: WorkInput, signal: AbortSignal) {
    this.#input = input;
    this.#signal = signal;
    this.result = emptyResult({
      ticket: input.ticketDigest,
      id,
      kind,
      start: commits.start,
      base: diffBaseOf(commits),
    });
  }

  /** The folder is the user's, so only an earlier handoff's files are removed from it. */
  static async open(task: Task, input: WorkInput, signal: AbortSignal): Promise<Handoff> {
    const handoff = new Handoff(task, input, signal);
    await mkdir(input.handoff, { recursive: true });
    await handoff.#remove((name) => bundlePattern.test(name) || Object.values<string>(handoffFiles).includes(name));
    await handoff.save();
    handoff.#reserve = await reserveDisk(input.handoff, reservedBytes);
    return handoff;
  }

  note(...notes: readonly string[]): void {
    for (const note of notes.filter((each) => !this.result.notes.includes(each))) {
      this.result.notes.push(note);
      this.#input.log.warn(note);
    }
  }

  /** Keeps the first few of each kind of command. The log names each host once. */
  noteRefusals(...[by, refusals]: Parameters<RefusalListener>): void {
    const { redactor, log } = this.#input;
    const all = this.result.network?.refused ?? [];
    for (const { host, port, address } of refusals) {
      const own = all.filter((each) => each.by === by);
      if (own.length >= mostRefusals || isAmong(own, { host, port })) continue;
      if (!isAmong(all, { host, port }))
        log.detail(`The network refused ${hostEntryFor(redactor.redactHost(host), port)}.`);
      all.push({ host, port, address, by });
    }
  }

  save(): Promise<Result> {
    return this.#inTurn(() => this.#write());
  }

  async saveTranscript(agent: string, transcript: string): Promise<void> {
    const name = `${String(++this.#transcripts).padStart(2, "0")}-${agent}.txt`;
    await mkdir(this.#path(handoffFiles.transcripts), { recursive: true });
    await writeAtomically(this.#path(handoffFiles.transcripts, name), this.#input.redactor.redact(transcript));
  }

  async saveChecksLog(log: string): Promise<void> {
    if (log) await writeAtomically(this.#path(handoffFiles.checksLog), this.#input.redactor.redact(log));
  }

  /** Call it only for a change that the guards have passed. Gives the bundle's size. */
  async saveBundle({ commit, lfsObjects }: Change, parents: readonly string[], workspace: Workspace): Promise<number> {
    const path = this.#path(bundleFile(commit));
    return this.#inTurn(async () => {
      await workspace.git(["update-ref", bundleRef, commit]);
      await workspace.git(["bundle", "create", "--quiet", path, bundleRef, ...parents.map((parent) => `^${parent}`)]);
      await copyLfsObjects(lfsObjects, workspace.lfsObjects, this.#path(handoffFiles.lfs));
      return (await stat(path)).size;
    });
  }

  /** Two entrants may have made the very same commit, so a bundle stays while the result names it. */
  removeBundle({ commit }: Change): Promise<void> {
    return this.#inTurn(async () => {
      if (!bundlesOf(this.result).includes(bundleFile(commit)))
        await rm(this.#path(bundleFile(commit)), { force: true });
    });
  }

  /** An entrant's change against the base, for `git apply`. Call it only for a change that the guards have passed. */
  async savePatch(entrant: string, { commit }: Change, workspace: Workspace): Promise<void> {
    await mkdir(this.#path(handoffFiles.candidates), { recursive: true });
    await writePatch(workspace.git, this.result.base, commit, this.#path(handoffFiles.candidates, patchFile(entrant)));
  }

  async finish(error?: unknown): Promise<Result> {
    this.#isFinished = true;
    this.result.stopped = this.#signal.aborted;
    if (error !== undefined && !this.result.stopped) this.result.trouble = problemOf(error);
    if (error instanceof RefusedSetUp && this.result.network) this.result.network.stoppedSetUp = error.refusals;
    await this.#reserve?.[Symbol.asyncDispose]();
    const saved = await this.save();
    await this.#remove((name) => bundlePattern.test(name) && !bundlesOf(saved).includes(name));
    return saved;
  }

  /** One at a time, so that an older result never lands last, and no two bundles share their ref. */
  #inTurn<Value>(write: () => Promise<Value>): Promise<Value> {
    const saving = this.#saving.then(write);
    this.#saving = saving.catch(() => undefined);
    return saving;
  }

  async #write(): Promise<Result> {
    const { redactor, reportTarget, handoff, source } = this.#input;
    Object.assign(this.result, this.stopwatch.read());
    const interruption = this.#signal.aborted ? { stopped: true } : { trouble: unfinished[source.kind] };
    const json = JSON.stringify(
      this.#isFinished ? this.result : { ...this.result, ...interruption },
      (key, value) => (typeof value === "string" ? redactor[key === "host" ? "redactHost" : "redact"](value) : value),
      2,
    );
    const saved = JSON.parse(json) as Result;
    await writeAtomically(join(handoff, handoffFiles.result), `${json}\n`);
    await saveReport(handoff, renderReport(saved, reportTarget));
    return saved;
  }

  #path(...names: string[]): string {
    return join(this.#input.handoff, ...names);
  }

  async #remove(isUnwanted: (name: string) => boolean): Promise<void> {
    const names = (await readdir(this.#input.handoff)).filter(isUnwanted);
    await Promise.all(names.map((name) => rm(this.#path(name), { recursive: true })));
  }
}

function bundlesOf(result: Result): string[] {
  return [result, ...(result.race?.entrants ?? [])].flatMap(({ change }) => (change ? bundleFile(change.commit) : []));
}
