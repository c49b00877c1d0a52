import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  parse
} from "./chunk-D5FZCN2F.js";
import {
  looseObject,
  record,
  string,
  unknown
} from "./chunk-5CPPGAXC.js";

// src/checks/detect/project-files.ts
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { join, posix, sep } from "node:path";
var largestProjectFile = 1e6;
var makefiles = ["GNUmakefile", "makefile", "Makefile"];
async function openProject(checkout) {
  const root = await realpath(checkout);
  function inside(path, open) {
    try {
      const real = realpathSync(join(root, path));
      return `${real}${sep}`.startsWith(root + sep) ? open(real) : void 0;
    } catch {
      return void 0;
    }
  }
  function list(folder) {
    const entries = inside(folder, (real) => readdirSync(real, { withFileTypes: true })) ?? [];
    return entries.map((entry) => entry.isDirectory() ? `${entry.name}/` : entry.name);
  }
  function read(path) {
    const bytes = inside(path, (real) => statSync(real).size <= largestProjectFile ? readFileSync(real) : void 0);
    return new TextDecoder().decode(bytes);
  }
  return projectAt({ list, read }, ".");
}
function projectAt(tree, folder) {
  function list(path) {
    return tree.list(posix.join(folder, path));
  }
  const names = list(".").flatMap((name) => /^tests?\/$/.test(name) ? [name, ...list(name).map((child) => name + child)] : name).map((name) => name.replace(/\/$/, ""));
  return {
    names,
    has: (...wanted) => wanted.some((name) => names.includes(name)),
    list,
    read: (path) => tree.read(posix.join(folder, path))
  };
}
var table = record(string(), unknown()).catch({});
var packageSchema = looseObject({
  scripts: record(string(), string().catch("")).catch({}),
  packageManager: string().optional().catch(void 0)
});
var pyprojectSchema = looseObject({
  project: looseObject({ "optional-dependencies": table.optional() }).optional(),
  "dependency-groups": table.optional(),
  tool: table
});
function parsePackage(text = "") {
  try {
    return packageSchema.parse(JSON.parse(text.trim()));
  } catch {
    return { scripts: {} };
  }
}
function parsePyproject(text = "") {
  try {
    return pyprojectSchema.parse(parse(text.trim()));
  } catch {
    return { tool: {} };
  }
}

// src/checks/detect/find-packages.ts
import { posix as posix3 } from "node:path";

