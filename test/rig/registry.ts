import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname } from "node:path";
import type { NpmPackage } from "../../src/agents/agent.ts";
import { codex } from "../../src/agents/built-in/codex.ts";
import { scratchFolder, writeFiles } from "./repository.ts";

const { package: name, version } = codex.install as NpmPackage;

/** Node and npm for a folder on PATH. Node's own folder stays off PATH, because a real Codex may be installed there. */
export const nodePrograms = Object.fromEntries(
  ["node", "npm"].map((program) => [`bin/${program}`, { symlink: `${dirname(process.execPath)}/${program}` }]),
);

/** A made-up Codex, which runs `work` and gives what the shell makes of `message` as its final message. */
export function madeUpCodex(work: string, message = "Done.") {
  return `#!/bin/sh
[ "$1" = --version ] && exit
${work}
echo '{"type":"item.completed","item":{"type":"agent_message","text":"'${message}'"}}'
echo '{"type":"turn.completed","usage":{"input_tokens":1,"output_tokens":1}}'`;
}

interface RegistryOptions {
  cli: string;
  postinstall?: string;
  /** Each answer waits for this. */
  onRequest?: (path: string) => unknown;
}

/** An npm registry whose one package has Codex's name. Below `/empty/` it has none. */
export async function startRegistry({ cli, postinstall = "true", onRequest }: RegistryOptions) {
  using folder = scratchFolder();
  const manifest = { name, version, bin: { codex: "cli" }, scripts: { postinstall } };
  writeFiles(folder.path, { "package/package.json": JSON.stringify(manifest), "package/cli": cli });
  const tarball = execFileSync("tar", ["czf", "-", "package"], { cwd: folder.path });
  async function answer({ url }: IncomingMessage, response: ServerResponse) {
    const dist = { tarball: `${address}/cli.tgz` };
    const versions = { [version]: { ...manifest, hasInstallScript: true, dist } };
    await onRequest?.(url!);
    if (url === "/cli.tgz") response.end(tarball);
    else if (url!.startsWith("/empty/")) response.writeHead(404).end("{}");
    else response.end(JSON.stringify({ name, versions, "dist-tags": { latest: version } }));
  }
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url: address, [Symbol.dispose]: () => server.close().closeAllConnections() };
}
