import { createHmac, generateKeyPairSync, randomBytes, randomUUID } from "node:crypto";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { execa } from "execa";
import type { GitHub, WorkflowEvent } from "./github/index.ts";
import { product } from "./product.ts";

const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
export const appKey = privateKey.export({ type: "pkcs1", format: "pem" }).toString();

export type Server = Awaited<ReturnType<ReturnType<typeof installApp>["serve"]>>;

/** Registers an App with the stand-in. Its webhook reaches the newest server that `serve` has started. */
export function installApp(github: GitHub) {
  const secret = randomBytes(20).toString("hex");
  let hook: string | undefined;
  github.app.publicKey = publicKey;
  github.app.onEvent = (event, guid) => deliver(event, { guid });
  github.cleanups.push(async () => (github.app.onEvent = undefined));

  /** A delivery as GitHub signs it. */
  function signed(name: string, body: string, guid: string = randomUUID()) {
    const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
    const headers = {
      "content-type": "application/json",
      "x-github-event": name,
      "x-github-delivery": guid,
      "x-hub-signature-256": signature,
    };
    return { method: "POST", headers, body };
  }

  function bodyOf({ payload }: WorkflowEvent) {
    return JSON.stringify({ installation: { id: github.app.installation }, ...payload });
  }

  /** Gives the status of the answer, or 0 if no server was there. */
  async function deliver(
    event: WorkflowEvent,
    { guid = randomUUID(), to = hook }: { guid?: string; to?: string } = {},
  ) {
    const response = to ? await fetch(to, signed(event.name, bodyOf(event), guid)).catch(() => undefined) : undefined;
    await response?.arrayBuffer();
    const status = response?.status ?? 0;
    const redelivery = github.app.deliveries.some((earlier) => earlier.guid === guid);
    github.app.deliveries.push({ id: github.nextId(), guid, event, status, redelivery, at: github.clock.now() });
    return status;
  }

  const variables = {
    APP_ID: String(github.app.id),
    PRIVATE_KEY: appKey,
    WEBHOOK_SECRET: secret,
    GITHUB_API_URL: github.url,
    HOST: "127.0.0.1",
    PORT: "0",
    AID_CACHE_DIR: join(github.directory, "cache"),
  };

  /** Starts the real `aid serve`. */
  async function serve(more: Record<string, string> = {}) {
    const env = { ...variables, LOG_LEVEL: "debug", ...more };
    const child = execa(process.execPath, [join(product, "dist/cli.js"), "serve"], {
      env,
      extendEnv: false,
      reject: false,
      buffer: { stdout: false },
    });
    github.cleanups.push(async () => child.kill("SIGKILL") && child);
    const log: any[] = [];
    const url = await new Promise<string>((resolve, reject) => {
      createInterface(child.stdout).on("line", (line) => {
        log.push(JSON.parse(line));
        if (log.at(-1).url) resolve(log.at(-1).url);
      });
      void child.then(({ stderr }) => reject(new Error(stderr)));
    });
    hook = `${url}/api/github/webhooks`;
    return { url, hook, log, child, idle: () => idle(url) };
  }

  return { secret, variables, signed, bodyOf, deliver, serve };
}

/** Resolves once the server's queue has stayed empty for a moment. */
async function idle(url: string) {
  for (let emptyPolls = 0; emptyPolls < 3; await delay(40)) {
    const { waiting, running } = (await (await fetch(`${url}/healthz`)).json()) as any;
    emptyPolls = waiting + running === 0 ? emptyPolls + 1 : 0;
  }
}
