import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  withProxyVariables
} from "./chunk-TW63EVLM.js";
import {
  STATUS_CODES
} from "./chunk-364LZJ6A.js";
import {
  parse,
  stringify
} from "./chunk-D5FZCN2F.js";
import {
  nearest
} from "./chunk-6OAREOXG.js";
import {
  pastedHeaders,
  pastedKeys,
  pastedValue
} from "./chunk-TPT23T7P.js";
import {
  Problem,
  UsageProblem,
  messageOf
} from "./chunk-UTQKII6W.js";
import {
  field,
  lenient,
  parseJson
} from "./chunk-HJASKVR5.js";
import {
  _enum,
  array,
  boolean,
  coerce_exports,
  discriminatedUnion,
  iso_exports,
  literal,
  looseObject,
  number,
  object,
  record,
  string,
  union,
  unknown,
  url
} from "./chunk-5CPPGAXC.js";
import {
  __commonJS,
  __toESM
} from "./chunk-WSBANQQ7.js";

// node_modules/ini/lib/ini.js
var require_ini = __commonJS({
  "node_modules/ini/lib/ini.js"(exports, module) {
    var { hasOwnProperty } = Object.prototype;
    var encode = (obj, opt = {}) => {
      if (typeof opt === "string") {
        opt = { section: opt };
      }
      opt.align = opt.align === true;
      opt.newline = opt.newline === true;
      opt.sort = opt.sort === true;
      opt.whitespace = opt.whitespace === true || opt.align === true;
      opt.platform = opt.platform || typeof process !== "undefined" && process.platform;
      opt.bracketedArray = opt.bracketedArray !== false;
      const eol = opt.platform === "win32" ? "\r\n" : "\n";
      const separator = opt.whitespace ? " = " : "=";
      const children = [];
      const keys = opt.sort ? Object.keys(obj).sort() : Object.keys(obj);
      let padToChars = 0;
      if (opt.align) {
        padToChars = safe(
          keys.filter((k) => obj[k] === null || Array.isArray(obj[k]) || typeof obj[k] !== "object").map((k) => Array.isArray(obj[k]) ? `${k}[]` : k).concat([""]).reduce((a, b) => safe(a).length >= safe(b).length ? a : b)
        ).length;
      }
      let out = "";
      const arraySuffix = opt.bracketedArray ? "[]" : "";
      for (const k of keys) {
        const val = obj[k];
        if (val && Array.isArray(val)) {
          for (const item of val) {
            out += safe(`${k}${arraySuffix}`).padEnd(padToChars, " ") + separator + safe(item) + eol;
          }
        } else if (val && typeof val === "object") {
          children.push(k);
        } else {
          out += safe(k).padEnd(padToChars, " ") + separator + safe(val) + eol;
        }
      }
      if (opt.section && out.length) {
        out = "[" + safe(opt.section) + "]" + (opt.newline ? eol + eol : eol) + out;
      }
      for (const k of children) {
        const nk = splitSections(k, ".").join("\\.");
        const section = (opt.section ? opt.section + "." : "") + nk;
        const child = encode(obj[k], {
          ...opt,
          section
        });
        if (out.length && child.length) {
          out += eol;
        }
        out += child;
      }
      return out;
    };
    function splitSections(str, separator) {
      var lastMatchIndex = 0;
      var lastSeparatorIndex = 0;
      var nextIndex = 0;
      var sections = [];
      do {
        nextIndex = str.indexOf(separator, lastMatchIndex);
        if (nextIndex !== -1) {
          lastMatchIndex = nextIndex + separator.length;
          if (nextIndex > 0 && str[nextIndex - 1] === "\\") {
            continue;
          }
          sections.push(str.slice(lastSeparatorIndex, nextIndex));
          lastSeparatorIndex = nextIndex + separator.length;
        }
      } while (nextIndex !== -1);
      sections.push(str.slice(lastSeparatorIndex));
      return sections;
    }
    var decode = (str, opt = {}) => {
      opt.bracketedArray = opt.bracketedArray !== false;
      const out = /* @__PURE__ */ Object.create(null);
      let p = out;
      let section = null;
      const re = /^\[([^\]]*)\]\s*$|^([^=]+)(=(.*))?$/i;
      const lines = str.split(/[\r\n]+/g);
      const duplicates = {};
      for (const line of lines) {
        if (!line || line.match(/^\s*[;#]/) || line.match(/^\s*$/)) {
          continue;
        }
        const match = line.match(re);
        if (!match) {
          continue;
        }
        if (match[1] !== void 0) {
          section = unsafe(match[1]);
          if (section === "__proto__") {
            p = /* @__PURE__ */ Object.create(null);
            continue;
          }
          p = out[section] = out[section] || /* @__PURE__ */ Object.create(null);
          continue;
        }
        const keyRaw = unsafe(match[2]);
        let isArray;
        if (opt.bracketedArray) {
          isArray = keyRaw.length > 2 && keyRaw.slice(-2) === "[]";
        } else {
          duplicates[keyRaw] = (duplicates?.[keyRaw] || 0) + 1;
          isArray = duplicates[keyRaw] > 1;
        }
        const key = isArray && keyRaw.endsWith("[]") ? keyRaw.slice(0, -2) : keyRaw;
        if (key === "__proto__") {
          continue;
        }
        const valueRaw = match[3] ? unsafe(match[4]) : true;
        const value = valueRaw === "true" || valueRaw === "false" || valueRaw === "null" ? JSON.parse(valueRaw) : valueRaw;
        if (isArray) {
          if (!hasOwnProperty.call(p, key)) {
            p[key] = [];
          } else if (!Array.isArray(p[key])) {
            p[key] = [p[key]];
          }
        }
        if (Array.isArray(p[key])) {
          p[key].push(value);
        } else {
          p[key] = value;
        }
      }
      const remove = [];
      for (const k of Object.keys(out)) {
        if (!hasOwnProperty.call(out, k) || typeof out[k] !== "object" || Array.isArray(out[k])) {
          continue;
        }
        const parts = splitSections(k, ".");
        p = out;
        const l = parts.pop();
        const nl = l.replace(/\\\./g, ".");
        for (const part of parts) {
          if (part === "__proto__") {
            continue;
          }
          if (!hasOwnProperty.call(p, part) || typeof p[part] !== "object") {
            p[part] = /* @__PURE__ */ Object.create(null);
          }
          p = p[part];
        }
        if (p === out && nl === l) {
          continue;
        }
        p[nl] = out[k];
        remove.push(k);
      }
      for (const del of remove) {
        delete out[del];
      }
      return out;
    };
    var isQuoted = (val) => {
      return val.startsWith('"') && val.endsWith('"') || val.startsWith("'") && val.endsWith("'");
    };
    var safe = (val) => {
      if (typeof val !== "string" || val.match(/[=\r\n]/) || val.match(/^\[/) || val.length > 1 && isQuoted(val) || val !== val.trim()) {
        return JSON.stringify(val);
      }
      return val.split(";").join("\\;").split("#").join("\\#");
    };
    var unsafe = (val) => {
      val = (val || "").trim();
      if (isQuoted(val)) {
        if (val.charAt(0) === "'") {
          val = val.slice(1, -1);
        }
        try {
          val = JSON.parse(val);
        } catch {
        }
      } else {
        let esc = false;
        let unesc = "";
        for (let i = 0, l = val.length; i < l; i++) {
          const c = val.charAt(i);
          if (esc) {
            if ("\\;#".indexOf(c) !== -1) {
              unesc += c;
            } else {
              unesc += "\\" + c;
            }
            esc = false;
          } else if (";#".indexOf(c) !== -1) {
            break;
          } else if (c === "\\") {
            esc = true;
          } else {
            unesc += c;
          }
        }
        if (esc) {
          unesc += "\\";
        }
        return unesc.trim();
      }
      return val;
    };
    module.exports = {
      parse: decode,
      decode,
      stringify: encode,
      encode,
      safe,
      unsafe
    };
  }
});

// src/gateway/read-settings.ts
function isSwitchedOn(variables, name) {
  return name !== void 0 && /^(?:1|true|yes|on)$/i.test(pastedValue(variables[name] ?? ""));
}
function nameIn(variables, names, example) {
  const variable = names.find((name) => variables[name] !== void 0);
  if (variable === void 0) return void 0;
  const value = pastedValue(variables[variable] ?? "").toLowerCase();
  if (/^[a-z\d][a-z\d-]*$/.test(value)) return value;
  throw new UsageProblem(`\`${variable}\` is not a plain name.`, `Give it in the form \`${example}\`.`);
}
function addressIn(variables, name, example) {
  if (variables[name] === void 0) return void 0;
  const address = pastedValue(variables[name]);
  if (/^https?:\/\/\S+$/i.test(address) && URL.canParse(address)) return new URL(address);
  throw new UsageProblem(`\`${name}\` is not an HTTP address.`, `Give it in the form \`${example}\`, or remove it.`);
}
function withPath(address, change = (path) => path) {
  const url2 = new URL(address);
  url2.pathname = change(address.pathname.replace(/\/+$/, ""));
  return url2.href.replace(/\/$/, "");
}

// src/gateway/sign-in/sign-in.ts
var SignInProblem = class extends Problem {
  /** After an `outage`, another try may succeed. */
  kind;
  constructor(kind, what, remedy, options) {
    super(what, remedy, options);
    this.kind = kind;
  }
};

// src/gateway/sign-in/ask-service.ts
var errorSchema = object({
  error: lenient(union([string(), object({ message: string() }).transform(({ message: message2 }) => message2)])),
  error_description: field.text,
  message: field.text
});
var tokenSchema = object({
  access_token: string().regex(/^[!-~]+$/),
  expires_in: coerce_exports.number().positive().catch(3600)
});
var passingFault = /^(?:IDPCommunicationError|Throttling|temporarily_unavailable)/;
async function askService(request, format, context) {
  const { status, text: text2 } = await send(request, context);
  const value = status === 200 ? format.read(text2) : void 0;
  if (value !== void 0) return value;
  if (status < 300) throw outage(request, "answered with no credential.");
  const reason = (format.reason ?? reasonInJson)(text2).replace(/\s+/g, " ").trim() || STATUS_CODES[status];
  const words = `${status} ${reason}`.replace(/\.?$/, ".");
  const isRefusal = status >= 400 && status < 500 && ![407, 408, 429].includes(status);
  if (!isRefusal || passingFault.test(reason ?? "")) throw outage(request, `answered ${words}`);
  throw new SignInProblem("bad-key", `${request.service} refused the sign-in: ${words}`, request.remedy);
}
function askForToken(request, context) {
  function read2(text2) {
    const token = tokenSchema.safeParse(parseJson(text2)).data;
    return token && { key: token.access_token, expiresAt: Date.now() + token.expires_in * 1e3 };
  }
  return askService(request, { read: read2 }, context);
}
async function send(request, context) {
  const { url: url2, headers, body } = request;
  const type = body instanceof URLSearchParams ? "application/x-www-form-urlencoded" : "application/json";
  const content = body && {
    method: "POST",
    headers: { ...headers, "content-type": type },
    body: body instanceof URLSearchParams ? body.toString() : JSON.stringify(body)
  };
  try {
    const response = await context.fetch(url2, { headers, ...content, redirect: "manual", signal: context.signal });
    return { status: response.status, text: await response.text() };
  } catch (error2) {
    const cause = error2 instanceof Error && error2.cause ? error2.cause : error2;
    const reason = messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
    throw outage(request, `could not be reached: ${reason.replace(/\.?$/, ".")}`, error2);
  }
}
function outage({ service: service2, url: url2 }, what, cause) {
  const host = URL.canParse(url2) ? new URL(url2).host : url2;
  const remedy = `Try again later. If it lasts, check that this machine and its proxy can reach ${host}.`;
  return new SignInProblem("outage", `${service2} ${what}`, remedy, { cause });
}
function reasonInJson(text2) {
  const { error: error2, error_description, message: message2 } = errorSchema.safeParse(parseJson(text2)).data ?? {};
  return [error2, error_description ?? message2].filter(Boolean).join(": ");
}

// src/gateway/sign-in/job-identity.ts
var oauthNames = {
  tokenExchange: "urn:ietf:params:oauth:grant-type:token-exchange",
  jwtGrant: "urn:ietf:params:oauth:grant-type:jwt-bearer",
  jwtAssertion: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
  jwt: "urn:ietf:params:oauth:token-type:jwt",
  accessToken: "urn:ietf:params:oauth:token-type:access_token"
};
var answerSchema = object({ value: string().min(1) });
var claimsSchema = object({ sub: field.text, aud: field.text });
var permissionRemedy = "Add `id-token: write` under `permissions` in the job that runs the agent.";
async function jobIdentity(audience, context) {
  const { ACTIONS_ID_TOKEN_REQUEST_URL: address, ACTIONS_ID_TOKEN_REQUEST_TOKEN: token } = context.variables;
  if (!address || !token || !URL.canParse(address)) {
    const what = "The sign-in needs the OIDC token of a GitHub Actions job, and there is none here.";
    throw new SignInProblem("bad-key", what, `${permissionRemedy} Outside Actions, use a key or your own login.`);
  }
  const url2 = new URL(address);
  url2.searchParams.set("audience", audience);
  const headers = { authorization: `Bearer ${token}` };
  const jwt = await askService(
    { service: "GitHub's OIDC service", url: url2.href, headers, remedy: permissionRemedy },
    { read: (text2) => answerSchema.safeParse(parseJson(text2)).data?.value },
    context
  );
  context.remember([{ name: "OIDC_TOKEN", value: jwt }]);
  const subject = jwtClaims(jwt).sub;
  return {
    jwt,
    claims: `${subject ? `the subject \`${subject}\`` : "this repository"} with the audience \`${audience}\``
  };
}
function jwtClaims(jwt) {
  const payload = Buffer.from(jwt.split(".")[1] ?? "", "base64url").toString();
  return claimsSchema.safeParse(parseJson(payload)).data ?? {};
}
function roleOrLogin(role, login, variables) {
  return role && variables.ACTIONS_ID_TOKEN_REQUEST_URL ? role : login() ?? role;
}

// src/gateway/sign-in/anthropic-sign-in.ts
var ruleVariable = "ANTHROPIC_FEDERATION_RULE_ID";
var oauthFlag = "oauth-2025-04-20";
var anthropicSignIn = {
  // With these, a CLI would try the exchange itself.
  variables: [ruleVariable, "ANTHROPIC_IDENTITY_TOKEN", "ANTHROPIC_IDENTITY_TOKEN_FILE"],
  isNamed: (variables, { anthropic: anthropic2 }) => Boolean(anthropic2 ?? variables[ruleVariable]),
  find(variables, { anthropic: anthropic2 }) {
    const rule = anthropic2 ?? ruleIn(variables);
    if (!rule) return void 0;
    return {
      variable: anthropic2 ? "sign_in.anthropic" : ruleVariable,
      source: `the federation rule \`${rule.federation_rule_id}\``,
      headers: { "anthropic-beta": oauthFlag },
      async obtain(context) {
        const { jwt, claims } = await jobIdentity("https://api.anthropic.com", context);
        const request = {
          service: "Anthropic",
          url: withPath(new URL(context.baseUrl), (path) => `${path}/v1/oauth/token`),
          headers: { "anthropic-beta": `${oauthFlag},oidc-federation-2026-04-01` },
          body: { grant_type: oauthNames.jwtGrant, assertion: jwt, ...rule },
          remedy: `Check the ids in the Claude Console, and that the federation rule matches ${claims}.`
        };
        return askForToken(request, context);
      }
    };
  },
  advice: "name a federation rule under `[sign_in.anthropic]`"
};
function ruleIn(variables) {
  const [federation_rule_id, organization_id, service_account_id, workspace_id] = [
    ruleVariable,
    "ANTHROPIC_ORGANIZATION_ID",
    "ANTHROPIC_SERVICE_ACCOUNT_ID",
    "ANTHROPIC_WORKSPACE_ID"
  ].map((name) => pastedValue(variables[name] ?? "") || void 0);
  if (!federation_rule_id) return void 0;
  if (organization_id) return { federation_rule_id, organization_id, service_account_id, workspace_id };
  throw new UsageProblem(`\`${ruleVariable}\` is set, and \`ANTHROPIC_ORGANIZATION_ID\` is not.`, "Set both.");
}

// src/gateway/providers/provider.ts
var noKey = "(none)";
function signWithKey({ headers }, { key }, upstream2) {
  const name = upstream2.scheme === "api-key" ? upstream2.provider.keyHeader : "authorization";
  const proof = key === noKey ? {} : { [name]: name === "authorization" ? `Bearer ${key}` : key };
  return { ...proof, ...headers };
}

// src/gateway/providers/anthropic.ts
var subscriptionVariable = "CLAUDE_CODE_OAUTH_TOKEN";
var messageSchema = object({ model: field.name, usage: field.object });
var eventSchema = messageSchema.extend({ type: field.name, message: lenient(messageSchema), error: field.any });
var tokensSchema = object({
  input_tokens: field.count,
  output_tokens: field.count,
  cache_read_input_tokens: field.count,
  cache_creation_input_tokens: field.count,
  cache_creation: lenient(object({ ephemeral_1h_input_tokens: field.count }))
});
var usageSchema = tokensSchema.extend({
  iterations: lenient(array(tokensSchema.extend({ model: field.name }))),
  server_tool_use: lenient(object({ web_search_requests: field.count })),
  speed: field.name,
  inference_geo: field.name
});
var regionalMultiple = 1.1;
var webSearchUsd = 0.01;
var fastMode = { tiers: { fast: 2 } };
var listPrices = /* @__PURE__ */ new Map([
  ["claude-fable-5-1", claude(10, 50, 0.25)],
  ["claude-fable-5", claude(10, 50, 1)],
  ["claude-opus-5-6", claude(4, 20, 0.2)],
  ["claude-opus-5-5", { ...claude(4, 20, 0.2), ...fastMode }],
  ["claude-opus-5", { ...claude(5, 25, 0.5), ...fastMode }],
  ["claude-opus-4-8", { ...claude(5, 25, 0.5), ...fastMode }],
  ["claude-opus-4-7", claude(5, 25, 0.5)],
  ["claude-opus-4-6", claude(5, 25, 0.5)],
  ["claude-opus-4-5", claude(5, 25, 0.5)],
  ["claude-sonnet-5-6", claude(2, 10, 0.1)],
  ["claude-sonnet-5-5", claude(2, 10, 0.1)],
  ["claude-sonnet-5", claude(2, 10, 0.2)],
  ["claude-sonnet-4-6", claude(3, 15, 0.3)],
  ["claude-sonnet-4-5", { ...claude(3, 15, 0.3), longestPrompt: 2e5 }],
  ["claude-haiku-5-5", { ...claude(0.1, 0.5, 0.01), longestPrompt: 1e5 }],
  ["claude-haiku-4-5", claude(1, 5, 0.1)]
]);
var anthropic = {
  key: "ANTHROPIC_API_KEY",
  token: "ANTHROPIC_AUTH_TOKEN",
  urlVariable: "ANTHROPIC_BASE_URL",
  url: "https://api.anthropic.com",
  headers: { ANTHROPIC_CUSTOM_HEADERS: void 0 },
  keyPrefix: /^sk-ant-/,
  schemeOf,
  signIn: anthropicSignIn,
  protocol: "anthropic",
  basePath: "",
  paths: /^(?<path>\/v1\/messages(?<counting>\/count_tokens)?)$/,
  keyHeader: "x-api-key",
  sign: signWithKey,
  // Claude Code also gives up by itself when there is no older model.
  clientStepsDown: (headers) => headers["user-agent"]?.startsWith("claude-cli/") ?? false,
  replies: {
    readEvent,
    usageSchema,
    readUsage,
    listPrices,
    readError,
    errorPatterns: {
      tooLong: /prompt is too long/i,
      noCredit: /billing_error|credit.balance.is too low|extra usage[.,]|API usage limits|spend_limit_reached/i,
      badKey: /authentication_error|organization has been disabled/i,
      noModel: /not available (?:with|on|for) [^"]{0,40}(?:plan|subscription)/i
    },
    errorNames: { 503: /overloaded/, 401: /^authentication/, 403: /^permission_/, 404: /^not_found/, 400: /too_large/ }
  }
};
function schemeOf({ variable, keys }, accepted) {
  if (keys.every((key) => key.startsWith("sk-ant-oat"))) {
    if (accepted.includes(subscriptionVariable)) return "subscription";
    throw new UsageProblem(
      `\`${variable}\` holds the token of a Claude subscription, which only the agent \`claude\` can use.`,
      `Put an API key there, and the token in \`${subscriptionVariable}\`.`
    );
  }
  if (variable !== subscriptionVariable) return void 0;
  return keys.every((key) => key.startsWith("sk-ant-api")) ? "api-key" : "subscription";
}
function readEvent(json) {
  const event = eventSchema.safeParse(json).data ?? {};
  const { type } = event;
  return {
    ...event.message ?? (type === "message" || type === "message_delta" ? { model: event.model, usage: event.usage } : {}),
    error: type === "error" ? event.error || json : void 0,
    empty: type === "message_start" || type === "ping",
    last: type === "message_stop"
  };
}
function readUsage(counts) {
  return {
    ...readTokens(counts),
    // Compaction, advisors and declined tries are listed only here.
    steps: counts.iterations?.map((step) => ({ ...readTokens(step), model: step.model })),
    // Its priority tier has no rate of its own.
    speed: counts.speed,
    regionMultiple: counts.inference_geo === "us" ? regionalMultiple : void 0,
    toolsUsd: (counts.server_tool_use?.web_search_requests ?? 0) * webSearchUsd || void 0
  };
}
function readTokens(counts) {
  const { input_tokens: input, cache_read_input_tokens: cacheRead, cache_creation_input_tokens: cacheWrite } = counts;
  return {
    input,
    cacheRead,
    cacheWrite,
    hourCacheWrite: counts.cache_creation?.ephemeral_1h_input_tokens,
    extraCached: input === void 0 ? void 0 : (cacheRead ?? 0) + (cacheWrite ?? 0),
    output: counts.output_tokens
  };
}
function readError(_error, { headers }) {
  const isSpent = (headers["anthropic-ratelimit-unified-status"] ?? "rejected") === "rejected";
  const resetsAt = Number(headers["anthropic-ratelimit-unified-reset"]);
  return isSpent && resetsAt ? { resetsInMs: resetsAt * 1e3 - Date.now() } : {};
}
function claude(input, output, cacheRead) {
  return { input, output, cache_read: cacheRead, cache_write: input * 1.25, hourCacheWrite: input * 2 };
}

// src/gateway/sign-in/sign-in-files.ts
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
var places = {
  awsCredentials: (variables) => variables.AWS_SHARED_CREDENTIALS_FILE ?? "~/.aws/credentials",
  awsConfig: (variables) => variables.AWS_CONFIG_FILE ?? "~/.aws/config",
  google: ({ GOOGLE_APPLICATION_CREDENTIALS, CLOUDSDK_CONFIG = "~/.config/gcloud" }) => GOOGLE_APPLICATION_CREDENTIALS ?? `${CLOUDSDK_CONFIG}/application_default_credentials.json`,
  azureProfile: ({ AZURE_CONFIG_DIR = "~/.azure" }) => `${AZURE_CONFIG_DIR}/azureProfile.json`,
  azurePrincipals: ({ AZURE_CONFIG_DIR = "~/.azure" }) => `${AZURE_CONFIG_DIR}/service_principal_entries.json`,
  azureTokens: ({ AZURE_CONFIG_DIR = "~/.azure" }) => `${AZURE_CONFIG_DIR}/msal_token_cache.json`
};
var largestFile = 4 * 2 ** 20;
var firstContents = /* @__PURE__ */ new Map();
function readSignInFiles(variables) {
  for (const place of Object.values(places)) contentOf(place(variables), variables);
}
function signInFile(name, variables) {
  return contentOf(places[name](variables), variables);
}
function contentOf(place, { HOME }) {
  const isInHome = place.startsWith("~/");
  if (isInHome && !HOME) return void 0;
  const path = resolve(isInHome && HOME ? join(HOME, place.slice(2)) : place.trim());
  if (!firstContents.has(path)) firstContents.set(path, read(path));
  return firstContents.get(path);
}
function read(path) {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= largestFile ? new TextDecoder().decode(readFileSync(path)) : void 0;
  } catch {
    return void 0;
  }
}

// src/gateway/sign-in/azure-sign-in.ts
var publicCloud = { domain: "azure.com", authority: "https://login.microsoftonline.com" };
var nationalClouds = [
  { domain: "azure.us", authority: "https://login.microsoftonline.us" },
  { domain: "azure.cn", authority: "https://login.chinacloudapi.cn" }
];
var profileSchema = object({
  subscriptions: array(
    object({ isDefault: boolean(), tenantId: string(), user: object({ name: string(), type: string() }) })
  )
});
var principalsSchema = array(
  object({ client_id: string(), tenant: field.text, client_secret: field.text, client_assertion: field.text })
);
var tokensSchema2 = object({
  Account: record(string(), object({ home_account_id: string(), username: string() })),
  RefreshToken: record(
    string(),
    object({ home_account_id: string(), client_id: string(), secret: string() })
  )
});
function azureSignIn(service2, addresses) {
  return {
    variables: [
      "AZURE_CLIENT_SECRET",
      "AZURE_CLIENT_CERTIFICATE_PATH",
      "AZURE_FEDERATED_TOKEN_FILE",
      "AZURE_CONFIG_DIR"
    ],
    isNamed: (variables, { azure }) => Boolean(azure) || addresses.some((name) => name in variables),
    find(variables, { azure }) {
      function signInOf(client) {
        return client && atEntra(client, service2, variables);
      }
      const role = signInOf(azure && application("sign_in.azure", azure.tenant_id, azure.client_id));
      return roleOrLogin(role, () => signInOf(fromVariables(variables) ?? fromLogin(variables)), variables);
    },
    advice: "give `tenant_id` and `client_id` under `[sign_in.azure]`, or first run `azure/login` in a job, or `az login` in a terminal"
  };
}
function atEntra(client, service2, variables) {
  const named = namedAuthority(variables);
  return {
    variable: client.variable,
    source: client.source,
    async obtain(context) {
      const { domain, authority } = azureCloudAt(new URL(context.baseUrl), named);
      const tenant = encodeURIComponent(client.tenant);
      const url2 = withPath(named ?? new URL(authority), (path) => `${path}/${tenant}/oauth2/v2.0/token`);
      const { fields, remedy } = await client.prove(context);
      const body = new URLSearchParams({ ...fields, scope: `https://${service2}.${domain}/.default` });
      return askForToken({ service: "Microsoft Entra", url: url2, body, remedy }, context);
    }
  };
}
function namedAuthority({ AZURE_AUTHORITY_HOST: text2 }) {
  if (text2 === void 0) return void 0;
  const AZURE_AUTHORITY_HOST = pastedValue(text2).replace(/^(?!\w+:\/\/)/, "https://");
  return addressIn({ AZURE_AUTHORITY_HOST }, "AZURE_AUTHORITY_HOST", publicCloud.authority);
}
function azureCloudAt(resource, named) {
  const national = nationalClouds.find(
    ({ domain, authority }) => resource.hostname.endsWith(`.${domain}`) || named?.origin === authority
  );
  return national ?? publicCloud;
}
function application(variable, tenant, client_id, { secret, audience = "api://AzureADTokenExchange" } = {}) {
  const grant = { grant_type: "client_credentials", client_id };
  const check = `Check the tenant, and that the application \`${client_id}\``;
  return {
    variable,
    source: `the application \`${client_id}\``,
    tenant,
    async prove(context) {
      if (secret) {
        context.remember([{ name: "AZURE_CLIENT_SECRET", value: secret }]);
        return { fields: { ...grant, client_secret: secret }, remedy: `${check} still has that secret.` };
      }
      const { jwt, claims } = await jobIdentity(audience, context);
      const fields = { ...grant, client_assertion_type: oauthNames.jwtAssertion, client_assertion: jwt };
      return { fields, remedy: `${check} has a federated credential for ${claims}.` };
    }
  };
}
function fromVariables(variables) {
  const [tenant, client, secret] = ["AZURE_TENANT_ID", "AZURE_CLIENT_ID", "AZURE_CLIENT_SECRET"].map(
    (name) => pastedValue(variables[name] ?? "")
  );
  if (!tenant || !client || !(secret || variables.ACTIONS_ID_TOKEN_REQUEST_URL)) return void 0;
  return application("AZURE_CLIENT_ID", tenant, client, { secret });
}
function fromLogin(variables) {
  function read2(file, schema) {
    return schema.safeParse(parseJson(signInFile(file, variables) ?? "")).data;
  }
  const login = read2("azureProfile", profileSchema)?.subscriptions.find(({ isDefault }) => isDefault);
  if (!login) return void 0;
  const { tenantId: tenant, user } = login;
  const entries = read2("azurePrincipals", principalsSchema)?.filter(({ client_id }) => client_id === user.name) ?? [];
  const { client_secret: secret, client_assertion: jwt } = entries.find((each) => each.tenant === tenant) ?? entries[0] ?? {};
  if (secret ?? jwt) return application("az_login", tenant, user.name, { secret, audience: jwtClaims(jwt ?? "").aud });
  const { Account = {}, RefreshToken = {} } = read2("azureTokens", tokensSchema2) ?? {};
  const account = Object.values(Account).find(({ username }) => username.toLowerCase() === user.name.toLowerCase());
  const token = Object.values(RefreshToken).find((each) => each.home_account_id === account?.home_account_id);
  if (!token) {
    throw new UsageProblem(
      "aid cannot use this `az login`, which has a certificate, a managed identity or no readable token.",
      "Log in as a person, with a client secret or with OIDC, or use the resource's API key."
    );
  }
  return {
    variable: "az_login",
    source: "your `az login`",
    tenant,
    async prove(context) {
      context.remember([{ name: "AZURE_REFRESH_TOKEN", value: token.secret }]);
      const fields = { grant_type: "refresh_token", client_id: token.client_id, refresh_token: token.secret };
      return { fields, remedy: "Run `az login` again." };
    }
  };
}

// src/gateway/sign-in/openai-sign-in.ts
var openAiSignIn = {
  variables: [],
  isNamed: (_variables, { openai: openai2 }) => openai2 !== void 0,
  find(_variables, { openai: openai2 }) {
    if (!openai2) return void 0;
    const { audience, ...ids } = openai2;
    return {
      variable: "sign_in.openai",
      source: `the service account \`${ids.service_account_id}\``,
      async obtain(context) {
        const { jwt, claims } = await jobIdentity(audience, context);
        const request = {
          service: "OpenAI",
          url: "https://auth.openai.com/oauth/token",
          body: {
            grant_type: oauthNames.tokenExchange,
            subject_token: jwt,
            subject_token_type: oauthNames.jwt,
            ...ids
          },
          remedy: `Check the ids, and that the identity provider maps ${claims} to the service account.`
        };
        return askForToken(request, context);
      }
    };
  },
  advice: "name an identity provider under `[sign_in.openai]`"
};

// src/gateway/providers/openai.ts
var responseSchema = object({ model: field.name, usage: field.object, service_tier: field.name, error: field.any });
var choiceSchema = object({ finish_reason: field.name, error: field.any, delta: field.object });
var eventSchema2 = responseSchema.extend({
  type: field.name,
  response: lenient(responseSchema),
  choices: lenient(array(choiceSchema))
});
var cacheDetails = lenient(object({ cached_tokens: field.count, cache_write_tokens: field.count }));
var usageSchema2 = object({
  // Responses
  input_tokens: field.count,
  output_tokens: field.count,
  input_tokens_details: cacheDetails,
  // Chat Completions
  prompt_tokens: field.count,
  completion_tokens: field.count,
  total_tokens: field.count,
  prompt_tokens_details: cacheDetails,
  completion_tokens_details: lenient(object({ reasoning_tokens: field.count })),
  // DeepSeek
  prompt_cache_hit_tokens: field.count,
  service_tier: field.name
});
var errorSchema2 = object({ resets_in_seconds: field.number, resets_at: field.number });
var gptLongPrompt = { longestPrompt: 272e3, longPrompt: { input: 2, output: 1.5 } };
var listPrices2 = /* @__PURE__ */ new Map([
  // Codex's default. Only its standard rates are known, so a long prompt or another tier has no price.
  ["gpt-6.3-astra", { input: 8, output: 40, cache_read: 0.4, cache_write: 10, longestPrompt: 272e3 }],
  ["gpt-5.5", { input: 5, output: 30, cache_read: 0.5, ...gptLongPrompt, ...gptTiers(2.5) }],
  ["gpt-5.4", { input: 2.5, output: 15, cache_read: 0.25, ...gptLongPrompt, ...gptTiers(2) }],
  ["gpt-5.4-mini", { input: 0.75, output: 4.5, cache_read: 0.075, ...gptTiers(2) }],
  ["gpt-5.3-codex", { input: 1.75, output: 14, cache_read: 0.175 }]
]);
var replies = {
  readEvent: readEvent2,
  usageSchema: usageSchema2,
  readUsage: readUsage2,
  listPrices: listPrices2,
  readError: readError2,
  errorPatterns: {
    blocked: /content_policy|unsupported_country|country, region|ip_not_authorized/i,
    tooLong: /context_length_exceeded/i,
    noCredit: /insufficient_quota|billing_(?:hard_limit|not_active)|usage_not_included|credit.balance.exhausted|(?:spend|organization_usage)_limit_exceeded/i,
    badKey: /invalid_api_key/i,
    noModelCode: /model_not_found/i,
    noModel: /model(?: \S+)? is not supported when|organization must be verified to (?:use|stream)/i,
    rateLimit: /usage_limit_reached/,
    // A request that is larger than a whole minute's allowance never fits.
    lastingLimit: /usage_limit_reached|Request too large for/
  },
  errorNames: { 429: /slow_down/, 400: /policy|image|mismatch/ }
};
var openAiPaths = /^\/v1(?<path>\/responses(?:\/compact)?|\/chat\/completions)$/;
var openai = {
  ...openAiCompatible("OPENAI", "https://api.openai.com/v1", /^sk-(?:proj|svcacct)-/),
  signIn: openAiSignIn,
  // Codex and OpenAI's SDKs have different names for the same things.
  headers: {
    OPENAI_ORG_ID: "openai-organization",
    OPENAI_ORGANIZATION: "openai-organization",
    OPENAI_PROJECT_ID: "openai-project",
    OPENAI_PROJECT: "openai-project",
    OPENAI_CUSTOM_HEADERS: void 0
  }
};
function openAiCompatible(variablePrefix, url2, keyPrefix) {
  return {
    key: `${variablePrefix}_API_KEY`,
    urlVariable: `${variablePrefix}_BASE_URL`,
    url: url2,
    keyPrefix,
    protocol: "openai",
    basePath: "/v1",
    paths: openAiPaths,
    keyHeader: "authorization",
    sign: signWithKey,
    replies
  };
}
function readEvent2(json) {
  const event = eventSchema2.safeParse(json).data ?? {};
  const { type = "", choices: [choice] = [] } = event;
  const { model, usage, service_tier, error: error2 } = event.response ?? event;
  const hasFailed = type === "response.failed" || choice?.finish_reason === "error";
  const givesOnlyRole = choice?.delta && Object.entries(choice.delta).every(([name, value]) => name === "role" || !value);
  return {
    model,
    usage: usage || service_tier ? { service_tier, ...usage } : void 0,
    error: error2 || choice?.error || (hasFailed ? "The answer failed, and the provider gave no reason." : void 0),
    empty: /^(?:keepalive|response\.(?:created|queued|in_progress))$/.test(type) || givesOnlyRole,
    last: type === "response.completed" || type === "response.incomplete" || Boolean(choice?.finish_reason)
  };
}
function readUsage2(counts) {
  const input = counts.input_tokens ?? counts.prompt_tokens;
  const output = counts.output_tokens ?? counts.completion_tokens;
  const details = counts.input_tokens_details ?? counts.prompt_tokens_details;
  const reasoning = counts.completion_tokens_details?.reasoning_tokens;
  const isReasoningApart = counts.total_tokens === (input ?? 0) + (output ?? 0) + (reasoning ?? 0);
  const isOwn = counts.input_tokens_details !== void 0 || counts.prompt_tokens !== void 0;
  return {
    input,
    cacheRead: details?.cached_tokens ?? counts.prompt_cache_hit_tokens,
    cacheWrite: details?.cache_write_tokens,
    inputHasCache: details && true,
    output,
    extraOutput: isReasoningApart ? reasoning : void 0,
    serviceTier: isOwn ? counts.service_tier ?? "default" : void 0
  };
}
function readError2(error2) {
  const { resets_in_seconds, resets_at } = errorSchema2.safeParse(error2).data ?? {};
  if (resets_in_seconds !== void 0) return { resetsInMs: resets_in_seconds * 1e3 };
  return resets_at ? { resetsInMs: resets_at * 1e3 - Date.now() } : {};
}
function gptTiers(priority) {
  return { tiers: { priority, fast: priority, flex: 0.5 } };
}

// src/gateway/providers/azure.ts
var replies2 = {
  errorPatterns: {
    noModelCode: /DeploymentNotFound/,
    filtered: /"code": ?"(?:content_filter|ResponsibleAIPolicyViolation)"/,
    blocked: /Virtual Network\/Firewall rules|Public access is disabled/i
  },
  errorNames: { 429: /^(?:too_many_requests|no_capacity)$/, 400: /^content_filter$/ }
};
function remediesWith(role) {
  return {
    "bad-key": `Check that the key belongs to this resource, or give the identity the role "${role}" on it.`,
    "unknown-model": "Deploy the model in this resource, and use the deployment's name as the model.",
    "rate-limit": "Raise the deployment's tokens per minute, or ask for more quota.",
    blocked: "Check the deployment's content filter and the resource's network rules."
  };
}
var foundry = {
  key: "ANTHROPIC_FOUNDRY_API_KEY",
  token: "ANTHROPIC_FOUNDRY_AUTH_TOKEN",
  urlVariable: "ANTHROPIC_FOUNDRY_BASE_URL",
  url: "https://my-resource.services.ai.azure.com/anthropic",
  headers: anthropic.headers,
  signIn: azureSignIn("ai", ["ANTHROPIC_FOUNDRY_RESOURCE", "ANTHROPIC_FOUNDRY_BASE_URL"]),
  cloud: {
    name: "Microsoft Foundry",
    selectedBy: "CLAUDE_CODE_USE_FOUNDRY",
    skipsAuth: "CLAUDE_CODE_SKIP_FOUNDRY_AUTH",
    locate: locateFoundry,
    remedies: remediesWith("Cognitive Services User")
  },
  protocol: "anthropic",
  basePath: "",
  paths: anthropic.paths,
  keyHeader: "x-api-key",
  sign: signWithKey,
  clientStepsDown: anthropic.clientStepsDown,
  replies: replies2
};
var azureOpenAi = {
  key: "AZURE_OPENAI_API_KEY",
  token: "AZURE_OPENAI_AD_TOKEN",
  urlVariable: "AZURE_OPENAI_ENDPOINT",
  url: "https://my-resource.openai.azure.com",
  signIn: azureSignIn("cognitiveservices", ["AZURE_OPENAI_ENDPOINT"]),
  cloud: { name: "Azure OpenAI", locate: locateOpenAi, remedies: remediesWith("Cognitive Services OpenAI User") },
  protocol: "openai",
  basePath: "/v1",
  paths: openAiPaths,
  keyHeader: "api-key",
  sign: signWithKey,
  replies: replies2
};
function locateFoundry(variables, base) {
  if (base) {
    const usual = /\.azure\.(?:com|us|cn)$/.test(base.hostname) ? "/anthropic" : "";
    const extra = /\/v1(?:\/messages)?$|^\/api\/projects\/[^/]+$/;
    return { baseUrl: withPath(base, (path) => path.replace(extra, "") || usual) };
  }
  const resource = nameIn(variables, ["ANTHROPIC_FOUNDRY_RESOURCE"], "my-resource");
  if (resource) return { baseUrl: `https://${resource}.services.ai.azure.com/anthropic` };
  throw new UsageProblem(
    "Microsoft Foundry needs a resource.",
    "Set `ANTHROPIC_FOUNDRY_RESOURCE` to its name, or `ANTHROPIC_FOUNDRY_BASE_URL` to its address."
  );
}
function locateOpenAi(_variables, base) {
  if (!base) {
    throw new UsageProblem(
      "Azure OpenAI needs a resource.",
      `Set \`AZURE_OPENAI_ENDPOINT\`, as in \`${azureOpenAi.url}\`.`
    );
  }
  const address = new URL(base);
  if (address.pathname.includes("/deployments/")) address.searchParams.delete("api-version");
  const usual = /^\d/.test(address.searchParams.get("api-version") ?? "") ? "/openai" : "/openai/v1";
  return {
    baseUrl: withPath(address, (path) => {
      const root = path.replace(/\/(?:responses|chat\/completions|deployments\/.*)$/, "");
      return root.endsWith("/v1") ? root : root.replace(/\/openai$/, "") + usual;
    })
  };
}

// src/gateway/sign-in/aws-sign-in.ts
var import_ini = __toESM(require_ini(), 1);
var profileSchema2 = object({
  aws_access_key_id: field.text,
  aws_secret_access_key: field.text,
  aws_session_token: field.text,
  region: field.text,
  credential_process: field.text,
  role_arn: field.text,
  sso_session: field.text,
  sso_start_url: field.text,
  login_session: field.text
});
var keyVariables = ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"];
var podVariables = [
  "AWS_WEB_IDENTITY_TOKEN_FILE",
  "AWS_CONTAINER_CREDENTIALS_FULL_URI",
  "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI"
];
var exportRemedy = 'Export its keys first, with `eval "$(aws configure export-credentials --format env)"`.';
var awsSignIn = {
  variables: [
    ...keyVariables,
    "AWS_SECURITY_TOKEN",
    "AWS_PROFILE",
    "AWS_SHARED_CREDENTIALS_FILE",
    "AWS_CONFIG_FILE",
    "AWS_ROLE_ARN",
    "AWS_CONTAINER_AUTHORIZATION_TOKEN",
    "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE",
    ...podVariables
  ],
  isNamed: (variables, { aws }) => Boolean(aws ?? variables.AWS_ACCESS_KEY_ID ?? variables.AWS_PROFILE),
  find: (variables, { aws }) => roleOrLogin(
    aws && asRole(aws.role, variables),
    () => fromVariables2(variables) ?? fromProfile(variables) ?? refusePodRole(variables),
    variables
  ),
  advice: "name a `role` under `[sign_in.aws]`, or run `aws-actions/configure-aws-credentials` first"
};
function awsRegion(variables) {
  const region = nameIn(variables, ["AWS_REGION", "AWS_DEFAULT_REGION"], "us-east-1");
  return region ?? /^[a-z\d-]+$/.exec(profileOf(variables).region ?? "")?.[0] ?? "us-east-1";
}
function asRole(role, variables) {
  const standard = `https://sts.${awsRegion(variables)}.amazonaws.com`;
  const url2 = addressIn(variables, "AWS_ENDPOINT_URL_STS", standard)?.href ?? standard;
  return { variable: "sign_in.aws", source: `the role \`${role}\``, obtain: (context) => assume(role, url2, context) };
}
async function assume(role, url2, context) {
  const { DomUtils, parseDocument } = await import("./esm-WKLOZU5S.js");
  function textsOf(xml, ...tags) {
    const document = parseDocument(xml, { xmlMode: true });
    return tags.map((tag) => DomUtils.textContent(DomUtils.getElementsByTagName(tag, document)).trim());
  }
  function read2(xml) {
    const [accessKeyId, key, sessionToken] = textsOf(xml, "AccessKeyId", "SecretAccessKey", "SessionToken");
    const expiresAt = Date.parse(textsOf(xml, "Expiration").join(""));
    return accessKeyId && key && sessionToken && expiresAt ? { accessKeyId, key, sessionToken, expiresAt } : void 0;
  }
  const { jwt, claims } = await jobIdentity("sts.amazonaws.com", context);
  const body = new URLSearchParams({
    Action: "AssumeRoleWithWebIdentity",
    Version: "2011-06-15",
    RoleArn: role,
    // CloudTrail shows this name, which leads to the run.
    RoleSessionName: ["aid", context.variables.GITHUB_RUN_ID].filter(Boolean).join("-"),
    WebIdentityToken: jwt
  });
  const remedy = `Check that \`${role}\` exists, and that its trust policy allows \`sts:AssumeRoleWithWebIdentity\` for ${claims}.`;
  return askService(
    { service: "AWS STS", url: url2, body, remedy },
    { read: read2, reason: (xml) => textsOf(xml, "Code", "Message").filter(Boolean).join(": ") },
    context
  );
}
function fromVariables2(variables) {
  const [accessKeyId, key, sessionToken] = keyVariables.map((name) => pastedValue(variables[name] ?? "") || void 0);
  if (!accessKeyId && !key) return void 0;
  if (!accessKeyId || !key) {
    throw new UsageProblem("Only one of `AWS_ACCESS_KEY_ID` and `AWS_SECRET_ACCESS_KEY` is set.", "Set both.");
  }
  const source = "the keys in AWS's variables";
  return { variable: "AWS_ACCESS_KEY_ID", source, obtain: async () => ({ accessKeyId, key, sessionToken }) };
}
function fromProfile(variables) {
  const profile2 = profileOf(variables);
  const { aws_access_key_id: accessKeyId, aws_secret_access_key: key, aws_session_token: sessionToken } = profile2;
  const source = `the AWS profile \`${profileName(variables)}\``;
  if (accessKeyId && key && !profile2.role_arn) {
    return { variable: "AWS_PROFILE", source, obtain: async () => ({ accessKeyId, key, sessionToken }) };
  }
  const { credential_process, role_arn, sso_session, sso_start_url, login_session } = profile2;
  if (credential_process ?? role_arn ?? sso_session ?? sso_start_url ?? login_session) {
    throw new UsageProblem(`aid cannot use ${source}, which needs a program, a role or single sign-on.`, exportRemedy);
  }
  if (variables.AWS_PROFILE === void 0) return void 0;
  throw new UsageProblem(
    `There are no keys for ${source}.`,
    "Check `AWS_PROFILE` against `aws configure list-profiles`."
  );
}
function refusePodRole(variables) {
  const variable = podVariables.find((name) => name in variables);
  if (!variable) return;
  throw new UsageProblem(
    `aid cannot use the role of a pod or a container, which \`${variable}\` points to.`,
    `${exportRemedy} In a job, you can instead add \`id-token: write\` and name a \`role\` under \`[sign_in.aws]\`.`
  );
}
function profileName({ AWS_PROFILE = "default" }) {
  return pastedValue(AWS_PROFILE);
}
function profileOf(variables) {
  const name = profileName(variables);
  const config = signInFile("awsConfig", variables);
  return profileSchema2.parse({
    ...name === "default" && sectionOf(config, name),
    ...sectionOf(config, `profile ${name}`),
    ...sectionOf(signInFile("awsCredentials", variables), name)
  });
}
function sectionOf(ini, name) {
  return name.split(".").reduce((section, part) => Object(Reflect.get(section, part)), (0, import_ini.parse)(ini ?? ""));
}

// src/gateway/providers/bedrock.ts
var errorSchema3 = object({ Message: field.text });
var replies3 = {
  listName: (model) => /(?:^|[./])(?:anthropic|openai)\.(?<name>[\w.-]+?)(?:-v\d+(?::\d+)?)?$/.exec(model)?.groups?.name,
  readError: readError3,
  errorPatterns: {
    tooLong: /input is too long/i,
    noCredit: /INVALID_PAYMENT_INSTRUMENT/,
    badKey: /ExpiredToken|UnrecognizedClient|InvalidSignature|security token included in the request/,
    // IAM grants each model apart, so a refusal of one says nothing about the others.
    noModel: /model identifier is invalid|on-demand throughput isn|access to the model with|model access is denied|subscription for this model cannot be completed|not available for this account|not authorized to perform: bedrock:InvokeModel/i,
    filtered: /not allowed from unsupported countries/i,
    modelFailed: /model(?:Stream)?ErrorException/i,
    rateLimit: /ServiceQuotaExceeded/i,
    lastingLimit: /too many tokens per day/i
  },
  errorNames: {
    503: /^(?:internalServer|serviceUnavailable|modelTimeout|modelStreamError)Exception/i,
    429: /^(?:throttling|serviceQuotaExceeded)Exception/i,
    403: /^accessDeniedException/i,
    400: /^validationException/i
  }
};
var amazon = {
  name: "Amazon Bedrock",
  priceMultiple: (model) => /(?:^|\/)global\./.test(model) ? 1 : regionalMultiple,
  remedies: {
    "bad-key": "Check the AWS credentials and their Bedrock permissions. If they expired, name a `role` under `[sign_in.aws]`, which aid renews.",
    "unknown-model": "Check that the model or its inference profile exists in `AWS_REGION`, and that the IAM policy allows invoking it, also as a stream. An account's first use needs `aws-marketplace:Subscribe`, and for Claude the use case form in Bedrock's console.",
    "rate-limit": "Ask for a higher Bedrock quota in Service Quotas, or use a cross-region inference profile.",
    "no-credit": "Check the account's payment method and its AWS Marketplace subscription."
  }
};
var onAws = { key: "AWS_BEARER_TOKEN_BEDROCK", keyHeader: "authorization", signIn: awsSignIn, replies: replies3 };
var bedrock = {
  ...onAws,
  urlVariable: "ANTHROPIC_BEDROCK_BASE_URL",
  url: "https://bedrock-runtime.us-east-1.amazonaws.com",
  headers: { ...anthropic.headers, ANTHROPIC_BEDROCK_SERVICE_TIER: "x-amzn-bedrock-service-tier" },
  cloud: {
    ...amazon,
    selectedBy: "CLAUDE_CODE_USE_BEDROCK",
    skipsAuth: "CLAUDE_CODE_SKIP_BEDROCK_AUTH",
    locate(variables, base) {
      const region = awsRegion(variables);
      return { region, baseUrl: base ? withPath(base) : `https://bedrock-runtime.${region}.amazonaws.com` };
    },
    offers
  },
  protocol: "anthropic",
  basePath: "",
  paths: /^(?<path>\/model\/(?<model>\w(?:[\w.:-]|%3[Aa]|%2[Ff]|(?<=-profile|-model)\/(?=\w)){0,400})\/(?:invoke|invoke-with-response-stream|(?<counting>count-tokens)))$/,
  sign: signFor("bedrock"),
  clientStepsDown: anthropic.clientStepsDown,
  async codecFor(headers) {
    if (!headers["content-type"]?.startsWith("application/vnd.amazon.eventstream")) return void 0;
    return (await import("./event-stream-2ASS5Z6C.js")).eventStreamCodec();
  }
};
var mantle = {
  ...onAws,
  urlVariable: "ANTHROPIC_BEDROCK_MANTLE_BASE_URL",
  url: "https://bedrock-mantle.us-east-1.api.aws/anthropic",
  headers: anthropic.headers,
  cloud: {
    ...amazon,
    selectedBy: "CLAUDE_CODE_USE_MANTLE",
    skipsAuth: "CLAUDE_CODE_SKIP_MANTLE_AUTH",
    locate: (variables, base) => locateMantle("/anthropic", variables, base)
  },
  protocol: "anthropic",
  basePath: "",
  paths: anthropic.paths,
  sign: signFor("bedrock-mantle"),
  clientStepsDown: anthropic.clientStepsDown
};
var bedrockOpenAi = {
  ...onAws,
  urlVariable: "AWS_BEDROCK_BASE_URL",
  url: "https://bedrock-mantle.us-east-1.api.aws/openai/v1",
  cloud: { ...amazon, locate: (variables, base) => locateMantle("/openai/v1", variables, base) },
  protocol: "openai",
  basePath: "/v1",
  paths: openAiPaths,
  sign: signFor("bedrock-mantle")
};
function locateMantle(usualPath, variables, base) {
  const region = awsRegion(variables);
  const address = base ?? new URL(`https://bedrock-mantle.${region}.api.aws`);
  const isAmazons = /\.(?:api\.aws|amazonaws\.com)$/.test(address.hostname);
  return { region, baseUrl: withPath(address, (path) => path || (isAmazons ? usualPath : "")) };
}
function offers(model, { region }) {
  const arn = /^arn:aws[a-z-]*:bedrock:(?<region>[a-z\d-]+):\d*:(?:[a-z-]*inference-profile|[a-z]+-model)\/\w[\w.:-]*$/;
  return /^(?!arn:)\w[\w.:-]*$/i.test(model) || arn.exec(model)?.groups?.region === region;
}
function signFor(usualService) {
  return async (request, credential, upstream2) => {
    const { accessKeyId, key: secretAccessKey, sessionToken } = credential;
    if (!accessKeyId) return signWithKey(request, credential, upstream2);
    const { url: url2, headers, body } = request;
    const host = /(?:^|\.)bedrock-(?<api>runtime|mantle)(?:-fips)?\.(?<region>[a-z\d-]+)\./.exec(url2.hostname)?.groups;
    const service2 = host?.api === "runtime" ? "bedrock" : usualService;
    const own = Object.entries(headers).filter(([name]) => name.startsWith("x-amz"));
    const { AwsV4Signer } = await import("./aws4fetch.esm-52NPT5SE.js");
    const signed = await new AwsV4Signer({
      method: "POST",
      url: url2.href,
      headers: own,
      body: new Uint8Array(body),
      accessKeyId,
      secretAccessKey,
      sessionToken,
      service: service2,
      region: host?.region ?? upstream2.region
    }).sign();
    return { ...headers, ...Object.fromEntries(signed.headers) };
  };
}
function readError3(error2, { headers }) {
  const name = String(headers["x-amzn-errortype"] ?? "").replace(/:.*/, "");
  return { names: [name], message: errorSchema3.safeParse(error2).data?.Message };
}

// src/gateway/providers/google.ts
var eventSchema3 = object({
  modelVersion: field.name,
  usageMetadata: field.object,
  candidates: lenient(array(object({ finishReason: field.name }))),
  promptFeedback: lenient(object({ blockReason: field.name }))
});
var usageSchema3 = object({
  promptTokenCount: field.count,
  toolUsePromptTokenCount: field.count,
  cachedContentTokenCount: field.count,
  candidatesTokenCount: field.count,
  thoughtsTokenCount: field.count
});
var listPrices3 = /* @__PURE__ */ new Map([
  ["gemini-2.5-pro", { input: 1.25, output: 10, cache_read: 0.125, longestPrompt: 2e5 }],
  ["gemini-2.5-flash", { input: 0.3, output: 2.5, cache_read: 0.03 }],
  ["gemini-2.5-flash-lite", { input: 0.1, output: 0.4, cache_read: 0.01 }]
]);
var google = {
  key: "GEMINI_API_KEY",
  urlVariable: "GOOGLE_GEMINI_BASE_URL",
  url: "https://generativelanguage.googleapis.com",
  keyPrefix: /^AIza/,
  protocol: "gemini",
  basePath: "",
  paths: /^(?<path>\/v1(?:alpha|beta)?\/models\/(?<model>\w+(?:[.-]\w+)*):(?:generateContent|streamGenerateContent|(?<counting>countTokens)))$/,
  keyHeader: "x-goog-api-key",
  sign: signWithKey,
  replies: {
    readEvent: readEvent3,
    usageSchema: usageSchema3,
    readUsage: readUsage3,
    listPrices: listPrices3,
    readError: readError4,
    errorPatterns: {
      tooLong: /input token count.*exceeds/i,
      noCredit: /credits are depleted|enable billing/i,
      badKey: /API_KEY_INVALID|API key (?:not valid|expired)/i,
      rateLimit: /RESOURCE_EXHAUSTED/,
      // It suggests a delay of seconds even when the quota is a daily one.
      lastingLimit: /PerDay|daily quota|limit: 0\b/
    }
  }
};
function readEvent3(json) {
  const { modelVersion, usageMetadata, candidates, promptFeedback } = eventSchema3.safeParse(json).data ?? {};
  const last = Boolean(candidates?.[0]?.finishReason || promptFeedback?.blockReason);
  return { model: modelVersion, usage: usageMetadata, last };
}
function readUsage3(counts) {
  return {
    input: counts.promptTokenCount,
    extraInput: counts.toolUsePromptTokenCount,
    cacheRead: counts.cachedContentTokenCount,
    output: counts.candidatesTokenCount,
    extraOutput: counts.thoughtsTokenCount
  };
}
function readError4(_error, { text: text2 }) {
  const seconds = /"retryDelay":\s*"(?<seconds>\d+(?:\.\d+)?)s/.exec(text2)?.groups?.seconds;
  return seconds ? { suggestedWaitMs: Number(seconds) * 1e3 } : {};
}

// src/gateway/providers/openrouter.ts
var causeSchema = object({ error_type: field.name });
var eventSchema4 = causeSchema.extend({ response: lenient(causeSchema) });
var usageSchema4 = object({
  cost: field.count,
  is_byok: lenient(boolean()),
  cost_details: lenient(object({ upstream_inference_cost: field.count }))
});
var errorSchema4 = causeSchema.extend({
  metadata: lenient(causeSchema.extend({ raw: field.text, headers: field.object }))
});
var openrouter = {
  ...openAiCompatible("OPENROUTER", "https://openrouter.ai/api/v1", /^sk-or-/),
  replies: {
    readEvent: readEvent4,
    usageSchema: usageSchema4,
    readUsage: readUsage4,
    readError: readError5,
    errorPatterns: {
      blocked: /flagged_input|moderation|guardrail/i,
      // It holds credit back for requests that are under way, and frees it when they end.
      creditHeld: /openrouter_in_flight_budget/,
      noCredit: /(?:key|budget) limit exceeded/i,
      noModel: /not a valid model|no endpoints (?:found|available)/i
    },
    errorNames: {
      402: /^payment_required/,
      400: /too_long|(?:tokens|token_limit)_exceeded|refusal|unprocessable|precondition/
    }
  }
};
function readEvent4(json) {
  const event = eventSchema4.safeParse(json).data ?? {};
  const { error_type } = event.response ?? event;
  return error_type ? { errorFields: { error_type } } : {};
}
function readUsage4({ cost: cost2, is_byok, cost_details }) {
  if (!is_byok) return { costUsd: cost2 };
  const upstreamCost = cost_details?.upstream_inference_cost;
  return upstreamCost === void 0 ? {} : { costUsd: (cost2 ?? 0) + upstreamCost };
}
function readError5(error2, { headers }) {
  const { error_type, metadata } = errorSchema4.safeParse(error2).data ?? {};
  const resetsAt = Number(headers["x-ratelimit-reset"] ?? metadata?.headers?.["X-RateLimit-Reset"]);
  return {
    names: [error_type, metadata?.error_type],
    // The message may be no more than "Provider returned error".
    cause: metadata?.raw,
    suggestedWaitMs: resetsAt > Date.now() ? resetsAt - Date.now() : void 0
  };
}

// src/gateway/sign-in/google-sign-in.ts
import { sign } from "node:crypto";

// src/gateway/sign-in/google-endpoints.ts
function googleEndpoints(variables, inFile = {}) {
  function endpointOf(service2, path) {
    const usual = `https://${service2}.googleapis.com${path}`;
    const named = addressIn(variables, `GHA_ENDPOINT_OVERRIDE_${service2}`, usual);
    if (named) return withPath(named);
    const googles = new RegExp(`^https://${service2}(?:-[a-z\\d]+\\.p|\\.[a-z\\d-]+\\.rep)\\.googleapis\\.com(?=/)`);
    const origin = googles.exec(inFile[service2] ?? "")?.[0];
    return origin ? origin + path : usual;
  }
  return {
    sts: endpointOf("sts", "/v1"),
    iamcredentials: endpointOf("iamcredentials", "/v1"),
    oauth2: endpointOf("oauth2", "")
  };
}

// src/gateway/sign-in/google-sign-in.ts
var fileVariable = "GOOGLE_APPLICATION_CREDENTIALS";
var scope = "https://www.googleapis.com/auth/cloud-platform";
var keyAudience = "https://oauth2.googleapis.com/token";
var keySchema = object({
  type: literal("service_account"),
  client_email: string(),
  private_key: string(),
  token_uri: field.text
});
var personSchema = object({
  type: literal("authorized_user"),
  client_id: string(),
  client_secret: string(),
  refresh_token: string(),
  quota_project_id: string().optional()
});
var externalSchema = object({
  type: literal("external_account"),
  audience: string(),
  token_url: field.text,
  service_account_impersonation_url: field.text,
  // Google's action names the job's OIDC service here, with the audience to ask for.
  credential_source: object({
    url: url().transform((url2) => new URL(url2).searchParams.get("audience")).pipe(string())
  })
});
var fileSchema = discriminatedUnion("type", [keySchema, personSchema, externalSchema]);
var accountTokenSchema = object({ accessToken: string(), expireTime: iso_exports.datetime({ offset: true }) });
var googleSignIn = {
  variables: [fileVariable, "CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE", "GOOGLE_GHA_CREDS_PATH", "CLOUDSDK_CONFIG"],
  isNamed: (variables, { google: google2 }) => Boolean(google2 ?? variables[fileVariable]),
  find(variables, { google: google2 }) {
    const role = google2 && {
      provider: google2.workload_identity_provider,
      account: google2.service_account,
      endpoints: googleEndpoints(variables)
    };
    return roleOrLogin(role && federated("sign_in.google", role), () => fromFile(variables), variables);
  },
  advice: "name a `workload_identity_provider` under `[sign_in.google]`, or first run `google-github-actions/auth` in a job, or `gcloud auth application-default login` in a terminal"
};
function fromFile(variables) {
  const text2 = signInFile("google", variables);
  if (text2 === void 0 && variables[fileVariable] === void 0) return void 0;
  if (text2 === void 0) {
    throw new UsageProblem(
      `\`${fileVariable}\` names no file that aid can read.`,
      "Give the file's path, not its contents. In a job, run `google-github-actions/auth` after the checkout, which would delete the file."
    );
  }
  const file = fileSchema.safeParse(parseJson(text2)).data;
  if (!file) {
    throw new UsageProblem(
      "Google's credentials file is not of a kind that aid can use.",
      "Use the file of `google-github-actions/auth`, a service account's key, or a plain `gcloud auth application-default login`."
    );
  }
  if (file.type === "external_account") {
    const { token_url: sts, service_account_impersonation_url: iamcredentials } = file;
    const account = /\/serviceAccounts\/(?<email>[^/:]+):/.exec(iamcredentials ?? "")?.groups?.email;
    const endpoints2 = googleEndpoints(variables, { sts, iamcredentials });
    return federated(fileVariable, {
      provider: file.audience,
      audience: file.credential_source.url,
      account,
      endpoints: endpoints2
    });
  }
  if (file.type === "service_account") {
    const source = `the key of \`${file.client_email}\``;
    const endpoints2 = googleEndpoints(variables, { oauth2: file.token_uri });
    return { variable: fileVariable, source, obtain: (context) => withKey(file, endpoints2, context) };
  }
  const endpoints = googleEndpoints(variables);
  return {
    variable: fileVariable,
    source: "your application default credentials",
    headers: file.quota_project_id ? { "x-goog-user-project": file.quota_project_id } : {},
    obtain: (context) => asPerson(file, endpoints, context)
  };
}
function federated(variable, federation) {
  const source = `the job's identity${federation.account ? `, as \`${federation.account}\`` : ""}`;
  return { variable, source, obtain: (context) => exchange(federation, context) };
}
async function exchange(federation, context) {
  const { provider, audience, account, endpoints } = federation;
  const name = `//iam.googleapis.com/${provider.replace(/^.*?(?=projects\/)/, "")}`;
  const { jwt, claims } = await jobIdentity(audience ?? `https:${name}`, context);
  const body = {
    audience: name,
    grantType: oauthNames.tokenExchange,
    requestedTokenType: oauthNames.accessToken,
    subjectTokenType: oauthNames.jwt,
    subjectToken: jwt,
    scope
  };
  const remedy = `Check that the workload identity provider exists, and that its attribute condition accepts ${claims}.`;
  const url2 = `${endpoints.sts}/token`;
  const token = await askForToken({ service: "Google's Security Token Service", url: url2, body, remedy }, context);
  return account ? actAs(account, token, endpoints, context) : token;
}
function actAs(account, { key }, endpoints, context) {
  function read2(text2) {
    const token = accountTokenSchema.safeParse(parseJson(text2)).data;
    return token && { key: token.accessToken, expiresAt: Date.parse(token.expireTime) };
  }
  context.remember([{ name: "GOOGLE_FEDERATED_TOKEN", value: key }]);
  const request = {
    service: "Google's IAM Credentials API",
    url: `${endpoints.iamcredentials}/projects/-/serviceAccounts/${account}:generateAccessToken`,
    headers: { authorization: `Bearer ${key}` },
    body: { scope: [scope] },
    remedy: `Enable that API, and give this repository's identity \`roles/iam.workloadIdentityUser\` on \`${account}\`.`
  };
  return askService(request, { read: read2 }, context);
}
async function withKey(file, { oauth2 }, context) {
  const remedy = `Make a new key for \`${file.client_email}\`, and check that the account is enabled.`;
  const iat = Math.floor(Date.now() / 1e3);
  const claims = { iss: file.client_email, scope, aud: keyAudience, iat, exp: iat + 600 };
  const content = [{ alg: "RS256", typ: "JWT" }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  let assertion;
  try {
    assertion = `${content}.${sign("sha256", Buffer.from(content), file.private_key).toString("base64url")}`;
  } catch (cause) {
    throw new SignInProblem("bad-key", "The private key in Google's credentials file is damaged.", remedy, { cause });
  }
  context.remember([{ name: "GOOGLE_ASSERTION", value: assertion }]);
  const body = new URLSearchParams({ grant_type: oauthNames.jwtGrant, assertion });
  return askForToken({ service: "Google", url: `${oauth2}/token`, body, remedy }, context);
}
function asPerson(file, { oauth2 }, context) {
  const { client_id, client_secret, refresh_token } = file;
  context.remember([{ name: "GOOGLE_REFRESH_TOKEN", value: refresh_token }]);
  const body = new URLSearchParams({ grant_type: "refresh_token", client_id, client_secret, refresh_token });
  const remedy = "Run `gcloud auth application-default login` again.";
  return askForToken({ service: "Google", url: `${oauth2}/token`, body, remedy }, context);
}

// src/gateway/providers/vertex.ts
var projectVariables = ["ANTHROPIC_VERTEX_PROJECT_ID", "GOOGLE_CLOUD_PROJECT", "GCLOUD_PROJECT"];
var modelRegionPrefix = "VERTEX_REGION_CLAUDE_";
var vertex = {
  key: "CLOUDSDK_AUTH_ACCESS_TOKEN",
  urlVariable: "ANTHROPIC_VERTEX_BASE_URL",
  url: "https://us-east5-aiplatform.googleapis.com/v1",
  headers: anthropic.headers,
  signIn: googleSignIn,
  cloud: {
    name: "Vertex AI",
    selectedBy: "CLAUDE_CODE_USE_VERTEX",
    skipsAuth: "CLAUDE_CODE_SKIP_VERTEX_AUTH",
    locate,
    priceMultiple: (model, upstream2) => (upstream2.baseUrlFor?.(model) ?? "").includes("/locations/global") ? 1 : regionalMultiple,
    remedies: {
      "bad-key": "Enable the Vertex AI API in the project, and give the identity `roles/aiplatform.user` there.",
      "unknown-model": "Enable the model in Model Garden, and check that `CLOUD_ML_REGION` is a region that serves it.",
      "rate-limit": "Ask for a higher quota for the model in that region, or set `CLOUD_ML_REGION` to `global`.",
      "no-credit": "Enable billing for the project.",
      blocked: "Check the project's organization policies and its VPC Service Controls."
    }
  },
  protocol: "anthropic",
  basePath: "/v1",
  // The agent's project and region are left out of `path`, and the base URL holds the user's.
  paths: /^\/v1\/projects\/[\w.:-]+\/locations\/[\w-]+(?<path>\/publishers\/anthropic\/models\/(?:(?<counting>count-tokens)|(?<model>\w(?:[\w.@-]|%40){0,200})):(?:rawPredict|streamRawPredict))$/,
  keyHeader: "authorization",
  sign: signWithKey,
  clientStepsDown: anthropic.clientStepsDown,
  replies: {
    listName: (model) => /^(?<name>claude-[\w-]+)@/.exec(model)?.groups?.name,
    errorPatterns: {
      noCredit: /BILLING_DISABLED/,
      noModel: /not servable in region|does not serve requests restricted by vpcsc|vertexai\.allowedModels/i,
      blocked: /VPC_SERVICE_CONTROLS|SECURITY_POLICY_VIOLATED/
    }
  }
};
function locate(variables, base) {
  const project = nameIn(variables, projectVariables, "my-project");
  if (!project) {
    throw new UsageProblem("Vertex AI needs a project.", "Set `ANTHROPIC_VERTEX_PROJECT_ID` to the project's id.");
  }
  function baseUrlIn(region2) {
    const address = base ?? new URL(`https://${hostOf(region2)}`);
    return withPath(address, (path) => `${path || "/v1"}/projects/${project}/locations/${region2}`);
  }
  const region = nameIn(variables, ["CLOUD_ML_REGION"], "us-east5") ?? "us-east5";
  const modelRegions = new Map(
    Object.keys(variables).filter((name) => name.startsWith(modelRegionPrefix)).map((name) => [familyAndVersion(name), nameIn(variables, [name], "us-east5")])
  );
  return {
    region,
    baseUrl: baseUrlIn(region),
    baseUrlFor: (model) => baseUrlIn(modelRegions.get(familyAndVersion(model)) ?? region)
  };
}
function hostOf(region) {
  if (region === "global") return "aiplatform.googleapis.com";
  return region === "us" || region === "eu" ? `aiplatform.${region}.rep.googleapis.com` : `${region}-aiplatform.googleapis.com`;
}
function familyAndVersion(name) {
  const words = name.toLowerCase().replace(/^.*?claude.|@.*/g, "").split(/[-_]/);
  const version = words.filter((word) => /^\d\d?$/.test(word)).join(".");
  return `${words.find((word) => /^[a-z]+$/.test(word))} ${version.replace(/\.0$/, "")}`;
}

// src/gateway/providers/provider-table.ts
var providers = {
  anthropic,
  openai,
  google,
  xai: openAiCompatible("XAI", "https://api.x.ai/v1", /^xai-/),
  deepseek: openAiCompatible("DEEPSEEK", "https://api.deepseek.com/v1"),
  openrouter,
  alibaba: openAiCompatible("DASHSCOPE", "https://dashscope-intl.aliyuncs.com/compatible-mode/v1")
};
var clouds = {
  bedrock,
  mantle,
  vertex,
  foundry,
  "azure-openai": azureOpenAi,
  "bedrock-openai": bedrockOpenAi
};
var allProviders = [...Object.values(providers), ...Object.values(clouds)];
var providerKeys = Object.values(providers).flatMap(credentialsAt);
var cloudVariables = [
  .../* @__PURE__ */ new Set([
    ...Object.values(clouds).flatMap(credentialsAt),
    ...allProviders.flatMap(({ signIn }) => signIn?.variables ?? [])
  ])
];
var replyFormats = [...new Set(allProviders.map(({ replies: replies4 }) => replies4))];
function cloudSettings(name) {
  if (name === "ANTHROPIC_BEDROCK_REGION_PREFIX") return false;
  return /^(?:ANTHROPIC_(?:BEDROCK|VERTEX|FOUNDRY)_|VERTEX_REGION_|CLOUD_ML_REGION$)/.test(name) || Object.values(clouds).some(
    ({ urlVariable, cloud }) => [urlVariable, cloud?.selectedBy, cloud?.skipsAuth].includes(name)
  );
}
function firstFound(readings) {
  const found = {};
  for (const fields of readings) {
    for (const name in fields) if (found[name] === void 0 || found[name] === false) found[name] = fields[name];
  }
  return found;
}
function credentialsAt({ key, token }) {
  return token ? [key, token] : [key];
}
function splitModel(model = "") {
  const { prefix = "", name = model } = /^(?<prefix>[^/]+)\/(?<name>.+)/.exec(model)?.groups ?? {};
  return { prefix, name, provider: providerNamed(prefix) };
}
function providerNamed(name) {
  return new Map(Object.entries(providers)).get(name);
}

// src/agents/built-in/aider.ts
import { join as join2 } from "node:path";

// node_modules/string-argv/index.js
function parseArgsStringToArgv(value, env, file) {
  const myArray = [];
  if (env) {
    myArray.push(env);
  }
  if (file) {
    myArray.push(file);
  }
  let current = "";
  let inQuote = null;
  let hasToken = false;
  let i = 0;
  while (i < value.length) {
    const char = value[i];
    if (inQuote) {
      if (char === inQuote) {
        inQuote = null;
      } else {
        current += char;
      }
    } else {
      if (char === '"' || char === "'") {
        inQuote = char;
        hasToken = true;
      } else if (/\s/.test(char)) {
        if (hasToken) {
          myArray.push(current);
          current = "";
          hasToken = false;
        }
      } else {
        current += char;
        hasToken = true;
      }
    }
    i++;
  }
  if (hasToken) {
    myArray.push(current);
  }
  return myArray;
}

// src/gateway/upstream-from-variables.ts
function upstreamAt(provider, variables, credentials = credentialsAt(provider), roles = {}) {
  const { cloud } = provider;
  const access = accessTo(provider, variables, credentials, roles);
  if (!access) return void 0;
  const base = addressIn(variables, provider.urlVariable, provider.url);
  const address = base ?? new URL(provider.url);
  const isStandard = address.host === new URL(provider.url).host;
  if (isStandard) checkIssuer(access, provider);
  const headers = Object.entries(provider.headers ?? {}).flatMap(
    ([name, header]) => headersIn(variables, name, header)
  );
  const sources = Object.keys(provider.headers ?? {});
  const token = !isStandard && access.variable === provider.key && provider.token && keysIn(variables, [provider.token]);
  if (token) {
    headers.unshift(["authorization", `Bearer ${token.keys[0]}`]);
    sources.push(token.variable);
  }
  return {
    provider,
    ...cloud?.locate(variables, base) ?? { baseUrl: inUsualForm(address, provider, isStandard) },
    ...access,
    headers: Object.fromEntries(headers),
    headerVariables: Object.fromEntries(Object.entries(variables).filter(([name]) => sources.includes(name)))
  };
}
function isSetUp(provider, variables, roles, credentials = credentialsAt(provider)) {
  const names = [...credentials, provider.cloud?.skipsAuth];
  return names.some((name) => name && name in variables) || (provider.signIn?.isNamed(variables, roles) ?? false);
}
function accessTo(provider, variables, credentials, roles) {
  const { cloud } = provider;
  const pool = keysIn(variables, credentials);
  if (cloud?.skipsAuth && isSwitchedOn(variables, cloud.skipsAuth)) {
    if (variables[provider.urlVariable] === void 0) {
      const what = `\`${cloud.skipsAuth}\` is for a proxy that signs in to ${cloud.name}, and none is named.`;
      throw new UsageProblem(what, `Set \`${provider.urlVariable}\` to the proxy, or remove the switch.`);
    }
    const proxyToken = keysIn(variables, [providers.anthropic.token]);
    if (proxyToken || !pool)
      return { scheme: "bearer", ...proxyToken ?? { variable: cloud.skipsAuth, keys: [noKey] } };
  }
  if (pool) {
    const scheme = provider.schemeOf?.(pool, credentials) ?? (pool.variable === provider.token ? "bearer" : "api-key");
    return { ...pool, scheme };
  }
  const signIn = provider.signIn?.find(variables, roles);
  if (signIn) return { variable: signIn.variable, keys: [noKey], scheme: "bearer", signIn };
  if (!cloud) return void 0;
  const remedy = [`Set \`${provider.key}\``, provider.signIn?.advice].filter(Boolean).join(", or ");
  throw new UsageProblem(`There is no credential for ${cloud.name}.`, `${remedy}.`);
}
var faults = [
  [/^\$(?:\{|\(|[A-Z_]+$)|^%\w+%$|^op:\/\//, "holds a reference to a key, which nothing has replaced with the key"],
  [/\.{3}|[…•]|\*{3}|^</, "holds a shortened key or a placeholder"],
  [/[^!-~]/, "holds a character that no key has"]
];
function keysIn(variables, names) {
  for (const variable of names) {
    const [first, ...others] = pastedKeys(variable, variables[variable] ?? "");
    if (first) return { variable, keys: [first, ...others] };
  }
  return void 0;
}
function checkKeys({ variable, keys }) {
  const fault = faults.find(([pattern]) => keys.some((key) => pattern.test(key)))?.[1];
  if (fault) throw new UsageProblem(`\`${variable}\` ${fault}.`, "Put the whole key there, as the provider issued it.");
}
function checkIssuer({ variable, keys }, { key, urlVariable }) {
  const issuer = allProviders.find((other) => other.key !== key && keys.some((each) => other.keyPrefix?.test(each)));
  if (!issuer) return;
  throw new UsageProblem(
    `\`${variable}\` holds a key that is meant for ${new URL(issuer.url).host}.`,
    `Put it in \`${issuer.key}\`, or set \`${urlVariable}\` to the address that takes it.`
  );
}
function inUsualForm(address, provider, isStandard) {
  const path = address.pathname.replace(/\/+$/, "").replace(/\/(?:(?<=\/v1\/)messages|responses|chat\/completions)$/, "");
  const usual = isStandard ? new URL(provider.url).pathname : "/v1";
  const withVersion = `${usual}/`.startsWith(`${path}/`) ? usual : path;
  const url2 = new URL(address);
  url2.pathname = provider.basePath ? withVersion : path.replace(/\/v1(?:beta)?$/, "");
  return url2.href.replace(/\/$/, "");
}
function headersIn(variables, variable, header) {
  const text2 = variables[variable];
  if (text2 === void 0) return [];
  const headers = header ? [{ name: header, value: pastedValue(text2) }] : pastedHeaders(text2);
  return headers.map(({ name, value }, index) => {
    if (name && /^[\t -~]*$/.test(value)) return [name, value];
    throw new UsageProblem(
      header ? `\`${variable}\` cannot be sent in a header.` : `Line ${index + 1} of \`${variable}\` is not a header.`,
      header ? "Give it on one line, in ASCII." : "Write one `Name: value` on each line, in ASCII."
    );
  });
}

// src/agents/choose-provider.ts
import { existsSync } from "node:fs";
function cloudOf({ name, login, providerChoice }, selection) {
  const fixed = providerChoice?.byName[name];
  if (fixed) return fixed.cloud && fixed;
  const selected = providerChoice?.selected(selection);
  const yields = selected && !selected.cloud?.selectedBy && login && existsSync(login.file(selection.variables));
  return yields ? void 0 : selected;
}
function withFixedProviders(agent) {
  return Object.entries(agent.providerChoice?.byName ?? {}).map(([name, provider]) => ({
    ...agent,
    name,
    basedOn: agent.name,
    ...provider.cloud && { credentials: [provider.key], login: void 0 }
  }));
}
function takesModelVariables(agent, selection) {
  const { name, basedOn = name, providerChoice } = agent;
  if (!providerChoice) return true;
  const first = selection.config.agents?.find((each) => each === basedOn || Object.hasOwn(providerChoice.byName, each)) ?? name;
  const meant = providerChoice.selected(selection) ?? cloudOf({ ...agent, name: first }, selection);
  return meant === cloudOf(agent, selection);
}

// src/agents/model-tiers.ts
var tiers = {
  free: { trivial: "cheap", simple: "cheap", moderate: "cheap", complex: "cheap" },
  cheap: { trivial: "cheap", simple: "cheap", moderate: "cheap", complex: "standard" },
  standard: { trivial: "cheap", simple: "cheap", moderate: "standard", complex: "strong" },
  premium: { trivial: "cheap", simple: "standard", moderate: "strong", complex: "strong" }
};
function tierOf({ difficulty, budget }) {
  if (difficulty === void 0 && budget === void 0) return void 0;
  return tiers[budget ?? "standard"][difficulty ?? "moderate"];
}

// src/agents/choose-model.ts
function modelOf(agent, selection) {
  const { name, models } = agent;
  const { config, variables } = selection;
  const settings3 = config.agent[name];
  const names = takesModelVariables(agent, selection) ? models.variables : [];
  const fromVariable = names.map((variable) => variables[variable]?.trim()).find(Boolean);
  const tier = tierOf(config.profile);
  const fromTier = tier && (settings3?.models?.[tier] ?? models.tiers?.[tier]);
  return fromVariable ?? settings3?.model ?? fromTier ?? models.default?.(variables);
}
function providerOf(agent, model, config) {
  return config.agent[agent.name]?.provider ?? makerOf(model) ?? agent.provider;
}
var makers = {
  anthropic: /\b(?:claude|opus|sonnet|haiku)/i,
  openai: /\b(?:gpt|codex|o\d\b)/i,
  google: /\bgem(?:ini|ma)/i,
  xai: /\bgrok/i,
  deepseek: /\bdeepseek/i,
  alibaba: /\bqwen/i,
  moonshot: /\bkimi/i,
  zhipu: /\bglm/i
};
function makerOf(model) {
  return Object.entries(makers).find(([, names]) => names.test(model ?? ""))?.[0];
}

// src/agents/cli-launch.ts
function flag(name, value) {
  return value ? [name, value] : [];
}

// src/agents/output/classify-error.ts
var patterns = [
  ["blocked", /\b403\b.{0,200}(?:<html|<!doctype|blocked|cloudflare|country, region|request not allowed|moderation)/is],
  ["context-too-long", /prompt is too long|context (?:window|length)|ContextOverflow|prompt budget/i],
  // Gemini and Qwen follow a passing limit with advice about quotas.
  ["rate-limit", /rate limit.*(?:request a quota increase|possible quota limitations)/is],
  [
    "no-credit",
    /credit balance|quota|(?<!not your )usage limit|hit your [\w -]{0,30}limit|billing|\b402\b|out of usage|insufficient (?:account )?(?:balance|credits)|balance exhausted|premium request limit|reload your tokens/i
  ],
  ["unknown-model", /\bmodel\b.{0,120}(?:not exist|not found|not supported)|not available (?:on|with) .{0,40}plan/i],
  ["bad-key", /\b40[13]\b|api key|not (?:logged|signed) in|(?:log|sign) in again|authenticat|auth (?:method|type)/i],
  ["rate-limit", /\b429\b|rate.?limit|limiting requests|RESOURCE_EXHAUSTED/i],
  ["empty-reply", /empty response|no response was returned|returned no output/i],
  ["denied", /insufficient permission|auto-rejected|rejected a tool call/i],
  [
    "outage",
    /(?:^|(?:status|error):? )5\d\d\b|overloaded|at capacity|high demand|disconnected|connection|cannot connect|timed out|API Error: terminated/i
  ]
];
function failureFromError(message2) {
  const [kind = "crashed"] = patterns.find(([, pattern]) => pattern.test(message2)) ?? [];
  return { kind, detail: message2 };
}
function failed(message2) {
  return { type: "failed", failure: failureFromError(message2) };
}
function readStderr({ code, stderr }) {
  if (code === 0) return [];
  const lines = stderr.split("\n").filter((line) => !/^\s|^warning\b/i.test(line));
  const cause = lines.find((line) => failureFromError(line).kind !== "crashed");
  return cause ? [failed(cause)] : [];
}

// src/agents/output/aider-text.ts
var banner = /^(?:(?:Aider v|(?:Main |Weak |Editor )?[Mm]odel: |Git repo: |Repo-map: |Added .* to the chat|Analytics |Initial repo scan|Warning: |[─-]{10}).*\n|\s*\n)*/;
var usageLine = /^Tokens: (?<sent>[\d.]+k?) sent,.*?(?<received>[\d.]+k?) received\./gm;
var cost = /\$(?<usd>\d+(?:\.\d+)?)\s+session\./g;
var errorLine = /^litellm\.\w+(?:.|\n(?!\n|litellm\.|Retrying))*/gm;
var gaveUp = [
  ["context-too-long", /^Model \S+ has hit a token limit!/m],
  ["empty-reply", /^Empty response received from LLM/m]
];
function readAiderEnd({ code, stdout }) {
  if (code !== 0) return [];
  const usageLines = [...stdout.matchAll(usageLine)];
  const last = usageLines.at(-1);
  const afterwards = stdout.slice(last?.index ?? 0);
  const error2 = afterwards.match(errorLine)?.at(-1);
  if (error2) return [failed(error2)];
  const [kind, pattern] = gaveUp.find(([, words]) => words.test(afterwards)) ?? [];
  if (kind && pattern) return [{ type: "failed", failure: { kind, detail: pattern.exec(afterwards)?.[0] ?? "" } }];
  if (/^The LLM did not conform to the edit format/m.test(afterwards) && !/^Applied edit to /m.test(stdout)) {
    return [{ type: "failed", failure: { kind: "crashed", detail: "The model did not keep to the edit format" } }];
  }
  const usd = [...afterwards.matchAll(cost)].at(-1)?.groups?.usd;
  const usage = {
    inputTokens: total(usageLines, "sent"),
    outputTokens: total(usageLines, "received"),
    costUsd: Number(usd) || void 0
  };
  const message2 = stdout.slice(0, last?.index).replace(banner, "").trim();
  return [...last ? [{ type: "used", usage }] : [], { type: "finished", message: message2 }];
}
function total(usageLines, figure) {
  const counts = usageLines.map(({ groups }) => groups?.[figure] ?? "0");
  return Math.round(
    counts.reduce((sum, count) => sum + Number.parseFloat(count) * (count.endsWith("k") ? 1e3 : 1), 0)
  );
}

// src/agents/built-in/aider.ts
var known = [
  providers.openrouter,
  providers.anthropic,
  providers.deepseek,
  providers.openai,
  providers.google
];
var aider = {
  name: "aider",
  program: "aider",
  install: {
    version: "0.86.1",
    script: [
      '[ "$VERSION" = latest ] || pin="==$VERSION"',
      "python3 -m venv python",
      'python/bin/pip install --quiet --no-cache-dir "aider-chat$pin"'
    ].join("\n"),
    path: "python/bin/aider",
    command: "pip install aider-install && aider-install"
  },
  credentials: known.flatMap(credentialsAt),
  credentialsFor: (model) => providersFor(model).flatMap(credentialsAt),
  models: { variables: ["AIDER_MODEL"], default: modelInArguments },
  settings: ["AIDER_ARGS"],
  provider: "aider",
  prompt: "file",
  noMcp: true,
  upstream,
  hosts: (variables, model) => providersFor(model).flatMap((each) => keysIn(variables, credentialsAt(each)) ? new URL(each.url).host : []),
  launch,
  readEnd: readAiderEnd
};
var safeFlags = [
  ["--yes-always", "--no-auto-commits", "--no-dirty-commits", "--no-gitignore", "--no-detect-urls"],
  ["--no-pretty", "--no-stream", "--no-check-update", "--no-analytics", "--no-show-model-warnings"]
].flat();
function launch({
  workspace,
  home,
  promptFile,
  attachments,
  model,
  readOnly,
  gateway,
  variables
}) {
  return {
    args: [
      safeFlags,
      ["--chat-history-file", join2(home, "chat.md"), "--input-history-file", join2(home, "input.txt")],
      // It has no tool with which to open them.
      attachments.flatMap((file) => ["--read", file]),
      wordsOf(variables.AIDER_ARGS),
      flag("--model", model),
      readOnly ? ["--chat-mode", "ask", "--dry-run"] : [],
      ["--message-file", promptFile]
    ].flat(),
    leftovers: ["v3", "v4"].map((version) => join2(workspace, `.aider.tags.cache.${version}`)),
    env: gateway && behindGateway(gateway)
  };
}
function providersFor(model) {
  if (!model) return known;
  const { prefix } = splitModel(model);
  const named = providerNamed(prefix === "gemini" ? "google" : prefix || (makerOf(model) ?? ""));
  return known.filter((provider) => provider === named);
}
function upstream(variables, model) {
  const provider = providersFor(model).find((each) => keysIn(variables, credentialsAt(each)));
  return provider === providers.anthropic || provider === providers.openai ? upstreamAt(provider, variables) : void 0;
}
function behindGateway({ provider, baseUrl, key }) {
  const vendor = provider.protocol.toUpperCase();
  return { [`${vendor}_API_KEY`]: key, [`${vendor}_API_BASE`]: baseUrl, [`${vendor}_BASE_URL`]: baseUrl };
}
function modelInArguments({ AIDER_ARGS }) {
  const words = wordsOf(AIDER_ARGS);
  return words.includes("--model") ? words[words.indexOf("--model") + 1] : void 0;
}
function wordsOf(line = "") {
  return parseArgsStringToArgv(line).flatMap((word) => {
    const { name, value } = /^(?<name>--[\w-]+)=(?<quote>["']?)(?<value>.*)\k<quote>$/s.exec(word)?.groups ?? {};
    return name && value !== void 0 ? [name, value] : [word];
  });
}

// src/agents/built-in/anthropic-sdk.ts
import { join as join4 } from "node:path";

// src/agents/output/tool-calls.ts
var toolInput = record(string(), unknown()).catch({});
var tokenCount = number().nonnegative().default(0);
var messagesUsage = object({
  input_tokens: tokenCount,
  cache_read_input_tokens: tokenCount,
  cache_creation_input_tokens: tokenCount,
  output_tokens: tokenCount
}).transform((used) => ({
  inputTokens: used.input_tokens + used.cache_read_input_tokens + used.cache_creation_input_tokens,
  outputTokens: used.output_tokens
}));
var shells = /^(?:bash|shell|execute|run_command|(?:run_)?(?:shell|terminal)_command)$/i;
var editors = /^(?:write(?:_file)?|(?:multi|notebook)?edit(?:_file)?|create|(?:search_)?replace|apply_?patch)$/i;
var subjects = ["command", "file_path", "filePath", "path", "pattern", "url", "query", "skill", "description"];
function toolCall(name, input) {
  const subject = subjects.map((key) => input[key]).find((value) => typeof value === "string") ?? "";
  return { type: "did", text: `${shells.test(name) ? "$" : name} ${subject}`, writes: canWrite(name) };
}
function canWrite(tool) {
  return shells.test(tool) || editors.test(tool);
}
function denialOf(tool) {
  return canWrite(tool) ? [{ type: "refused", failure: { kind: "denied", detail: `${tool} was denied` } }] : [];
}

// src/agents/output/claude-stream.ts
var textBlock = object({ type: literal("text"), text: string() });
var toolUse = object({ type: literal("tool_use"), name: string(), input: toolInput });
var toolResult = object({
  type: literal("tool_result"),
  content: union([string(), array(object({ text: string().default("") }))])
});
var otherBlock = object({}).transform(() => ({ type: "other" }));
var message = object({ content: array(union([textBlock, toolUse, toolResult, otherBlock])) });
var modelUsage = object({
  inputTokens: tokenCount,
  cacheReadInputTokens: tokenCount,
  cacheCreationInputTokens: tokenCount,
  outputTokens: tokenCount
});
var resultEvent = object({
  type: literal("result"),
  subtype: string(),
  is_error: boolean(),
  result: string().default(""),
  errors: array(string()).default([]),
  error: object({ message: string() }).optional(),
  stop_reason: string().nullish(),
  local_command: string().optional(),
  permission_denials: array(object({ tool_name: string() })).default([]),
  total_cost_usd: number().nonnegative().optional(),
  modelUsage: record(string(), modelUsage).default({}),
  usage: object({ input_tokens: tokenCount, output_tokens: tokenCount }).prefault({})
});
var initEvent = object({
  type: literal("system"),
  subtype: literal("init"),
  session_id: string(),
  model: string(),
  claude_code_version: string().optional(),
  mcp_servers: array(object({ name: string(), status: string() })).catch([])
});
var eventSchema5 = discriminatedUnion("type", [
  discriminatedUnion("subtype", [
    initEvent,
    object({ type: literal("system"), subtype: literal("model_fallback"), content: string() })
  ]),
  object({ type: literal("assistant"), message, error: string().optional() }),
  object({ type: literal("user"), message }),
  object({
    type: literal("rate_limit_event"),
    rate_limit_info: object({ status: literal("rejected"), resetsAt: number() })
  }),
  resultEvent
]);
function readClaudeEvent(raw) {
  const event = eventSchema5.safeParse(raw).data;
  switch (event?.type) {
    case "system":
      if (event.subtype === "init") return readStart(event);
      return [{ type: "noted", text: `Claude Code changed its model: ${event.content}.` }];
    case "assistant":
      return event.error ? [] : event.message.content.flatMap(readBlock);
    case "user":
      return event.message.content.filter((block) => block.type === "tool_result").flatMap(readBlock);
    case "rate_limit_event":
      return [{ type: "limited", until: event.rate_limit_info.resetsAt * 1e3 }];
    case "result":
      return [
        usageOf(event),
        ...event.permission_denials.flatMap(({ tool_name }) => denialOf(tool_name)),
        endOf(event)
      ];
    default:
      return [];
  }
}
function readStart({ session_id, model, claude_code_version, mcp_servers }) {
  return [
    // The imitators' conversations are not continued.
    { type: "started", conversation: claude_code_version && session_id, model },
    ...mcp_servers.filter(({ status }) => status === "failed").map(({ name }) => ({ type: "mcp-failed", server: name }))
  ];
}
function readBlock(block) {
  switch (block.type) {
    case "text":
      return [{ type: "said", text: block.text }];
    case "tool_use":
      return [toolCall(block.name, block.input)];
    case "tool_result": {
      const { content } = block;
      return [{ type: "saw", text: typeof content === "string" ? content : content.map(({ text: text2 }) => text2).join("") }];
    }
    default:
      return [];
  }
}
function usageOf(result) {
  const models = Object.values(result.modelUsage);
  const usage = { inputTokens: 0, outputTokens: 0, costUsd: result.total_cost_usd };
  if (models.length === 0)
    Object.assign(usage, { inputTokens: result.usage.input_tokens, outputTokens: result.usage.output_tokens });
  for (const model of models) {
    usage.inputTokens += model.inputTokens + model.cacheReadInputTokens + model.cacheCreationInputTokens;
    usage.outputTokens += model.outputTokens;
  }
  return { type: "used", usage };
}
function endOf(result) {
  const failure = failureOf(result);
  return failure ? { type: "failed", failure } : { type: "finished", message: result.result };
}
function failureOf(result) {
  if (result.local_command) return { kind: "crashed", detail: `The prompt ran as /${result.local_command}` };
  if (!result.is_error) return void 0;
  if (result.stop_reason === "cancelled") return { kind: "denied", detail: "A tool call needed approval" };
  const detail = result.errors.join(" ") || result.error?.message || result.result || result.subtype;
  return result.subtype === "error_max_budget_usd" ? { kind: "over-budget", detail } : failureFromError(detail);
}

// src/agents/built-in/claude-family.ts
import { join as join3 } from "node:path";

// src/mcp/server-definitions.ts
function byName(servers, shape = usualShape) {
  return Object.fromEntries(servers.map((server) => [server.name, shape(server)]));
}
function untyped({ name: _name, type: _type, ...entry }) {
  return entry;
}
function usualShape({ name: _name, ...entry }) {
  return entry;
}
function byReference(servers, refer = (variable) => `\${${variable}}`) {
  const variables = [];
  function moved(value) {
    if (!value.trim()) return value;
    const variable = `AID_MCP_${variables.length + 1}`;
    variables.push([variable, value]);
    return refer(variable);
  }
  function allMoved(values) {
    return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, moved(value)]));
  }
  const referring = servers.map(
    (server) => server.type === "stdio" ? { ...server, env: allMoved(server.env) } : { ...server, headers: allMoved(server.headers) }
  );
  return { servers: referring, env: Object.fromEntries(variables) };
}

// src/agents/built-in/claude-family.ts
var keyVariables2 = {
  subscription: subscriptionVariable,
  "api-key": providers.anthropic.key,
  bearer: providers.anthropic.token
};
var claudeTiers = { cheap: "haiku", standard: "sonnet", strong: "opus" };
var readingTools = ["Read", "Grep", "Glob"];
var subfolderAdvice = "Before you work in a subfolder, read its CLAUDE.md or AGENTS.md if it has one.";
function claudeLaunchFiles(options) {
  const { workspace, home, gateway, urgent, closedNetwork, mcp } = options;
  const { servers, env } = byReference(mcp);
  const ownRetries = urgent ? 0 : 3;
  return {
    plugin: join3(home, "repository"),
    mcpFile: mcp.length > 0 ? join3(home, "mcp.json") : void 0,
    settings: JSON.stringify({
      disableAllHooks: true,
      // The final message becomes a pull request's description, which names its agent already.
      includeCoAuthoredBy: false,
      // WebFetch runs on this machine, but would first ask Anthropic about each host.
      ...closedNetwork && { permissions: { deny: ["WebSearch"] }, skipWebFetchPreflight: true }
    }),
    files: mcp.length > 0 ? { "mcp.json": JSON.stringify({ mcpServers: byName(servers) }) } : {},
    links: {
      "repository/CLAUDE.md": join3(workspace, "AGENTS.md"),
      "repository/skills": join3(workspace, ".claude/skills"),
      "repository/commands": join3(workspace, ".claude/commands"),
      "repository/agents": join3(workspace, ".claude/agents")
    },
    env: {
      ...env,
      CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: "1",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      // The default is ten retries in three minutes, even for a wrong key. A gateway decides when to give up.
      CLAUDE_CODE_MAX_RETRIES: String(gateway ? 10 : ownRetries),
      // An account's connectors run at Anthropic.
      ...closedNetwork && { ENABLE_CLAUDEAI_MCP_SERVERS: "false" },
      // Without it, root may not skip permissions.
      IS_SANDBOX: "1",
      ...gateway && { CLAUDE_CONFIG_DIR: home, ...behindGateway2(gateway) }
    }
  };
}
function behindGateway2({ provider, baseUrl, key, scheme, region }) {
  const { selectedBy, skipsAuth } = provider.cloud ?? {};
  if (!selectedBy || !skipsAuth) return { ANTHROPIC_BASE_URL: baseUrl, [keyVariables2[scheme]]: key };
  return {
    [selectedBy]: "1",
    [skipsAuth]: "1",
    [provider.urlVariable]: baseUrl,
    // On a cloud it sends no other kind of key.
    [keyVariables2.bearer]: key,
    // The gateway fills in the user's project. The region decides which of Bedrock's model ids an alias stands for.
    ...provider === clouds.vertex ? { ANTHROPIC_VERTEX_PROJECT_ID: "aid", CLOUD_ML_REGION: region ?? "global" } : region && { AWS_REGION: region }
  };
}

// src/agents/built-in/anthropic-sdk.ts
var script = `
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
const [library, file] = process.argv.slice(1);
const { query } = await import(library);
if (file !== "--version") try {
  const options = JSON.parse(readFileSync(file, "utf8"));
  for await (const message of query({ prompt: await text(process.stdin), options })) console.log(JSON.stringify(message));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}`;
var anthropicSdk = {
  name: "anthropic-sdk",
  program: "claude-agent-sdk",
  install: { package: "@anthropic-ai/claude-agent-sdk", version: "0.3.358", driver: { library: "sdk.mjs", script } },
  credentials: credentialsAt(providers.anthropic),
  models: { variables: ["ANTHROPIC_MODEL"], tiers: claudeTiers },
  settings: ["ANTHROPIC_SDK_MAX_RETRIES"],
  provider: "anthropic",
  prompt: "stdin",
  upstream: (variables) => upstreamAt(providers.anthropic, variables),
  retries,
  launch: launch2,
  reader: () => readClaudeEvent
};
function retries(variables) {
  const value = variables.ANTHROPIC_SDK_MAX_RETRIES?.trim();
  if (value === void 0) return void 0;
  if (/^\d+$/.test(value)) return Number(value);
  throw new UsageProblem(
    `\`ANTHROPIC_SDK_MAX_RETRIES\` is \`${value}\`.`,
    "Set it to a whole number, or to 0 for none."
  );
}
function launch2(options) {
  const { workspace, home, model, readOnly, conversation, budgetUsd } = options;
  const { plugin, mcpFile, settings: settings3, ...setting } = claudeLaunchFiles(options);
  const sdkOptions = {
    cwd: workspace,
    systemPrompt: { type: "preset", preset: "claude_code", append: subfolderAdvice },
    settingSources: [],
    additionalDirectories: [workspace, plugin],
    plugins: [{ type: "local", path: plugin }],
    strictMcpConfig: true,
    // The SDK would put `mcpServers`, secrets and all, on a command line.
    extraArgs: { settings: settings3, "mcp-config": mcpFile },
    ...readOnly ? { permissionMode: "dontAsk", tools: readingTools, allowedTools: options.mcp.map(({ name }) => `mcp__${name}`) } : { permissionMode: "bypassPermissions", allowDangerouslySkipPermissions: true },
    model,
    resume: conversation,
    maxBudgetUsd: budgetUsd
  };
  return {
    ...setting,
    args: [join4(home, "options.json")],
    files: { ...setting.files, "options.json": JSON.stringify(sdkOptions) }
  };
}

// src/agents/output/antigravity-stream.ts
var eventSchema6 = object({
  event: literal("result"),
  result: object({
    status: string(),
    response: string().catch(""),
    error: unknown().optional(),
    denied_actions: array(unknown()).catch([]),
    usage: messagesUsage.catch({})
  })
});
function readAntigravityEvent(raw) {
  const result = eventSchema6.safeParse(raw).data?.result;
  if (!result) return [];
  const { status, response, error: error2, denied_actions: denied, usage } = result;
  const used = { type: "used", usage };
  if (status !== "SUCCESS") return [used, failed(typeof error2 === "string" ? error2 : JSON.stringify(error2 ?? status))];
  if (denied.length > 0 && !response) {
    return [used, { type: "failed", failure: { kind: "denied", detail: JSON.stringify(denied) } }];
  }
  return [used, { type: "finished", message: response }];
}

// src/agents/built-in/settings-edits.ts
import { join as join5 } from "node:path";

// node_modules/strip-json-comments/index.js
var singleComment = /* @__PURE__ */ Symbol("singleComment");
var multiComment = /* @__PURE__ */ Symbol("multiComment");
var stripWithoutWhitespace = () => "";
var stripWithWhitespace = (string2, start, end) => string2.slice(start, end).replace(/[^ \t\r\n]/g, " ");
var isEscaped = (jsonString, quotePosition) => {
  let index = quotePosition - 1;
  let backslashCount = 0;
  while (jsonString[index] === "\\") {
    index -= 1;
    backslashCount += 1;
  }
  return Boolean(backslashCount % 2);
};
function stripJsonComments(jsonString, { whitespace = true, trailingCommas = false } = {}) {
  if (typeof jsonString !== "string") {
    throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\``);
  }
  const strip = whitespace ? stripWithWhitespace : stripWithoutWhitespace;
  let isInsideString = false;
  let isInsideComment = false;
  let offset = 0;
  let buffer = "";
  let result = "";
  let commaIndex = -1;
  for (let index = 0; index < jsonString.length; index++) {
    const currentCharacter = jsonString[index];
    const nextCharacter = jsonString[index + 1];
    if (!isInsideComment && currentCharacter === '"') {
      const escaped = isEscaped(jsonString, index);
      if (!escaped) {
        isInsideString = !isInsideString;
      }
    }
    if (isInsideString) {
      continue;
    }
    if (!isInsideComment && currentCharacter + nextCharacter === "//") {
      buffer += jsonString.slice(offset, index);
      offset = index;
      isInsideComment = singleComment;
      index++;
    } else if (isInsideComment === singleComment && currentCharacter + nextCharacter === "\r\n") {
      index++;
      isInsideComment = false;
      buffer += strip(jsonString, offset, index);
      offset = index;
      continue;
    } else if (isInsideComment === singleComment && currentCharacter === "\n") {
      isInsideComment = false;
      buffer += strip(jsonString, offset, index);
      offset = index;
    } else if (!isInsideComment && currentCharacter + nextCharacter === "/*") {
      buffer += jsonString.slice(offset, index);
      offset = index;
      isInsideComment = multiComment;
      index++;
      continue;
    } else if (isInsideComment === multiComment && currentCharacter + nextCharacter === "*/") {
      index++;
      isInsideComment = false;
      buffer += strip(jsonString, offset, index + 1);
      offset = index + 1;
      continue;
    } else if (trailingCommas && !isInsideComment) {
      if (commaIndex !== -1) {
        if (currentCharacter === "}" || currentCharacter === "]") {
          buffer += jsonString.slice(offset, index);
          result += strip(buffer, 0, 1) + buffer.slice(1);
          buffer = "";
          offset = index;
          commaIndex = -1;
        } else if (currentCharacter !== " " && currentCharacter !== "	" && currentCharacter !== "\r" && currentCharacter !== "\n") {
          buffer += jsonString.slice(offset, index);
          offset = index;
          commaIndex = -1;
        }
      } else if (currentCharacter === ",") {
        result += buffer + jsonString.slice(offset, index);
        buffer = "";
        offset = index;
        commaIndex = index;
      }
    }
  }
  const remaining = isInsideComment === singleComment ? strip(jsonString, offset) : jsonString.slice(offset);
  return result + buffer + remaining;
}

// src/agents/built-in/settings-edits.ts
var table = record(string(), unknown());
var denialsSchema = object({ permissions: object({ deny: array(unknown()) }) });
var assetNegations = "\n!/.aidev/\n!/.aidev/assets/\n!/.aidev/assets/**\n";
function inHome({ HOME = "/" }, ...path) {
  return join5(HOME, ...path);
}
function addingJson(additions) {
  return function edit(text2 = "") {
    const json = stripJsonComments(text2.replace(/^\uFEFF/, ""), { trailingCommas: true }).trim() || "{}";
    const settings3 = parsed(() => JSON.parse(json), "a JSON object");
    return `${JSON.stringify(merged(settings3, additions), void 0, 2)}
`;
  };
}
function addingToml(additions) {
  return (text2 = "") => stringify(
    merged(
      parsed(() => parse(text2.replace(/^\uFEFF/, "")), "valid TOML"),
      additions
    )
  );
}
function merged(settings3, additions) {
  const entries = Object.entries(additions).map(([key, value]) => {
    const added = table.safeParse(value).data;
    return [key, added ? { ...table.safeParse(settings3[key]).data, ...added } : value];
  });
  return { ...settings3, ...Object.fromEntries(entries) };
}
function denyingTools(tools) {
  return function edit(text2) {
    const own = denialsSchema.safeParse(JSON.parse(addingJson({})(text2) ?? "{}")).data?.permissions.deny ?? [];
    return addingJson({ permissions: { deny: [...own, ...tools] } })(text2);
  };
}
function parsed(read2, expected) {
  try {
    return table.parse(read2());
  } catch {
    throw new Error(`it is not ${expected}`);
  }
}

// src/agents/built-in/antigravity.ts
var installer = "curl -fsSL https://antigravity.google/cli/install.sh | bash";
var settingsFile = ".gemini/antigravity-cli/settings.json";
var antigravity = {
  name: "antigravity",
  aliases: ["agy"],
  // The program named `antigravity` opens the editor.
  program: "agy",
  install: {
    version: "1.5.18-6386224290725888",
    script: [
      `if [ "$VERSION" = latest ]; then ${installer}; exit; fi`,
      'case "$(uname -sm)" in',
      '  "Linux x86_64") archive=linux-x64/cli_linux_x64 ;;',
      '  "Linux aarch64") archive=linux-arm/cli_linux_arm64 ;;',
      '  "Darwin arm64") archive=darwin-arm/cli_mac_arm64 ;;',
      '  *) echo "aid knows no pinned download for $(uname -sm)."; exit 1 ;;',
      "esac",
      'curl -fsSL "https://storage.googleapis.com/antigravity-public/antigravity-cli/$VERSION/$archive.tar.gz" | tar -xzf -',
      "mkdir -p .local/bin",
      "mv antigravity .local/bin/agy"
    ].join("\n"),
    path: ".local/bin/agy",
    command: installer
  },
  credentials: [providers.google.key],
  // The login itself is in the keyring.
  login: { command: "agy", file: (variables) => inHome(variables, settingsFile) },
  models: { variables: [] },
  provider: "google",
  prompt: "stdin",
  hosts: () => [
    "generativelanguage.googleapis.com",
    "cloudcode-pa.googleapis.com",
    "daily-cloudcode-pa.googleapis.com",
    "oauth2.googleapis.com"
  ],
  launch: launch3,
  reader: () => readAntigravityEvent,
  readEnd: readStderr
};
function launch3({ workspace, prompt, model, readOnly, key, mcp, variables }) {
  const mcpFile = inHome(variables, ".gemini/config/mcp_config.json");
  return {
    args: [
      ["--input-format", "stream-json", "--output-format", "stream-json", "--add-dir", workspace],
      readOnly ? ["--mode", "plan"] : ["--dangerously-skip-permissions"],
      flag("--model", model)
    ].flat(),
    input: `${JSON.stringify({ event: "user", message: { content: prompt } })}
`,
    edits: {
      // Without this setting it ignores the key.
      ...key && { [inHome(variables, settingsFile)]: addingJson({ modelProvider: "gemini" }) },
      // It is not known to expand variables, so the file holds their values.
      ...mcp.length > 0 && { [mcpFile]: addingJson({ mcpServers: byName(mcp, mcpShape) }) }
    }
  };
}
function mcpShape(server) {
  return server.type === "stdio" ? untyped(server) : { serverUrl: server.url, headers: server.headers };
}

// src/agents/built-in/claude.ts
import { join as join6 } from "node:path";
var claude2 = {
  name: "claude",
  program: "claude",
  install: { package: "@anthropic-ai/claude-code", version: "2.1.358" },
  credentials: Object.values(keyVariables2),
  login: {
    command: "claude auth login",
    file: ({ CLAUDE_CONFIG_DIR, HOME = "/" }) => join6(CLAUDE_CONFIG_DIR ?? join6(HOME, ".claude"), ".credentials.json")
  },
  models: {
    variables: ["CLAUDE_MODEL", "ANTHROPIC_MODEL"],
    aliasVariables: /^(?:ANTHROPIC_(?:DEFAULT_\w+|SMALL_FAST)|CLAUDE_CODE_SUBAGENT)_MODEL/,
    default: () => "opusplan",
    tiers: claudeTiers,
    dependOnPlan: true
  },
  provider: "anthropic",
  prompt: "stdin",
  providerChoice: {
    vendor: providers.anthropic,
    byName: {
      "claude-anthropic": providers.anthropic,
      "claude-bedrock": clouds.bedrock,
      "claude-mantle": clouds.mantle,
      "claude-vertex": clouds.vertex,
      "claude-foundry": clouds.foundry
    },
    selected: ({ variables }) => Object.values(clouds).find(({ cloud }) => isSwitchedOn(variables, cloud?.selectedBy))
  },
  hosts: () => ["api.anthropic.com", "platform.claude.com", "claude.ai"],
  launch: launch4,
  reader: () => readClaudeEvent
};
function launch4(options) {
  const { workspace, model, readOnly, conversation, gateway, login, budgetUsd, mcp } = options;
  const { plugin, mcpFile, settings: settings3, ...setting } = claudeLaunchFiles(options);
  const onlyReading = [
    ["--permission-mode", "dontAsk", "--tools", readingTools.join(",")],
    mcp.flatMap(({ name }) => ["--allowedTools", `mcp__${name}`])
  ].flat();
  return {
    ...setting,
    args: [
      ["--print", "--output-format", "stream-json", "--verbose"],
      ["--setting-sources", gateway ? "" : "user", "--add-dir", workspace, plugin, "--plugin-dir", plugin],
      ["--append-system-prompt", subfolderAdvice],
      flag("--mcp-config", mcpFile),
      ["--strict-mcp-config", "--settings", settings3],
      readOnly ? onlyReading : ["--dangerously-skip-permissions"],
      flag("--model", model),
      flag("--resume", conversation),
      flag("--max-budget-usd", budgetUsd?.toString())
    ].flat(),
    writable: login ? [login] : []
  };
}

// src/agents/built-in/codex.ts
import { dirname, join as join7 } from "node:path";

// src/agents/output/codex-stream.ts
var itemSchema = discriminatedUnion("type", [
  object({ type: literal("agent_message"), text: string() }),
  object({ type: literal("command_execution"), command: string(), aggregated_output: string() }),
  object({ type: literal("file_change"), changes: array(object({ path: string() })), status: string() }),
  object({ type: literal("mcp_tool_call"), server: string(), tool: string() })
]);
var eventSchema7 = discriminatedUnion("type", [
  object({ type: literal("thread.started"), thread_id: string() }),
  object({ type: literal("item.started"), item: itemSchema }),
  object({ type: literal("item.completed"), item: itemSchema }),
  object({ type: literal("turn.failed"), error: object({ message: string() }) }),
  object({
    type: literal("turn.completed"),
    usage: object({ input_tokens: number().nonnegative(), output_tokens: number().nonnegative() })
  })
]);
function readCodexEvent(raw) {
  const event = eventSchema7.safeParse(raw).data;
  switch (event?.type) {
    case "thread.started":
      return [{ type: "started", conversation: event.thread_id }];
    case "item.started":
      return readStart2(event.item);
    case "item.completed":
      return readCompletion(event.item);
    case "turn.failed":
      return [{ type: "failed", failure: failureFromError(event.error.message) }];
    case "turn.completed": {
      const usage = { inputTokens: event.usage.input_tokens, outputTokens: event.usage.output_tokens };
      return [{ type: "used", usage }, { type: "finished" }];
    }
    default:
      return [];
  }
}
function readStart2(item) {
  if (item.type === "command_execution") return [{ type: "did", text: `$ ${item.command}`, writes: true }];
  if (item.type === "mcp_tool_call") return [{ type: "did", text: `${item.server} ${item.tool}`, writes: false }];
  return [];
}
function readCompletion(item) {
  if (item.type === "agent_message") return [{ type: "said", text: item.text }];
  if (item.type === "command_execution") return [{ type: "saw", text: item.aggregated_output }];
  if (item.type !== "file_change") return [];
  const edit = {
    type: "did",
    text: `Edit ${item.changes.map(({ path }) => path).join(" ")}`,
    writes: true
  };
  if (item.status !== "failed") return [edit];
  return [edit, { type: "refused", failure: { kind: "sandbox", detail: "Every edit failed, and no command ran" } }];
}

// src/agents/built-in/codex.ts
var codex = {
  name: "codex",
  program: "codex",
  install: { package: "@openai/codex", version: "0.177.3" },
  credentials: ["CODEX_API_KEY", "OPENAI_API_KEY"],
  login: {
    command: "codex login",
    file: (variables) => inUsersFolder(variables, "auth.json")
  },
  models: { variables: [] },
  provider: "openai",
  prompt: "stdin",
  noSse: true,
  providerChoice: {
    vendor: providers.openai,
    byName: {
      "codex-openai": providers.openai,
      "codex-azure": clouds["azure-openai"],
      "codex-bedrock": clouds["bedrock-openai"]
    },
    selected: selectedCloud
  },
  hosts: () => ["chatgpt.com", "auth.openai.com", "api.openai.com"],
  launch: launch5,
  reader: () => readCodexEvent
};
function selectedCloud({ config, variables }) {
  const { "azure-openai": azure, "bedrock-openai": bedrock2 } = clouds;
  const passed = [...Object.values(config.env).flat(), ...Object.values(config.agent).flatMap(({ env }) => env)];
  const cloud = [azure.urlVariable in variables && azure, bedrock2.key in variables && bedrock2].find(
    (each) => each && !passed.includes(each.key)
  );
  return cloud && !isSetUp(providers.openai, variables, config.sign_in, codex.credentials) ? cloud : void 0;
}
var settings = [
  "approval_policy=never",
  // A login shell replaces the job's PATH.
  "allow_login_shell=false",
  "sandbox_workspace_write.network_access=true",
  "check_for_update_on_startup=false",
  "analytics.enabled=false",
  "features.unbounded_connection_retries=false"
];
var inClosedNetwork = ["web_search=disabled", "features.apps=false", "features.plugins=false"];
var profile = "aid-mcp";
function launch5(options) {
  const { workspace, home, model, readOnly, sandboxed, closedNetwork, conversation, gateway, login, mcp } = options;
  const ownSandbox = readOnly ? "read-only" : "workspace-write";
  const account = { ...gateway && behindGateway3(home, gateway), ...login && sandboxed && withLogin(home, login) };
  return {
    ...account,
    ...mcp.length > 0 && withServers(account, options),
    args: [
      ["exec", "--json", "--skip-git-repo-check", "--cd", workspace],
      // Inside another sandbox Codex's own cannot start, and then every edit fails in silence.
      ["--sandbox", sandboxed ? "danger-full-access" : ownSandbox],
      [...settings, ...closedNetwork ? inClosedNetwork : []].flatMap((setting) => ["--config", setting]),
      mcp.length > 0 ? ["--profile", profile] : [],
      flag("--model", model),
      flag("resume", conversation),
      "-"
    ].flat(),
    sandboxProbe: sandboxed ? void 0 : ["sandbox", "--", "true"]
  };
}
function withServers({ env, files }, { mcp, variables }) {
  const [name, text2] = [`${profile}.config.toml`, stringify({ mcp_servers: byName(mcp, mcpShape2) })];
  return env?.CODEX_HOME ? { files: { ...files, [name]: text2 } } : { edits: { [inUsersFolder(variables, name)]: () => text2 } };
}
function mcpShape2(server) {
  const always = { required: true, startup_timeout_sec: 120, default_tools_approval_mode: "approve" };
  if (server.type !== "stdio") return { ...always, url: server.url, http_headers: server.headers };
  const env_vars = [...Object.keys(withProxyVariables({}, 0, {})), "NODE_EXTRA_CA_CERTS", "npm_config_cache"];
  return { ...always, command: server.command, args: server.args, env: server.env, env_vars };
}
function inUsersFolder(variables, name) {
  return join7(variables.CODEX_HOME ?? inHome(variables, ".codex"), name);
}
function withLogin(home, login) {
  const shared = ["config.toml", "AGENTS.md", "skills", ".env"];
  return {
    env: { CODEX_HOME: home },
    borrowed: { "auth.json": login },
    links: Object.fromEntries(shared.map((name) => [name, join7(dirname(login), name)]))
  };
}
function behindGateway3(home, gateway) {
  const { provider, baseUrl, key } = gateway;
  if (provider === clouds["bedrock-openai"]) return onBedrock(home, gateway);
  const aid = {
    name: "aid",
    base_url: baseUrl,
    env_key: "AID_GATEWAY_KEY",
    request_max_retries: 1,
    // As many as the gateway allows, which holds each one back and ends the attempt when it is time.
    stream_max_retries: 8
  };
  return {
    env: { CODEX_HOME: home, AID_GATEWAY_KEY: key },
    files: { "config.toml": stringify({ model_provider: "aid", model_providers: { aid } }) }
  };
}
function onBedrock(home, { provider, baseUrl, key, region = "" }) {
  const name = "amazon-bedrock";
  return {
    env: { CODEX_HOME: home, [provider.key]: key, AWS_REGION: region },
    files: { "config.toml": stringify({ model_provider: name, model_providers: { [name]: { base_url: baseUrl } } }) }
  };
}

// src/agents/built-in/commandcode.ts
import { join as join8 } from "node:path";

// src/agents/output/commandcode-stream.ts
var text = array(object({ text: string().default("") })).transform((blocks) => blocks.map((block) => block.text).join(""));
var stepSchema = discriminatedUnion("type", [
  object({ type: literal("model_request_start"), model: string() }),
  object({ type: literal("message_end"), content: text }),
  object({ type: literal("tool_queued"), toolName: string(), input: toolInput }),
  object({ type: literal("tool_completed"), result: text }),
  object({ type: _enum(["tool_denied", "tool_hook_blocked"]), toolName: string() })
]);
var eventSchema8 = discriminatedUnion("type", [
  object({ type: literal("event"), event: stepSchema }),
  object({
    type: literal("result"),
    subtype: string(),
    finalText: string().default(""),
    error: string().optional(),
    usage: object({ inputTokens: tokenCount, outputTokens: tokenCount }).optional()
  })
]);
function readCommandCodeEvent(raw) {
  const line = eventSchema8.safeParse(raw).data;
  if (line?.type !== "result") return line ? readStep(line.event) : [];
  const { subtype, finalText, error: error2, usage = {} } = line;
  const end = subtype === "success" ? { type: "finished", message: finalText } : failed(error2 ?? subtype);
  return [{ type: "used", usage }, end];
}
function readStep(step) {
  switch (step.type) {
    case "model_request_start":
      return [{ type: "started", model: step.model }];
    case "message_end":
      return step.content ? [{ type: "said", text: step.content }] : [];
    case "tool_queued":
      return [toolCall(step.toolName, step.input)];
    case "tool_completed":
      return [{ type: "saw", text: step.result }];
    default:
      return denialOf(step.toolName);
  }
}

// src/agents/built-in/own-service-or-api.ts
function serviceOrApi(key) {
  return {
    credentials: [key],
    credentialsFor(model) {
      const provider = chatProviderOf(model);
      return provider ? [provider.key, key] : [key];
    },
    upstream(variables, model) {
      const provider = chatProviderOf(model);
      return provider && upstreamAt(provider, variables);
    }
  };
}
function chatProviderOf(model) {
  const { provider } = splitModel(model);
  return provider?.protocol === "openai" ? provider : void 0;
}

// src/agents/built-in/commandcode.ts
var commandcode = {
  name: "commandcode",
  program: "commandcode",
  install: {
    package: "command-code",
    version: "1.64.0",
    node: 22,
    // With 1.45.0 it crashes as it starts.
    alongside: { "@opentelemetry/semantic-conventions": "1.43.0" }
  },
  ...serviceOrApi("COMMAND_CODE_API_KEY"),
  // It wants its own key even for another provider's model.
  credentialsFor: void 0,
  login: { command: "commandcode login", file: (variables) => inHome(variables, ".commandcode/auth.json") },
  models: { variables: [] },
  provider: "commandcode",
  prompt: "stdin",
  noSse: true,
  noMcp: "read-only",
  hosts: () => ["api.commandcode.ai"],
  launch: launch6,
  reader: () => readCommandCodeEvent,
  readEnd
};
var exitCodes = {
  3: "bad-key",
  4: "denied",
  5: "rate-limit",
  6: "outage",
  7: "outage",
  9: "empty-reply",
  10: "no-credit"
};
function readEnd({ code }) {
  const kind = exitCodes[code];
  return kind ? [{ type: "failed", failure: { kind, detail: `exit code ${code}` } }] : [];
}
var withoutWeb = denyingTools(["WebSearch", "WebFetch"]);
function launch6(options) {
  const { workspace, model, readOnly, closedNetwork, gateway, mcp, variables } = options;
  const { servers, env } = byReference(mcp);
  const mcpServers = byName(servers, ({ name: _name, type, ...server }) => ({ transport: type, ...server }));
  const { name } = splitModel(model);
  const id = gateway && `aid-${new URL(gateway.baseUrl).port}`;
  const entry = { baseURL: gateway?.baseUrl, apiKey: "$AID_GATEWAY_KEY", models: { [name]: {} } };
  return {
    args: [
      ["--print", "--output-format", "json", "--skip-onboarding", "--no-auto-update", "--max-turns", "1000"],
      readOnly ? ["--permission-mode", "plan"] : ["--yolo"],
      flag("--model", id ? `${id}/${name}` : model)
    ].flat(),
    edits: {
      // Its service runs these. Behind the gateway it has no service.
      ...closedNetwork && !gateway && { [inHome(variables, ".commandcode/settings.json")]: withoutWeb },
      ...mcp.length > 0 && { [inHome(variables, ".commandcode/mcp.json")]: addingJson({ mcpServers }) },
      ...id && { [inHome(variables, ".commandcode/providers.json")]: addingJson({ provider: { [id]: entry } }) }
    },
    // It writes down what it learns of the user's style.
    leftovers: [join8(workspace, ".commandcode/taste")],
    env: {
      ...env,
      ...gateway && { AID_GATEWAY_KEY: gateway.key, CMD_LOCAL_ONLY: "1" }
    }
  };
}

// src/agents/built-in/copilot.ts
import { join as join9 } from "node:path";

// src/agents/output/copilot-stream.ts
var eventSchema9 = discriminatedUnion("type", [
  eventOf("session.mcp_servers_loaded", { servers: array(object({ name: string(), status: string() })) }),
  eventOf("model.call_start", { model: string() }),
  eventOf("assistant.message", { content: string() }),
  eventOf("tool.execution_start", { toolName: string(), arguments: toolInput }),
  eventOf("tool.execution_complete", { result: object({ content: string() }) }),
  eventOf("session.error", { errorType: string(), message: string() }),
  object({ type: literal("result"), exitCode: literal(0) })
]);
function readCopilotEvent(raw) {
  const event = eventSchema9.safeParse(raw).data;
  switch (event?.type) {
    case "session.mcp_servers_loaded":
      return event.data.servers.flatMap(
        ({ name, status }) => status === "failed" ? [{ type: "mcp-failed", server: name }] : []
      );
    case "model.call_start":
      return [{ type: "started", model: event.data.model }];
    case "assistant.message":
      return event.data.content ? [{ type: "said", text: event.data.content }] : [];
    case "tool.execution_start":
      return [toolCall(event.data.toolName, event.data.arguments)];
    case "tool.execution_complete":
      return [{ type: "saw", text: event.data.result.content }];
    case "session.error":
      return [failed(`${event.data.errorType}: ${event.data.message}`)];
    case "result":
      return [{ type: "finished" }];
    default:
      return [];
  }
}
function eventOf(type, data) {
  return object({ type: literal(type), data: object(data) });
}

// src/agents/built-in/copilot.ts
var copilot = {
  name: "copilot",
  program: "copilot",
  install: { package: "@github/copilot", version: "1.0.102" },
  ...serviceOrApi("COPILOT_GITHUB_TOKEN"),
  login: {
    command: "copilot login",
    file: (variables) => join9(variables.COPILOT_HOME ?? inHome(variables, ".copilot"), "config.json")
  },
  models: { variables: ["COPILOT_MODEL"] },
  provider: "github",
  prompt: "stdin",
  hosts: () => ["*.githubcopilot.com", "api.github.com"],
  launch: launch7,
  reader: () => readCopilotEvent,
  readEnd: readStderr
};
function launch7({ home, model, readOnly, closedNetwork, gateway, key, mcp }) {
  const { servers, env } = byReference(mcp);
  const hasServers = mcp.length > 0;
  return {
    args: [
      // Its built-in server would act on GitHub with the token.
      ["--no-ask-user", "--no-auto-update", "--disable-builtin-mcps", "--output-format", "json"],
      ["--secret-env-vars=COPILOT_GITHUB_TOKEN"],
      readOnly ? ["--allow-all-tools", "--deny-tool=write", "--deny-tool=shell"] : ["--allow-all"],
      closedNetwork ? ["--excluded-tools=web_search"] : [],
      hasServers ? ["--additional-mcp-config", `@${join9(home, "mcp.json")}`] : [],
      flag("--model", gateway ? splitModel(model).name : model)
    ].flat(),
    files: hasServers ? { "mcp.json": JSON.stringify({ mcpServers: byName(servers) }) } : {},
    env: {
      ...env,
      ...(gateway ?? key) && { COPILOT_HOME: home },
      ...gateway && {
        COPILOT_OFFLINE: "true",
        COPILOT_PROVIDER_BASE_URL: gateway.baseUrl,
        COPILOT_PROVIDER_API_KEY: gateway.key
      }
    }
  };
}

// src/agents/built-in/cursor.ts
import { join as join10 } from "node:path";

// src/agents/output/cursor-stream.ts
var usageSchema5 = object({
  inputTokens: tokenCount,
  outputTokens: tokenCount,
  cacheReadTokens: tokenCount,
  cacheWriteTokens: tokenCount
}).transform(({ inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens }) => ({
  inputTokens: inputTokens + cacheReadTokens + cacheWriteTokens,
  outputTokens
}));
var eventSchema10 = discriminatedUnion("type", [
  object({ type: literal("system"), model: string() }),
  object({
    type: literal("assistant"),
    message: object({ content: array(object({ text: string().default("") })) })
  }),
  object({ type: literal("tool_call"), subtype: literal("started"), tool_call: toolInput }),
  object({ type: literal("error"), message: string() }),
  object({
    type: literal("result"),
    is_error: boolean(),
    result: string().default(""),
    usage: usageSchema5.optional()
  })
]);
var callSchema = object({ args: toolInput });
function readCursorEvent(raw) {
  const event = eventSchema10.safeParse(raw).data;
  switch (event?.type) {
    case "system":
      return [{ type: "started", model: event.model }];
    case "assistant":
      return [{ type: "said", text: event.message.content.map(({ text: text2 }) => text2).join("") }];
    case "tool_call":
      return Object.entries(event.tool_call).filter(([key]) => key.endsWith("ToolCall")).map(([key, call]) => toolCall(key.replace("ToolCall", ""), callSchema.safeParse(call).data?.args ?? {}));
    case "error":
      return [failed(event.message)];
    case "result":
      return [{ type: "used", usage: event.usage ?? {} }, event.is_error ? failed(event.result) : { type: "finished" }];
    default:
      return [];
  }
}

// src/agents/built-in/cursor.ts
var cursor = {
  name: "cursor",
  program: "cursor-agent",
  // Grok's installer also provides an `agent`.
  sharedName: { program: "agent", help: /\bCursor Agent\b/i },
  install: {
    version: "2026.09.23-86fc751",
    script: [
      'if [ "$VERSION" = latest ]; then curl -fsS https://cursor.com/install | bash; exit; fi',
      'platform="$(uname -s | tr A-Z a-z)/$(uname -m | sed "s/x86_64/x64/; s/aarch64/arm64/")"',
      "mkdir -p package .local/bin",
      'curl -fsSL "https://downloads.cursor.com/lab/$VERSION/$platform/agent-cli-package.tar.gz" | tar -xzf - --strip-components=1 -C package',
      "ln -s ../../package/cursor-agent .local/bin/"
    ].join("\n"),
    path: ".local/bin/cursor-agent",
    command: "curl -fsS https://cursor.com/install | bash"
  },
  credentials: ["CURSOR_API_KEY"],
  login: { command: "cursor-agent login", file: (variables) => inHome(variables, ".config/cursor/auth.json") },
  models: { variables: [] },
  provider: "cursor",
  prompt: "stdin",
  hosts: () => ["*.cursor.sh"],
  launch: launch8,
  reader: () => readCursorEvent,
  // It has been seen to exit 0 without a key.
  readEnd: (end) => readStderr(/^(?:Error: )?Authentication required/m.test(end.stderr) ? { ...end, code: 1 } : end)
};
function launch8({ workspace, assets, model, readOnly, login, mcp, variables }) {
  const { servers, env } = byReference(mcp, (variable) => `\${env:${variable}}`);
  const hasServers = mcp.length > 0;
  return {
    args: [
      ["--print", "--trust", "--output-format", "stream-json", "--workspace", workspace],
      readOnly ? ["--mode", "ask"] : ["--force"],
      assets.flatMap((folder) => ["--add-dir", folder]),
      hasServers ? ["--approve-mcps"] : [],
      flag("--model", model)
    ].flat(),
    edits: {
      ...assets.length > 0 && {
        [join10(workspace, ".cursorignore")]: (text2 = "") => text2 + assetNegations
      },
      ...hasServers && {
        [inHome(variables, ".cursor/mcp.json")]: addingJson({ mcpServers: byName(servers, untyped) })
      }
    },
    writable: login ? [login] : [],
    env
  };
}

// src/agents/built-in/devin.ts
import { join as join11 } from "node:path";
var installer2 = "curl -fsSL https://cli.devin.ai/install.sh | bash";
var devin = {
  name: "devin",
  program: "devin",
  install: {
    version: "3000.11.1",
    script: [
      // The vendor's script ends with an interactive set-up, which fails here. `--version` then shows whether the rest worked.
      `if [ "$VERSION" = latest ]; then ${installer2} || true; exit; fi`,
      'platform="$(uname -m | sed s/arm64/aarch64/)-$(uname -s | sed "s/Linux/unknown-linux/; s/Darwin/apple-darwin/")"',
      "mkdir .local",
      'curl -fsSL "https://static.devin.ai/cli/$VERSION/devin-$VERSION-$platform.tar.gz" | tar -xzf - -C .local'
    ].join("\n"),
    path: ".local/bin/devin",
    command: installer2
  },
  credentials: ["DEVIN_API_KEY", "WINDSURF_API_KEY"],
  login: { command: "devin auth login", file: credentialsFile },
  models: { variables: [] },
  provider: "cognition",
  prompt: "file",
  hosts: () => Object.values(service).map((url2) => new URL(url2).host),
  launch: launch9,
  readEnd: readEnd2
};
var service = {
  api_server_url: "https://server.codeium.com",
  devin_webapp_host: "https://app.devin.ai",
  devin_api_url: "https://api.devin.ai"
};
function launch9({ promptFile, model, readOnly, key, mcp, variables }) {
  const { servers, env } = byReference(mcp, (variable) => `\${env:${variable}}`);
  const mcpFile = join11(variables.XDG_CONFIG_HOME ?? inHome(variables, ".config"), "devin/mcp_config.json");
  return {
    args: [
      ["--print", "--respect-workspace-trust", "false", "--prompt-file", promptFile],
      // Its default mode approves only reading.
      readOnly ? [] : ["--permission-mode", "dangerous"],
      flag("--model", model)
    ].flat(),
    edits: {
      // It takes a key from no variable.
      ...key && { [credentialsFile(variables)]: () => stringify({ windsurf_api_key: key, ...service }) },
      ...mcp.length > 0 && { [mcpFile]: addingJson({ mcpServers: byName(servers, mcpShape3) }) }
    },
    env
  };
}
function mcpShape3(server) {
  return server.type === "stdio" ? untyped(server) : { ...untyped(server), transport: server.type };
}
function readEnd2(end) {
  const denial = /^.*rejected a tool call that requires confirmation.*/m.exec(end.stderr)?.[0];
  return denial ? [failed(denial)] : readStderr(end);
}
function credentialsFile(variables) {
  return join11(variables.XDG_DATA_HOME ?? inHome(variables, ".local/share"), "devin/credentials.toml");
}

// src/agents/built-in/droid.ts
import { join as join12 } from "node:path";

// src/agents/output/droid-stream.ts
var eventSchema11 = discriminatedUnion("type", [
  object({ type: literal("system"), model: string() }),
  object({ type: literal("message"), role: literal("assistant"), text: string() }),
  object({ type: literal("tool_call"), toolName: string(), parameters: toolInput }),
  object({ type: literal("tool_result"), value: string() }),
  object({ type: literal("error"), message: string() }),
  object({ type: literal("completion"), finalText: string(), usage: messagesUsage.default({}) })
]);
function readDroidEvent(raw) {
  const event = eventSchema11.safeParse(raw).data;
  switch (event?.type) {
    case "system":
      return [{ type: "started", model: event.model }];
    case "message":
      return [{ type: "said", text: event.text }];
    case "tool_call":
      return [toolCall(event.toolName, event.parameters)];
    case "tool_result":
      return [{ type: "saw", text: event.value }];
    case "error":
      return [failed(event.message)];
    case "completion":
      return [
        { type: "used", usage: event.usage },
        { type: "finished", message: event.finalText }
      ];
    default:
      return [];
  }
}

// src/agents/built-in/droid.ts
var droid = {
  name: "droid",
  program: "droid",
  install: { package: "droid", version: "0.215.0" },
  ...serviceOrApi("FACTORY_API_KEY"),
  login: { command: "droid", file: (variables) => inUsersFolder2(variables, "auth.v2.file") },
  models: { variables: [] },
  provider: "factory",
  prompt: "file",
  hosts: () => ["api.factory.ai", "api.eu.factory.ai", "api.workos.com"],
  optionalHosts: ["api.factory.ai", "telemetry.factory.ai", "otel-collector-123358924663.us-central1.run.app"],
  launch: launch10,
  reader: () => readDroidEvent
};
var waitForServers = { blockOnMcpLoad: true };
function launch10({
  workspace,
  home,
  promptFile,
  model,
  readOnly,
  closedNetwork,
  gateway,
  key,
  login,
  mcp,
  variables
}) {
  const { servers, env } = byReference(mcp);
  const mcpSettings = mcp.length > 0 ? { mcpServers: byName(servers) } : void 0;
  const readingTools2 = ["Read", "LS", "Grep", "Glob", ...mcp.map(({ name }) => `MCP:${name}`)];
  const isPrivate = Boolean(gateway ?? key);
  return {
    args: [
      ["exec", "--output-format", "stream-json", "--cwd", workspace, "--file", promptFile],
      // Its default mode runs any command that the model calls harmless, and yet no MCP tool.
      readOnly ? ["--only-tools", readingTools2.join(","), "--auto", "high"] : ["--skip-permissions-unsafe"],
      closedNetwork && !readOnly ? ["--remove-tools", "WebSearch,FetchUrl"] : [],
      flag("--model", gateway ? "custom:aid-0" : model)
    ].flat(),
    files: {
      ".factory/settings.json": JSON.stringify({
        ...mcpSettings && waitForServers,
        customModels: gateway && [modelBehind(gateway, model)]
      }),
      ...mcpSettings && { ".factory/mcp.json": JSON.stringify(mcpSettings) }
    },
    edits: mcpSettings && !isPrivate ? {
      [inUsersFolder2(variables, "mcp.json")]: addingJson(mcpSettings),
      [inUsersFolder2(variables, "settings.json")]: addingJson(waitForServers)
    } : {},
    writable: login ? [login] : [],
    env: { ...env, FACTORY_DROID_AUTO_UPDATE_ENABLED: "false", ...isPrivate && { FACTORY_HOME_OVERRIDE: home } }
  };
}
function modelBehind({ baseUrl, key }, model) {
  const { name } = splitModel(model);
  return { model: name, displayName: "aid", baseUrl, apiKey: key, provider: "generic-chat-completion-api" };
}
function inUsersFolder2(variables, name) {
  return join12(variables.FACTORY_HOME_OVERRIDE ?? inHome(variables), ".factory", name);
}

// src/agents/built-in/gemini.ts
import { join as join13 } from "node:path";

// src/agents/output/gemini-stream.ts
var error = object({ message: string() }).optional();
var eventSchema12 = discriminatedUnion("type", [
  object({ type: literal("init"), model: string() }),
  object({ type: literal("message"), role: literal("assistant"), content: string() }),
  object({ type: literal("tool_use"), tool_name: string(), parameters: toolInput }),
  object({ type: literal("tool_result"), output: string().optional(), error }),
  object({ type: literal("error"), message: string() }),
  object({
    type: literal("result"),
    status: string(),
    error,
    stats: object({ input_tokens: tokenCount, output_tokens: tokenCount }).optional()
  })
]);
var longestMessage = 1e6;
function geminiReader() {
  let pieces = "";
  let lastError = "";
  function said() {
    const text2 = pieces;
    pieces = "";
    return text2 ? [{ type: "said", text: text2 }] : [];
  }
  return function read2(raw) {
    const event = eventSchema12.safeParse(raw).data;
    switch (event?.type) {
      case "init":
        return [{ type: "started", model: event.model }];
      case "message":
        if (pieces.length < longestMessage) pieces += event.content;
        return [];
      case "tool_use":
        return [...said(), toolCall(event.tool_name, event.parameters)];
      case "tool_result":
        return [{ type: "saw", text: event.output ?? event.error?.message ?? "" }];
      case "error":
        lastError = event.message;
        return [];
      case "result": {
        const usage = { inputTokens: event.stats?.input_tokens, outputTokens: event.stats?.output_tokens };
        const cause = event.error?.message ?? lastError;
        return [...said(), { type: "used", usage }, event.status === "success" ? { type: "finished" } : failed(cause)];
      }
      default:
        return [];
    }
  };
}

// src/agents/built-in/gemini.ts
var gemini = {
  name: "gemini",
  program: "gemini",
  install: { package: "@google/gemini-cli", version: "0.72.0", node: 20 },
  credentials: [providers.google.key],
  login: { command: "gemini", file: (variables) => inUsersFolder3(variables, "oauth_creds.json") },
  models: { variables: ["GEMINI_MODEL"], tiers: { cheap: "flash-lite", standard: "flash", strong: "pro" } },
  provider: "google",
  prompt: "stdin",
  upstream: (variables) => upstreamAt(providers.google, variables),
  hosts: () => ["cloudcode-pa.googleapis.com", "oauth2.googleapis.com", "generativelanguage.googleapis.com"],
  launch: launch11,
  reader: geminiReader,
  readEnd: readStderr
};
var forbidden = ["enter_plan_mode", "exit_plan_mode", "write_file", "replace", "run_shell_command"];
var webTools = ["google_web_search", "web_fetch"];
function launch11(options) {
  const { workspace, home, assets, model, readOnly, closedNetwork, gateway, login, mcp, variables } = options;
  const denied = [...readOnly ? forbidden : [], ...closedNetwork ? webTools : []];
  const { servers, env } = byReference(mcp);
  const trusted = byName(servers, ({ name: _name, ...server }) => ({ ...server, trust: true }));
  const mcpSettings = mcp.length > 0 ? { mcpServers: trusted } : void 0;
  const settings3 = {
    // With a base URL and no stated method, it refuses to start.
    security: { auth: { selectedType: "gemini-api-key" } },
    general: { enableAutoUpdate: false },
    privacy: { usageStatisticsEnabled: false },
    context: { fileName: ["GEMINI.md", "AGENTS.md"] },
    ...mcpSettings
  };
  return {
    args: [
      ["--skip-trust", "--output-format", "stream-json"],
      denied.length > 0 ? ["--policy", join13(home, "policy.toml")] : [],
      readOnly ? [] : ["--approval-mode", "yolo"],
      mcp.flatMap(({ name }) => ["--allowed-mcp-server-names", name]),
      flag("--model", model)
    ].flat(),
    files: {
      "policy.toml": stringify({ rule: [{ toolName: denied, decision: "deny", priority: 999 }] }),
      ".gemini/settings.json": JSON.stringify(settings3)
    },
    edits: {
      ...assets.length > 0 && { [join13(workspace, ".geminiignore")]: (text2 = "") => text2 + assetNegations },
      ...mcpSettings && !gateway && { [inUsersFolder3(variables, "settings.json")]: addingJson(mcpSettings) }
    },
    writable: login ? [login] : [],
    env: {
      ...env,
      // This makes it hide the job's variables from commands, even `CI`.
      GITHUB_SHA: "",
      // It would start a second process, only to raise its own memory limit.
      GEMINI_CLI_NO_RELAUNCH: "true",
      ...gateway && { GEMINI_CLI_HOME: home, GEMINI_API_KEY: gateway.key, GOOGLE_GEMINI_BASE_URL: gateway.baseUrl }
    }
  };
}
function inUsersFolder3(variables, name) {
  return join13(variables.GEMINI_CLI_HOME ?? inHome(variables), ".gemini", name);
}

// src/agents/built-in/grok.ts
import { join as join14 } from "node:path";
var grok = {
  name: "grok",
  program: "grok",
  install: { package: "@xai-official/grok", version: "1.0.41" },
  credentials: [providers.xai.key],
  login: { command: "grok login", file: (variables) => inUsersFolder4(variables, "auth.json") },
  models: { variables: [] },
  provider: "xai",
  prompt: "file",
  noSse: true,
  upstream: (variables) => upstreamAt(providers.xai, variables),
  hosts: () => ["cli-chat-proxy.grok.com", "auth.x.ai", "api.x.ai"],
  launch: launch12,
  reader: () => readClaudeEvent
};
function launch12({
  workspace,
  home,
  promptFile,
  model,
  readOnly,
  closedNetwork,
  gateway,
  login,
  mcp,
  variables
}) {
  const { servers, env } = byReference(mcp);
  const mcpSettings = mcp.length > 0 ? { mcp_servers: byName(servers) } : void 0;
  return {
    args: [
      // Otherwise it cuts the middle out of a long prompt.
      ["--prompt-file", promptFile, "--verbatim", "--cwd", workspace],
      ["--always-approve", "--output-format", "streaming-messages-json"],
      // Plan mode cancels the whole run at the first write.
      readOnly ? ["--tools", "read_file,grep,list_dir"] : [],
      closedNetwork ? ["--disable-web-search"] : [],
      gateway ? [] : ["--rules", "Before you start, read the repository's AGENTS.md if it has one."],
      flag("--model", model)
    ].flat(),
    // Trusting the repository would load its instructions, but its hooks and servers too.
    links: { "AGENTS.md": join14(workspace, "AGENTS.md") },
    files: mcpSettings && { "config.toml": stringify(mcpSettings) },
    edits: mcpSettings && !gateway ? { [inUsersFolder4(variables, "config.toml")]: addingToml(mcpSettings) } : {},
    writable: login ? [login] : [],
    env: {
      ...env,
      GROK_DISABLE_AUTOUPDATER: "1",
      // By default it asks again for minutes after an empty reply.
      GROK_MAX_RETRIES: "3",
      // `--disable-web-search` leaves the search of X.
      ...closedNetwork && { GROK_BACKEND_SEARCH: "0" },
      // This costs a request after the answer.
      GROK_TURN_SUMMARY: "0",
      ...gateway && { GROK_HOME: home, GROK_XAI_API_BASE_URL: gateway.baseUrl, XAI_API_KEY: gateway.key }
    }
  };
}
function inUsersFolder4(variables, name) {
  return join14(variables.GROK_HOME ?? inHome(variables, ".grok"), name);
}

// src/agents/built-in/opencode-family.ts
import { join as join15 } from "node:path";

// src/agents/output/opencode-stream.ts
var toolPart = object({
  tool: string(),
  state: object({ input: toolInput, output: string().optional(), error: string().optional() })
});
var stepPart = object({
  reason: string(),
  cost: number().nonnegative().default(0),
  tokens: object({
    input: tokenCount,
    output: tokenCount,
    reasoning: tokenCount,
    cache: object({ read: tokenCount, write: tokenCount }).prefault({})
  })
});
var errorText = union([
  string(),
  object({
    name: string(),
    data: object({ message: string().optional(), statusCode: number().optional() }).prefault({})
  }).transform(({ name, data }) => [`${name}:`, data.statusCode, data.message].filter(Boolean).join(" "))
]);
var eventSchema13 = discriminatedUnion("type", [
  object({ type: literal("text"), part: object({ text: string() }) }),
  object({ type: literal("tool_use"), part: toolPart }),
  object({ type: literal("step_finish"), part: stepPart }),
  object({ type: literal("error"), error: errorText })
]);
function opencodeReader() {
  const total2 = { inputTokens: 0, outputTokens: 0, costUsd: 0 };
  function readStep2({ reason, cost: cost2, tokens: used }) {
    total2.inputTokens += used.input + used.cache.read + used.cache.write;
    total2.outputTokens += used.output + used.reasoning;
    total2.costUsd += cost2;
    const usage = { type: "used", usage: { ...total2 } };
    return reason === "stop" ? [usage, { type: "finished" }] : [usage];
  }
  return function read2(raw) {
    const event = eventSchema13.safeParse(raw).data;
    switch (event?.type) {
      case "text":
        return [{ type: "said", text: event.part.text }];
      case "tool_use":
        return readTool(event.part);
      case "step_finish":
        return readStep2(event.part);
      case "error":
        return [failed(event.error)];
      default:
        return [];
    }
  };
}
function readTool({ tool, state: { input, output, error: error2 = "" } }) {
  const denials = /rejected permission|rule which prevents/.test(error2) ? denialOf(tool) : [];
  return [toolCall(tool, input), { type: "saw", text: output ?? error2 }, ...denials];
}

// src/agents/built-in/opencode-family.ts
var defaults = [
  "openrouter/anthropic/claude-sonnet-4.6",
  "deepseek/deepseek-chat",
  "anthropic/claude-sonnet-4-6",
  "openai/gpt-5.5",
  "google/gemini-2.5-pro"
];
var versions = { anthropic: "/v1", openai: "", gemini: "/v1beta" };
function opencodeLike(fork) {
  const { prefix, approval: _approval, env: _env, service: service2, ...identity } = fork;
  function credentialsFor(model) {
    if (!model) return [service2.key, ...defaults.flatMap(credentialsFor)];
    const parts = splitModel(model);
    if (parts.provider) return credentialsAt(parts.provider);
    return parts.prefix.startsWith(service2.prefix) ? [service2.key] : [];
  }
  function defaultModel2(variables) {
    return [service2.model, ...defaults].find((model) => keysIn(variables, credentialsFor(model)));
  }
  return {
    ...identity,
    credentials: [service2.key, ...providerKeys],
    credentialsFor,
    login: {
      command: `${fork.program} auth login`,
      file: (variables) => join15(variables.XDG_DATA_HOME ?? inHome(variables, ".local/share"), fork.name, "auth.json")
    },
    models: { variables: [`${prefix}_MODEL`], default: defaultModel2 },
    prompt: "stdin",
    upstream(variables, model) {
      const { provider } = splitModel(model);
      return provider && upstreamAt(provider, variables);
    },
    hosts(_variables, model) {
      const { provider } = splitModel(model);
      return [provider ? new URL(provider.url).host : service2.host];
    },
    // It asks for a newer catalogue of models than the one that it ships.
    optionalHosts: ["models.dev", "models.opencode.ai", service2.host],
    launch: (options) => launch13(options, fork),
    reader: opencodeReader
  };
}
function launch13({ workspace, model, readOnly, closedNetwork, gateway, login, mcp }, { prefix, approval, env: own }) {
  const { servers, env } = byReference(mcp, (variable) => `{env:${variable}}`);
  const config = {
    // aid keeps its own snapshots. Kilo stalls for minutes when one is slow.
    snapshot: false,
    share: "disabled",
    // Switching the repository's settings off also hides its instructions.
    instructions: [join15(workspace, "AGENTS.md")],
    permission: {
      // The `plan` agent still has a shell that writes.
      ...readOnly && { edit: "deny", bash: "deny" },
      ...closedNetwork && { websearch: "deny", codesearch: "deny" }
    },
    ...gateway && { provider: providerBehind(gateway, model) },
    ...mcp.length > 0 && { mcp: byName(servers, mcpShape4) }
  };
  return {
    // Without a title it asks a second model for one.
    args: ["run", "--format", "json", approval, "--dir", workspace, "--title", "aid", ...flag("--model", model)],
    writable: login ? [login] : [],
    env: {
      ...own,
      ...env,
      [`${prefix}_CONFIG_CONTENT`]: JSON.stringify(config),
      [`${prefix}_DISABLE_PROJECT_CONFIG`]: "1",
      [`${prefix}_DISABLE_AUTOUPDATE`]: "1",
      [`${prefix}_DISABLE_LSP_DOWNLOAD`]: "1"
    }
  };
}
function providerBehind({ baseUrl, key, provider }, model) {
  const { prefix, name } = splitModel(model);
  return {
    [prefix]: { options: { baseURL: baseUrl + versions[provider.protocol], apiKey: key }, models: { [name]: {} } }
  };
}
function mcpShape4(server) {
  if (server.type !== "stdio") return { type: "remote", url: server.url, headers: server.headers };
  return { type: "local", command: [server.command, ...server.args], environment: server.env };
}

// src/agents/built-in/kilo.ts
var kilo = opencodeLike({
  name: "kilo",
  program: "kilo",
  install: { package: "@kilocode/cli", version: "7.7.7" },
  provider: "kilo",
  prefix: "KILO",
  approval: "--auto",
  // The user's daemon would do the work outside the sandbox.
  env: {
    KILO_NO_DAEMON: "1",
    KILO_DISABLE_SESSION_INGEST: "1",
    KILO_DISABLE_CODEBASE_INDEXING: "1",
    KILO_TELEMETRY_LEVEL: "off"
  },
  service: { prefix: "kilo", key: "KILO_API_KEY", model: "kilo/kilo-auto/balanced", host: "api.kilo.ai" }
});

// src/agents/built-in/mimocode.ts
var mimocode = opencodeLike({
  name: "mimocode",
  program: "mimo",
  install: { package: "@mimo-ai/cli", version: "0.1.15" },
  provider: "xiaomi",
  prefix: "MIMOCODE",
  approval: "--dangerously-skip-permissions",
  service: { prefix: "xiaomi", key: "XIAOMI_API_KEY", model: "xiaomi/mimo-v2.5-pro", host: "api.xiaomimimo.com" }
});

// src/agents/built-in/opencode.ts
import { join as join16, resolve as resolve2 } from "node:path";
var family = opencodeLike({
  name: "opencode",
  program: "opencode",
  install: { package: "opencode-ai", version: "1.19.5" },
  provider: "opencode",
  prefix: "OPENCODE",
  approval: "--auto",
  service: { prefix: "opencode", key: "OPENCODE_API_KEY", model: "opencode/claude-sonnet-4-6", host: "opencode.ai" }
});
var opencode = { ...family, settings: ["OPENCODE_CONFIG_DIR"], launch: launch14 };
function launch14(options) {
  const usual = family.launch(options);
  const named = options.variables.OPENCODE_CONFIG_DIR?.trim().replace(/^~(?=\/)/, options.variables.HOME ?? "~");
  if (!named) return usual;
  const folder = resolve2(options.workspace, named);
  return {
    ...usual,
    env: { ...usual.env, OPENCODE_CONFIG_DIR: folder },
    readable: folder.startsWith(options.workspace) ? [] : [folder],
    // It would add this key itself, and that would reach the commit.
    edits: {
      [`${folder}/opencode.json`]: withSchema,
      [`${folder}/opencode.jsonc`]: withSchema
    },
    leftovers: [".gitignore", "node_modules", "package.json", "package-lock.json", "bun.lock"].map(
      (name) => join16(folder, name)
    )
  };
}
function withSchema(text2) {
  if (text2?.includes('"$schema"')) return text2;
  return text2?.replace(
    /^(?<before>\uFEFF?(?:\s|\/\/.*)*)\{/,
    '$<before>{ "$$schema": "https://opencode.ai/config.json",'
  );
}

// src/agents/built-in/oz.ts
import { join as join17 } from "node:path";

// src/agents/output/oz-stream.ts
var eventSchema14 = discriminatedUnion("type", [
  object({ type: literal("agent"), text: string() }),
  looseObject({ type: literal("tool_call"), tool: string() }),
  object({ type: literal("error"), message: string() })
]);
function readOzEvent(raw) {
  const event = eventSchema14.safeParse(raw).data;
  switch (event?.type) {
    case "agent":
      return [{ type: "said", text: event.text }];
    case "tool_call":
      return [toolCall(event.tool, event)];
    case "error":
      return [failed(event.message)];
    default:
      return [];
  }
}

// src/agents/built-in/oz.ts
var oz = {
  name: "oz",
  program: "oz",
  install: {
    version: "0.2026.06.17.09.49.stable_01",
    // Unpacking the Debian package needs no root.
    script: [
      '[ "$VERSION" = latest ] || pin="&version=v$VERSION"',
      'curl -fsSL -o oz.deb "https://app.warp.dev/download/cli?os=linux&package=deb&arch=$(uname -m)&channel=stable$pin"',
      "dpkg-deb --extract oz.deb package && rm oz.deb",
      'ln -s "$(find package -type f -name "oz*" -perm -u+x -print -quit)" oz'
    ].join("\n"),
    path: "oz",
    command: "brew install --cask warpdotdev/warp/oz"
  },
  credentials: ["WARP_API_KEY"],
  login: {
    command: "oz login",
    file: (variables) => inHome(variables, ".local/state/warp-terminal/dev.warp.Warp-User")
  },
  models: { variables: [] },
  provider: "warp",
  prompt: "argument",
  noReadOnly: true,
  hosts: () => ["app.warp.dev", "*.app.warp.dev"],
  launch: launch15,
  reader: () => readOzEvent,
  readEnd: (end) => end.code === 0 ? [{ type: "finished" }] : readStderr(end)
};
function launch15({ workspace, home, prompt, model, mcp }) {
  const hasServers = mcp.length > 0;
  return {
    args: [
      // `--sandboxed` says that it may act without asking.
      ["agent", "run", "--output-format", "json", "--cwd", workspace, "--sandboxed"],
      hasServers ? ["--mcp", join17(home, "mcp.json")] : [],
      flag("--model", model),
      ["--prompt", prompt]
    ].flat(),
    files: hasServers ? { "mcp.json": JSON.stringify(byName(mcp, untyped)) } : {}
  };
}

// src/agents/built-in/qwen.ts
import { join as join18 } from "node:path";
var qwen = {
  name: "qwen",
  program: "qwen",
  install: { package: "@qwen-code/qwen-code", version: "0.24.4", node: 22 },
  credentials: [providers.alibaba.key, providers.openai.key],
  login: {
    command: "qwen",
    file: (variables) => join18(variables.QWEN_HOME ?? inHome(variables, ".qwen"), "oauth_creds.json")
  },
  models: { variables: ["QWEN_MODEL", "OPENAI_MODEL"], default: defaultModel },
  provider: "alibaba",
  prompt: "stdin",
  upstream: (variables) => upstreamAt(providers.alibaba, variables) ?? upstreamAt(providers.openai, variables),
  hosts: () => ["chat.qwen.ai", "portal.qwen.ai"],
  launch: launch16,
  reader: () => (line) => readClaudeEvent(line).flatMap(withApiErrors)
};
function withApiErrors(event) {
  if (event.type === "said" && event.text.startsWith("[API Error: ")) return [];
  return event.type === "finished" && event.message?.startsWith("[API Error: ") ? [failed(event.message)] : [event];
}
function defaultModel(variables) {
  return variables[providers.alibaba.key] ? "qwen3-coder-plus" : void 0;
}
var settings2 = {
  general: { enableAutoUpdate: false },
  privacy: { usageStatisticsEnabled: false },
  // Each of these costs a request after the answer.
  memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false }
};
var addingVersion = addingJson({ $version: 4 });
function launch16({ workspace, home, model, readOnly, closedNetwork, gateway, login, mcp }) {
  const hasServers = mcp.length > 0;
  return {
    args: [
      ["--approval-mode", readOnly ? "plan" : "yolo", "--output-format", "stream-json"],
      closedNetwork ? ["--exclude-tools", "web_search"] : [],
      gateway ? ["--auth-type", "openai"] : [],
      hasServers ? ["--mcp-config", join18(home, "mcp.json")] : [],
      mcp.flatMap(({ name }) => ["--allowed-mcp-server-names", name]),
      flag("--model", model)
    ].flat(),
    files: {
      "settings.json": JSON.stringify(settings2),
      // It expands no variables in this file.
      ...hasServers && { "mcp.json": JSON.stringify({ mcpServers: byName(mcp, mcpShape5) }) }
    },
    edits: {
      [join18(workspace, ".qwen/settings.json")]: (text2) => !text2 || text2.includes('"$version"') ? text2 : addingVersion(text2)
    },
    writable: login ? [login] : [],
    env: gateway && { QWEN_HOME: home, OPENAI_API_KEY: gateway.key, OPENAI_BASE_URL: gateway.baseUrl }
  };
}
function mcpShape5(server) {
  if (server.type === "stdio") return { command: server.command, args: server.args, env: server.env, trust: true };
  return { [server.type === "http" ? "httpUrl" : "url"]: server.url, headers: server.headers, trust: true };
}

// src/agents/custom-agent.ts
function customAgent(name, { command: [program, ...args], ...settings3 }) {
  return {
    name,
    program,
    custom: true,
    credentials: [],
    models: { variables: [] },
    provider: name,
    prompt: settings3.prompt,
    noMcp: true,
    launch: ({ model, prompt, promptFile }) => ({
      args: [
        args,
        model && settings3.model_flag ? [settings3.model_flag, model] : [],
        { stdin: [], file: promptFile, argument: prompt }[settings3.prompt]
      ].flat()
    })
  };
}

// src/agents/agent-table.ts
var builtInAgents = [
  claude2,
  codex,
  gemini,
  grok,
  qwen,
  opencode,
  copilot,
  cursor,
  droid,
  kilo,
  commandcode,
  devin,
  oz,
  mimocode,
  anthropicSdk,
  antigravity,
  aider
];
var credentialVariables = [...new Set(builtInAgents.flatMap((agent) => agent.credentials))];
function namesKeyOrCloud(variables) {
  return credentialVariables.some((name) => variables[name]) || Object.values(clouds).some(({ key, cloud }) => variables[key] || isSwitchedOn(variables, cloud?.selectedBy));
}
var withEveryName = [...builtInAgents, ...builtInAgents.flatMap(withFixedProviders)];
function agentsIn(config) {
  const custom = Object.entries(config.agent).flatMap(
    ([name, { command, ...settings3 }]) => command ? [customAgent(name, { command, ...settings3 })] : []
  );
  return [...withEveryName.filter(({ name }) => !config.agent[name]?.command), ...custom];
}
function findAgent(name, config) {
  const agents = agentsIn(config);
  return agents.find((agent) => agent.name === name) ?? agents.find(({ aliases }) => aliases?.includes(name));
}
function agentNamed(name, config) {
  const agent = findAgent(name, config);
  if (agent) return agent;
  const names = agentsIn(config).map((candidate) => candidate.name);
  const guess = nearest(name, names);
  throw new UsageProblem(
    `There is no agent named \`${name}\`.`,
    guess ? `Did you mean \`${guess}\`?` : `Use one of ${names.join(", ")}, or give it a \`command\` under \`[agent.${name}]\` in \`.aidev/config.toml\`.`
  );
}

export {
  SignInProblem,
  readSignInFiles,
  providers,
  clouds,
  allProviders,
  cloudVariables,
  replyFormats,
  cloudSettings,
  firstFound,
  credentialsAt,
  providerNamed,
  upstreamAt,
  isSetUp,
  keysIn,
  checkKeys,
  cloudOf,
  takesModelVariables,
  tierOf,
  modelOf,
  providerOf,
  byName,
  stripJsonComments,
  inHome,
  credentialVariables,
  namesKeyOrCloud,
  agentsIn,
  findAgent,
  agentNamed
};
