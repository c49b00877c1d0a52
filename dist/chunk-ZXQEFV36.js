import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  withoutEmpty
} from "./chunk-A2F4E3BU.js";
import {
  findCredentials,
  findTokens,
  isPlainWord,
  longestToken,
  replaceMatches,
  secretsIn,
  shellName,
  unfinishedKeyFrom
} from "./chunk-O25WI6FU.js";

// src/hosts/host-process.ts
import { stripVTControlCharacters } from "node:util";

// src/secrets/known-values.ts
var gramLength = 4;
var longestStride = 8;
var KnownValues = class {
  #secrets = /* @__PURE__ */ new Map();
  /** For each gram, a bit for every offset at which some form has it. */
  #offsets = new Uint8Array(65536);
  /** The lengths of the forms that begin with a gram. */
  #lengths = /* @__PURE__ */ new Map();
  #middles = /* @__PURE__ */ new Set();
  #stride = longestStride;
  #multiLine = [];
  longest = 0;
  /** A value of under four characters is ignored: it would be found everywhere. The first name of a value stays. */
  add(secret) {
    if (secret.value.length < gramLength || this.#secrets.get(secret.value)?.value === secret.value) return;
    for (const form of formsOf(secret.value)) {
      if (form !== secret.value && this.#secrets.has(form)) continue;
      this.#secrets.set(form, secret);
      this.#stride = Math.min(this.#stride, form.length - gramLength + 1);
      for (let offset = 0; offset < this.#stride; offset++) {
        const gram = gramAt(form, offset);
        this.#offsets[gram] = (this.#offsets[gram] ?? 0) | 1 << offset;
      }
      this.#middles.add(gramAt(form, middleOf(form.length)));
      const opening = gramAt(form, 0);
      this.#lengths.set(opening, (this.#lengths.get(opening) ?? /* @__PURE__ */ new Set()).add(form.length));
      this.longest = Math.max(this.longest, form.length);
      if (form.includes("\n")) this.#multiLine.push(form);
    }
  }
  has(value) {
    return this.#secrets.has(value);
  }
  /** Matches may overlap. */
  find(text) {
    const matches = [];
    if (this.#secrets.size === 0) return matches;
    const stride = this.#stride;
    for (let index = 0; index + gramLength <= text.length; index += stride) {
      const offsets = this.#offsets[gramAt(text, index)] ?? 0;
      for (let offset = 0; offset < stride && offsets >> offset; offset++) {
        if (offsets & 1 << offset) this.#collect(text, index - offset, matches);
      }
    }
    return matches;
  }
  /** A host's name has lost its case, and may hold a value with dots put in, or a long piece of one. */
  inHostName(host) {
    const whole = lettersAndDigits(host);
    const labels = host.split(".").map(lettersAndDigits).filter((label) => label.length >= 2 * shortestForm);
    for (const [form, secret] of this.#secrets) {
      const bare = lettersAndDigits(form);
      if (bare.length >= shortestForm && (whole.includes(bare) || labels.some((label) => bare.includes(label))))
        return secret;
    }
    return void 0;
  }
  /** Where a value of several lines begins that the text may be ending in the middle of, or the text's length. */
  unfinishedFrom(text) {
    let earliest = text.length;
    for (const form of this.#multiLine) {
      const firstLine = form.slice(0, form.indexOf("\n") + 1);
      let start = text.indexOf(firstLine, text.length - form.length + 1);
      while (start >= 0 && !form.startsWith(text.slice(start))) start = text.indexOf(firstLine, start + 1);
      if (start >= 0) earliest = Math.min(earliest, start);
    }
    return earliest;
  }
  #collect(text, start, matches) {
    for (const length of this.#lengths.get(gramAt(text, start)) ?? []) {
      const end = start + length;
      if (start < 0 || end > text.length) continue;
      if (!this.#middles.has(gramAt(text, start + middleOf(length)))) continue;
      const secret = this.#secrets.get(text.slice(start, end));
      if (!secret || this.#isInPlaceholder(text, start, end)) continue;
      matches.push({ name: secret.name, value: secret.value, start: start - openEscapeLength(text, start), end });
    }
  }
  /** A value such as `secret` or `API_KEY` is also part of its own placeholder. */
  #isInPlaceholder(text, start, end) {
    const before = text.slice(Math.max(0, start - 80), start);
    const opening = before.lastIndexOf("[");
    if (opening < 0 || /\d/.test(text.slice(start, end))) return false;
    const placeholder = /^\[secret:[A-Z_][A-Z\d_]*\]/.exec(before.slice(opening) + text.slice(start, end + 80));
    return placeholder !== null && placeholder[0].length > before.length - opening + end - start;
  }
};
function lettersAndDigits(text) {
  return text.toLowerCase().replace(/[^a-z\d]/g, "");
}
function gramAt(text, at) {
  const bytes = text.charCodeAt(at) << 24 ^ text.charCodeAt(at + 1) << 16 ^ text.charCodeAt(at + 2) << 8 ^ text.charCodeAt(at + 3);
  return Math.imul(bytes, 625341585) >>> 16;
}
function middleOf(length) {
  return length - gramLength >> 1;
}
function openEscapeLength(text, start) {
  const before = text.slice(Math.max(0, start - 16), start);
  if (!before.includes("\\")) return 0;
  const escape = /(?<!\\)(?:\\\\)*(?<open>\\(?:u[\da-f]{0,3})?)$/i.exec(before)?.groups?.open ?? "";
  return escape === "\\" && !/["\\/bfnrtu]/.test(text.charAt(start)) ? 0 : escape.length;
}
var shortestForm = 8;
function formsOf(value) {
  const derived = [...encodingsOf(value), ...value.includes("\n") ? secretLinesOf(value) : []];
  const forms = [value, ...escapesOf(value), ...derived.filter((form) => form.length >= shortestForm)];
  return /* @__PURE__ */ new Set([...forms, ...forms.map((form) => Buffer.from(form).toString("latin1"))]);
}
function escapesOf(value) {
  const json = escapeJson(value);
  const asciiJson = json.replaceAll(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const form = new URLSearchParams({ "": value }).toString().slice(1);
  const component = encodeURIComponent(Buffer.from(value).toString());
  const urls = [form, form.replaceAll("+", "%20"), component, component.replaceAll("%2F", "/")];
  const lowerCaseUrl = component.replaceAll(/%../g, (escape) => escape.toLowerCase());
  return [json, escapeJson(json), asciiJson, json.replaceAll("/", "\\/"), ...urls, lowerCaseUrl];
}
function escapeJson(text) {
  return JSON.stringify(text).slice(1, -1);
}
function encodingsOf(value) {
  const bytes = Buffer.from(value);
  const hex = bytes.toString("hex");
  const whole = bytes.toString("base64");
  const inner = [0, 1, 2].map(
    (offset) => Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64").slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3))
  );
  const base64 = [whole, whole.replace(/=+$/, ""), ...inner];
  const urlSafe = base64.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"));
  const wrapped = value.includes("\n") ? [] : inner[0]?.match(/.{16,76}/g) ?? [];
  return [hex, hex.toUpperCase(), ...base64, ...urlSafe, ...wrapped];
}
function secretLinesOf(value) {
  const lines = value.split("\n").map((line) => line.trim());
  return [
    ...lines.filter((line) => !/^(?:-----|[[\]{}#]|(?:- )?"?[\w.-]+"?(?::\s|:$| = ))/.test(line) && !isPlainWord(line)),
    ...findCredentials(value).map((match) => match.value)
  ];
}

// src/secrets/redacting-stream.ts
var contextLength = 400;
var RedactingStream = class {
  #find;
  #known;
  #text = "";
  /** How much of the text has been given out, and is kept only as context. */
  #given = 0;
  constructor(find, known) {
    this.#find = find;
    this.#known = known;
  }
  write(piece) {
    this.#text += piece;
    const text = this.#text;
    const reach = Math.max(longestToken, this.#known.longest);
    const overfull = text.length > 4 * reach;
    if (!overfull && !piece.includes("\n")) return "";
    const unfinished = Math.min(unfinishedKeyFrom(text), this.#known.unfinishedFrom(text));
    const lineEnd = text.lastIndexOf("\n", unfinished) + 1;
    if (!overfull || lineEnd >= text.length - reach) return this.#giveUpTo(lineEnd);
    const cut = text.length - reach;
    return this.#giveUpTo((text.codePointAt(cut - 1) ?? 0) > 65535 ? cut - 1 : cut);
  }
  end() {
    return this.#giveUpTo(this.#text.length);
  }
  #giveUpTo(wanted) {
    const text = this.#text;
    const from = this.#given;
    if (wanted <= from) return "";
    const matches = this.#find(text).filter(({ start, end }) => end > from && start < wanted);
    const cut = Math.max(wanted, matches.at(-1)?.end ?? 0);
    this.#given = text[cut - 1] === "\n" ? 0 : Math.min(cut, contextLength);
    this.#text = text.slice(cut - this.#given);
    return replaceMatches(text.slice(0, cut), matches, from);
  }
};

// src/secrets/redactor.ts
var Redactor = class {
  #known = new KnownValues();
  #allowed = /* @__PURE__ */ new Set();
  #nameUses = /* @__PURE__ */ new Map();
  /** Learns exact values, which it then also knows in base64, hex, URL-encoded and JSON-escaped form. */
  remember(secrets) {
    for (const { name, value } of secrets) {
      const secret = { name: shellName(name), value: value.trim() };
      this.#known.add(secret);
      if (!this.#nameUses.has(secret.name)) this.#nameUses.set(secret.name, 1);
    }
  }
  /** Marks values as no secret, such as those that the repository has already committed. */
  allow(values) {
    for (const value of values) this.#allowed.add(value.trim());
  }
  /** This much text after the start of a secret is enough to find all of it. */
  get reach() {
    return Math.max(longestToken, this.#known.longest);
  }
  /** Remembered values, vendors' tokens, private keys and guessed credentials, in order and without overlaps. */
  find(text) {
    return this.#merge(text, [this.#known.find(text), findTokens(text), findCredentials(text)]);
  }
  /** As `find`, without what is only guessed from an assignment, a header or a URL. */
  findCertain(text) {
    return this.#merge(text, [this.#known.find(text), findTokens(text)]);
  }
  redact(text) {
    return replaceMatches(text, this.find(text));
  }
  /** Replaces remembered values only. JSON stays valid JSON. */
  redactKnown(text) {
    return replaceMatches(text, this.#merge(text, [this.#known.find(text)]));
  }
  /** For a name that a command chose. One that carries a remembered value is replaced whole. */
  redactHost(host) {
    const secret = host.includes("[secret:") ? void 0 : this.#known.inHostName(host);
    return secret && !this.#allowed.has(secret.value) ? `[secret:${secret.name}]` : this.redact(host);
  }
  /**
   * For a brief: remembers every secret in the text under a name of its own (`GITHUB_TOKEN`, `GITHUB_TOKEN_2`), and
   * gives the redacted text and those secrets that it did not know before, so the runner's own are never among them.
   */
  extract(text) {
    const secrets = [];
    for (const { name, value } of this.find(text)) {
      if (this.#known.has(value)) continue;
      const secret = { name: this.#unusedName(name), value };
      this.remember([secret]);
      secrets.push(secret);
    }
    return { text: this.redact(text), secrets };
  }
  /** Redacts text that arrives in pieces, wherever they are cut, in bounded memory. It holds back an unfinished line. */
  stream() {
    return new RedactingStream((text) => this.find(text), this.#known);
  }
  #unusedName(name) {
    let uses = this.#nameUses.get(name);
    if (uses === void 0) return name;
    while (this.#nameUses.has(`${name}_${uses + 1}`)) uses++;
    this.#nameUses.set(name, uses);
    return `${name}_${uses + 1}`;
  }
  /**
   * Overlapping matches become one, named by the earliest of `sources`. Whatever touches a remembered value counts as
   * that value, so that `extract` cannot hand out a longer text with the runner's secret inside.
   */
  #merge(text, sources) {
    const ranked = [];
    for (const [rank, matches] of sources.entries()) {
      for (const match of matches) if (!this.#allowed.has(match.value)) ranked.push({ match, rank });
    }
    ranked.sort((a, b) => a.match.start - b.match.start || b.match.end - a.match.end);
    const merged = [];
    for (const next of ranked) {
      const last = merged.at(-1);
      if (!last || next.match.start >= last.match.end) {
        merged.push(next);
        continue;
      }
      const { start } = last.match;
      const end = Math.max(last.match.end, next.match.end);
      const { match, rank } = next.rank < last.rank ? next : last;
      last.rank = rank;
      last.match = { name: match.name, value: rank === 0 ? match.value : text.slice(start, end), start, end };
    }
    return merged.map(({ match }) => match);
  }
};

// src/hosts/host-process.ts
function readHostEnvironment() {
  const variables = withoutEmpty(process.env);
  const redactor = new Redactor();
  redactor.remember(secretsIn(variables));
  return { variables, redactor };
}
function printableLines(text, redactor) {
  const plain = stripVTControlCharacters(text).replace(new RegExp("(?![\\t\\r\\n])\\p{Cc}", "gu"), "");
  return redactor.redact(plain).split(/\r\n?|\n/);
}
function cancelSignal() {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => controller.abort());
  return controller.signal;
}

export {
  Redactor,
  readHostEnvironment,
  printableLines,
  cancelSignal
};
