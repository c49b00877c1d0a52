import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  digestOf
} from "./chunk-S64EUMOM.js";
import {
  UsageProblem,
  messageOf
} from "./chunk-UTQKII6W.js";

// src/http/http-server.ts
import { timingSafeEqual } from "node:crypto";
import { once } from "node:events";
var { createServer, STATUS_CODES } = process.getBuiltinModule("node:http");
function sendJson(response, status, value) {
  response.writeHead(status, { "content-type": "application/json; charset=utf-8" }).end(JSON.stringify(value));
}
function sendError(response, status, error) {
  sendJson(response, status, { error });
}
function answeringErrors(route, report) {
  return function listener(request, response) {
    route(request, response).catch((error) => {
      const text = report(messageOf(error));
      if (response.headersSent) response.destroy();
      else sendError(response, error instanceof UsageProblem ? 409 : 502, text);
    });
  };
}
async function readRequestBody(request, mostBytes) {
  if (Number(request.headers["content-length"]) > mostBytes) return void 0;
  const chunks = [];
  let length = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    length += chunk.length;
    if (length > mostBytes) return void 0;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
function isSameSecret(one, other) {
  return timingSafeEqual(Buffer.from(digestOf(one)), Buffer.from(digestOf(other)));
}
async function listen(server, port, host, remedy = "Set `PORT` or `HOST` to another.") {
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new UsageProblem(`aid cannot listen on ${host}:${port}: ${messageOf(error)}.`, remedy, { cause: error });
  });
  return `http://${host.includes(":") ? `[${host}]` : host}:${server.address().port}`;
}

export {
  createServer,
  STATUS_CODES,
  sendJson,
  sendError,
  answeringErrors,
  readRequestBody,
  isSameSecret,
  listen
};
