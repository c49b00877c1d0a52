import { cpSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { filesOf } from "../../e2e/scenario.ts";
import { product } from "../../rig/product.ts";
import { gitIn, makeRepository, scratchFolder } from "../../rig/repository.ts";
import { openShell } from "../../rig/terminal.ts";

const root = resolve(import.meta.dirname, "../../..");

/** The project as Git has it, with the fresh bundle. */
function exported(path: string) {
  const names = gitIn(root, "ls-files")
    .split("\n")
    .filter((name) => !name.startsWith("dist/"));
  for (const name of names) cpSync(join(root, name), join(path, name));
  cpSync(join(product, "dist"), join(path, "dist"), { recursive: true });
  return makeRepository({}, path);
}

/** Installs aid from a source, and gives the folder that holds its command. */
async function install(source: (path: string) => Promise<string>, scratch: string) {
  using project = exported(join(scratch, "source"));
  const prefix = join(scratch, "prefix");
  // With an empty cache and no network, any dependency would fail the install.
  const options = ["--global", "--prefix", prefix, "--offline", "--cache", join(scratch, "cache")];
  await execa("npm", ["install", ...options, await source(project.path)], { cwd: scratch });
  expect(readdirSync(join(prefix, "lib/node_modules/aid"))).not.toContain("node_modules");
  return join(prefix, "bin");
}

test(`from a Git URL on Node ${process.versions.node}, aid installs with no dependency and completes a task`, async () => {
  using scratch = scratchFolder();
  const bin = await install(async (path) => `git+file://${path}`, scratch.path);
  using shell = openShell(filesOf({}));
  const options = { cwd: shell.path, env: { PATH: process.env.PATH, HOME: shell.home }, extendEnv: false };
  const { stdout } = await execa(join(bin, "aid"), ["run", "Mend the greeting", "--json"], options);
  expect(JSON.parse(stdout).outcome).toBe("verified");
});

const lifeOfATask = `
aid setup
ID=$(aid run codex "Add request validation" --dir . --worktree feat/request-validation \\
  --difficulty moderate --budget standard --urgency normal --rigor standard --verify --bg)
aid list
aid watch $ID
aid wait $ID
for part in --summary --diff --output "--output --full" --transcript; do aid show $ID $part; done
aid fix $ID "Also handle the empty body"
aid audit $ID gemini
aid review $ID gemini
aid stop $ID
aid merge $ID
aid accept $ID
aid reject $ID "Second thoughts"
aid gc
aid accept $ID
aid gc --task $ID
aid run gemini "Summarize the design" --dir ../other --read-only -o summary.md
aid advise "Add request validation" --difficulty moderate
`;

test("from an `npm pack` tarball, a task goes through its whole life in a terminal", async () => {
  using scratch = scratchFolder();
  const bin = await install(
    async (path) => join(path, (await execa("npm", ["pack", "--silent"], { cwd: path })).stdout),
    scratch.path,
  );
  const files = filesOf({
    agents: { codex: "echo line >> validation.txt; echo Validates.", gemini: "printf 'It is small.\\nVERDICT: SHIP'" },
  });
  using shell = openShell(files);
  using _other = makeRepository(files, join(shell.path, "../other"));
  const env = { PATH: `${bin}:${process.env.PATH}`, HOME: shell.home };
  const { stdout } = await execa("sh", ["-e"], { input: lifeOfATask, cwd: shell.path, env, extendEnv: false });

  expect(stdout).toMatch(/is merged into main[^]*Kept, because[^]*Removed feat\/request-validation/);
  expect([shell.read("validation.txt"), shell.read("summary.md")]).toEqual([
    "line\nline\n",
    "It is small.\nVERDICT: SHIP\n",
  ]);
  expect(shell.git("branch", "--format=%(refname:short)")).toBe("main");
});
