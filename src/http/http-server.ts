import { timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { digestOf } from "../task/digest.ts";
import { messageOf, UsageProblem } from "../task/problem.ts";

// An `import` reads every export of `node:http`, and from Node 22 that loads Node's own HTTP client, which aid never uses.
export const { createServer, STATUS_CODES } = process.getBuiltinModule("node:http");

export function sendJson(response: ServerResponse, status: number, value: unknown): void {
  response.writeHead(status, { "content-type": "application/json; charset=utf-8" }).end(JSON.stringify(value));
}

export function sendError(response: ServerResponse, status: number, error: string): void {
  sendJson(response, status, { error });
}

/** A refusal is a 409, and any other failure is taken for GitHub's. `report` gives the text to send. */
export function answeringErrors(
  route: (request: IncomingMessage, response: ServerResponse) => Promise<void>,
  report: (text: string) => string,
): RequestListener {
  return function listener(request, response) {
    route(request, response).catch((error: unknown) => {
      const text = report(messageOf(error));
      if (response.headersSent) response.destroy();
      else sendError(response, error instanceof UsageProblem ? 409 : 502, text);
    });
  };
}

/** Undefined past the limit, and then nothing more is kept. */
export async function readRequestBody(request: IncomingMessage, mostBytes: number): Promise<Buffer | undefined> {
  if (Number(request.headers["content-length"]) > mostBytes) return undefined;
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > mostBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Takes the same time however much of a guess is right. */
export function isSameSecret(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(digestOf(one)), Buffer.from(digestOf(other)));
}

/** Gives the address that it listens on. */
export async function listen(
  server: Server,
  port: number,
  host: string,
  remedy = "Set `PORT` or `HOST` to another.",
): Promise<string> {
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    throw new UsageProblem(`aid cannot listen on ${host}:${port}: ${messageOf(error)}.`, remedy, { cause: error });
  });
  return `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}
