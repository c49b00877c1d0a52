import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  agentsIn,
  findAgent
} from "./chunk-QLQUWTYE.js";
import {
  namesIn
} from "./chunk-GV2BOTUY.js";
import {
  nearest
} from "./chunk-6OAREOXG.js";

// src/hosts/cli/issue-brief.ts
async function briefOfIssue(issue, { allowed_bots }, terminal) {
  return issue === void 0 ? {} : (await import("./github-origin-4DFU3VMB.js")).freezeIssue(issue, allowed_bots, terminal);
}

// src/hosts/cli/run-arguments.ts
function namesAgents(word, config) {
  const names = /^[\w,-]+$/.test(word.trim()) ? namesIn(word) : void 0;
  return names?.every((name) => findAgent(name, config)) ?? false;
}
function splitArguments(words, flags, config) {
  const [first = "", ...rest] = words;
  const whole = { agents: flags.agents, brief: words.join(" ") };
  const isQuoted = rest.some((word) => /\s/.test(word));
  const inBrief = `\`${first}\` is read as part of the brief.`;
  if (!namesAgents(first, config)) {
    const meant = isQuoted && !/\s/.test(first) && nearest(
      first,
      agentsIn(config).map(({ name }) => name)
    );
    return meant ? { ...whole, warning: `${inBrief} Did you mean the agent \`${meant}\`?` } : whole;
  }
  if (flags.agents !== void 0) return { ...whole, warning: `${inBrief} \`--agents\` names the agents.` };
  if (!isQuoted && rest.length > 1)
    return { ...whole, warning: `${inBrief} To choose it as the agent, put the brief in quotes.` };
  const warning = isQuoted || rest.length === 0 ? void 0 : `\`${first}\` is read as the agent. If it starts the brief, put both words in quotes.`;
  return { agents: first, brief: rest.join(" "), warning };
}

export {
  briefOfIssue,
  namesAgents,
  splitArguments
};
