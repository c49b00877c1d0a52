import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { codex } from "../../../src/agents/built-in/codex.ts";
import { prefixName } from "../../../src/agents/runner/install-cli.ts";
import { madeUpCodex, nodePrograms, startRegistry } from "../../rig/registry.ts";
import { scratchFolder, writeFiles } from "../../rig/repository.ts";
import { madeUpKey, openHarness } from "./harness.ts";

const prefix = prefixName("codex", codex.install!);

/** A package that says, as its final message, which variables its install script saw. */
const telling = {
  postinstall: "env | cut -d= -f1 | xargs > seen",
  cli: madeUpCodex("", '$(cat "$(dirname "$(realpath "$0")")/seen")'),
};

function onRunner(registry: string, cache: string) {
  const elsewhere = "registry=http://127.0.0.1:9\n@openai:registry=http://127.0.0.1:9\n";
  return openHarness({
    config: { sandbox: "off" },
    home: { ".npmrc": elsewhere, ...nodePrograms },
    files: { ".npmrc": elsewhere },
    variables: { OPENAI_API_KEY: madeUpKey("openai"), NPM_CONFIG_REGISTRY: registry, RUNNER_TOOL_CACHE: cache },
  });
}

test("a missing CLI is installed at its turn, without secrets or anyone's .npmrc, and then cached", async () => {
  using registry = await startRegistry(telling);
  using cache = scratchFolder();
  await using first = await onRunner(registry.url, cache.path);
  expect(readdirSync(cache.path)).toEqual([]);
  const { message } = await first.call();
  expect(message).toContain("PATH");
  expect(message).not.toContain("OPENAI_API_KEY");
  expect(readdirSync(`${cache.path}/aid-agents`)).toContain(prefix);

  await using later = await onRunner(`${registry.url}/empty/`, cache.path);
  expect(await later.call()).toMatchObject({ ending: "finished", message });
});

test("a CLI that appears in the cache during the task is not run, and a failed install says why", async () => {
  using registry = await startRegistry(telling);
  using cache = scratchFolder();
  await using harness = await onRunner(`${registry.url}/empty/`, cache.path);
  writeFiles(cache.path, { [`aid-agents/${prefix}/node_modules/.bin/codex`]: "#!/bin/sh\ntouch planted" });
  const { ending, facts } = await harness.call();
  expect(ending).toBe("unavailable");
  expect(facts.trouble?.what).toMatch(/could not be installed.*404/);
  expect(await harness.captured("planted")).toBeUndefined();
});
