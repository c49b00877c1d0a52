import { clip, code } from "../markdown/elements.ts";
import { UsageProblem } from "../task/problem.ts";
import { type Profile, type ProfileOption, profileOptions, profileSchema } from "../task/profile.ts";
import { remedyAmong } from "./did-you-mean.ts";

const profileLabel = /^aid:\s*(?<option>[a-z-]+)\s*=\s*(?<value>.*)$/;

/** A profile from options, flags or inputs, as people type them. */
export function profileIn(typed: Readonly<Partial<Record<ProfileOption, unknown>>>): Profile {
  const given = profileOptions.flatMap((option) => {
    const value = typed[option];
    return typeof value === "string" && value.trim() ? [[option, choiceOf(option, value)]] : [];
  });
  return profileSchema.parse(Object.fromEntries(given));
}

/** The profile that labels such as `aid:rigor=critical` give. */
export function profileOfLabels(labels: readonly string[]): Profile {
  const typed: Partial<Record<ProfileOption, string>> = {};
  for (const label of labels) {
    const { option, value = "" } = profileLabel.exec(label.trim().toLowerCase())?.groups ?? {};
    if (option === undefined) continue;
    const known = optionOf(option, label);
    if (typed[known] !== undefined && typed[known] !== value) {
      throw new UsageProblem(`Two labels give \`${known}\` different values.`, "Remove one of them.");
    }
    typed[known] = value;
  }
  return profileIn(typed);
}

export function choicesOf(option: ProfileOption): readonly string[] {
  return profileSchema.shape[option].unwrap().options;
}

function optionOf(name: string, label: string): ProfileOption {
  const option = profileOptions.find((known) => known === name);
  if (option) return option;
  throw new UsageProblem(`The label ${code(label)} names no option.`, remedyAmong(name, profileOptions));
}

function choiceOf(option: ProfileOption, typed: string): string {
  const value = typed.trim().toLowerCase();
  if (choicesOf(option).includes(value)) return value;
  throw new UsageProblem(`\`${option}\` cannot be ${code(clip(typed, 40))}.`, remedyAmong(value, choicesOf(option)));
}

/** Names as people type a list of them: `claude, Codex`. A race may repeat one. */
export function namesIn(list: string | undefined): string[] | undefined {
  return list?.toLowerCase().match(/[^\s,[\]"']+/g) ?? undefined;
}

/** A set-up or check command from an input or a flag, where the word `false` means none. */
export function commandIn(text: string | undefined): string | false | undefined {
  const command = text?.replaceAll("\r\n", "\n").trim() || undefined;
  return command?.toLowerCase() === "false" ? false : command;
}
