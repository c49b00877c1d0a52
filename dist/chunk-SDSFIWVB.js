import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  proxySelector
} from "./chunk-UTQKII6W.js";

// src/http/http-client.ts
import { setFlagsFromString } from "node:v8";
async function openHttpClient(variables) {
  const proxyFor = proxySelector(variables);
  setFlagsFromString("--liftoff-only");
  const { default: undici } = await import("./undici-HHRGG3F7.js");
  const dispatcher = new undici.Agent({
    factory(origin, options) {
      const uri = proxyFor(new URL(origin));
      return uri ? new undici.ProxyAgent({ ...options, uri }) : new undici.Pool(origin, options);
    }
  });
  return {
    // undici and Node each declare the standard's types.
    fetch: (url, init) => undici.fetch(url, { ...init, dispatcher }),
    async post(url, request) {
      const options = { ...request, method: "POST", dispatcher, headersTimeout: 0, bodyTimeout: 0 };
      const { statusCode, headers, body } = await undici.request(url, options);
      return { status: statusCode, headers, body: body.on("error", () => {
      }) };
    },
    close: () => dispatcher.destroy()
  };
}

export {
  openHttpClient
};
