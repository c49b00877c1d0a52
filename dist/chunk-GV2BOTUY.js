import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  remedyAmong
} from "./chunk-6OAREOXG.js";
import {
  profileOptions,
  profileSchema
} from "./chunk-K3JTXEZC.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";
import {
  clip,
  code
} from "./chunk-V5O4CATJ.js";

// src/config/parse-options.ts
var profileLabel = /^aid:\s*(?<option>[a-z-]+)\s*=\s*(?<value>.*)$/;
function profileIn(typed) {
  const given = profileOptions.flatMap((option) => {
    const value = typed[option];
    return typeof value === "string" && value.trim() ? [[option, choiceOf(option, value)]] : [];
  });
  return profileSchema.parse(Object.fromEntries(given));
}
function profileOfLabels(labels) {
  const typed = {};
  for (const label of labels) {
    const { option, value = "" } = profileLabel.exec(label.trim().toLowerCase())?.groups ?? {};
    if (option === void 0) continue;
    const known = optionOf(option, label);
    if (typed[known] !== void 0 && typed[known] !== value) {
      throw new UsageProblem(`Two labels give \`${known}\` different values.`, "Remove one of them.");
    }
    typed[known] = value;
  }
  return profileIn(typed);
}
function choicesOf(option) {
  return profileSchema.shape[option].unwrap().options;
}
function optionOf(name, label) {
  const option = profileOptions.find((known) => known === name);
  if (option) return option;
  throw new UsageProblem(`The label ${code(label)} names no option.`, remedyAmong(name, profileOptions));
}
function choiceOf(option, typed) {
  const value = typed.trim().toLowerCase();
  if (choicesOf(option).includes(value)) return value;
  throw new UsageProblem(`\`${option}\` cannot be ${code(clip(typed, 40))}.`, remedyAmong(value, choicesOf(option)));
}
function namesIn(list) {
  return list?.toLowerCase().match(/[^\s,[\]"']+/g) ?? void 0;
}
function commandIn(text) {
  const command = text?.replaceAll("\r\n", "\n").trim() || void 0;
  return command?.toLowerCase() === "false" ? false : command;
}

export {
  profileIn,
  profileOfLabels,
  choicesOf,
  namesIn,
  commandIn
};
