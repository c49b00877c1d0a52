import { parse as parseDotenv } from "dotenv";
import { UsageProblem } from "../task/problem.ts";
import { type Variables, withoutEmpty } from "../task/variables.ts";
import { type Config, configSchema } from "./config-schema.ts";
import { namesIn } from "./parse-options.ts";
import { parseToml, refuse } from "./parse-toml.ts";
import { configPath } from "./trigger-label.ts";

export const dotenvPath = ".env.aidev";

const consistentConfigSchema = configSchema.superRefine(({ docker, network }, context) => {
  if (!docker || network.mode !== "allow-list") return;
  refuse(context, {
    what: '`docker = true` beside `mode = "allow-list"`',
    remedy:
      'A container would have the whole network. Start services in a step before aid\'s and list their `ports`, or set `mode = "open"`.',
  });
});

/** Reads a file of the default branch, or in a terminal of the working tree. */
export type ReadFile = (path: string) => Promise<string | undefined>;

/** What commands, inputs and flags say. They win over everything else. */
export type Overrides = Partial<Pick<Config, "agents" | "race" | "setup" | "label" | "base" | "profile">> & {
  /** True asks for checks: the configured ones, or else those that aid detects. */
  verify?: Config["verify"] | true;
  networkMode?: Config["network"]["mode"];
};

export interface Settings {
  config: Config;
  variables: Variables;
}

export async function loadSettings(read: ReadFile, environment: Variables, overrides: Overrides): Promise<Settings> {
  const [toml, dotenv] = await Promise.all([read(configPath), read(dotenvPath)]);
  if (dotenv?.includes("\0"))
    throw new UsageProblem("`.env.aidev` is not UTF-8 text.", "Save it as UTF-8, not UTF-16.");
  const variables = { ...variablesIn(dotenv), ...environment };
  const agents = overrides.agents ?? namesIn(variables.AGENTS);
  return { config: override(parseConfig(toml ?? ""), { ...overrides, agents }), variables };
}

export async function loadConfig(read: ReadFile, overrides: Overrides = {}): Promise<Config> {
  return override(parseConfig((await read(configPath)) ?? ""), overrides);
}

export function variablesIn(dotenv: string | undefined): Variables {
  return withoutEmpty(parseDotenv(dotenv ?? ""));
}

export function isOn(variables: Variables, name: string, byDefault: boolean): boolean {
  const value = variables[name]?.trim().toLowerCase();
  if (value === undefined) return byDefault;
  if (["true", "1", "yes", "on"].includes(value)) return true;
  if (["false", "0", "no", "off"].includes(value)) return false;
  throw new UsageProblem(`\`${name}\` is \`${value}\`.`, "Set it to `true` or `false`.");
}

export function override(config: Config, { networkMode, verify, ...overrides }: Overrides): Config {
  const profile = { ...config.profile, ...given(overrides.profile ?? {}) };
  return {
    ...config,
    ...given(overrides),
    verify: verify === true ? config.verify || undefined : (verify ?? config.verify),
    profile,
    network: { ...config.network, mode: networkMode ?? config.network.mode },
  };
}

function given<Values extends object>(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Values;
}

export function parseConfig(toml: string): Config {
  return parseToml(toml, consistentConfigSchema, `\`${configPath}\``);
}
