import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  CredentialCache,
  KeyMask
} from "./chunk-F5QD5PUJ.js";
import {
  openHttpClient
} from "./chunk-SDSFIWVB.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  problemOf
} from "./chunk-UTQKII6W.js";
import "./chunk-5CPPGAXC.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/gateway/sign-in/try-sign-in.ts
import { addAbortListener } from "node:events";
async function trySignIn(upstream, variables, signal) {
  var _stack = [];
  try {
    const { signIn, baseUrl } = upstream;
    if (!signIn) return void 0;
    const mask = new KeyMask(upstream);
    const client = await openHttpClient(variables);
    const _onAbort = __using(_stack, addAbortListener(signal, () => void client.close()));
    try {
      const context = { variables, baseUrl, fetch: client.fetch, remember: mask.remember.bind(mask) };
      await new CredentialCache().current(signIn, context);
      return void 0;
    } catch (error) {
      const { what, remedy } = problemOf(error);
      return { what: mask.text(what), remedy };
    } finally {
      await client.close();
    }
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
export {
  trySignIn
};
