import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  redirectTargetsOf,
  registriesFor,
  rulesForUrls
} from "./chunk-WTTP7BF2.js";
import {
  bytesOf,
  readBlobs,
  sizesOf
} from "./chunk-S4WPBWEP.js";
import {
  withPlainLineEnds
} from "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import {
  parse
} from "./chunk-D5FZCN2F.js";
import "./chunk-6M42UNU6.js";
import "./chunk-UTQKII6W.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";

// src/config/registries/find-registries.ts
import { readdirSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, join, posix } from "node:path";

// src/config/registries/mirror-settings.ts
var mirrorVariables = new RegExp(
  `^(?:${[
    "npm_config_(?:@.+:)?registry",
    "(?:YARN|BUN_CONFIG|COREPACK_NPM)_REGISTRY|YARN_NPM_REGISTRY_SERVER",
    "(?:PIP|UV)_(?:(?:EXTRA_)?INDEX_URL|FIND_LINKS)|UV_(?:DEFAULT_)?INDEX|PIPENV_PYPI_MIRROR|PDM_PYPI_URL",
    "CARGO_REGISTRIES_\\w+_INDEX|RUSTUP_DIST_SERVER",
    "GOPROXY|GOSUMDB",
    "MVNW_REPOURL"
  ].join("|")})$`,
  "i"
);
var readers = {
  npm: (text) => valuesIn(text, /^[ \t]*"?(?:--install\.|@[\w.-]+:)?registry"?[ \t=]+(.+)/gm),
  yarn: (text) => valuesIn(text, /^[^#\n]*?\bnpmRegistryServer"?: *([^\s}]+\}?\S*)/gm),
  bun: (text) => tomlValues(text, /^install\.(?:registry|scopes\..+?)(?:\.url)?$/),
  pip: (text) => valuesIn(text, /^[ \t]*(?:(?:extra[-_])?index[-_]url|find[-_]links) *[=:](.*(?:\n[ \t]+[^\s#;].*)*)/gm),
  requirements: (text) => valuesIn(text, /^[ \t]*(?:-[if]|--(?:extra-)?index-url|--find-links)[ =]*(\S+)/gm),
  python: (text) => tomlValues(
    text,
    /^(?:(?:tool\.uv\.)?(?:pip\.)?(?:(?:extra-)?index-url|find-links|index\.url)|(?:tool\.(?:poetry|pdm)\.)?source\.url)$/
  ),
  cargo: (text) => tomlValues(text, /^(?:source\..+\.registry|registries\..+\.index)$/),
  go: (text) => valuesIn(text, /^GO(?:PROXY|SUMDB)=(.+)/gm),
  maven: (text) => valuesIn(
    text.replace(/<!--.*?-->|<distributionManagement>.*?<\/distributionManagement>/gs, ""),
    /<(?:mirror|repository|pluginRepository)>(.*?)<\/(?:mirror|repository|pluginRepository)>/gs
  ).flatMap((element) => valuesIn(element, /<url>([^<]*)/g)),
  gradle: (text) => valuesIn(
    text.replace(/^\s*\/\/.*|^([ \t]*)publishing\s*\{(?:.*\}$|[^]*?^\1\})/gm, ""),
    /\bmaven\s*(?:\(|\{[^}]{0,300}?\b(?:url|setUrl)\b)[^"'\n]{0,30}["']([^"'\n]+)/g
  ),
  wrapper: (text) => valuesIn(text.replaceAll("\\:", ":"), /^distributionUrl *=(.+)/gm)
};
function mirrorsInVariables(variables) {
  return Object.entries(variables).flatMap(([name, value]) => mirrorVariables.test(name) ? urlsIn(value) : []);
}
function mirrorsInFile(format, text, variables) {
  function expand(value) {
    return value.replace(
      /\$\{(?:env\.)?(\w+)(?::?-([^}]*))?\}/g,
      (_, name, fallback) => variables[name] ?? fallback ?? ""
    );
  }
  return readers[format](withPlainLineEnds(text)).map(expand).flatMap(urlsIn);
}
function urlsIn(value) {
  return value.replace(/\s[#;].*/g, "").match(/https?:\/\/[^\s"',|]+/gi) ?? [];
}
function valuesIn(text, setting) {
  return [...text.matchAll(setting)].map(([, value = ""]) => value);
}
function tomlValues(text, wanted) {
  function visit(value, keys) {
    if (typeof value === "string") return wanted.test(keys.join(".")) ? [value] : [];
    if (Array.isArray(value)) return value.flatMap((item) => visit(item, keys));
    return Object.entries(Object(value)).flatMap(([key, item]) => visit(item, [...keys, key]));
  }
  try {
    return visit(parse(text), []);
  } catch {
    return [];
  }
}

// src/config/registries/find-registries.ts
var inRepository = [
  [/\/\.(?:npm|yarn)rc$/, "npm"],
  [/\/\.yarnrc\.yml$/, "yarn"],
  [/\/bunfig\.toml$/, "bun"],
  [/\/pip\.conf$/, "pip"],
  [/\/[\w-]*requirements[\w/-]*\.txt$/, "requirements"],
  [/\/(?:pyproject\.toml|uv\.toml|Pipfile)$/, "python"],
  [/\/\.cargo\/config(?:\.toml)?$/, "cargo"],
  [/\/(?:pom|settings)\.xml$/, "maven"],
  [/\/(?:build|settings)\.gradle(?:\.kts)?$/, "gradle"],
  [/\/(?:gradle|maven)-wrapper\.properties$/, "wrapper"]
];
var othersCode = /\/(?:node_modules|vendor|third[-_]?party|test-?data|_*fixtures?_*)\//i;
var sharedHosts = /^(?:git(?:hub|lab)\.com|bitbucket\.org|storage\.googleapis\.com|s3[\w.-]*\.amazonaws\.com)$/;
var largestSettings = 1e6;
async function findRegistries(sources) {
  const { git, commit, variables, isTrusted } = sources;
  const listing = await git(["ls-tree", "-r", "-z", "--full-tree", commit]);
  const files = [...listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g)].map(([, mode = "", id = "", path = ""]) => ({ mode, id, path: `/${path}` })).filter(({ path }) => !othersCode.test(path));
  const formats = /* @__PURE__ */ new Map();
  for (const { mode, id, path } of files) {
    const format = inRepository.find(([name]) => name.test(path))?.[1];
    if (format && mode.startsWith("100")) formats.set(id, format);
  }
  const urls = mirrorsInVariables(variables);
  const sizes = await sizesOf(git, formats.keys());
  const readable = [...sizes].flatMap(([id, size]) => size <= largestSettings ? id : []);
  await readBlobs(git, readable, async ({ id, content }) => {
    const format = formats.get(id);
    if (format) urls.push(...mirrorsInFile(format, String(await bytesOf(content)), variables));
  });
  for (const [format, paths] of settingsOnMachine(variables)) {
    const own = paths.filter((path) => path !== void 0 && isAbsolute(path) && isTrusted(path));
    urls.push(...own.flatMap((path) => mirrorsInFile(format, textOf(path), variables)));
  }
  const mirrors = rulesForUrls(urls);
  const registries = registriesFor(files.map(({ path }) => posix.basename(path)));
  const ownMirrors = mirrors.hosts.filter((host) => !sharedHosts.test(host));
  const goProxy = "proxy.golang.org";
  const usesGoProxy = registries.includes(goProxy) && (variables.GOPROXY ?? goProxy).includes(goProxy);
  const inUse = [...ownMirrors.filter((host) => host !== goProxy), ...usesGoProxy ? [goProxy] : []];
  const hosts = /* @__PURE__ */ new Set([...registries, ...ownMirrors, ...redirectTargetsOf(inUse)]);
  return { hosts: [...hosts], ports: mirrors.ports };
}
function settingsOnMachine(variables) {
  const { HOME: home = "", NPM_CONFIG_USERCONFIG, npm_config_userconfig, PIP_CONFIG_FILE, UV_CONFIG_FILE } = variables;
  const config = variables.XDG_CONFIG_HOME ?? join(home, ".config");
  const cargo = variables.CARGO_HOME ?? join(home, ".cargo");
  const gradle = variables.GRADLE_USER_HOME ?? join(home, ".gradle");
  return [
    ["npm", [NPM_CONFIG_USERCONFIG, npm_config_userconfig, join(home, ".npmrc"), join(home, ".yarnrc")]],
    ["npm", [variables.NPM_CONFIG_GLOBALCONFIG, join(config, "pnpm/rc")]],
    ["yarn", [join(home, ".yarnrc.yml")]],
    ["bun", [join(home, ".bunfig.toml"), join(config, ".bunfig.toml")]],
    ["pip", [PIP_CONFIG_FILE, join(config, "pip/pip.conf"), join(home, ".pip/pip.conf"), "/etc/pip.conf"]],
    ["python", [UV_CONFIG_FILE, join(config, "uv/uv.toml"), "/etc/uv/uv.toml"]],
    ["cargo", [join(cargo, "config.toml"), join(cargo, "config")]],
    ["go", [variables.GOENV ?? join(config, "go/env")]],
    ["maven", [join(home, ".m2/settings.xml")]],
    ["gradle", [join(gradle, "init.gradle"), join(gradle, "init.gradle.kts"), ...filesIn(join(gradle, "init.d"))]]
  ];
}
function filesIn(folder) {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}
function textOf(path) {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= largestSettings ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}
export {
  findRegistries
};
