import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  lowestPort,
  parseHostEntry
} from "./chunk-NV6VVPW2.js";
import {
  TomlError,
  parse
} from "./chunk-D5FZCN2F.js";
import {
  configPath,
  defaultLabel
} from "./chunk-7B3UNI26.js";
import {
  namesIn
} from "./chunk-FLEJ2QSM.js";
import {
  nearest,
  remedyAmong,
  withoutEmpty
} from "./chunk-NPXRBTOW.js";
import {
  withPlainLineEnds
} from "./chunk-3TUS464V.js";
import {
  profileSchema
} from "./chunk-6BZSWHTN.js";
import {
  UsageProblem,
  problemDetailsSchema
} from "./chunk-UTQKII6W.js";
import {
  code
} from "./chunk-V5O4CATJ.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  object,
  record,
  strictObject,
  string,
  toJSONSchema,
  tuple,
  union
} from "./chunk-5CPPGAXC.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-WSBANQQ7.js";

// node_modules/dotenv/package.json
var require_package = __commonJS({
  "node_modules/dotenv/package.json"(exports, module) {
    module.exports = {
      name: "dotenv",
      version: "16.6.1",
      description: "Loads environment variables from .env file",
      main: "lib/main.js",
      types: "lib/main.d.ts",
      exports: {
        ".": {
          types: "./lib/main.d.ts",
          require: "./lib/main.js",
          default: "./lib/main.js"
        },
        "./config": "./config.js",
        "./config.js": "./config.js",
        "./lib/env-options": "./lib/env-options.js",
        "./lib/env-options.js": "./lib/env-options.js",
        "./lib/cli-options": "./lib/cli-options.js",
        "./lib/cli-options.js": "./lib/cli-options.js",
        "./package.json": "./package.json"
      },
      scripts: {
        "dts-check": "tsc --project tests/types/tsconfig.json",
        lint: "standard",
        pretest: "npm run lint && npm run dts-check",
        test: "tap run --allow-empty-coverage --disable-coverage --timeout=60000",
        "test:coverage": "tap run --show-full-coverage --timeout=60000 --coverage-report=text --coverage-report=lcov",
        prerelease: "npm test",
        release: "standard-version"
      },
      repository: {
        type: "git",
        url: "git://github.com/motdotla/dotenv.git"
      },
      homepage: "https://github.com/motdotla/dotenv#readme",
      funding: "https://dotenvx.com",
      keywords: [
        "dotenv",
        "env",
        ".env",
        "environment",
        "variables",
        "config",
        "settings"
      ],
      readmeFilename: "README.md",
      license: "BSD-2-Clause",
      devDependencies: {
        "@types/node": "^18.11.3",
        decache: "^4.6.2",
        sinon: "^14.0.1",
        standard: "^17.0.0",
        "standard-version": "^9.5.0",
        tap: "^19.2.0",
        typescript: "^4.8.4"
      },
      engines: {
        node: ">=12"
      },
      browser: {
        fs: false
      }
    };
  }
});

