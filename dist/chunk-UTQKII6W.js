import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  _enum,
  boolean,
  object,
  string
} from "./chunk-5CPPGAXC.js";

// src/task/out-of-disk-or-memory.ts
var shortageSchema = _enum(["disk space", "memory"]);
var signs = {
  // ENOSPC alone is also what too many file watchers give.
  "disk space": /no space left on device|disk quota exceeded|\bEDQUOT\b|database or disk is full/i,
  memory: new RegExp(
    [
      /heap out of memory|\bERR_WORKER_OUT_OF_MEMORY\b|\bjava\.lang\.OutOfMemoryError\b|^(?:E +)?MemoryError\b|std::bad_alloc/,
      /fatal(?: error)?: (?:runtime: )?[Oo]ut of memory|memory allocation of \d+ bytes failed|[Cc]annot allocate memory|\bENOMEM: |spawn ENOMEM/,
      // The kernel ends a process in this way when memory runs out. These are the words of shells, Go, Cargo and aid.
      /^Killed$|: +\d+ Killed\b|^(?:\S+: ){0,2}signal: killed$|\(signal: 9, SIGKILL|^\[(?:killed by SIGKILL|exit code 137)\]$/
    ].map(({ source }) => source).join("|")
  )
};
var aboutATest = /^\s*(?:(?:not )?ok |[✓✔✖✗×●+-]|# Subtest|=== RUN|test )|assert|\bwant\b|\bexpect(?:ed\b|\()/i;
var shortageRemedies = {
  "disk space": "Free some space before aid runs, or use a machine with a larger disk.",
  memory: "Use a machine with more memory, or have the commands use less, as by running fewer tests at once."
};
function shortageIn(text) {
  const lines = text.split("\n").filter((line) => !aboutATest.test(line));
  return shortageSchema.options.find((shortage) => lines.some((line) => signs[shortage].test(line)));
}

// src/task/problem.ts
var problemDetailsSchema = object({
  what: string(),
  remedy: string(),
  /** The fault is in flags, inputs or configuration. */
  isUsage: boolean().optional()
});
var Problem = class extends Error {
  what;
  remedy;
  constructor(what, remedy, options) {
    super(`${what} ${remedy}`, options);
    this.what = what;
    this.remedy = remedy;
  }
};
var UsageProblem = class extends Problem {
};
function problemOf(error) {
  if (error instanceof UsageProblem) return { what: error.what, remedy: error.remedy, isUsage: true };
  const what = error instanceof Problem ? error.what : messageOf(error);
  const shortage = shortageIn(what);
  if (shortage) return { what: `The machine ran out of ${shortage}. ${what}`, remedy: shortageRemedies[shortage] };
  if (error instanceof Problem) return { what, remedy: error.remedy };
  return {
    what: `aid met an unexpected error: ${what}`,
    remedy: "Run it again. If that does not help, report it with the log."
  };
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/http/proxy.ts
function proxySelector(variables) {
  const { http, https, exempt } = proxiesIn(variables);
  if (![http, https].every((proxy) => !proxy || isHttpUrl(proxy))) {
    throw new UsageProblem(
      "`HTTP_PROXY` or `HTTPS_PROXY` is not an HTTP address.",
      "Give a whole URL, such as `http://proxy.example.com:3128`."
    );
  }
  return (url) => {
    if (exempt.some((entry) => covers(entry, url))) return void 0;
    return url.protocol === "https:" && https || http || void 0;
  };
}
function proxiesIn(variables) {
  return {
    http: variables.http_proxy ?? variables.HTTP_PROXY,
    https: variables.https_proxy ?? variables.HTTPS_PROXY,
    exempt: (variables.no_proxy ?? variables.NO_PROXY ?? "").toLowerCase().match(/[^,\s]+/g) ?? []
  };
}
function isHttpUrl(text) {
  return /^\s*https?:\/\//i.test(text) && URL.canParse(text);
}
function covers(entry, url) {
  const { host = entry, port } = /^(?<host>.+):(?<port>\d+)$/.exec(entry)?.groups ?? {};
  if (port && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  return /^[.*]/.test(host) ? url.hostname.endsWith(host.replace(/^\*/, "")) : url.hostname === host;
}

export {
  shortageSchema,
  shortageRemedies,
  shortageIn,
  problemDetailsSchema,
  Problem,
  UsageProblem,
  problemOf,
  messageOf,
  proxySelector,
  proxiesIn,
  isHttpUrl
};
