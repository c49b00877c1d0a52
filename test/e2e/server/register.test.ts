import { once } from "node:events";
import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse } from "dotenv";
import { expect, test } from "vitest";
import { appKey, installApp } from "../../rig/app.ts";
import { startGitHub } from "../../rig/github/index.ts";
import { permissions } from "../../rig/github/tokens.ts";
import { openShell } from "../../rig/terminal.ts";

test("the manifest flow asks for the least permissions, and leaves variables that start the server", async () => {
  await using github = await startGitHub();
  const app = installApp(github);
  github.app.grants.set("granted", { pem: appKey, webhook_secret: app.secret });
  using shell = openShell({});
  const running = shell.aid(["serve", "--register", "https://aid.example.com/", "--org", "acme"], {
    env: { GITHUB_API_URL: github.url },
  });
  const link = new URL(String((await once(running.stdout!, "data"))[0]).match(/http\S+/)![0]);

  expect((await fetch(`${link.origin}/registered?code=granted&state=guess`)).status).toBe(403);
  const form = (await (await fetch(link)).text()).replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  expect(form).toContain(`action="${github.url}/organizations/acme/settings/apps/new${link.search}"`);
  const manifest = JSON.parse(/value="(.*)">/.exec(form)![1]);
  expect(manifest.hook_attributes.url).toBe("https://aid.example.com/api/github/webhooks");
  const granted = Object.entries(permissions.admit).map(([scope, level]) => [scope.replace("-", "_"), level]);
  expect(manifest.default_permissions).toEqual({ ...Object.fromEntries(granted), metadata: "read" });

  const back = await fetch(`${manifest.redirect_url}${link.search}&code=granted`, { redirect: "manual" });
  expect(back.headers.get("location")).toMatch(/\/installations\/new$/);
  expect((await running).exitCode).toBe(0);
  expect(statSync(join(shell.path, "aid-app.env")).mode & 0o777).toBe(0o600);
  const saved = parse(shell.read("aid-app.env"));
  const { url } = await app.serve(saved);
  expect(saved.GITHUB_API_URL).toBe(github.url);
  expect((await fetch(url, { headers: { authorization: `Bearer ${saved.AID_WEB_TOKEN}` } })).status).toBe(200);
});

test("when the file cannot be written after all, the key is printed and not lost", async () => {
  await using github = await startGitHub();
  github.app.grants.set("granted", { pem: appKey, webhook_secret: "made-up" });
  using shell = openShell({});
  const running = shell.aid(["serve", "--register", "https://aid.example.com/"], {
    env: { GITHUB_API_URL: github.url },
  });
  const link = new URL(String((await once(running.stdout!, "data"))[0]).match(/http\S+/)![0]);
  mkdirSync(join(shell.path, "aid-app.env"));
  await fetch(`${link.origin}/registered${link.search}&code=granted`, { redirect: "manual" });
  const { stdout } = await running;

  expect(stdout).toContain("could not write aid-app.env");
  expect(atob(parse(stdout).PRIVATE_KEY)).toBe(appKey);
});

test("`--json` gives the link, and then where the variables are", async () => {
  await using github = await startGitHub();
  github.app.grants.set("granted", { pem: appKey, webhook_secret: "made-up" });
  using shell = openShell({});
  const running = shell.aid(["serve", "--register", "https://aid.example.com/", "--json"], {
    env: { GITHUB_API_URL: github.url },
  });
  const link = new URL(JSON.parse(String((await once(running.stdout!, "data"))[0])).url);
  const back = await fetch(`${link.origin}/registered${link.search}&code=granted`, { redirect: "manual" });

  const [, last] = (await running).stdout.split("\n");
  expect(JSON.parse(last)).toEqual({ installUrl: back.headers.get("location"), file: "aid-app.env" });
});