// src/checks/detect/shell-words.ts
import { posix as posix2 } from "node:path";
function quoteWord(text) {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
function changeFolder(from, to) {
  const path = posix2.isAbsolute(to) ? to : posix2.relative(`/${from}`, `/${to}`);
  return `cd ${quoteWord(path.startsWith("-") ? `./${path}` : path)}`;
}
function folderAfter(folder, path) {
  return (posix2.isAbsolute(path) ? path : posix2.join(folder, path)).replace(/(?<=.)\/$/, "");
}
function commandsIn(text) {
  return text.replaceAll(/\\\r?\n|^[ \t]*#.*/gm, " ").replaceAll(/(?<=\s--[\w-]{1,40})=/g, " ").split(/[\n;&|()`]/).map((command) => command.replace(/^\s*[@-]*/, "").match(/[^\s"']+/g) ?? []).filter((words) => words.length > 0);
}
var folderOption = /^(?:--prefix|--cwd|--dir|--directory|-C)$/;
function commandsWithFolders(text, folder) {
  let current = folder;
  return commandsIn(text).map((words) => {
    if (/^(?:cd|pushd)$/.test(words[0] ?? "")) current = folderAfter(current, words[1] ?? ".");
    const named = words.find((_, index) => folderOption.test(words[index - 1] ?? ""));
    return { words, folder: folderAfter(current, named ?? ".") };
  });
}

// src/checks/detect/javascript.ts
var npm = {
  name: "npm",
  lockfiles: ["package-lock.json", "npm-shrinkwrap.json"],
  locked: "npm ci --no-audit --no-fund",
  unlocked: "npm install --no-package-lock --no-audit --no-fund",
  check: "npm test"
};
var managers = [
  {
    name: "pnpm",
    lockfiles: ["pnpm-lock.yaml"],
    locked: "pnpm install --frozen-lockfile",
    unlocked: "pnpm install --no-lockfile",
    check: "pnpm test"
  },
  {
    name: "yarn",
    lockfiles: ["yarn.lock"],
    locked: "yarn install --frozen-lockfile",
    unlocked: "yarn install --no-lockfile",
    check: "yarn test"
  },
  {
    name: "bun",
    lockfiles: ["bun.lock", "bun.lockb"],
    locked: "bun install --frozen-lockfile",
    unlocked: "bun install --no-save",
    check: "bun run test"
  },
  npm
];
var installScripts = ["preinstall", "install", "postinstall", "prepublish", "prepare"];
var harmless = /^(?:npx )?(?:husky|lefthook|simple-git-hooks|patch-package|only-allow)\b[^&;]*$/;
var yarnBerry = { locked: "yarn install --immutable", unlocked: "yarn install --no-immutable" };
var dependencyFields = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies", "workspaces"];
function javascript(project) {
  if (!project.has("package.json")) return void 0;
  const manifest = parsePackage(project.read("package.json"));
  const [declared, version] = manifest.packageManager?.split("@") ?? [];
  const manager = managers.find(({ name }) => name === declared) ?? managers.find(({ lockfiles }) => project.has(...lockfiles)) ?? npm;
  const isBerry = manager.name === "yarn" && (version ? !version.startsWith("1.") : project.has(".yarnrc.yml"));
  const install = isBerry ? yarnBerry : manager;
  const script = manifest.scripts.test?.trim();
  const buildsSource = installScripts.some((name) => manifest.scripts[name] && !harmless.test(manifest.scripts[name]));
  const hasScript = script && !/^echo .*no tests?\b[^&;]*(?:&& exit \d)?$/i.test(script);
  return {
    setup: project.has(...manager.lockfiles) ? install.locked : install.unlocked,
    // Yarn 2 and later run no script before an install.
    hasDependencies: isBerry || buildsSource || project.has("pnpm-workspace.yaml") || dependencyFields.some((field) => Object.keys(manifest[field] ?? {}).length > 0),
    check: hasScript ? manager.check : manager.name === "bun" ? "bun test" : void 0,
    isGuess: !hasScript,
    buildsSource
  };
}

// src/checks/detect/python.ts
var manifests = ["pyproject.toml", "setup.py", "setup.cfg", "tox.ini"];
var requirements = /^(?:(?:dev|test)[-_])?requirements(?:[-_](?:dev|tests?))?\.txt$/;
var testFile = /(?:^|\/)(?:test_\w+\.py|\w+_test\.py|conftest\.py|pytest\.ini)$/;
var bin = ".venv/bin";
function python(project) {
  const files = project.names.filter((name) => manifests.includes(name) || requirements.test(name));
  const hasTests = project.names.some((name) => testFile.test(name)) || files.some((name) => project.read(name).includes("pytest"));
  return hasTests || project.has(...manifests) ? { ...commandsOf(project), bin, isGuess: !hasTests } : void 0;
}
function commandsOf(project) {
  const pyproject = parsePyproject(project.read("pyproject.toml"));
  const extras = forTests(pyproject.project?.["optional-dependencies"]);
  if (project.has("uv.lock")) {
    const groups = forTests(pyproject["dependency-groups"]).map((name) => `--group ${name}`);
    const setup = ["uv sync --locked", ...extras.map((name) => `--extra ${name}`), ...groups].join(" ");
    return { setup, check: "uv run --frozen pytest" };
  }
  if (project.has("poetry.lock") || "poetry" in pyproject.tool) {
    const install = "POETRY_VIRTUALENVS_CREATE=true POETRY_VIRTUALENVS_IN_PROJECT=true poetry install --no-interaction";
    return { setup: [install, ...extras.map((name) => `--extras ${name}`)].join(" "), check: "poetry run pytest" };
  }
  return pip(project, pyproject, extras);
}
function pip(project, pyproject, extras) {
  const isPackage2 = project.has("setup.py") || "project" in pyproject || "build-system" in pyproject;
  const groups = forTests(pyproject["dependency-groups"]);
  const targets = [
    ...isPackage2 ? [extras.length > 0 ? `-e '.[${extras.join(",")}]'` : "-e ."] : [],
    ...project.names.filter((name) => requirements.test(name)).map((name) => `-r ${name}`),
    ...groups.map((name) => `--group ${name}`)
  ];
  const check = "python3 -m pytest";
  if (targets.length === 0) return { check };
  const install = `${bin}/python -m pip install`;
  const steps = [
    // Packages that the job's earlier steps installed stay visible.
    "python3 -m venv --system-site-packages .venv",
    ...groups.length > 0 ? [`${install} 'pip>=25.1'`] : [],
    `${install} ${targets.join(" ")} pytest`
  ];
  return { setup: steps.join(" && "), check };
}
function forTests(groups = {}) {
  return ["test", "tests", "testing", "dev"].filter((name) => name in groups);
}

// src/checks/detect/toolchain-table.ts
var toolchains = { javascript, python, cargo, go, maven, gradle };
function cargo(project) {
  if (!project.has("Cargo.toml")) return void 0;
  return {
    setup: project.has("Cargo.lock") ? "cargo fetch --locked" : "cargo fetch",
    hasDependencies: /dependencies|\[workspace\]/.test(project.read("Cargo.toml")),
    check: "cargo test --workspace"
  };
}
function go(project) {
  if (!project.has("go.mod")) return void 0;
  const hasDependencies = /^require\b/m.test(project.read("go.mod"));
  return { setup: "go mod download", hasDependencies, check: "go test ./..." };
}
function maven(project) {
  if (!project.has("pom.xml")) return void 0;
  const mvn = project.has("mvnw") ? "./mvnw" : "mvn";
  return { setup: `${mvn} -B -q --fail-never dependency:go-offline`, check: `${mvn} -B test` };
}
function gradle(project) {
  const isGradle = project.names.some((name) => /^(?:build|settings)\.gradle(?:\.kts)?$/.test(name));
  if (!isGradle || project.has("pom.xml")) return void 0;
  const tool = `${project.has("gradlew") ? "./gradlew" : "gradle"} --no-daemon --console=plain`;
  return { setup: `${tool} testClasses || ${tool} dependencies`, check: `${tool} test` };
}

// src/checks/detect/find-packages.ts
var deepestPackage = 3;
var notOurPackages = /(?:^|\/)(?:[._][^/]+|(?:[^/]*[-_])?(?:examples?|samples?|demos?|fixtures?|templates?|tests?)|test-?data|specs?|e2e|playgrounds?|bench(?:es|marks?)?|fuzz|docs?|vendor(?:ed)?|third[-_]?party|external|deps|node_modules|bower_components|venv|env|site-packages|target|build|dist|out)(?:\/|$)/i;
var pythonManifest = /^(?:pyproject\.toml|setup\.(?:py|cfg)|tox\.ini|requirements\.txt)$/;
var sharedByWorkspace = /^(?:uv\.lock|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?|\.yarnrc\.yml)$/;
function packagesIn(root) {
  const submodules = new Set(root.read(".gitmodules").match(/(?<=^[ \t]*path ?= ?)\S+/gm));
  function visit(folder, above, depth) {
    const here = Object.keys(toolchains).flatMap((toolchain) => {
      const parent = above.findLast((found) => found.toolchain === toolchain);
      return packageAt(root, folder, toolchain, parent) ?? [];
    });
    const children = (depth < deepestPackage ? root.list(folder) : []).filter((name) => name.endsWith("/") && !notOurPackages.test(name)).map((name) => posix3.join(folder, name.slice(0, -1))).filter((child) => !submodules.has(child));
    return [...here, ...children.toSorted().flatMap((child) => visit(child, [...above, ...here], depth + 1))];
  }
  return visit(".", [], 0);
}
function packageAt(root, folder, toolchain, parent) {
  const project = projectAt(root, folder);
  if (folder !== "." && !isPackage(project, toolchain)) return void 0;
  const own = toolchains[toolchain](project);
  if (!own || folder === ".") return own && { ...own, toolchain, folder };
  const workspace = parent && projectAt(root, parent.folder);
  const isMember = workspace !== void 0 && isWorkspace(workspace, toolchain);
  if (parent && !parent.isGuess && (isMember || toolchain === "python")) return void 0;
  const found = isMember && toolchains[toolchain](withLockfilesOf(workspace, project)) || own;
  const enter = `${changeFolder(".", folder)} && `;
  const setup = isMember && toolchain === "javascript" ? void 0 : found.setup;
  const check = setup && found.bin ? found.check?.replace(/^python3/, `${found.bin}/python`) : found.check;
  return {
    ...found,
    toolchain,
    folder,
    setup: setup && enter + (setup.includes("||") ? `{ ${setup}; }` : setup),
    check: check && enter + check,
    isGuess: found.isGuess || toolchain === "go" && !holdsGoTests(project, ".", deepestPackage),
    bin: void 0
  };
}
function isPackage(project, toolchain) {
  return toolchain !== "python" || project.names.some((name) => pythonManifest.test(name));
}
function isWorkspace(project, toolchain) {
  if (toolchain === "javascript")
    return project.has("pnpm-workspace.yaml", "lerna.json") || "workspaces" in parsePackage(project.read("package.json"));
  if (toolchain === "python") return project.read("pyproject.toml").includes("[tool.uv.workspace]");
  if (toolchain === "cargo") return project.read("Cargo.toml").includes("[workspace");
  return toolchain !== "go";
}
function withLockfilesOf(workspace, member) {
  const names = [...member.names, ...workspace.names.filter((name) => sharedByWorkspace.test(name))];
  return { ...member, names, has: (...wanted) => wanted.some((name) => names.includes(name)) };
}
function holdsGoTests(project, folder, depth) {
  return project.list(folder).some(
    (name) => name.endsWith("/") ? depth > 0 && holdsGoTests(project, `${folder}/${name}`, depth - 1) : name.endsWith("_test.go")
  );
}

export {
  largestProjectFile,
  makefiles,
  openProject,
  projectAt,
  parsePackage,
  parsePyproject,
  quoteWord,
  changeFolder,
  folderAfter,
  commandsIn,
  commandsWithFolders,
  notOurPackages,
  packagesIn
};
