import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  secretsIn
} from "./chunk-O25WI6FU.js";

// src/gateway/key-mask.ts
var shortestKey = 8;
var KeyMask = class {
  #forms = [];
  #placeholders = /* @__PURE__ */ new Map();
  constructor({ keys, variable, headerVariables = {} }) {
    this.remember([...secretsIn(headerVariables), ...keys.map((key) => ({ name: variable, value: key }))]);
  }
  remember(secrets) {
    for (const { name, value } of secrets) {
      if (value.length < shortestKey) continue;
      for (const form of [value, encodeURIComponent(value), value.replaceAll("/", "\\/")]) {
        this.#placeholders.set(form, `[secret:${name}]`);
      }
    }
    this.#forms = [...this.#placeholders.keys()].sort((a, b) => b.length - a.length);
  }
  text(text) {
    return this.#forms.reduce((masked, form) => masked.replaceAll(form, this.#placeholders.get(form) ?? ""), text);
  }
  headers(headers) {
    return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, this.text(String(value))]));
  }
  /** Holds back only an ending that could begin a key, so a finished event is never delayed. */
  async *stream(chunks) {
    const decoder = new TextDecoder();
    let held = "";
    for await (const chunk of chunks) {
      const text = this.text(held + decoder.decode(chunk, { stream: true }));
      const cut = this.#startOfUnfinishedKey(text);
      held = text.slice(cut);
      yield text.slice(0, cut);
    }
    yield held + decoder.decode();
  }
  #startOfUnfinishedKey(text) {
    let earliest = text.length;
    for (const form of this.#forms) {
      const first = form.charAt(0);
      let start = text.indexOf(first, text.length - form.length);
      while (start >= 0 && !form.startsWith(text.slice(start))) start = text.indexOf(first, start + 1);
      if (start >= 0) earliest = Math.min(earliest, start);
    }
    return earliest;
  }
};

// src/gateway/sign-in/credential-cache.ts
var exchangeMs = 3e4;
var longestMarginMs = 5 * 6e4;
var CredentialCache = class {
  #held;
  #exchange;
  async current(signIn, context) {
    const credential = this.#held && Date.now() < this.#held.renewAt ? this.#held.credential : await (this.#exchange ??= this.#renew(signIn, context).finally(() => this.#exchange = void 0));
    context.remember(secretsOf(credential));
    return credential;
  }
  /** Drops a credential that the provider has refused, unless another request has already replaced it. */
  forget(credential) {
    if (this.#held?.credential === credential) this.#held = void 0;
  }
  async #renew(signIn, context) {
    try {
      return this.#hold(await signIn.obtain({ ...context, signal: AbortSignal.timeout(exchangeMs) }));
    } catch (error) {
      const old = this.#held?.credential;
      if (old && Date.now() < (old.expiresAt ?? 0)) return this.#hold(old);
      throw error;
    }
  }
  #hold(credential) {
    const { expiresAt = Infinity } = credential;
    this.#held = { credential, renewAt: expiresAt - Math.min(longestMarginMs, (expiresAt - Date.now()) / 2) };
    return credential;
  }
};
function secretsOf({ key, accessKeyId, sessionToken }) {
  if (!accessKeyId) return [{ name: "ACCESS_TOKEN", value: key }];
  return Object.entries({
    AWS_ACCESS_KEY_ID: accessKeyId,
    AWS_SECRET_ACCESS_KEY: key,
    AWS_SESSION_TOKEN: sessionToken
  }).flatMap(([name, value]) => value ? [{ name, value }] : []);
}

export {
  KeyMask,
  CredentialCache
};
