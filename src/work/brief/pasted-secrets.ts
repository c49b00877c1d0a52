import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isOn } from "../../config/load-settings.ts";
import { committedAmong, isKnown } from "../../git/scan-change-for-secrets.ts";
import type { Secret } from "../../secrets/redactor.ts";
import type { WorkContext } from "../work-context.ts";

export interface SecretsFile {
  /** From the checkout's root. */
  path: string;
  names: string[];
}

/** Turns the secrets that people pasted into placeholders, and keeps their values for the agent's shell. */
export class BriefSecrets {
  readonly #context: WorkContext;
  readonly #safeMode: boolean;
  readonly #found: Secret[] = [];

  constructor(context: WorkContext) {
    this.#context = context;
    this.#safeMode = isOn(context.variables, "AIDEV_SAFE_MODE", true);
  }

  async redact(text: string): Promise<string> {
    const { task, redactor, workspace } = this.#context;
    if (!this.#safeMode) return redactor.redactKnown(text);
    const findings = redactor.find(text);
    if (findings.length === 0) return text;
    const unknown = findings.map(({ value }) => value).filter((value) => !isKnown(value, redactor));
    redactor.allow(await committedAmong(workspace.git, task.commits.start, unknown));
    const extracted = redactor.extract(text);
    for (const secret of extracted.secrets) this.#found.push(secret);
    return extracted.text;
  }

  async save(root: string, path: string): Promise<SecretsFile | undefined> {
    if (this.#found.length === 0) return undefined;
    const file = join(root, path);
    const lines = this.#found.map(({ name, value }) => `${name}='${value.replaceAll("'", String.raw`'\''`)}'\n`);
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await writeFile(file, lines.join(""), { mode: 0o600 });
    return { path, names: this.#found.map(({ name }) => name) };
  }
}
