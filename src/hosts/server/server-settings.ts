import { createPrivateKey } from "node:crypto";
import { getPrivateKey } from "@probot/get-private-key";
import * as z from "zod";
import { code } from "../../markdown/elements.ts";
import { UsageProblem } from "../../task/problem.ts";
import type { Variables } from "../../task/variables.ts";

const text = z.string().trim();
const whole = z.coerce.number().int();

const schema = z.object({
  APP_ID: whole.positive().describe("the App's id, a number"),
  WEBHOOK_SECRET: text.describe("the secret of the App's webhook"),
  WEBHOOK_PATH: text.startsWith("/").default("/api/github/webhooks").describe("a path that starts with a slash"),
  PORT: whole.min(0).max(65_535).default(3000).describe("a port's number"),
  HOST: text.default("localhost"),
  LOG_LEVEL: text
    .toLowerCase()
    .pipe(z.enum(["trace", "debug", "info", "warn", "error", "fatal"]))
    .default("info")
    .describe("debug, info, warn or error"),
  AID_WEB_TOKEN: text.optional(),
  AID_CACHE_DIR: text.optional(),
  AID_RECOVERY_SECONDS: z.coerce.number().positive().max(86_400).default(600).describe("a number of seconds"),
});

export type ServerSettings = z.infer<typeof schema> & { privateKey: string };

const register = "`aid serve --register URL` makes an App and writes its variables to a file.";

export function serverSettingsIn(variables: Variables): ServerSettings {
  const parsed = schema.safeParse(variables);
  if (parsed.success) return { ...parsed.data, privateKey: privateKeyIn(variables) };

  const name = schema.keyof().parse(parsed.error.issues[0]?.path[0]);
  const remedy = `Set it to ${schema.shape[name].description}.`;
  if (variables[name] === undefined) throw new UsageProblem(`\`${name}\` is not set.`, `${remedy} ${register}`);
  throw new UsageProblem(`\`${name}\` is ${code(variables[name])}.`, remedy);
}

function privateKeyIn({ PRIVATE_KEY, PRIVATE_KEY_PATH }: Variables): string {
  const remedy = `Set \`PRIVATE_KEY\` to the App's key in PEM form, or \`PRIVATE_KEY_PATH\` to its file. ${register}`;
  if (!PRIVATE_KEY && !PRIVATE_KEY_PATH) throw new UsageProblem("`PRIVATE_KEY` is not set.", remedy);
  try {
    const key = createPrivateKey(getPrivateKey({ env: { PRIVATE_KEY, PRIVATE_KEY_PATH } }) ?? "");
    return key.export({ type: "pkcs8", format: "pem" }).toString();
  } catch (error) {
    throw new UsageProblem("The App's private key cannot be read.", remedy, { cause: error });
  }
}
