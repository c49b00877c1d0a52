import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  agentsIn,
  checkKeys,
  cloudOf,
  findAgent,
  keysIn,
  modelOf,
  providerOf,
  upstreamAt
} from "./chunk-QLQUWTYE.js";
import {
  auditorsAndReviewers
} from "./chunk-N46Z5Y25.js";

// src/agents/agent-keys.ts
function credentialsOf(agent, model) {
  return agent.credentialsFor?.(model) ?? agent.credentials;
}
function accessOf(agent, selection) {
  const model = modelOf(agent, selection);
  const pool = cloudOf(agent, selection) ? void 0 : keysIn(selection.variables, credentialsOf(agent, model));
  const upstream = upstreamOf(agent, model, selection);
  for (const each of [pool, upstream]) if (each) checkKeys(each);
  return { pool, upstream };
}
function upstreamOf(agent, model, selection) {
  const { config, variables } = selection;
  const cloud = cloudOf(agent, selection);
  if (cloud) return upstreamAt(cloud, variables, void 0, config.sign_in);
  const vendor = agent.providerChoice?.vendor;
  if (!vendor) return agent.upstream?.(variables, model);
  const mayUseKeyOrRole = keysIn(variables, agent.credentials) ?? isFederated(agent, selection);
  return mayUseKeyOrRole ? upstreamAt(vendor, variables, agent.credentials, config.sign_in) : void 0;
}
function isFederated({ providerChoice }, { host, config, variables }) {
  if (host === "terminal" && !variables.ACTIONS_ID_TOKEN_REQUEST_URL) return false;
  return providerChoice?.vendor.signIn?.isNamed(variables, config.sign_in) ?? false;
}
function missingVariable(agent, selection, loggedIn) {
  const { host, config, variables } = selection;
  const own = config.agent[agent.name]?.env ?? [];
  const missing = own.find((name) => variables[name] === void 0);
  if (missing) {
    return {
      what: `It lacks \`${missing}\`, which \`env\` lists under \`[agent.${agent.name}]\`.`,
      remedy: `Add it ${whereSecretsGo(host)}.`
    };
  }
  if (cloudOf(agent, selection) ?? isFederated(agent, selection)) return void 0;
  const credentials = credentialsOf(agent, modelOf(agent, selection));
  if (credentials.length === 0 || loggedIn || keysIn(variables, credentials)) return void 0;
  return { what: "It has no key.", remedy: `Add ${orList(credentials)} ${whereSecretsGo(host)}.` };
}
function orList(names) {
  return names.map((name) => `\`${name}\``).join(" or ");
}
function whereSecretsGo(host) {
  return host === "runner" ? "as a repository secret (Settings \u2192 Secrets and variables \u2192 Actions), passed under `env:` in aid's step" : "to your environment or to `.env.aidev`";
}

// src/agents/fallback-chain.ts
function routesOf(selection, loggedIn = []) {
  const { config } = selection;
  const named = config.agents?.flatMap((name) => findAgent(name, config) ?? []);
  const chain = named ?? defaultChain(selection, loggedIn);
  const others = agentsIn(config).filter(
    ({ name, basedOn }) => !basedOn || config.agent[name] !== void 0 || auditorsAndReviewers(config).includes(name)
  );
  const agents = new Map([...chain, ...others].map((agent) => [agent.name, agent]));
  return [...agents.values()].map((agent) => {
    const model = modelOf(agent, selection);
    return {
      agent: agent.name,
      provider: providerOf(agent, model, config),
      cloud: cloudOf(agent, selection)?.cloud?.name,
      model,
      free: config.agent[agent.name]?.free ?? false,
      inChain: chain.some(({ name }) => name === agent.name),
      lacks: missingVariable(agent, selection, loggedIn.includes(agent.name))
    };
  });
}
function usesCloud(selection) {
  const auditors = auditorsAndReviewers(selection.config);
  const routes = routesOf({ ...selection, host: "runner" });
  return routes.some(({ agent, cloud, inChain }) => cloud !== void 0 && (inChain || auditors.includes(agent)));
}
function defaultChain(selection, loggedIn) {
  const agents = agentsIn(selection.config).filter(({ basedOn }) => !basedOn);
  const taken = /* @__PURE__ */ new Set();
  const chain = agents.filter((agent) => {
    const { name, custom, credentials } = agent;
    const free = credentials.filter((variable) => !taken.has(variable));
    const needsNoKey = loggedIn.includes(name) || isFederated(agent, selection) || isSwitchedToCloud(agent, selection);
    const isOffered = custom || needsNoKey || keysIn(selection.variables, free);
    if (isOffered) credentials.forEach((variable) => taken.add(variable));
    return isOffered;
  });
  return chain.length > 0 ? chain : agents.filter((agent) => cloudOf(agent, selection));
}
function isSwitchedToCloud(agent, selection) {
  return cloudOf(agent, selection)?.cloud?.selectedBy !== void 0;
}

export {
  credentialsOf,
  accessOf,
  isFederated,
  missingVariable,
  orList,
  whereSecretsGo,
  routesOf,
  usesCloud
};
