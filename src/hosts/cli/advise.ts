import { detectRoutes } from "../../agents/runner/available-agents.ts";
import { loadSettings } from "../../config/load-settings.ts";
import { profileIn } from "../../config/parse-options.ts";
import { filesIn } from "../../config/read-file.ts";
import { asPlainText, wrapLines } from "../../markdown/plain-text.ts";
import { recommended, renderAdvice } from "../../report/advice-table.ts";
import type { ProfileOption } from "../../task/profile.ts";
import { rate } from "../../task/rank-agents.ts";
import { localHistory } from "./local-history.ts";
import { print, type Terminal } from "./terminal.ts";

export interface AdviseFlags extends Partial<Record<ProfileOption, string>> {
  json?: boolean;
  /** aid never guesses a profile from a brief, so this changes nothing. */
  brief?: string;
}

/** `aid advise`. */
export async function advise(flags: AdviseFlags, terminal: Terminal): Promise<void> {
  const settings = await loadSettings(filesIn(terminal.local.root), terminal.variables, { profile: profileIn(flags) });
  const [routes, history] = await Promise.all([
    detectRoutes({ ...settings, host: "terminal" }),
    localHistory(terminal),
  ]);
  const input = { routes, history, profile: settings.config.profile, knowsKeys: true };
  if (flags.brief && !flags.kind)
    terminal.log.step(
      "The advice rests on this repository's history, and not on the brief. `--kind` narrows it to like tasks.",
    );
  if (!flags.json)
    return print(wrapLines(asPlainText(terminal.redactor.redact(renderAdvice(input))), 80), terminal.redactor);

  const rated = rate(routes, history, input.profile).map(({ route, record }) => ({ ...route, ...record }));
  console.log(JSON.stringify({ routes: rated, chain: recommended(input).chain.map(({ route }) => route.agent) }));
}
