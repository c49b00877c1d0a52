import { pushRejection } from "./git-http.ts";
import { HttpError, ok, type Reply, type Routed } from "./reply.ts";

export type Fault =
  /** 502, and nothing is done. */
  | "fail-before"
  /** The work is done, and then comes a 502, half of the reply, or a 200 with no body. */
  | "fail-after"
  | "cut"
  | "empty"
  /** A proxy's page with status 200, and nothing is done. */
  | "web-page"
  /** A secondary rate limit of one second. */
  | "rate-limit"
  /** The hourly rate limit, which resets in so many seconds. */
  | { resetsIn: number }
  /** GraphQL's 200 with errors. */
  | { errors: { type?: string; message: string }[] }
  /** For `POST /git-receive-pack`: Git is told that the ref was rejected, in these words. */
  | { rejects: string; ref: string }
  | { status: number; message: string; headers?: Record<string, string> };

export async function replyWithFault(
  fault: Fault,
  { kind }: Pick<Routed, "kind">,
  answer: () => Promise<Reply>,
  now: number,
): Promise<Reply> {
  if (fault === "cut") return { ...(await answer()), isCut: true };
  if (fault === "fail-after" || fault === "empty") await answer();
  if (fault === "fail-before" || fault === "fail-after") return new HttpError(502, "Server Error").reply;
  if (fault === "empty") return { status: 200, headers: { "content-type": "application/json" }, content: "" };
  if (fault === "web-page") return { status: 200, headers: { "content-type": "text/html" }, content: "<h1>Wait</h1>" };
  if (fault === "rate-limit") {
    const message = "You have exceeded a secondary rate limit. Please wait a few minutes before you try again.";
    return new HttpError(kind === "api" ? 403 : 429, message, { headers: { "retry-after": "1" } }).reply;
  }
  if ("resetsIn" in fault) {
    const headers = {
      "x-ratelimit-limit": "5000",
      "x-ratelimit-remaining": "0",
      "x-ratelimit-reset": `${Math.floor(now / 1000) + fault.resetsIn}`,
    };
    return new HttpError(403, "API rate limit exceeded for installation.", { headers }).reply;
  }
  if ("errors" in fault) return ok({ data: null, errors: fault.errors });
  if ("rejects" in fault) return pushRejection(fault.ref, fault.rejects);
  return new HttpError(fault.status, fault.message, { headers: fault.headers }).reply;
}
