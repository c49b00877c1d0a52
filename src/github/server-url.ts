import { openHttpClient } from "../http/http-client.ts";
import { code } from "../markdown/elements.ts";
import { UsageProblem } from "../task/problem.ts";
import type { Variables } from "../task/variables.ts";
import type { GitHubSite } from "./api-client.ts";

/** The GitHub that the variables name. A token goes to github.com unless they name another: a remote's host is not trusted with it. */
export async function siteIn(variables: Variables): Promise<GitHubSite> {
  const [server, api] = [variables.GITHUB_SERVER_URL, variables.GITHUB_API_URL].map((url) =>
    url?.trim().replace(/\/+$/, ""),
  );
  const odd = [server, api].find((url) => url !== undefined && !/^https?:$/.test(URL.parse(url)?.protocol ?? ""));
  if (odd)
    throw new UsageProblem(
      `${code(odd)} is not the address of a GitHub server.`,
      "Write it as in `https://github.example.com`.",
    );

  const serverUrl = server ?? api?.replace(/\/api\/v3$/, "").replace("://api.", "://") ?? "https://github.com";
  const { fetch } = await openHttpClient(variables);
  return { serverUrl, apiUrl: api ?? apiOf(new URL(serverUrl)), fetch };
}

function apiOf({ host, origin }: URL): string {
  return host === "github.com" || host.endsWith(".ghe.com") ? `https://api.${host}` : `${origin}/api/v3`;
}
