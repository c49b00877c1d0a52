import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  findProgram,
  pathOutside
} from "./chunk-URSGYF6A.js";
import {
  bubblewrapArguments,
  followsUntrustedLink,
  isInside,
  realPath
} from "./chunk-O6H7TCF7.js";
import {
  execa,
  runCommand
} from "./chunk-YBEAGVCW.js";
import {
  publicRegistries,
  rulesForUrls
} from "./chunk-WTTP7BF2.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import {
  usesCloud
} from "./chunk-B4AQJEC3.js";
import {
  byName,
  cloudVariables,
  credentialVariables,
  stripJsonComments
} from "./chunk-QLQUWTYE.js";
import {
  isOn
} from "./chunk-UHIRRWQV.js";
import {
  lowestPort
} from "./chunk-NV6VVPW2.js";
import {
  openHttpClient
} from "./chunk-SDSFIWVB.js";
import {
  oneLine
} from "./chunk-GPSKS673.js";
import {
  Redactor
} from "./chunk-ZXQEFV36.js";
import {
  nearest
} from "./chunk-6OAREOXG.js";
import {
  canBeCredential,
  isMadeOfWords,
  longestToken,
  looksSecret,
  secretsIn
} from "./chunk-O25WI6FU.js";
import {
  UsageProblem,
  messageOf
} from "./chunk-UTQKII6W.js";
import {
  array,
  boolean,
  number,
  object,
  record,
  string,
  union
} from "./chunk-5CPPGAXC.js";

// src/agents/filter-environment.ts
var runnersOwn = /^(?:INPUT_|STATE_|ACTIONS_\w*(?:TOKEN|URL)$|GITHUB_(?:ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/i;
var runnersToken = /^(?:INPUT_|ACTIONS_).*TOKEN$/i;
var proxy = /^(?:npm_config_)?(?:https?_|all_)?proxy$/i;
function environmentFor(purpose, { config, variables, untrustedHead }) {
  const listed = Object.values(config.env).flat();
  const agentKeys = /* @__PURE__ */ new Set([...credentialVariables, ...Object.values(config.agent).flatMap((agent) => agent.env)]);
  const holdsToken = holdsValueOf(variables, (name) => runnersToken.test(name));
  const holdsAgentKey = holdsValueOf(variables, (name) => agentKeys.has(name));
  const forCloud = usesCloud({ config, variables }) ? cloudVariables : [];
  const holdsCloudKey = holdsValueOf(variables, (name) => forCloud.includes(name));
  const env = {};
  const withheld = [];
  for (const [name, value] of Object.entries(variables)) {
    if (runnersOwn.test(name) || holdsToken(value)) continue;
    const isAgentKey = agentKeys.has(name) || holdsAgentKey(value);
    if (isAgentKey && purpose === "agent") continue;
    const isForCloud = forCloud.includes(name) || holdsCloudKey(value);
    const isSecret = isAgentKey || isForCloud || looksSecret(name, value) && !proxy.test(name);
    if (untrustedHead && listed.includes(name)) continue;
    if (isSecret && !config.env[purpose].includes(name)) withheld.push(name);
    else env[name] = value;
  }
  return { env: withWholeGitConfig(env), withheld: withheld.sort() };
}
function agentEnvironmentOf({ config, variables }) {
  return (agent = [...config.env.agent]) => environmentFor("agent", { variables, config: { ...config, env: { ...config.env, agent } } }).env;
}
function listedJobTokens({ config, variables }) {
  const listed = [...new Set(Object.values(config.env).flat())];
  if (listed.length === 0) return [];
  const holdsToken = holdsValueOf(variables, (name) => runnersToken.test(name));
  return listed.filter((name) => holdsToken(variables[name] ?? ""));
}
function holdsValueOf(variables, chosen) {
  const redactor = new Redactor();
  redactor.remember(secretsIn(Object.fromEntries(Object.entries(variables).filter(([name]) => chosen(name)))));
  return (value) => redactor.redactKnown(value) !== value;
}
function withWholeGitConfig(env) {
  if (env.GIT_CONFIG_COUNT === void 0) return env;
  const settings = Object.entries(env).flatMap(([name, key]) => {
    const number2 = /^GIT_CONFIG_KEY_(?<number>\d+)$/.exec(name)?.groups?.number;
    const value = env[`GIT_CONFIG_VALUE_${number2}`];
    return value !== void 0 && Number(number2) < Number(env.GIT_CONFIG_COUNT) ? [{ key, value }] : [];
  });
  return Object.fromEntries([
    ...Object.entries(env).filter(([name]) => !/^GIT_CONFIG_(?:KEY|VALUE)_\d+$/.test(name)),
    ...settings.flatMap(({ key, value }, index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value]
    ]),
    ["GIT_CONFIG_COUNT", String(settings.length)]
  ]);
}

// src/mcp/config/load-mcp-file.ts
import { isAbsolute, join, normalize, relative } from "node:path";

// src/mcp/config/parse-json.ts
var longestFile = 1e6;
function parseJsonObject(text2, file) {
  if (text2.length > longestFile) throw new UsageProblem(`\`${file}\` is larger than 1 MB.`, "Make it smaller.");
  if (text2.includes("\0")) throw new UsageProblem(`\`${file}\` is not UTF-8 text.`, "Save it as UTF-8, not UTF-16.");
  const json = stripJsonComments(text2.replace(/^\uFEFF/, ""), { trailingCommas: true });
  if (!json.trim()) return {};
  let value;
  try {
    value = JSON.parse(json);
  } catch {
    throw notJson(json, file);
  }
  if (isObject(value)) return value;
  throw new UsageProblem(`\`${file}\` does not hold a JSON object.`, "Start it with `{` and end it with `}`.");
}
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function placeOf(path) {
  const [top, server, ...key] = path.map(String);
  if (top !== "mcpServers" || server === void 0) return `the key \`${path.join(".")}\``;
  return `${key.length > 0 ? `the key \`${key.join(".")}\` of ` : ""}the server \`${server}\``;
}
function notJson(json, file) {
  const before = validStartOf(json);
  const lines = before.split("\n");
  const keys = openKeys(before);
  const near = keys.length > 0 ? `, at or after ${placeOf(keys)}` : "";
  return new UsageProblem(
    `\`${file}\` is not valid JSON at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}${near}.`,
    "Look there for a missing comma or bracket. Text goes in straight double quotes, with every `\\` doubled."
  );
}
function validStartOf(json) {
  let [valid, faulty] = [0, json.length + 1];
  while (faulty - valid > 1) {
    const length = valid + faulty >> 1;
    if (isOnlyCutShort(json.slice(0, length))) valid = length;
    else faulty = length;
  }
  return json.slice(0, valid);
}
function isOnlyCutShort(json) {
  try {
    JSON.parse(json);
    return true;
  } catch (error) {
    return new RegExp(`^Unexpected end|at position ${json.length}\\b`).test(messageOf(error));
  }
}
function openKeys(json) {
  const keys = [];
  for (const [token, text2, colon] of json.matchAll(/"((?:[^"\\]|\\.)*)"?(\s*:)?|[{}]/g)) {
    if (token === "{") keys.push(void 0);
    else if (token === "}") keys.pop();
    else if (colon) keys[keys.length - 1] = text2;
  }
  return keys.filter((key) => key !== void 0).slice(0, 4);
}

