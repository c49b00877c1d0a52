import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  setupOf
} from "./chunk-SGR3ZGR7.js";
import {
  joinSteps,
  longestName,
  toolsFolder
} from "./chunk-ZUF3KLVN.js";
import "./chunk-FWOGSXPT.js";
import {
  packagesIn
} from "./chunk-MDZLCGBX.js";
import "./chunk-GPSKS673.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";

// src/checks/detect/workflows/combine-jobs.ts
var programsOf = {
  javascript: /\b(?:npm|npx|pnpm|yarn|bunx?|node)\b/,
  python: /\b(?:python3?|pip3?|pytest|tox|nox|uvx?|poetry|coverage|mypy)\b/,
  cargo: /\bcargo\b/,
  go: /\bgo(?:langci-lint)?\b/,
  maven: /\bmvnw?\b/,
  gradle: /\bgradlew?\b/
};
var createVenv = "python3 -m venv --system-site-packages .venv";
var hideVenv = "test -L .venv/lib || { mv .venv/lib .venv/.tox && ln -s .tox .venv/lib; }";
var usesPip = /^(?:uv )?pip3? (?:-\S+ )*(?:install|sync)\b/;
function combineJobs(plans, detected, config, project) {
  const packages = packagesIn(project);
  const all = withoutVariants(plans.flatMap(({ gates: gates2, source }) => gates2.map((gate) => ({ ...gate, source }))));
  const gates = gatesToRun(all);
  const addedChecks = gates.some(({ role }) => role === "test") ? [] : detected.checks;
  const used = plans.filter(({ source, gates: own }) => own.some(({ why }) => !why) && gates.some((gate) => gate.source === source)).toSorted((one, other) => Number(hasTests(other)) - Number(hasTests(one)));
  const setup = config.setup === void 0 && gates.length > 0 ? withVenvHidden(setupFor(used, gates, addedChecks, packages, detected), project) : detected;
  const fromCi = gates.map((gate) => {
    const fallback = gate.role === "test" ? fallbackFor(gate, packages, detected, config.setup === void 0 ? setup.setup : void 0) : void 0;
    const command = wholeCommandOf(gate);
    return {
      // A report shows both the name and the command, unless they are the same.
      name: command.length <= longestName && !command.includes("\n") ? command : gate.name,
      command,
      source: gate.source,
      gate: { runsTests: gate.role === "test", ...fallback && { fallback } }
    };
  });
  const added = new Set(addedChecks.map(({ command }) => sameCommand(command)));
  const checks = withDistinctNames([
    ...fromCi.filter(({ command }) => !added.has(sameCommand(command))),
    ...addedChecks
  ]);
  const run = new Set([...all.filter(({ why }) => !why), ...addedChecks].map(({ name }) => sameCommand(name)));
  const omitted = [
    ...all.flatMap(({ name, why, source }) => why && !run.has(sameCommand(name)) ? { name, why, source } : []),
    ...plans.flatMap((plan) => plan.omitted),
    ...(config.setup === void 0 ? used : []).flatMap((plan) => rootSteps(plan, project))
  ];
  const ignored = plans.flatMap((plan) => plan.ignored);
  return {
    ...setup,
    checks,
    omitted: distinct(omitted, ({ name }) => name),
    ignored: distinct(ignored, ({ name }) => name)
  };
}
function withoutVariants(gates) {
  return gates.map((gate) => {
    const hasPlainRun = gates.some(
      (other) => other.source !== gate.source && other.role === gate.role && !other.isVariant && !other.why
    );
    if (!gate.isVariant || !hasPlainRun) return gate;
    return { ...gate, name: withJob(gate), why: "its job first patches files or swaps packages" };
  });
}
function gatesToRun(all) {
  const runnable = all.filter(({ why }) => !why);
  const repeated = new Set(runnable.flatMap(({ before }) => before.map((step) => joinSteps([step]))));
  const needed = runnable.filter(
    ({ role, steps }) => role === "test" || role === "lint" || !repeated.has(joinSteps(steps))
  );
  return distinct(needed, (gate) => sameCommand(wholeCommandOf(gate)));
}
function wholeCommandOf({ before, steps }) {
  return joinSteps([...before, ...steps]);
}
function withJob({ name, source = "" }) {
  return `${name} (${source.replace(/.*, job /, "")})`;
}
function setupFor(plans, gates, addedChecks, packages, detected) {
  const installs = mergeInstalls(plans);
  function isInstalled({ toolchain, folder }) {
    return installs.some(
      (install) => install.packages.some((each) => each.toolchain === toolchain && each.folder === folder)
    );
  }
  function isTestedByDetection({ check }) {
    return addedChecks.some(({ command }) => command === check);
  }
  function isWanted(found) {
    const isUsed = gates.some((gate) => packageOf(gate, packages, found.toolchain) === found);
    return isUsed || found.folder === "." && detected.setupAgain.includes(found.setup ?? "");
  }
  const filling = packages.filter(
    (found) => isInstalled(found) ? isTestedByDetection(found) && found.toolchain === "python" : isWanted(found) || isTestedByDetection(found)
  );
  const filled = setupOf(filling);
  const lines = [...installs, ...gates].flatMap((each) => each.lines);
  const needsVenv = lines.some((line) => usesPip.test(line) || line.startsWith("poetry install")) && !filled.setup.some((command) => command.startsWith(createVenv));
  const own = [...needsVenv ? [createVenv] : [], ...installs.map(({ command }) => command)];
  const usesTools = own.some((command) => command.includes(toolsFolder));
  const installsCopy = lines.some((line) => usesPip.test(line) && /(?<! -e| --editable) \.(?:[ [/]|$)/.test(line));
  return {
    setup: [...filled.setup, ...own],
    setupAgain: [...filled.setupAgain, ...own],
    setupSources: Object.fromEntries(installs.map(({ command, source }) => [command, source])),
    fallbackSetup: { setup: detected.setup, setupAgain: detected.setupAgain, bins: detected.bins },
    buildsSource: installsCopy || installs.some(
      (install) => install.lines.slice(1).some((line) => /\b(?:build|compile|generate|tsc)\b(?![-.])/.test(line) && !usesPip.test(line))
    ) || packages.some((found) => found.buildsSource && (filling.includes(found) || isInstalled(found))),
    bins: [
      .../* @__PURE__ */ new Set([
        ...needsVenv ? [".venv/bin"] : [],
        ...detected.bins,
        ...filled.bins,
        ...usesTools ? [`${toolsFolder}/bin`] : []
      ])
    ]
  };
}
function withVenvHidden(commands, project) {
  const { setup } = commands;
  const mentions = [...setup, ...["tox.ini", "setup.cfg", "noxfile.py", "Makefile"].map((name) => project.read(name))];
  const usesFlake8 = project.has(".flake8") || mentions.some((text) => /flake8|pycodestyle/.test(text));
  const makesVenv = setup.some((command) => command.startsWith(createVenv));
  return usesFlake8 && makesVenv ? { ...commands, setup: [...setup, hideVenv] } : commands;
}
function mergeInstalls(plans) {
  const all = plans.flatMap(({ installs: installs2, source }) => installs2.map((install) => ({ ...install, source })));
  const installs = distinct(
    all,
    ({ command, lines, packages: [first] }) => first?.toolchain === "javascript" && lines.length === 1 ? `node_modules in ${first.folder}` : command
  );
  const sharesVenv = installs.filter(({ lines }) => lines.some((line) => usesPip.test(line) || line.startsWith("uv sync"))).length > 1;
  return installs.map(
    (install) => sharesVenv ? { ...install, command: install.command.replace(/\buv sync\b(?!.*--inexact)/, "uv sync --inexact") } : install
  );
}
function packageOf(gate, packages, toolchain) {
  const text = [wholeCommandOf(gate), ...gate.lines].join("\n");
  return packages.findLast(
    (found) => (toolchain ?? found.toolchain) === found.toolchain && (found.folder === "." || `${gate.folder}/`.startsWith(`${found.folder}/`)) && // A member of a workspace is installed from the workspace's folder.
    (toolchain === void 0 || found.setup !== void 0) && programsOf[found.toolchain].test(text)
  );
}
function fallbackFor(gate, packages, detected, setup) {
  const found = packageOf(gate, packages);
  const isUsable = found?.check !== void 0 && (!found.isGuess || detected.checks.some(({ command: command2 }) => command2 === found.check));
  const name = isUsable ? found.check : detected.checks[0]?.command;
  if (!name || sameCommand(name) === sameCommand(wholeCommandOf(gate))) return void 0;
  const build = joinSteps(gate.before);
  const command = build && !build.includes("\n") && !gate.isVariant ? `(${build}) || true; ${name}` : name;
  const needed = isUsable ? setupOf([found]).setup : detected.setup;
  const lacking = isUsable ? found.toolchain === "python" && setup ? needed : [] : needed.filter((each) => setup?.includes(each) === false);
  return { check: { name, command }, setup: lacking };
}
function rootSteps({ system, source }, project) {
  const ownWorkflow = project.read(".github/workflows/aid.yml");
  const why = "set-up cannot use root, so it belongs in a step before aid's";
  return system.filter((name) => !ownWorkflow.includes(name)).map((name) => ({ name, why, source }));
}
function hasTests({ gates }) {
  return gates.some(({ role, why }) => role === "test" && !why);
}
function sameCommand(command) {
  return command.replaceAll(/(?<=\b(?:npm|pnpm|yarn) )run /g, "");
}
function distinct(items, keyOf) {
  const seen = /* @__PURE__ */ new Set();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}
function withDistinctNames(checks) {
  const taken = /* @__PURE__ */ new Set();
  return checks.map((check) => {
    let { name } = check;
    if (taken.has(name) && check.source) name = withJob(check);
    for (let number = 2; taken.has(name); number++) name = `${check.name} (${number})`;
    taken.add(name);
    return { ...check, name };
  });
}
export {
  combineJobs
};
