import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  openHttpClient
} from "./chunk-SDSFIWVB.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";
import {
  code
} from "./chunk-V5O4CATJ.js";

// src/github/server-url.ts
async function siteIn(variables) {
  const [server, api] = [variables.GITHUB_SERVER_URL, variables.GITHUB_API_URL].map(
    (url) => url?.trim().replace(/\/+$/, "")
  );
  const odd = [server, api].find((url) => url !== void 0 && !/^https?:$/.test(URL.parse(url)?.protocol ?? ""));
  if (odd)
    throw new UsageProblem(
      `${code(odd)} is not the address of a GitHub server.`,
      "Write it as in `https://github.example.com`."
    );
  const serverUrl = server ?? api?.replace(/\/api\/v3$/, "").replace("://api.", "://") ?? "https://github.com";
  const { fetch } = await openHttpClient(variables);
  return { serverUrl, apiUrl: api ?? apiOf(new URL(serverUrl)), fetch };
}
function apiOf({ host, origin }) {
  return host === "github.com" || host.endsWith(".ghe.com") ? `https://api.${host}` : `${origin}/api/v3`;
}

export {
  siteIn
};
