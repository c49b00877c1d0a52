import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  siteIn
} from "./chunk-X4FKBPAY.js";
import {
  createServer,
  isSameSecret,
  listen,
  sendError
} from "./chunk-364LZJ6A.js";
import {
  connect
} from "./chunk-6AW3IHMT.js";
import {
  readReply
} from "./chunk-S3H7I76D.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import "./chunk-SDSFIWVB.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-K3JTXEZC.js";
import {
  UsageProblem,
  messageOf
} from "./chunk-UTQKII6W.js";
import {
  code
} from "./chunk-V5O4CATJ.js";
import {
  int,
  object,
  string
} from "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";

// src/hosts/server/register-app.ts
import { randomBytes, randomUUID } from "node:crypto";
import { on, once } from "node:events";
import { accessSync, constants, existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
var file = "aid-app.env";
var conversionSchema = object({ id: int(), html_url: string(), pem: string(), webhook_secret: string() });
var manifestBasics = {
  public: false,
  default_permissions: {
    actions: "write",
    checks: "read",
    contents: "write",
    issues: "write",
    metadata: "read",
    pull_requests: "write",
    statuses: "write"
  },
  default_events: [
    "issues",
    "issue_comment",
    "pull_request",
    "pull_request_review",
    "pull_request_review_comment",
    "workflow_run",
    "check_suite"
  ]
};
async function register({ url, org, json }, { variables }) {
  const home = URL.parse(url.trim());
  if (!home || !/^https?:$/.test(home.protocol)) {
    throw new UsageProblem(
      `${code(url)} is no address.`,
      "Give the server's public one, as in `https://aid.example.com`."
    );
  }
  if (existsSync(file))
    throw new UsageProblem(`\`${file}\` exists, and may hold another App's key.`, "Move it away first.");
  requireWritableFolder();
  const site = await siteIn(variables);
  const state = randomUUID();
  const server = createServer();
  const local = await listen(server, Number(variables.PORT ?? 0), "127.0.0.1");
  const manifest = {
    ...manifestBasics,
    name: org ? `aid for ${org}` : "aid",
    url: home.href,
    hook_attributes: { url: `${home.href.replace(/\/$/, "")}${variables.WEBHOOK_PATH ?? "/api/github/webhooks"}` },
    redirect_url: `${local}/registered`
  };
  const target = `${site.serverUrl}${org ? `/organizations/${encodeURIComponent(org)}` : ""}/settings/apps/new?state=${state}`;
  const link = `${local}/?state=${state}`;
  console.log(json ? JSON.stringify({ url: link }) : `Open this in a browser on this machine: ${link}`);
  try {
    for await (const [request, response] of on(server, "request")) {
      const query = URL.parse(request.url ?? "", local)?.searchParams;
      const grant = query?.get("code");
      if (!isSameSecret(query?.get("state") ?? "", state)) sendError(response, 403, "Use the link that aid printed.");
      else if (!grant)
        response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(formFor(target, manifest));
      else {
        const app = await save(grant, site, variables);
        console.log(json ? JSON.stringify(app) : nextSteps(app));
        await once(response.writeHead(302, { location: app.installUrl }).end(), "close");
        return;
      }
    }
  } finally {
    server.close().closeAllConnections();
  }
}
function requireWritableFolder() {
  try {
    accessSync(".", constants.W_OK);
  } catch (cause) {
    throw new UsageProblem(`\`${file}\` cannot be written in this folder.`, "Run the command in another.", { cause });
  }
}
async function save(grant, site, variables) {
  const { data } = await connect(site, void 0).rest.apps.createFromManifest({ code: grant });
  const { id, pem, webhook_secret, html_url } = readReply(conversionSchema, data, "the new App");
  const carriedOver = ["GITHUB_API_URL", "GITHUB_SERVER_URL", "WEBHOOK_PATH"].filter((name) => variables[name]);
  const text = [
    `APP_ID=${id}`,
    `WEBHOOK_SECRET=${webhook_secret}`,
    // In base64 the key is one line, which every kind of environment file can hold.
    `PRIVATE_KEY=${Buffer.from(pem).toString("base64")}`,
    `AID_WEB_TOKEN=${randomBytes(24).toString("hex")}`,
    ...carriedOver.map((name) => `${name}=${variables[name]?.trim()}`)
  ].join("\n");
  const installUrl = `${html_url}/installations/new`;
  return writeFile(file, `${text}
`, { mode: 384, flag: "wx" }).then(
    () => ({ installUrl, file }),
    (error) => ({ installUrl, error: messageOf(error), variables: text })
  );
}
function nextSteps(app) {
  const where = "file" in app ? `The App's variables are in ${file}. Keep it secret.` : `aid could not write ${file} (${app.error}). Save these lines yourself, and keep them secret:

${app.variables}
`;
  return `${where}
Start \`aid serve\` with them, and install the App: ${app.installUrl}
The dashboard's password is AID_WEB_TOKEN.`;
}
function formFor(target, manifest) {
  function escaped(text) {
    return text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  }
  return `<!doctype html><title>Register aid</title>
<form method="post" action="${escaped(target)}">
  <input type="hidden" name="manifest" value="${escaped(JSON.stringify(manifest))}">
  <p>GitHub will show the App's name, and ask you to confirm it.</p>
  <button>Register aid's App</button>
</form>`;
}
export {
  register
};