// src/mcp/config/expand-variables.ts
var reference = /\$\{(?:(?<scope>env|input):)?(?<name>[A-Za-z_][\w-]*?)(?::-(?<fallback>[^${}]*))?\}/g;
function expandVariables(text2, place, variables, used) {
  const known = new Map(Object.entries({ userHome: variables.HOME, workspaceFolder: ".", ...variables }));
  return text2.replace(reference, (written, scope, name, fallback) => {
    if (scope === "input") {
      throw new UsageProblem(
        `${place} uses \`${written}\`, which only an editor can ask for.`,
        "Put the value in a variable, and write `${NAME}` there."
      );
    }
    const value = known.get(name)?.trim();
    if (value !== void 0 && name in variables) used.push({ variable: name, place });
    const filling = value ?? fallback;
    if (filling !== void 0) return filling;
    throw new UsageProblem(
      `${place} uses \`${written}\`, which is not set.`,
      `Set \`${name}\` (in a workflow, under \`env:\` in aid's step), or give it a default: \`\${${name}:-value}\`.`
    );
  });
}

// src/mcp/config/server-entry.ts
var scalar = union([string(), number(), boolean()]).transform(String);
var text = string().trim().min(1);
var entrySchema = object({
  type: string().trim().toLowerCase().regex(/^(?:stdio|local|remote|sse|(?:streamable[-_]?)?http)$/).optional(),
  command: text.optional(),
  args: array(scalar).default([]),
  env: record(string().regex(/^[^=\0]+$/), scalar).default({}),
  url: text.optional(),
  headers: record(string().regex(/^[\w!#$%&'*+.^`|~-]+$/), scalar).default({}),
  disabled: boolean().default(false),
  enabled: boolean().default(true)
});
var examples = {
  type: '"stdio"`, `"http"` or `"sse"',
  command: '"npx"',
  args: '["-y", "some-server"]',
  env: '{ "API_KEY": "${API_KEY}" }',
  url: '"https://example.com/mcp"',
  headers: '{ "Authorization": "Bearer ${TOKEN}" }'
};
var otherSpellings = new Map(Object.entries({ transport: "type", serverUrl: "url", httpUrl: "url" }));
var harmless = /* @__PURE__ */ new Set(["description", "autoApprove", "alwaysAllow", "trust"]);
function readEntry(title, written, state) {
  function at(...key) {
    return `In \`${state.file}\`, ${placeOf(["mcpServers", title, ...key])}`;
  }
  function bad(...key) {
    const top = String(key[0]);
    return new UsageProblem(`${at(...key)} is not valid.`, `Write it as \`"${top}": ${examples[top] ?? "true"}\`.`);
  }
  function filled(value, ...key) {
    return expandVariables(value, at(...key), state.variables, state.references);
  }
  function allFilled(key, values) {
    return Object.fromEntries(Object.entries(values).map(([each, value]) => [each, filled(value, key, each)]));
  }
  const pairs = Object.entries(isObject(written) ? written : {});
  const respelled = Object.fromEntries(pairs.map(([key, value]) => [otherSpellings.get(key) ?? key, value]));
  const parsed = entrySchema.safeParse(respelled);
  if (parsed.error) throw bad(...parsed.error.issues[0]?.path ?? []);
  const { type, command, args, env, url, headers, disabled, enabled } = parsed.data;
  if (disabled || !enabled) return void 0;
  const taken = ["type", "disabled", "enabled", ...url ? ["url", "headers"] : ["command", "args", "env"]];
  for (const key of Object.keys(respelled).filter((each) => !taken.includes(each) && !harmless.has(each))) {
    const meant = nearest(
      key,
      taken.filter((each) => each in examples && !(each in respelled))
    );
    state.warnings.push(`${at(key)} is not passed to agents.${meant ? ` Did you mean \`${meant}\`?` : ""}`);
  }
  const name = title.trim().replace(/[^\w-]+/g, "-") || "server";
  if (command && !url) {
    if (type && type !== "stdio" && type !== "local") throw bad("type");
    const words = args.map((word, index) => filled(word, "args", index));
    return { name, type: "stdio", command: filled(command, "command"), args: words, env: allFilled("env", env) };
  }
  if (url && !command) {
    if (type === "stdio" || type === "local") throw bad("type");
    const [address, sent] = [filled(url, "url"), allFilled("headers", headers)];
    if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) throw bad("url");
    const unsendable = Object.keys(sent).find((key) => /[^\t -~\xa0-\xff]/.test(sent[key] ?? ""));
    if (unsendable) throw bad("headers", unsendable);
    const isSse = type ? type === "sse" : /\/sse\/?$/.test(new URL(address).pathname);
    return { name, type: isSse ? "sse" : "http", url: address, headers: sent };
  }
  const otherKeys = command || pairs.length === 0 ? "" : ` It has ${pairs.map(([key]) => `\`${key}\``).join(", ")}.`;
  throw new UsageProblem(
    `${at()} has ${command ? "both `command` and" : "neither `command` nor"} \`url\`.${otherKeys}`,
    `Give it either \`"command": ${examples.command}\` or \`"url": ${examples.url}\`.`
  );
}

// src/mcp/config/server-secrets.ts
function mcpSecrets(servers, variables) {
  const values = [...variables, ...servers.flatMap(settingsOf)];
  const random = values.filter(([, value]) => looksRandom(value)).map(([name, value]) => ({ name, value }));
  const named = [...values, ...servers.flatMap(argumentsOf)].flatMap(([name, value]) => secretsIn({ [name]: value }));
  return [...named, ...random];
}
function settingsOf(server) {
  if (server.type === "stdio") return Object.entries(server.env);
  const { pathname, searchParams } = new URL(server.url);
  return [
    ...Object.entries(server.headers).map(([name, value]) => [name, value.replace(/^[A-Za-z]+ +(?=\S+$)/, "")]),
    ...searchParams,
    ...[server.url, ...pathname.split("/")].map((part) => ["MCP_URL", part])
  ];
}
function argumentsOf(server) {
  if (server.type !== "stdio") return [];
  return server.args.map((word, index) => {
    const joined = /^-*(?<name>[\w-]{1,60})=(?<value>.*)/s.exec(word)?.groups;
    const flag = word.startsWith("-") ? void 0 : /^--?(?<name>[\w-]+)$/.exec(server.args[index - 1] ?? "")?.groups;
    return [joined?.name ?? flag?.name ?? "MCP_ARGUMENT", joined?.value ?? word];
  });
}
function looksRandom(value) {
  if (!/^\S{12,}$/.test(value) || !canBeCredential(value)) return false;
  return (value.match(/[A-Za-z\d]{8,}/g) ?? []).some((run) => /\D/.test(run) && !isMadeOfWords(run));
}

// src/mcp/config/load-mcp-file.ts
async function loadMcp(read, variables) {
  const found = await find("MCP_JSON_PATH", [".agents/mcp.json", ".aidev/mcp.json"], read, variables);
  if (!found) return void 0;
  const state = { file: found.file, variables, references: [], warnings: [] };
  const servers = serversIn(found, state);
  const { file, references, warnings } = state;
  const used = references.map(({ variable }) => [variable, variables[variable]?.trim() ?? ""]);
  const betterMcp = isOn(variables, "BETTER_MCP", false) ? (await find("BETTER_MCP_CONFIG_PATH", [".aidev/better-mcp.json"], read, variables, "optional"))?.content ?? {} : void 0;
  return { file, servers, references, warnings, secrets: mcpSecrets(servers, used), betterMcp };
}
function serversIn({ file, content }, state) {
  const keys = Object.keys(content).filter((key) => key !== "$schema");
  if (keys.length === 0) return [];
  if (!isObject(content.mcpServers)) {
    const has = "mcpServers" in content ? "a bad value for `mcpServers`" : `\`${keys[0]}\` and no \`mcpServers\``;
    throw new UsageProblem(
      `\`${file}\` has ${has}.`,
      'Write it as `{ "mcpServers": { "name": { "command": "npx", "args": ["-y", "some-server"] } } }`.'
    );
  }
  const servers = /* @__PURE__ */ new Map();
  for (const [title, entry] of Object.entries(content.mcpServers)) {
    const server = readEntry(title, entry, state);
    if (!server) continue;
    if (servers.has(server.name)) {
      throw new UsageProblem(
        `In \`${file}\`, the server \`${title}\` and an earlier one would both be \`${server.name}\` to agents.`,
        "Rename one, with letters, digits, `_` and `-`."
      );
    }
    servers.set(server.name, server);
  }
  return [...servers.values()];
}
async function find(variable, defaults, read, variables, need = "required") {
  const chosen = variables[variable]?.trim();
  for (const file of chosen ? [chosen] : defaults) {
    const text2 = await readAnywhere(file, read, variables);
    if (text2 !== void 0) return { file, content: parseJsonObject(text2, file) };
  }
  if (!chosen || need === "optional") return void 0;
  throw new UsageProblem(
    `\`${variable}\` is \`${chosen}\`, and there is no such file.`,
    "Mend the path. On a runner a relative one is read from the default branch, so give a generated file's absolute path."
  );
}
async function readAnywhere(file, read, variables) {
  const { HOME = "/", GITHUB_WORKSPACE } = variables;
  const path = file.startsWith("~/") ? join(HOME, file.slice(2)) : normalize(file);
  if (!isAbsolute(path)) return read(path);
  const inCheckout = GITHUB_WORKSPACE && relative(GITHUB_WORKSPACE, path);
  const committed = inCheckout && !inCheckout.startsWith("../") ? await read(inCheckout) : void 0;
  try {
    return committed ?? await filesIn("/")(path);
  } catch (error) {
    throw new UsageProblem(`\`${file}\` cannot be read: ${messageOf(error)}.`, "Mend its permissions.", {
      cause: error
    });
  }
}

// src/mcp/better-mcp.ts
import { chmod, writeFile } from "node:fs/promises";
import { join as join3 } from "node:path";

// src/mcp/health-check.ts
import { existsSync as existsSync2 } from "node:fs";
import { isAbsolute as isAbsolute2 } from "node:path";

// src/process/output-excerpt.ts
import { stripVTControlCharacters } from "node:util";
var margin = longestToken;
var Excerpt = class {
  #headLength;
  #tailLength;
  #head = "";
  #tail = "";
  #total = 0;
  constructor(headLength, tailLength) {
    this.#headLength = headLength;
    this.#tailLength = tailLength;
  }
  add(text2) {
    this.#total += text2.length;
    const free = this.#headLength + margin - this.#head.length;
    this.#head += text2.slice(0, free);
    this.#tail += text2.slice(free);
    const kept = this.#tailLength + margin;
    if (this.#tail.length > 2 * kept) this.#tail = this.#tail.slice(-kept);
  }
  /** Redacts first and cuts afterwards. Terminal escapes are removed. */
  text(redact) {
    function clean(text2) {
      return redact(stripVTControlCharacters(text2));
    }
    if (this.#total === this.#head.length + this.#tail.length) {
      const whole = clean(this.#head + this.#tail);
      return whole.length <= this.#headLength + this.#tailLength ? whole : this.#join(whole, whole);
    }
    return this.#join(
      commonStart(clean(this.#head), clean(this.#head.slice(0, -margin))),
      commonEnd(clean(this.#tail), clean(this.#tail.slice(margin)))
    );
  }
  #join(head, tail) {
    const start = head.slice(0, this.#headLength).replace(/[\uD800-\uDBFF]$/, "");
    const end = tail.slice(Math.max(0, tail.length - this.#tailLength)).replace(/^[\uDC00-\uDFFF]/, "");
    return `${start}
[output cut here; it had ${this.#total} characters]
${end}`;
  }
};
function commonStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}
function commonEnd(a, b) {
  let length = 0;
  while (length < a.length && a.at(-1 - length) === b.at(-1 - length)) length++;
  return a.slice(a.length - length);
}

// src/sandbox/mount-rules.ts
import { existsSync, readdirSync } from "node:fs";
import { dirname, join as join2 } from "node:path";
var commandFiles = ["GITHUB_ENV", "GITHUB_PATH", "GITHUB_OUTPUT", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"];
var serviceFolders = ["/run/systemd/resolve", "/run/postgresql", "/run/mysqld"];
var runnerSecret = /^(?:git-credentials-.*|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}(?:\.\w+)?)$/;
function homeFolders(variables) {
  const folders = present(variables.HOME, variables.RUNNER_TEMP).map(realPath);
  return [...new Set(folders)].filter((folder) => folder !== "/" && existsSync(folder));
}
function systemRules(variables) {
  return [
    ...rules("hidden", "/tmp", "/var/tmp", "/run", variables.TMPDIR, variables.XDG_RUNTIME_DIR),
    ...rules("hidden", variables.SSH_AUTH_SOCK),
    ...rules("read", "/etc/resolv.conf", "/run/current-system", ...serviceFolders)
  ];
}
function closedNetworkRules(variables) {
  return [...rules("hidden", ...serviceFolders), ...dockerRules(variables, false)];
}
function dockerRules(variables, allowed) {
  const { DOCKER_HOST, HOME, XDG_RUNTIME_DIR } = variables;
  return rules(
    allowed ? "read" : "hidden",
    "/var/run/docker.sock",
    DOCKER_HOST?.match(/^unix:\/\/(?<path>.+)/)?.groups?.path,
    ...under(XDG_RUNTIME_DIR, "docker.sock"),
    ...under(HOME, ".docker/run/docker.sock", ".docker/desktop/docker.sock")
  );
}
function runnerRules(variables, checkout) {
  const { RUNNER_TEMP: temp, GITHUB_ACTION_PATH: given } = variables;
  const action = given && !followsUntrustedLink(given, checkout) ? given : void 0;
  const runner = process.execPath.match(/^(?<root>.+)\/externals[^/]*\/node\w+\/bin\/node$/)?.groups?.root;
  const secrets = temp && existsSync(temp) ? readdirSync(temp).filter((name) => runnerSecret.test(name)) : [];
  return [
    ...rules("read", runner, process.execPath, action, variables.GITHUB_EVENT_PATH),
    ...rules("read", ...under(temp && dirname(temp), "_actions"), ...under(temp, "_github_workflow")),
    ...rules("hidden", ...under(runner, ".credentials", ".credentials_rsaparams", "_diag")),
    ...rules("hidden", ...under(temp, "_runner_file_commands", ...secrets)),
    ...rules("hidden", ...commandFiles.map((name) => variables[name]))
  ];
}
function ownCodeRules(checkout, isSubstituted) {
  return isSubstituted && isInside(import.meta.dirname, checkout) ? [] : [{ path: import.meta.dirname, access: "read" }];
}
function rules(access, ...paths) {
  return present(...paths).map((path) => ({ path: realPath(path), access }));
}
function under(folder, ...names) {
  return folder ? names.map((name) => join2(folder, name)) : [];
}
function present(...paths) {
  return paths.filter((path) => path !== void 0);
}

// src/mcp/network-needs.ts
import { basename } from "node:path";
var launchers = [
  { program: /^(?:npx|bunx|pnpx|npm|pnpm|yarn)$/, hosts: publicRegistries.javascript.hosts },
  { program: /^(?:uvx?|pipx)$/, hosts: publicRegistries.python.hosts }
];
function rulesForServers(servers) {
  const { hosts, ports } = rulesForUrls(servers.flatMap((server) => server.type === "stdio" ? [] : server.url));
  const programs = servers.flatMap((server) => server.type === "stdio" ? basename(server.command) : []);
  const used = launchers.filter(({ program }) => programs.some((name) => program.test(name)));
  return { hosts: [...hosts, ...used.flatMap((launcher) => launcher.hosts)], ports };
}
function whyUnreachable({ url }) {
  const { hosts, ports } = rulesForUrls([url]);
  if (hosts.length + ports.length > 0) return void 0;
  return `a closed network cannot reach it. On localhost, give it a port from ${lowestPort} up.`;
}

// src/mcp/health-check.ts
var initializeRequest = JSON.stringify({
  jsonrpc: "2.0",
  id: "aid-greeting",
  method: "initialize",
  params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "aid", version: "1" } }
});
var answer = /"id"\s*:\s*"aid-greeting"/;
var holdingInput = '{ cat; exec sleep 600; } | { "$@"; printf "\\naid-ended %s\\n" "$?"; }';
var ending = /^aid-ended (?<code>\d+)\n/m;
var programSeconds = 120;
var remoteSeconds = 30;
async function checkLocalServer(argv, { redactor, signal, deadline }, run) {
  const settled = new AbortController();
  const stderr = new Excerpt(2e3, 2e3);
  let tail = "";
  let answered = false;
  let code;
  const exit = await run({
    argv: ["sh", "-c", holdingInput, "sh", ...argv],
    input: `${initializeRequest}
`,
    timeoutMs: Math.max(1, Math.min(programSeconds * 1e3, deadline - Date.now())),
    signal: AbortSignal.any([signal, settled.signal]),
    onOutput(text2, stream) {
      if (stream === "stderr") return stderr.add(text2);
      tail = tail.slice(-100) + text2;
      answered ||= answer.test(tail);
      code ??= ending.exec(tail)?.groups?.code;
      if (answered || code) settled.abort();
    }
  });
  if (answered) return void 0;
  const how = code ? `it ended with exit code ${code}` : exit.detail ?? `it gave no answer in ${Math.round(exit.seconds)} s`;
  const words = causeIn(stderr.text((text2) => redactor.redact(text2)));
  return words ? `${how}: \`${words}\`.` : `${how}.`;
}
function causeIn(stderr) {
  const lines = stderr.split("\n").filter((line) => line.trim() && !/^\s|complete log/.test(line));
  return oneLine(
    (lines.findLast((line) => /error|cannot|fatal/i.test(line)) ?? lines.at(-1) ?? "").replaceAll("`", "'"),
    200
  );
}
async function checkRemoteServer(server, { variables, signal }) {
  const { fetch } = await openHttpClient(variables);
  const headers = new Headers(server.headers);
  headers.set("accept", "application/json, text/event-stream");
  headers.set("content-type", "application/json");
  try {
    const response = await fetch(server.url, {
      ...server.type === "http" && { method: "POST", body: initializeRequest },
      headers: Object.fromEntries(headers),
      signal: AbortSignal.any([signal, AbortSignal.timeout(remoteSeconds * 1e3)])
    });
    await response.body?.cancel();
    if (response.ok) return void 0;
    const key = response.status === 401 || response.status === 403 ? "headers" : "url";
    return `it answered with HTTP ${response.status}. Check its \`${key}\`.`;
  } catch (error) {
    const { message, code } = error.cause ?? error;
    return `it could not be reached (${message || (code ?? messageOf(error))}).`;
  }
}
async function findWorkingServers(servers, readOnly, options) {
  const readable = temporaryPathsOf(servers, options);
  const env = options.agentEnvironment();
  const isClosed = options.config.network.mode === "allow-list";
  const rules2 = isClosed ? rulesForServers(servers) : {};
  async function faultOf(server) {
    if (server.type !== "stdio") return isClosed && whyUnreachable(server) || checkRemoteServer(server, options);
    return checkLocalServer([server.command, ...server.args], options, async (command) => {
      const access = { purpose: "agent", readOnly, readable, ...rules2 };
      const exit = await options.workspace.run({ ...command, env: { ...env, ...server.env } }, access);
      options.onRefused?.("mcp", exit.refused ?? []);
      return exit;
    });
  }
  const working = { servers: [], readable, notes: [] };
  for (const server of servers) {
    const fault = await faultOf(server);
    if (fault) {
      working.notes.push(`The MCP server \`${server.name}\` failed to start and was left out: ${fault}`);
    } else {
      working.servers.push(server);
      options.log.detail(`The MCP server ${server.name} answers.`);
    }
  }
  return isClosed ? { ...working, ...rulesForServers(working.servers) } : working;
}
function temporaryPathsOf(servers, { variables, workspace }) {
  const temporary = ["/tmp", variables.TMPDIR ?? "/tmp"].map(realPath);
  const shown = [workspace.path, ...homeFolders(variables)];
  return servers.flatMap((server) => server.type === "stdio" ? [server.command, ...server.args] : []).filter((word) => isAbsolute2(word) && existsSync2(word) && !workspace.isRedirected(word)).map(realPath).filter((path) => !temporary.includes(path) && temporary.some((folder) => isInside(path, folder))).filter((path) => !shown.some((folder) => isInside(path, folder)));
}

// src/mcp/stdio-bridge.ts
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
var clientScript = [
  "const socket = require('net').connect(process.argv[1], '127.0.0.1');",
  "socket.write(process.env.AID_BRIDGE_PASS);",
  "process.stdin.pipe(socket).on('close', () => process.stdin.destroy()).pipe(process.stdout);"
].join(" ");
var mostAtOnce = 16;
var graceMs = 1e3;
async function openStdioBridge(name, program) {
  const password = Buffer.from(randomBytes(24).toString("hex"));
  const connections = /* @__PURE__ */ new Map();
  const listener = createServer((socket) => {
    socket.on("error", () => socket.destroy());
    connections.set(
      socket,
      serve(socket, password, program).finally(() => connections.delete(socket))
    );
  });
  listener.maxConnections = mostAtOnce;
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address();
  const env = { AID_BRIDGE_PASS: password.toString() };
  return {
    server: { name, type: "stdio", command: process.execPath, args: ["-e", clientScript, String(port)], env },
    async [Symbol.asyncDispose]() {
      listener.close();
      for (const socket of connections.keys()) socket.destroy();
      await Promise.all(connections.values());
    }
  };
}
async function serve(socket, password, { argv, cwd, env }) {
  if (await sendsPassword(password, socket)) {
    const [file, ...args] = argv;
    const options = { cwd, env, extendEnv: false, buffer: false, reject: false, forceKillAfterDelay: graceMs };
    const child = execa(file, args, { ...options, stderr: "ignore" });
    socket.pipe(child.stdin);
    child.stdout.pipe(socket);
    socket.once("close", () => {
      child.stdin.end();
      child.stdout.resume();
      child.kill();
    });
    await child;
  }
  socket.destroySoon();
}
function sendsPassword(password, socket) {
  return new Promise((resolve) => {
    socket.once("close", () => resolve(false));
    socket.on("readable", function check() {
      const given = socket.read(password.length);
      if (!given) return;
      socket.off("readable", check);
      resolve(given.length === password.length && timingSafeEqual(given, password));
    });
  });
}

// src/mcp/better-mcp.ts
var image = "ghcr.io/qelos-io/better-mcp:main";
var dockerVariables = /^(?:HOME|XDG_RUNTIME_DIR|DOCKER_\w+|(?:https?|no)_proxy)$/i;
var hostPath = /(?:^|=)(?:\/|~\/|\.\.?(?:\/|$)|file:)|^[\w./-]+\.[cm]?[jt]s$/;
async function startBetterMcp(servers, settings, options) {
  const { workspace, variables, log } = options;
  if (options.config.network.mode === "allow-list") return fallBack("its container would have the whole network.");
  const PATH = pathOutside(workspace.path, variables.PATH);
  const docker = findProgram("docker", { PATH });
  if (!docker) return fallBack("Docker is not installed.");
  const cwd = await workspace.privateFolder("better-mcp");
  const file = join3(cwd, "mcp.json");
  await writeFile(file, JSON.stringify({ ...settings, mcpServers: byName(servers), namespace: true }, void 0, 2));
  await chmod(file, 420);
  const env = { ...Object.fromEntries(Object.entries(variables).filter(([name]) => dockerVariables.test(name))), PATH };
  const argv = [docker, "run", "--rm", "-i", "-v", `${file}:/app/mcp.json:ro`, image];
  const fault = await checkLocalServer(argv, options, (command) => runCommand({ ...command, cwd, env }));
  if (fault) return fallBack(`Docker could not run better-mcp: ${fault}`);
  for (const server of servers) {
    for (const warning of warningsAbout(server)) log.warn(`The MCP server \`${server.name}\` ${warning}.`);
  }
  log.detail(`MCP servers, through better-mcp: ${servers.map(({ name }) => name).join(", ")}`);
  return { bridge: await openStdioBridge("better-mcp", { argv, cwd, env }) };
}
function fallBack(why) {
  return { fallback: `\`BETTER_MCP\` is on, but agents got the MCP servers directly, because ${why}` };
}
function warningsAbout(server) {
  if (server.type !== "stdio") {
    const isLocal = /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(new URL(server.url).hostname);
    return isLocal ? ["is on this machine's loopback, which better-mcp's container cannot reach"] : [];
  }
  const { command, args, env } = server;
  const path = [...args, ...Object.values(env)].find((word) => hostPath.test(word));
  return [
    ...["node", "npx"].includes(command) ? [] : [`runs \`${command}\`, and better-mcp's container has only \`node\` and \`npx\``],
    ...path ? [`uses the path \`${path}\`, which better-mcp's container cannot see`] : []
  ];
}

// src/mcp/servers-for-agent.ts
async function openMcp(read, options) {
  const { redactor, log } = options;
  const settings = await loadMcp(read, options.variables);
  redactor.remember(settings?.secrets ?? []);
  if (settings) refuseGuardedVariables(settings, options.agentEnvironment);
  for (const warning of settings?.warnings ?? []) log.warn(warning);
  const byReadOnly = /* @__PURE__ */ new Map();
  let proxy2;
  async function prepare({ servers, betterMcp }, readOnly) {
    const { bridge, fallback } = betterMcp ? await (proxy2 ??= startBetterMcp(servers, betterMcp, options)) : {};
    if (bridge) return { servers: [bridge.server], notes: [] };
    const working = await findWorkingServers(servers, readOnly, options);
    const notes = options.signal.aborted ? [] : [...fallback ? [fallback] : [], ...working.notes];
    return { ...working, notes: notes.map((note) => redactor.redact(note)) };
  }
  return {
    async serversFor({ name, noMcp, noSse }, readOnly) {
      if (!settings?.servers.length) return { servers: [], notes: [] };
      if (noMcp === true || noMcp && readOnly) {
        const when = noMcp === true ? "" : " in its read-only mode";
        log.warn(`${name} has no MCP support${when}, so it goes on without the servers in \`${settings.file}\`.`);
        return { servers: [], notes: [] };
      }
      const working = byReadOnly.get(readOnly) ?? prepare(settings, readOnly);
      byReadOnly.set(readOnly, working);
      return noSse ? withoutSse(await working, name) : working;
    },
    async [Symbol.asyncDispose]() {
      await (await proxy2?.catch(() => void 0))?.bridge?.[Symbol.asyncDispose]();
    }
  };
}
function withoutSse(working, agent) {
  const notes = working.servers.filter(({ type }) => type === "sse").map(
    ({ name }) => `The MCP server \`${name}\` was left out for ${agent}, which does not speak SSE. Give its streamable HTTP \`url\`.`
  );
  return {
    ...working,
    servers: working.servers.filter(({ type }) => type !== "sse"),
    notes: [...working.notes, ...notes]
  };
}
function refuseGuardedVariables({ references }, agentEnvironment) {
  const env = agentEnvironment(references.map(({ variable }) => variable));
  const guarded = references.find(({ variable }) => env[variable] === void 0);
  if (!guarded) return;
  throw new UsageProblem(
    `${guarded.place} uses \`${guarded.variable}\`, which holds the job's own token or an agent's key. Agents can read what their servers are given.`,
    "Give the server a credential of its own, under another name."
  );
}

// src/sandbox/detect-or-install-bubblewrap.ts
import { readFileSync } from "node:fs";

// src/sandbox/overlay.ts
import { chmodSync, mkdirSync, mkdtempSync, statSync, symlinkSync, unlinkSync } from "node:fs";
import { basename as basename2, join as join4 } from "node:path";
var mountThenRun = `mount=$1; shift
while [ "$1" != -- ]; do
  cd "$1" && "$mount" -n -t overlay -o "$2" overlay view || exit 1
  shift 2
done
shift; exec "$@"`;
function createOverlay(lower, parent) {
  const folder = mkdtempSync(join4(parent, "overlay-"));
  const [upper, whiteouts, view] = [join4(folder, "upper"), join4(folder, "whiteouts"), join4(folder, "view")];
  symlinkSync(lower, join4(folder, "lower"));
  mkdirSync(view);
  mkdirSync(whiteouts);
  createUpper({ lower, upper });
  return { lower, upper, whiteouts, view, folder };
}
function createUpper({ lower, upper }) {
  mkdirSync(upper);
  chmodSync(upper, statSync(lower).mode);
}
function setCacheLayer(overlay, caches) {
  if (overlay.caches) unlinkSync(join4(overlay.folder, "caches"));
  if (caches) symlinkSync(caches, join4(overlay.folder, "caches"));
  overlay.caches = caches;
}
function mountOverlay(programs, overlay, writes) {
  const { folder, lower, caches, view } = overlay;
  const lowestFirst = ["lower", ...caches ? ["caches"] : [], "whiteouts", ...writes === "kept" ? [] : ["upper"]];
  const work = writes === "refused" ? void 0 : basename2(mkdtempSync(join4(folder, "work-")));
  const upper = writes === "dropped" ? `${work}-upper` : "upper";
  if (writes === "dropped") createUpper({ lower, upper: join4(folder, upper) });
  if (!programs.mount) {
    const linked = { lower, caches };
    const sources = lowestFirst.flatMap((name) => ["--overlay-src", linked[name] ?? join4(folder, name)]);
    const top2 = work ? ["--overlay", join4(folder, upper), join4(folder, work)] : ["--ro-overlay"];
    return { args: [...sources, ...top2], first: [] };
  }
  const top = work ? `,index=off,volatile,workdir=${work},upperdir=${upper}` : "";
  return {
    args: [work ? "--bind" : "--ro-bind", view],
    first: [folder, `userxattr,lowerdir=${lowestFirst.toReversed().join(":")}${top}`]
  };
}
function withOverlays(programs, mounts, args) {
  if (!programs.mount || mounts.length === 0) return [programs.bwrap, ...args];
  const uid = process.getuid?.();
  const asRoot = uid === 0 ? [] : ["--unshare-user", "--uid", "0", "--gid", "0", "--cap-add", "ALL"];
  const asUser = uid === 0 ? [] : ["--unshare-user", "--uid", `${uid}`, "--gid", `${process.getgid?.()}`];
  const outer = ["--die-with-parent", ...asRoot, "--dev-bind", "/", "/"];
  const script = ["/bin/sh", "-c", mountThenRun, "sh", programs.mount, ...mounts.flatMap(({ first }) => first), "--"];
  return [programs.bwrap, ...outer, ...script, programs.bwrap, ...asUser, ...args];
}

// src/sandbox/detect-or-install-bubblewrap.ts
var installation = "DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends bubblewrap";
var privileged = "`options: --privileged` under `container:` in the workflow";
var nothing = ["/bin/sh", "-c", ":"];
async function detectSandbox(machine) {
  const { variables, log } = machine;
  if (process.platform !== "linux") return { what: "The sandbox needs Linux.", remedy: "Run aid on Linux." };
  let found = await tryBubblewrap(machine);
  if (variables.RUNNER_ENVIRONMENT !== "github-hosted") return found;
  const hasSudo = findProgram("sudo", variables) !== void 0;
  if (!hasSudo && process.getuid?.() !== 0) return found;
  async function asRoot(argv, input) {
    const failure = await failureOf(hasSudo ? ["sudo", "-n", ...argv] : argv, variables, input);
    if (failure) log.warn(`\`${argv.join(" ")}\` failed as root: ${failure}`);
    found = await tryBubblewrap(machine);
  }
  if (!findProgram("bwrap", variables)) {
    log.step("Installing bubblewrap");
    await asRoot(["sh", "-c", `${installation} || { apt-get update -q; ${installation}; }`]);
  }
  const bwrap = findProgram("bwrap", variables);
  if (!bwrap || isContainerJob(variables)) return found;
  if ("what" in found) await asRoot(["apparmor_parser", "--replace"], appArmorProfile(bwrap));
  if ("what" in found) await asRoot(["sysctl", "-w", "kernel.apparmor_restrict_unprivileged_userns=0"]);
  return found;
}
async function tryBubblewrap(machine) {
  const { checkout, variables } = machine;
  const inContainer = isContainerJob(variables);
  const bwrap = findProgram("bwrap", variables);
  if (!bwrap) {
    const remedy = inContainer ? `Add the package \`bubblewrap\` to the job's image, and ${privileged}.` : "Install it, as with `sudo apt-get install bubblewrap`.";
    return { what: "bubblewrap is not installed.", remedy };
  }
  const folders = [checkout, ...homeFolders(variables)];
  const covered = coveredMount(folders);
  const support = covered ? { programs: { bwrap }, noOverlays: covered } : await tryOverlays(bwrap, folders, machine);
  const failure = support.noOverlays && await failureOf([bwrap, ...bubblewrapArguments([], ""), ...nothing], variables);
  if (!failure) return support;
  return {
    what: `bubblewrap cannot start here (${failure}).`,
    remedy: inContainer ? `Add ${privileged}.` : "Let it create user namespaces: on Ubuntu by an AppArmor profile, in a container by `--privileged`."
  };
}
async function tryOverlays(bwrap, folders, { scratch, variables }) {
  const overlays = folders.map((folder) => createOverlay(folder, scratch));
  async function attempt(programs) {
    const mounts = overlays.map((overlay) => ({ ...mountOverlay(programs, overlay, "kept"), at: overlay.view }));
    const args = [...bubblewrapArguments([], ""), ...mounts.flatMap((mount) => [...mount.args, mount.at]), ...nothing];
    return { programs, noOverlays: await failureOf(withOverlays(programs, mounts, args), variables) };
  }
  const native = await attempt({ bwrap });
  if (!native.noOverlays) return native;
  const nested = await attempt({ bwrap, mount: findProgram("mount", variables) ?? "/bin/mount" });
  return !nested.noOverlays || native.noOverlays.includes("Unknown option") ? nested : native;
}
function isContainerJob(variables) {
  const isHosted = variables.RUNNER_ENVIRONMENT === "github-hosted";
  return variables.HOME === "/github/home" || isHosted && !findProgram("sudo", variables);
}
function coveredMount(folders) {
  const covered = readFileSync("/proc/self/mounts", "utf8").split("\n").map((line) => (line.split(" ")[1] ?? "").replaceAll("\\040", " ")).find((point) => !folders.includes(point) && folders.some((folder) => isInside(point, folder)));
  return covered && `${covered} is a mount of its own`;
}
async function failureOf([file, ...args], { PATH }, input = "") {
  const options = { cwd: "/", env: { PATH }, extendEnv: false, input, timeout: 18e4, reject: false };
  const { failed, stderr, exitCode } = await execa(file, args, options);
  if (!failed) return void 0;
  return stderr.trim().split("\n")[0] || (exitCode === void 0 ? "it did not run to its end" : `exit ${exitCode}`);
}
function appArmorProfile(bwrap) {
  return `abi <abi/4.0>,
profile aid-bwrap "${bwrap}" flags=(unconfined) {
  userns,
}
`;
}

export {
  environmentFor,
  agentEnvironmentOf,
  listedJobTokens,
  homeFolders,
  systemRules,
  closedNetworkRules,
  dockerRules,
  runnerRules,
  ownCodeRules,
  rules,
  Excerpt,
  loadMcp,
  openMcp,
  refuseGuardedVariables,
  createOverlay,
  createUpper,
  setCacheLayer,
  mountOverlay,
  withOverlays,
  detectSandbox
};
