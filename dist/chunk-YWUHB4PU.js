import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  findAgent
} from "./chunk-ERPNREQD.js";
import {
  namesIn
} from "./chunk-IOCUQKIR.js";
import {
  UsageProblem
} from "./chunk-2323HBDT.js";

// src/hosts/cli/run-arguments.ts
function namesAgents(word, config) {
  const names = /^[\w,-]+$/.test(word.trim()) ? namesIn(word) : void 0;
  return names?.every((name) => findAgent(name, config)) ?? false;
}
function splitArguments(words, flags, config) {
  const [first = "", ...rest] = words;
  const whole = { agents: flags.agents, brief: words.join(" ") };
  if (!namesAgents(first, config)) return whole;
  const isQuoted = rest.some((word) => /\s/.test(word));
  if (flags.agents !== void 0) {
    if (!isQuoted) return whole;
    throw new UsageProblem(`Both \`${first}\` and \`--agents\` name the agents.`, "Give one of them.");
  }
  if (isQuoted || rest.length <= 1) return { agents: first, brief: rest.join(" ") };
  return {
    ...whole,
    warning: `\`${first}\` is read as part of the brief. To choose it as the agent, put the brief in quotes.`
  };
}

export {
  namesAgents,
  splitArguments
};