// node_modules/dotenv/lib/main.js
var require_main = __commonJS({
  "node_modules/dotenv/lib/main.js"(exports, module) {
    var fs = __require("fs");
    var path = __require("path");
    var os = __require("os");
    var crypto = __require("crypto");
    var packageJson = require_package();
    var version = packageJson.version;
    var LINE = /(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg;
    function parse2(src) {
      const obj = {};
      let lines = src.toString();
      lines = lines.replace(/\r\n?/mg, "\n");
      let match;
      while ((match = LINE.exec(lines)) != null) {
        const key = match[1];
        let value = match[2] || "";
        value = value.trim();
        const maybeQuote = value[0];
        value = value.replace(/^(['"`])([\s\S]*)\1$/mg, "$2");
        if (maybeQuote === '"') {
          value = value.replace(/\\n/g, "\n");
          value = value.replace(/\\r/g, "\r");
        }
        obj[key] = value;
      }
      return obj;
    }
    function _parseVault(options) {
      options = options || {};
      const vaultPath = _vaultPath(options);
      options.path = vaultPath;
      const result = DotenvModule.configDotenv(options);
      if (!result.parsed) {
        const err = new Error(`MISSING_DATA: Cannot parse ${vaultPath} for an unknown reason`);
        err.code = "MISSING_DATA";
        throw err;
      }
      const keys = _dotenvKey(options).split(",");
      const length = keys.length;
      let decrypted;
      for (let i = 0; i < length; i++) {
        try {
          const key = keys[i].trim();
          const attrs = _instructions(result, key);
          decrypted = DotenvModule.decrypt(attrs.ciphertext, attrs.key);
          break;
        } catch (error) {
          if (i + 1 >= length) {
            throw error;
          }
        }
      }
      return DotenvModule.parse(decrypted);
    }
    function _warn(message) {
      console.log(`[dotenv@${version}][WARN] ${message}`);
    }
    function _debug(message) {
      console.log(`[dotenv@${version}][DEBUG] ${message}`);
    }
    function _log(message) {
      console.log(`[dotenv@${version}] ${message}`);
    }
    function _dotenvKey(options) {
      if (options && options.DOTENV_KEY && options.DOTENV_KEY.length > 0) {
        return options.DOTENV_KEY;
      }
      if (process.env.DOTENV_KEY && process.env.DOTENV_KEY.length > 0) {
        return process.env.DOTENV_KEY;
      }
      return "";
    }
    function _instructions(result, dotenvKey) {
      let uri;
      try {
        uri = new URL(dotenvKey);
      } catch (error) {
        if (error.code === "ERR_INVALID_URL") {
          const err = new Error("INVALID_DOTENV_KEY: Wrong format. Must be in valid uri format like dotenv://:key_1234@dotenvx.com/vault/.env.vault?environment=development");
          err.code = "INVALID_DOTENV_KEY";
          throw err;
        }
        throw error;
      }
      const key = uri.password;
      if (!key) {
        const err = new Error("INVALID_DOTENV_KEY: Missing key part");
        err.code = "INVALID_DOTENV_KEY";
        throw err;
      }
      const environment = uri.searchParams.get("environment");
      if (!environment) {
        const err = new Error("INVALID_DOTENV_KEY: Missing environment part");
        err.code = "INVALID_DOTENV_KEY";
        throw err;
      }
      const environmentKey = `DOTENV_VAULT_${environment.toUpperCase()}`;
      const ciphertext = result.parsed[environmentKey];
      if (!ciphertext) {
        const err = new Error(`NOT_FOUND_DOTENV_ENVIRONMENT: Cannot locate environment ${environmentKey} in your .env.vault file.`);
        err.code = "NOT_FOUND_DOTENV_ENVIRONMENT";
        throw err;
      }
      return { ciphertext, key };
    }
    function _vaultPath(options) {
      let possibleVaultPath = null;
      if (options && options.path && options.path.length > 0) {
        if (Array.isArray(options.path)) {
          for (const filepath of options.path) {
            if (fs.existsSync(filepath)) {
              possibleVaultPath = filepath.endsWith(".vault") ? filepath : `${filepath}.vault`;
            }
          }
        } else {
          possibleVaultPath = options.path.endsWith(".vault") ? options.path : `${options.path}.vault`;
        }
      } else {
        possibleVaultPath = path.resolve(process.cwd(), ".env.vault");
      }
      if (fs.existsSync(possibleVaultPath)) {
        return possibleVaultPath;
      }
      return null;
    }
    function _resolveHome(envPath) {
      return envPath[0] === "~" ? path.join(os.homedir(), envPath.slice(1)) : envPath;
    }
    function _configVault(options) {
      const debug = Boolean(options && options.debug);
      const quiet = options && "quiet" in options ? options.quiet : true;
      if (debug || !quiet) {
        _log("Loading env from encrypted .env.vault");
      }
      const parsed = DotenvModule._parseVault(options);
      let processEnv = process.env;
      if (options && options.processEnv != null) {
        processEnv = options.processEnv;
      }
      DotenvModule.populate(processEnv, parsed, options);
      return { parsed };
    }
    function configDotenv(options) {
      const dotenvPath = path.resolve(process.cwd(), ".env");
      let encoding = "utf8";
      const debug = Boolean(options && options.debug);
      const quiet = options && "quiet" in options ? options.quiet : true;
      if (options && options.encoding) {
        encoding = options.encoding;
      } else {
        if (debug) {
          _debug("No encoding is specified. UTF-8 is used by default");
        }
      }
      let optionPaths = [dotenvPath];
      if (options && options.path) {
        if (!Array.isArray(options.path)) {
          optionPaths = [_resolveHome(options.path)];
        } else {
          optionPaths = [];
          for (const filepath of options.path) {
            optionPaths.push(_resolveHome(filepath));
          }
        }
      }
      let lastError;
      const parsedAll = {};
      for (const path2 of optionPaths) {
        try {
          const parsed = DotenvModule.parse(fs.readFileSync(path2, { encoding }));
          DotenvModule.populate(parsedAll, parsed, options);
        } catch (e) {
          if (debug) {
            _debug(`Failed to load ${path2} ${e.message}`);
          }
          lastError = e;
        }
      }
      let processEnv = process.env;
      if (options && options.processEnv != null) {
        processEnv = options.processEnv;
      }
      DotenvModule.populate(processEnv, parsedAll, options);
      if (debug || !quiet) {
        const keysCount = Object.keys(parsedAll).length;
        const shortPaths = [];
        for (const filePath of optionPaths) {
          try {
            const relative = path.relative(process.cwd(), filePath);
            shortPaths.push(relative);
          } catch (e) {
            if (debug) {
              _debug(`Failed to load ${filePath} ${e.message}`);
            }
            lastError = e;
          }
        }
        _log(`injecting env (${keysCount}) from ${shortPaths.join(",")}`);
      }
      if (lastError) {
        return { parsed: parsedAll, error: lastError };
      } else {
        return { parsed: parsedAll };
      }
    }
    function config(options) {
      if (_dotenvKey(options).length === 0) {
        return DotenvModule.configDotenv(options);
      }
      const vaultPath = _vaultPath(options);
      if (!vaultPath) {
        _warn(`You set DOTENV_KEY but you are missing a .env.vault file at ${vaultPath}. Did you forget to build it?`);
        return DotenvModule.configDotenv(options);
      }
      return DotenvModule._configVault(options);
    }
    function decrypt(encrypted, keyStr) {
      const key = Buffer.from(keyStr.slice(-64), "hex");
      let ciphertext = Buffer.from(encrypted, "base64");
      const nonce = ciphertext.subarray(0, 12);
      const authTag = ciphertext.subarray(-16);
      ciphertext = ciphertext.subarray(12, -16);
      try {
        const aesgcm = crypto.createDecipheriv("aes-256-gcm", key, nonce);
        aesgcm.setAuthTag(authTag);
        return `${aesgcm.update(ciphertext)}${aesgcm.final()}`;
      } catch (error) {
        const isRange = error instanceof RangeError;
        const invalidKeyLength = error.message === "Invalid key length";
        const decryptionFailed = error.message === "Unsupported state or unable to authenticate data";
        if (isRange || invalidKeyLength) {
          const err = new Error("INVALID_DOTENV_KEY: It must be 64 characters long (or more)");
          err.code = "INVALID_DOTENV_KEY";
          throw err;
        } else if (decryptionFailed) {
          const err = new Error("DECRYPTION_FAILED: Please check your DOTENV_KEY");
          err.code = "DECRYPTION_FAILED";
          throw err;
        } else {
          throw error;
        }
      }
    }
    function populate(processEnv, parsed, options = {}) {
      const debug = Boolean(options && options.debug);
      const override2 = Boolean(options && options.override);
      if (typeof parsed !== "object") {
        const err = new Error("OBJECT_REQUIRED: Please check the processEnv argument being passed to populate");
        err.code = "OBJECT_REQUIRED";
        throw err;
      }
      for (const key of Object.keys(parsed)) {
        if (Object.prototype.hasOwnProperty.call(processEnv, key)) {
          if (override2 === true) {
            processEnv[key] = parsed[key];
          }
          if (debug) {
            if (override2 === true) {
              _debug(`"${key}" is already defined and WAS overwritten`);
            } else {
              _debug(`"${key}" is already defined and was NOT overwritten`);
            }
          }
        } else {
          processEnv[key] = parsed[key];
        }
      }
    }
    var DotenvModule = {
      configDotenv,
      _configVault,
      _parseVault,
      config,
      decrypt,
      parse: parse2,
      populate
    };
    module.exports.configDotenv = DotenvModule.configDotenv;
    module.exports._configVault = DotenvModule._configVault;
    module.exports._parseVault = DotenvModule._parseVault;
    module.exports.config = DotenvModule.config;
    module.exports.decrypt = DotenvModule.decrypt;
    module.exports.parse = DotenvModule.parse;
    module.exports.populate = DotenvModule.populate;
    module.exports = DotenvModule;
  }
});

// src/config/load-settings.ts
var import_dotenv = __toESM(require_main(), 1);

// src/config/parse-toml.ts
function example(schema, toml, description) {
  return schema.meta({ examples: [toml], description });
}
function refuse(context, details) {
  context.addIssue({ code: "custom", params: details });
}
function parseToml(toml, schema, source) {
  const data = parseSyntax(toml, source);
  const parsed = schema.safeParse(data, { reportInput: true });
  if (parsed.success) return parsed.data;
  const root = toJSONSchema(schema, { io: "input" });
  const problems = parsed.error.issues.flatMap((issue) => explain(issue, root, data)).slice(0, 5);
  throw new UsageProblem(
    `${source} has ${problems.map(({ what }) => what).join(", and ")}.`,
    problems.map(({ remedy }) => remedy).join(" "),
    { cause: parsed.error }
  );
}
function parseSyntax(toml, source) {
  try {
    return parse(withPlainLineEnds(toml));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const reason = error.message.replace(/^Invalid TOML document: |\n[\s\S]*/g, "");
    throw new UsageProblem(
      `${source} is not valid TOML at line ${error.line}, column ${error.column}: ${reason}.`,
      'Mend that line. Text goes in straight quotes, as in `verify = "npm test"`, and the file is saved as UTF-8.',
      { cause: error }
    );
  }
}
function explain(issue, root, data) {
  const own = issue.code === "custom" && problemDetailsSchema.safeParse(issue.params).data;
  if (own) return [own];
  const path = issue.path.map(String);
  const shapes = shapesAlong(root, path);
  const place = placeAlong(data, path);
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      what: `the unknown key ${code([...place, key].join("."))}`,
      remedy: keyRemedy(key, Object.keys(shapes.at(-1)?.properties ?? {}), Object.keys(root.properties ?? {}))
    }));
  }
  if (issue.code === "invalid_key") {
    return [{ what: `the bad name ${code(place.join("."))}`, remedy: "Use lower-case letters, digits and dashes." }];
  }
  const what = `${issue.input === void 0 ? "no" : "a bad"} value for ${code(place.join("."))}`;
  const choices = shapes.at(-1)?.enum;
  if (choices) {
    const meant = typeof issue.input === "string" && nearest(issue.input, choices) || choices[0];
    return [{ what, remedy: `Write it as \`${path.at(-1)} = "${meant}"\`; the choices are ${choices.join(", ")}.` }];
  }
  const depth = shapes.findLastIndex((shape) => shape.examples);
  return [{ what, remedy: `Write it as \`${path[depth - 1]} = ${shapes[depth]?.examples?.[0]}\`.` }];
}
function shapesAlong(shape, [key, ...rest]) {
  const item = shape.items ?? shape.anyOf?.find((choice) => choice.items)?.items?.anyOf?.find((choice) => choice.properties);
  const next = key === void 0 ? void 0 : shape.properties?.[key] || shape.additionalProperties || item;
  return next ? [shape, ...shapesAlong(next, rest)] : [shape];
}
function placeAlong(data, [key, ...rest]) {
  if (key === void 0) return [];
  const value = Object(data)[key];
  const name2 = Array.isArray(data) ? object({ name: string() }).safeParse(value).data?.name : void 0;
  return [name2 ?? key, ...placeAlong(value, rest)];
}
function keyRemedy(key, keysHere, topKeys) {
  if (topKeys.includes(key)) return `Move \`${key}\` above the first \`[table]\` line.`;
  return remedyAmong(key, keysHere);
}

