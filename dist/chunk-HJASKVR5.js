import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  number,
  record,
  string,
  unknown
} from "./chunk-5CPPGAXC.js";

// src/gateway/decode-body.ts
import { pipeline } from "node:stream";
import zlib from "node:zlib";
var decoders = /* @__PURE__ */ new Map([
  ["gzip", zlib.createGunzip],
  ["deflate", zlib.createInflate],
  ["br", zlib.createBrotliDecompress],
  // Node has this from 22.15.
  ["zstd", zlib.createZstdDecompress]
]);
function decoded(body, encoding = "identity") {
  const name = encoding.toLowerCase();
  if (name === "identity") return body;
  const decoder = decoders.get(name)?.();
  return decoder && pipeline(body, decoder, () => {
  });
}
async function readUpTo(body, maxBytes) {
  const chunks = [];
  let size = 0;
  for await (const chunk of body.iterator({ destroyOnReturn: false })) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return Buffer.concat(chunks);
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}

// src/gateway/providers/reply-format.ts
var errorStatuses = [503, 429, 401, 402, 403, 404, 400];
function lenient(schema) {
  return schema.nullish().catch(void 0).transform((value) => value ?? void 0).optional();
}
var field = {
  count: lenient(number().nonnegative()),
  number: lenient(number()),
  name: lenient(string().max(256)),
  text: lenient(string()),
  object: lenient(record(string(), unknown())),
  any: unknown().optional()
};

export {
  decoded,
  readUpTo,
  parseJson,
  errorStatuses,
  lenient,
  field
};
