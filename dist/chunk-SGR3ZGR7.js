import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  makefiles,
  packagesIn
} from "./chunk-MDZLCGBX.js";

// src/checks/detect/detect-commands.ts
var building = /\b(?:build|compile|generate|codegen|make|tsc)\b(?![-.])|\bpip3? install \.(?:\s|\[|$)/;
function commandsFor({ setup, verify }, project) {
  const all = packagesIn(project);
  const atTop = all.filter(({ folder }) => folder === ".");
  const [sure, fromMake] = [atTop.filter(hasTests), make(project)];
  const isDetecting = verify === void 0;
  const usesMake = sure.length === 0 && fromMake.length > 0;
  const below = isDetecting && !usesMake ? all.filter((found) => found.folder !== "." && hasTests(found)) : [];
  const installedAtTop = sure.length > 0 && isDetecting ? sure : atTop;
  const chosen = [...installedAtTop, ...below];
  const isExtra = sure.length > 0 && below.length > 0;
  const [first] = checksOf(sure);
  const gate = first && { runsTests: true, fallback: { check: first, setup: [] } };
  const checksBelow = checksOf(below).map((check) => gate ? { ...check, gate } : check);
  const candidates = [[...checksOf(sure), ...checksBelow], fromMake.map(checkNamedAfter), checksOf(atTop)];
  const detected = candidates.find((checks2) => checks2.length > 0) ?? [];
  const checks = verify === false ? [] : [verify ?? detected].flat();
  return {
    ...setupOf(chosen),
    ...setup !== void 0 && { setup: setup ? [setup] : [], setupAgain: setup ? [setup] : [] },
    ...setup === void 0 && isExtra && { fallbackSetup: setupOf(installedAtTop) },
    checks: checks.map((check) => typeof check === "string" ? checkNamedAfter(check) : check),
    omitted: [],
    buildsSource: setup !== false && (chosen.some((found) => found.buildsSource) || building.test(setup ?? ""))
  };
}
function setupOf(packages) {
  return {
    setup: packages.flatMap(({ setup, hasDependencies }) => hasDependencies === false ? [] : setup ?? []),
    setupAgain: packages.flatMap(({ setup }) => setup ?? []),
    bins: packages.flatMap(({ bin }) => bin ?? [])
  };
}
function checkNamedAfter(command) {
  return { name: command, command };
}
function hasTests({ check, isGuess }) {
  return check !== void 0 && !isGuess;
}
function checksOf(packages) {
  return packages.flatMap(({ check }) => check ? checkNamedAfter(check) : []);
}
function make(project) {
  const rules = project.read(makefiles.find((name) => project.has(name)) ?? "");
  const target = ["test", "check"].find(
    (name) => new RegExp(`^(?:[\\w-]+ +)*${name}(?: +[\\w-]+)* *:(?!=)`, "m").test(rules)
  );
  return target ? [`make ${target}`] : [];
}

export {
  commandsFor,
  setupOf
};