// src/config/network-schema.ts
var modes = ["open", "allow-list"];
var modeSchema = string().trim().toLowerCase().overwrite((word) => word.replace(/^allow[ _]?list$/, "allow-list")).refine((word) => modes.some((mode) => mode === word)).meta({ enum: modes });
var hostSchema = string().overwrite(asHostEntry).superRefine((entry, context) => {
  const remedy = faultIn(entry);
  if (remedy) refuse(context, { what: `${code(entry)} in \`network.allow\``, remedy });
});
var portSchema = int().min(1).max(65535).superRefine((port, context) => {
  if (port < 1 || port >= lowestPort) return;
  refuse(context, {
    what: `the port ${port} in \`network.ports\``,
    remedy: `The sandbox cannot offer a port below ${lowestPort}. Publish the service on a higher one. For a web host, use \`allow\`.`
  });
});
var networkSchema = strictObject({
  mode: example(
    modeSchema.default("open"),
    '"allow-list"',
    "`open` limits nothing. `allow-list` lets agents and checks reach only package registries and what is listed here."
  ),
  allow: example(
    array(hostSchema).default([]),
    '["api.example.com", "*.example.org"]',
    "Further hosts that agents and checks may reach."
  ),
  ports: example(
    array(portSchema).default([]),
    "[5432]",
    "Ports of services on the job's localhost that agents and checks may reach."
  )
});
function asHostEntry(typed) {
  const text3 = typed.trim().toLowerCase();
  if (/^[\d.:a-f]+\/\d+$/.test(text3)) return text3;
  return text3.replace(/^[a-z][a-z\d+]*:\/\/(?:[^/?#]*@)?/, "").replace(/[/?#]\S*$/, "").replace(/^\.(?=[^.])/, "*.").replace(/(?<=[^.])\.(?=(?::\d+)?$)/, "");
}
function faultIn(text3) {
  const entry = parseHostEntry(text3);
  if (entry?.host === "localhost") {
    return `List a service on the job's localhost by its port, as in \`ports = [${entry.port ?? 5432}]\`.`;
  }
  if (entry) return void 0;
  if (/^\*(?:\.\*)*$/.test(text3)) return 'To allow every host, set `mode = "open"`.';
  if (/[,\s]/.test(text3)) return 'Give each host its own quotes, as in `allow = ["a.example.com", "b.example.com"]`.';
  if (text3.includes("/")) return "List each address by itself, since a range is not supported.";
  return "Write a host such as `api.example.com`, `*.example.org` or `10.0.0.5:8443`.";
}

// src/config/sign-in-schema.ts
var text = string().trim().min(1);
var name = text.regex(/^\w[\w.-]*$/);
var awsSchema = strictObject({
  role: example(
    text.regex(/^arn:aws[a-z-]*:iam::\d{12}:role\/\S+$/),
    '"arn:aws:iam::123456789012:role/aid"',
    "The IAM role that the job assumes."
  )
});
var googleSchema = strictObject({
  workload_identity_provider: example(
    text.regex(
      /^(?:(?:https:)?\/\/iam\.googleapis\.com\/)?projects\/\d+\/locations\/[\w-]+\/workloadIdentityPools\/[\w-]+\/providers\/[\w-]+$/
    ),
    '"projects/123456789/locations/global/workloadIdentityPools/github/providers/aid"',
    "The provider's full name, with the project's number."
  ),
  service_account: example(
    text.regex(/^[\w.-]+@[\w.-]+$/).optional(),
    '"aid@my-project.iam.gserviceaccount.com"',
    "The service account to act as. Without it, the job's own identity needs the access."
  )
});
var azureSchema = strictObject({
  tenant_id: example(name, '"00000000-0000-0000-0000-000000000000"', "The Microsoft Entra tenant."),
  client_id: example(
    name,
    '"11111111-1111-1111-1111-111111111111"',
    "The application or managed identity that has the federated credential."
  )
});
var anthropicSchema = strictObject({
  federation_rule_id: example(name, '"fdrl_01"', "The federation rule that matches this repository."),
  organization_id: example(name, '"00000000-0000-0000-0000-000000000000"', "The organization that has the rule."),
  service_account_id: example(name.optional(), '"svac_01"', "The service account to act as."),
  workspace_id: example(name.optional(), '"wrkspc_01"', "The workspace, if the rule covers several.")
});
var openAiSchema = strictObject({
  identity_provider_id: example(name, '"idp_01"', "The workload identity provider."),
  service_account_id: example(name, '"svc_01"', "The service account to act as."),
  audience: example(text, '"https://api.openai.com/v1"', "The audience that the identity provider expects.")
});
var signInSchema = strictObject({
  aws: example(awsSchema.optional(), '{ role = "arn:aws:iam::123456789012:role/aid" }'),
  google: example(
    googleSchema.optional(),
    '{ workload_identity_provider = "projects/123456789/locations/global/workloadIdentityPools/github/providers/aid" }'
  ),
  azure: example(azureSchema.optional(), '{ tenant_id = "my-tenant", client_id = "my-client" }'),
  anthropic: example(anthropicSchema.optional(), '{ federation_rule_id = "fdrl_01", organization_id = "my-id" }'),
  openai: example(
    openAiSchema.optional(),
    '{ identity_provider_id = "idp_01", service_account_id = "svc_01", audience = "https://api.openai.com/v1" }'
  )
});

// src/config/config-schema.ts
var text2 = string().trim().min(1);
var minutes = number().positive();
var price = number().nonnegative();
var variableNames = array(string().regex(/^[A-Za-z_]\w*$/)).default([]);
var agentNames = array(text2.toLowerCase()).min(1);
var checkSchema = union([text2, strictObject({ name: text2, command: text2 })]);
var agentSchema = strictObject({
  model: example(text2.optional(), '"opusplan"', "The model. It wins over the tiers."),
  models: example(
    strictObject({ cheap: text2, standard: text2, strong: text2 }).partial().optional(),
    '{ cheap = "haiku", strong = "opus" }',
    "The model for each tier of a profile."
  ),
  free: example(boolean().default(false), "true", "Whether `budget=free` may use this agent."),
  version: example(
    text2.regex(/^[\w][\w.+-]*$/).optional(),
    '"latest"',
    "The version to install, in place of the pinned one."
  ),
  command: example(
    tuple([text2], string()).optional(),
    '["my-agent", "--yes"]',
    "Makes this a custom agent: its program and arguments."
  ),
  prompt: example(
    _enum(["stdin", "file", "argument"]).default("stdin"),
    '"file"',
    "How a custom agent takes its prompt: `stdin`, `file` or `argument`."
  ),
  model_flag: example(text2.optional(), '"--model"', "The flag that tells a custom agent its model."),
  provider: example(
    text2.toLowerCase().optional(),
    '"acme"',
    "Who makes its model, which decides whether an audit is independent."
  ),
  env: example(variableNames, '["ACME_API_KEY"]', "Secrets that this agent alone gets."),
  prices: example(
    strictObject({ input: price, output: price, cache_read: price.optional(), cache_write: price.optional() }).optional(),
    "{ input = 3, output = 15 }",
    "US dollars per million tokens: `input`, `output`, `cache_read` and `cache_write`."
  )
});
var passedVariables = example(variableNames, '["DATABASE_URL"]');
var passedFiles = example(array(text2).default([]), '["~/.aws"]');
var configSchema = strictObject({
  agents: example(
    agentNames.optional(),
    '["claude", "codex"]',
    "The fallback order. Without it, one agent for each key that is supplied."
  ),
  race: example(
    boolean().default(false),
    "true",
    "Starts the agents at once on every change, and takes the best, in place of the fallback order."
  ),
  label: example(text2.default(defaultLabel), '"aid"', "The label that starts a task."),
  base: example(text2.optional(), '"develop"', "The branch that pull requests go into. Without it, the default branch."),
  instructions: example(
    text2.max(2e4).optional(),
    '"Never edit the generated client."',
    "Your own rules, which go into every prompt."
  ),
  setup: example(
    union([text2, literal(false)]).optional(),
    '"npm ci"',
    "The set-up command, or `false` for none. Without it, aid takes CI's, or detects one."
  ),
  verify: example(
    union([text2, literal(false), array(checkSchema).min(1)]).optional(),
    '"npm test"',
    "The check command, a list of named checks, or `false` for none. Without it, aid takes CI's, or detects them."
  ),
  proof: example(boolean().default(true), "false", "Whether a change's tests are also run without the change."),
  baseline: example(
    _enum(["parallel", "first"]).default("parallel"),
    '"first"',
    "`parallel` checks the base while the agent works, and `first` before it starts."
  ),
  repairs: example(int().nonnegative().default(2), "2", "Rounds that an agent gets after a failed check."),
  timeout_minutes: example(minutes.default(45), "45", "For each call to an agent. All minutes may be fractions."),
  verify_timeout_minutes: example(minutes.default(30), "30", "For each run of a set-up or check command."),
  total_minutes: example(minutes.max(7200).default(300), "300", "For the whole task."),
  max_cost_usd: example(
    number().positive().optional(),
    "20",
    "Stops a task that has spent this much, and keeps its work."
  ),
  sandbox: example(
    _enum(["auto", "required", "off"]).default("auto"),
    '"auto"',
    "`auto` uses one where it can, `required` fails without one, and `off` uses none."
  ),
  docker: example(
    boolean().default(false),
    "true",
    "Opens the Docker socket to agents and checks, which is as good as root."
  ),
  protected: example(
    array(text2).default([]),
    '["infra/**"]',
    "Globs of paths that no agent may change, added to the built-in ones."
  ),
  allowed_bots: example(array(text2).default([]), '["renovate[bot]"]', "Bots that may start tasks and give commands."),
  merge_on_accept: example(boolean().default(false), "true", "Makes `/aid accept` merge too."),
  merge_method: example(
    _enum(["squash", "merge", "rebase"]).optional(),
    '"squash"',
    "`squash`, `merge` or `rebase`. Without it, the first of these that the repository allows."
  ),
  fix_ci: example(
    int().nonnegative().default(0),
    "2",
    "How many times failing CI may ask for a fix on one of aid's pull requests."
  ),
  sign_commits: example(boolean().default(false), "true", "Has GitHub write and sign the commit."),
  sign_off: example(boolean().default(false), "true", "Adds `Signed-off-by` to the commit, as DCO checks require."),
  routing: example(
    _enum(["configured", "learned"]).default("configured"),
    '"learned"',
    "`learned` orders the agents by this repository's history."
  ),
  profile: example(
    strictObject(profileSchema.shape).default({}),
    '{ rigor = "critical" }',
    "Defaults for `difficulty`, `budget`, `urgency`, `rigor` and `kind`."
  ),
  pull_request: example(
    strictObject({
      title: example(
        text2.default("{summary}"),
        '"fix: {title} (#{issue})"',
        "`{summary}` is the agent's title, or else the issue's. `{title}` is the issue's title, and `{issue}` its number."
      ),
      labels: example(array(text2).default([]), '["automated"]', "Added to a new pull request."),
      reviewers: example(
        array(text2).default([]),
        '["my-org/backend"]',
        "People, and teams as `org/team`, to ask for a review."
      ),
      draft: example(boolean().default(false), "true", "Leaves it to a person to mark a pull request ready.")
    }).prefault({}),
    '{ labels = ["automated"] }'
  ),
  env: example(
    strictObject({ setup: passedVariables, verify: passedVariables, agent: passedVariables }).prefault({}),
    '{ verify = ["DATABASE_URL"] }',
    "Secret-looking variables to pass all the same, to `setup`, `verify` or `agent`."
  ),
  credential_files: example(
    strictObject({ setup: passedFiles, verify: passedFiles, agent: passedFiles }).prefault({}),
    '{ verify = ["~/.aws"] }',
    "Credential files to pass all the same, to `setup`, `verify` or `agent`."
  ),
  secrets: example(
    strictObject({
      allow: example(
        array(text2).default([]),
        '["test/fixtures/**"]',
        "Globs of fixtures that may hold made-up secrets."
      )
    }).prefault({}),
    '{ allow = ["test/fixtures/**"] }'
  ),
  network: example(networkSchema.prefault({}), '{ mode = "allow-list" }'),
  sign_in: example(signInSchema.prefault({}), '{ aws = { role = "arn:aws:iam::123456789012:role/aid" } }'),
  audit: example(
    strictObject({ agents: example(agentNames, '["codex"]', "The agents that audit every change.") }).optional(),
    '{ agents = ["codex"] }'
  ),
  review: example(
    strictObject({
      auto: example(
        boolean().default(false),
        "true",
        "Reviews a writer's pull request when it is opened or marked ready, and after each push."
      ),
      agents: example(agentNames.optional(), '["codex"]', "The reviewers. Without it, the first agent that can run.")
    }).prefault({}),
    "{ auto = true }"
  ),
  agent: example(
    record(string().regex(/^[a-z0-9][a-z0-9_-]*$/), agentSchema).default({}),
    '{ claude = { model = "opusplan" } }'
  )
});
function auditorsAndReviewers({
  audit,
  review
}) {
  return [.../* @__PURE__ */ new Set([...audit?.agents ?? [], ...review?.agents ?? []])];
}

// src/config/load-settings.ts
var consistentConfigSchema = configSchema.superRefine(({ docker, network }, context) => {
  if (!docker || network.mode !== "allow-list") return;
  refuse(context, {
    what: '`docker = true` beside `mode = "allow-list"`',
    remedy: 'A container would have the whole network. Start services in a step before aid\'s and list their `ports`, or set `mode = "open"`.'
  });
});
async function loadSettings(read, environment, overrides) {
  const [toml, dotenv] = await Promise.all([read(configPath), read(".env.aidev")]);
  if (dotenv?.includes("\0"))
    throw new UsageProblem("`.env.aidev` is not UTF-8 text.", "Save it as UTF-8, not UTF-16.");
  const variables = { ...variablesIn(dotenv), ...environment };
  const agents = overrides.agents ?? namesIn(variables.AGENTS);
  return { config: override(parseConfig(toml ?? ""), { ...overrides, agents }), variables };
}
async function loadConfig(read, overrides = {}) {
  return override(parseConfig(await read(configPath) ?? ""), overrides);
}
function variablesIn(dotenv) {
  return withoutEmpty((0, import_dotenv.parse)(dotenv ?? ""));
}
function isOn(variables, name2, byDefault) {
  const value = variables[name2]?.trim().toLowerCase();
  if (value === void 0) return byDefault;
  if (["true", "1", "yes", "on"].includes(value)) return true;
  if (["false", "0", "no", "off"].includes(value)) return false;
  throw new UsageProblem(`\`${name2}\` is \`${value}\`.`, "Set it to `true` or `false`.");
}
function override(config, { networkMode, ...overrides }) {
  const profile = { ...config.profile, ...given(overrides.profile ?? {}) };
  return {
    ...config,
    ...given(overrides),
    profile,
    network: { ...config.network, mode: networkMode ?? config.network.mode }
  };
}
function given(values) {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== void 0));
}
function parseConfig(toml) {
  return parseToml(toml, consistentConfigSchema, `\`${configPath}\``);
}

export {
  example,
  parseToml,
  signInSchema,
  configSchema,
  auditorsAndReviewers,
  loadSettings,
  loadConfig,
  variablesIn,
  isOn,
  override,
  parseConfig
};
