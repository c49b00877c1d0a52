import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  runCommand
} from "./chunk-YBEAGVCW.js";
import {
  Problem
} from "./chunk-UTQKII6W.js";

// src/sandbox/bubblewrap.ts
import { existsSync, statSync as statSync2 } from "node:fs";
import { dirname as dirname3 } from "node:path";

// src/process/paths.ts
import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
function isInside(path, folder) {
  return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}
function realPath(path) {
  try {
    return realpathSync.native(path);
  } catch {
    return join(realPath(dirname(resolve(path))), basename(path));
  }
}

// src/sandbox/symlink-guard.ts
import { lstatSync, readlinkSync, statSync } from "node:fs";
import { dirname as dirname2, join as join2 } from "node:path";
var mostLinks = 40;
function isReplaced(path, lower, upper) {
  let [real, written] = [lower, upper];
  for (const name of path.slice(lower.length + 1).split("/")) {
    [real, written] = [join2(real, name), join2(written, name)];
    try {
      const found = lstatSync(written, { throwIfNoEntry: false });
      if (!found) return false;
      if (!(statSync(real).isDirectory() ? found.isDirectory() : found.isFile())) return true;
    } catch {
      return true;
    }
  }
  return false;
}
function followsUntrustedLink(path, checkout, homes = [], sinceMs = 0) {
  const names = path.split("/");
  let here = "/";
  for (let links = 0; names.length > 0; ) {
    const next = join2(here, names.shift() ?? "");
    const stats = statsOf(next);
    if (!stats?.isSymbolicLink()) {
      here = next;
      continue;
    }
    const isNew = stats.ctimeMs >= sinceMs && homes.some((home) => isInside(next, home));
    if (isNew || isInside(next, checkout) || ++links > mostLinks) return true;
    const target = readlinkSync(next);
    names.unshift(...target.split("/"));
    here = target.startsWith("/") ? "/" : dirname2(next);
  }
  return false;
}
function statsOf(path) {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}

// src/sandbox/bubblewrap.ts
var rootCapabilities = ["CAP_CHOWN", "CAP_DAC_OVERRIDE", "CAP_FOWNER"];
function bubblewrapArguments(rules, emptyFile) {
  const byPath = mountable(rules);
  const needed = [...byPath.values()].filter((rule) => changesAnything(rule, ruleAbove(rule.path, byPath)));
  const pins = new Map(needed.flatMap((rule) => pinsFor(rule, byPath)).map((pin) => [pin.path, pin]));
  const capabilities = process.getuid?.() === 0 ? rootCapabilities : [];
  return [
    ["--die-with-parent", "--unshare-pid", "--unshare-ipc", "--cap-drop", "ALL"],
    capabilities.flatMap((name) => ["--cap-add", name]),
    ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"],
    // bubblewrap covers this only if it looks writable, and root needs no capability to change the kernel's settings.
    ["--ro-bind", "/proc/sys", "/proc/sys"],
    outermostFirst([...needed, ...pins.values()]).flatMap((rule) => mountFor(rule, emptyFile))
  ].flat();
}
function realFileTest(rules) {
  const byPath = mountable(rules);
  return (path) => {
    const rule = byPath.get(path) ?? ruleAbove(path, byPath);
    if (rule.path === "/") return !isInside(path, "/dev") && !isInside(path, "/proc");
    return rule.access !== "hidden" && !rule.substitute;
  };
}
function mountable(rules) {
  const byPath = /* @__PURE__ */ new Map();
  for (const rule of outermostFirst(rules.filter(({ path }) => existsSync(path)))) {
    const { path: lower, upper } = ruleAbove(rule.path, byPath);
    if (realPath(rule.path) === rule.path && !(upper && isReplaced(rule.path, lower, upper))) {
      byPath.set(rule.path, rule);
    } else if (rule.required) {
      throw replacedPath(rule.path);
    }
  }
  return byPath;
}
function replacedPath(path) {
  const what = `Set-up or an agent replaced \`${path}\`, or a folder above it, so the sandbox will not mount it.`;
  return new Problem(what, "Leave that path as it is.");
}
function outermostFirst(rules) {
  return rules.toSorted((a, b) => a.path.length - b.path.length);
}
function ruleAbove(path, rules) {
  const parent = dirname3(path);
  if (parent === "/") return { path: "/", access: "read" };
  return rules.get(parent) ?? ruleAbove(parent, rules);
}
function changesAnything(rule, above) {
  if (rule.pinned || rule.substitute || above.substitute) return true;
  return rule.access !== above.access || rule.access === "hidden" && statSync2(rule.path).isDirectory();
}
function pinsFor(rule, rules) {
  const above = ruleAbove(rule.path, rules);
  if (above.access !== "write" || above.substitute) return [];
  const pins = [];
  for (let path = dirname3(rule.path); !isInside(above.path, path); path = dirname3(path)) {
    pins.push({ path, access: "write" });
  }
  return pins;
}
function mountFor({ path, access, substitute }, emptyFile) {
  if (substitute) return [...substitute, path];
  if (access !== "hidden") return [access === "write" ? "--bind" : "--ro-bind", path, path];
  return statSync2(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", emptyFile, path];
}
var loaderVariable = /^(?:LD_\w+|GCONV_PATH|BASH_ENV|ENV)$/;
var launchFailure = /^(?:bwrap|mount|sandbox): (?<reason>.+)\n(?:\s+dmesg.*\n)?$/;
var longestFailure = 1e3;
async function runInBubblewrap(command, bubblewrap) {
  const variables = Object.entries(command.env);
  const inner = variables.filter(([name]) => loaderVariable.test(name)).flatMap((pair) => ["--setenv", ...pair]);
  let output = "";
  const exit = await runCommand({
    ...command,
    argv: bubblewrap([...inner, "--chdir", command.cwd, "--", ...command.argv]),
    cwd: "/",
    env: Object.fromEntries(variables.filter(([name]) => !loaderVariable.test(name))),
    onOutput(text, stream) {
      if (output.length < longestFailure) output += text;
      command.onOutput(text, stream);
    }
  });
  const reason = exit.code === 1 && output.length < longestFailure && launchFailure.exec(output)?.groups?.reason;
  return reason ? { how: "not-started", detail: reason, seconds: exit.seconds } : exit;
}

export {
  isInside,
  realPath,
  followsUntrustedLink,
  bubblewrapArguments,
  realFileTest,
  replacedPath,
  loaderVariable,
  runInBubblewrap
};
