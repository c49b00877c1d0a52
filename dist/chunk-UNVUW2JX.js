import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  bytesOf,
  readBlobs,
  sizesOf
} from "./chunk-S4WPBWEP.js";
import {
  commandsFor
} from "./chunk-SGR3ZGR7.js";
import {
  largestProjectFile,
  openProject,
  projectAt
} from "./chunk-MDZLCGBX.js";

// src/checks/detect/project-at-commit.ts
import { posix } from "node:path";
var worthReading = /^\.github\/.*\.ya?ml$|(?:^|\/)(?:action\.ya?ml|package\.json|(?:pyproject|Cargo|rust-toolchain)\.toml|go\.mod|setup\.(?:py|cfg)|tox\.ini|[\w-]*requirements[\w-]*\.txt|\.gitmodules|rust-toolchain|(?:GNUm|M|m)akefile|[^/]+\.(?:ba)?sh|(?:scripts?|ci|bin|tools|hack)\/[^./]+)$/;
var mostBytes = 2e7;
async function projectAtCommit(git, commit) {
  const folders = /* @__PURE__ */ new Map();
  const ids = /* @__PURE__ */ new Map();
  const listing = await git(["ls-tree", "-r", "-t", "-z", "--full-tree", commit]);
  for (const [, mode = "", id = "", path = ""] of listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g)) {
    const names = folders.get(posix.dirname(path)) ?? [];
    names.push(posix.basename(path) + (mode === "040000" ? "/" : ""));
    folders.set(posix.dirname(path), names);
    if (mode.startsWith("100") && worthReading.test(path) && !path.includes("node_modules/")) ids.set(path, id);
  }
  const sizes = await sizesOf(git, ids.values());
  const texts = /* @__PURE__ */ new Map();
  let total = 0;
  const wanted = [...sizes].filter(([, size]) => size <= largestProjectFile && (total += size) <= mostBytes);
  await readBlobs(
    git,
    wanted.map(([id]) => id),
    async ({ id, content }) => void texts.set(id, new TextDecoder().decode(await bytesOf(content)))
  );
  return projectAt(
    {
      list: (folder) => folders.get(folder.replace(/\/$/, "")) ?? [],
      read: (path) => texts.get(ids.get(path)) ?? ""
    },
    "."
  );
}

// src/checks/detect/find-commands.ts
async function findCommands(sources) {
  const { config, workspace, commits } = sources;
  const { start, config: configCommit = start, detectAt } = commits;
  const project = await openProject(workspace.path);
  const detected = commandsFor(config, project);
  if (config.verify !== void 0) return { commands: detected, project };
  const trusted = configCommit === start ? project : await projectAtCommit(workspace.git, configCommit);
  if (detectAt !== void 0) {
    const judge = detectAt === configCommit ? trusted : await projectAtCommit(workspace.git, detectAt);
    detected.checks = commandsFor(config, judge).checks;
  }
  return { commands: await withCi(detected, config, trusted, project), project };
}
async function commandsOfProject(config, project) {
  const detected = commandsFor(config, project);
  return config.verify === void 0 ? withCi(detected, config, project, project) : detected;
}
async function withCi(detected, config, trusted, project) {
  const paths = trusted.list(".github/workflows").filter((name) => /\.ya?ml$/i.test(name)).map((name) => `.github/workflows/${name}`).toSorted();
  const mayHoldGates = paths.some((path) => !path.endsWith("/aid.yml") && trusted.read(path).includes("pull_request"));
  if (!mayHoldGates) return detected;
  const [{ planWorkflows }, { combineJobs }] = await Promise.all([
    import("./plan-workflows-HTNX2XYM.js"),
    import("./combine-jobs-UQNSBIX5.js")
  ]);
  return combineJobs(planWorkflows(paths, trusted, config.base), detected, config, project);
}

export {
  findCommands,
  commandsOfProject
};
