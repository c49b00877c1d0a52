import { randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isSameSecret, sendError } from "../../../http/http-server.ts";
import type { RequestGate } from "../../dashboard/serve-dashboard.ts";

/**
 * Admits the browser that opens the printed address. Its secret works once, so one in a shell's or a browser's history is
 * worthless, and then `announce` gets the next.
 */
export function localhostGate(url: string, announce: (address: string) => void): RequestGate {
  const { port } = new URL(url);
  const hosts = [`127.0.0.1:${port}`, `localhost:${port}`];
  // A cookie is for every port of a host, so two dashboards need two names.
  const [cookie, session] = [`aid-${port}`, newSecret()];
  let secret = "";
  function renewSecret(): void {
    secret = newSecret();
    announce(`${url}/?secret=${secret}`);
  }
  renewSecret();

  return function admits(request, response) {
    const given = URL.parse(request.url ?? "", url)?.searchParams.get("secret") ?? "";
    const hasSession = (request.headers.cookie ?? "")
      .split(/; */)
      .some((each) => isSameSecret(each, `${cookie}=${session}`));
    if (!hosts.includes(request.headers.host ?? "") || isFromOtherOrigin(request)) {
      sendError(response, 403, "This dashboard answers only its own page, on localhost.");
    } else if (given && (hasSession || isSameSecret(given, secret))) {
      if (isSameSecret(given, secret)) renewSecret();
      response
        .writeHead(303, { location: "/", "set-cookie": `${cookie}=${session}; HttpOnly; SameSite=Strict; Path=/` })
        .end();
    } else if (!hasSession) {
      sendError(response, 401, "Open the newest address that `aid dashboard` has printed. Each works once.");
    }
    return !response.headersSent;
  };
}

/** Another port of localhost is the same site to a cookie, and another origin here. */
function isFromOtherOrigin({ method, headers }: IncomingMessage): boolean {
  const { origin, host, "sec-fetch-site": site = "none", "sec-fetch-mode": mode } = headers;
  if (method !== "GET" && !headers["x-aid-page"]) return true;
  // Under `no-referrer`, a browser calls even the page's own origin `null`.
  if (origin !== undefined && origin !== `http://${host}` && site !== "same-origin") return true;
  return site !== "same-origin" && site !== "none" && mode !== "navigate";
}

function newSecret(): string {
  return randomBytes(24).toString("base64url");
}
