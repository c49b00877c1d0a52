import type { IncomingMessage } from "node:http";
import { isSameSecret, sendError } from "../../http/http-server.ts";
import type { RequestGate } from "../dashboard/serve-dashboard.ts";

/** Every route needs `AID_WEB_TOKEN`. */
export function webTokenGate(token: string): RequestGate {
  return function admits(request, response) {
    const { authorization = "", "x-aid-page": isFromPage } = request.headers;
    if (!isSameSecret(tokenOf(request), token)) {
      response.setHeader(
        "www-authenticate",
        'Basic realm="aid: any name, and the web token as the password", charset="UTF-8"',
      );
      sendError(response, 401, "Send AID_WEB_TOKEN as a Bearer token, or as the password.");
      return false;
    }
    // A browser sends its credentials even when another site makes the request.
    if (request.method !== "POST" || /^bearer /i.test(authorization) || isFromPage) return true;
    sendError(response, 403, "Send the token as a Bearer token.");
    return false;
  };
}

/** A browser asks for Basic credentials by itself, and then sends them with every request, so there is no session. */
function tokenOf({ headers: { authorization = "" } }: IncomingMessage): string {
  const [scheme = "", credentials = ""] = authorization.split(/ +/);
  if (scheme.toLowerCase() === "bearer") return credentials;
  return Buffer.from(credentials, "base64")
    .toString()
    .replace(/^[^:]*:/, "");
}
