import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  commandsIn,
  commandsWithFolders,
  folderAfter,
  makefiles,
  parsePackage
} from "./chunk-MDZLCGBX.js";

// src/checks/detect/scripts-run-by-checks.ts
import { posix } from "node:path";
var interpreter = /^(?:(?:ba|z|da)?sh|source|\.|include|node|tsx|ts-node|bun|python[\d.]*|ruby|perl|php)$/;
var fileOption = /^(?:-c|--config|--require|--import|--(?:make)?file)$/;
var prefix = /^(?:\w+=.*|env|exec|time|npx|uv|poetry|run|if|then|do|!)$/;
var scriptRunner = /\b(?:npm|pnpm|yarn|bun|turbo|nx|lerna|run-[sp]|npm-run-all|node --run)\b/;
var shellScript = /(?:^|\/)[^.]+$|\.(?:(?:ba)?sh|mk)$/;
var deepestCall = 8;
function checkScriptsOf(checks, project) {
  const files = /* @__PURE__ */ new Set();
  const texts = /* @__PURE__ */ new Set();
  const visited = /* @__PURE__ */ new Set();
  function visit(text, start, depth) {
    if (depth > deepestCall || visited.has(`${start}\0${text}`)) return;
    visited.add(`${start}\0${text}`);
    texts.add(text);
    for (const { words, folder } of commandsWithFolders(text, start)) {
      for (const place of /* @__PURE__ */ new Set([folder, start])) {
        for (const script of packageScriptsRun(words, place, project)) visit(script.text, script.folder, depth + 1);
        for (const file of filesRun(words)) {
          files.add(file);
          if (shellScript.test(file)) visit(project.read(folderAfter(place, file)), place, depth + 1);
        }
      }
    }
  }
  for (const { command } of checks) visit(command, ".", 0);
  return {
    // After a `cd`, a command names only the end of the path. The product's own code is under test, not a part of it.
    runs: (path) => !/^(?:src|lib)\//.test(path) && endingsOf(path).some((ending) => files.has(ending)),
    scriptsOf(own) {
      const names = new Set([...texts].flatMap((text) => scriptsCalled(commandsIn(text), own)));
      for (const name of names) for (const next of scriptsCalled(commandsIn(own[name] ?? ""), own)) names.add(next);
      return [...names];
    }
  };
}
function packageScriptsRun(words, folder, project) {
  if (!scriptRunner.test(words.join(" "))) return [];
  const manifest = project.read(`${folder}/package.json`);
  if (!manifest)
    return /^(?:\.|\/|\.\..*)$/.test(folder) ? [] : packageScriptsRun(words, posix.dirname(folder), project);
  const { scripts } = parsePackage(manifest);
  return scriptsCalled([words], scripts).map((name) => ({ name, text: scripts[name] ?? "", folder }));
}
function scriptsCalled(commands, scripts) {
  const words = commands.filter((command) => scriptRunner.test(command.join(" "))).flat().map((word) => word === "t" ? "test" : word);
  return Object.keys(scripts).filter(
    (name) => words.some(
      (word) => word.endsWith(":*") ? name.startsWith(word.slice(0, -1)) : [word, `pre${word}`, `post${word}`].includes(name)
    )
  );
}
function filesRun(words) {
  const [program = "", ...rest] = words.slice(words.findIndex((word) => !prefix.test(word)));
  const settings = rest.filter((_, index) => fileOption.test(rest[index - 1] ?? "") && program !== "grep");
  function named() {
    if (program === "make") return [...makefiles, ...rest.filter((_, index) => rest[index - 1] === "-f")];
    if (!interpreter.test(posix.basename(program))) return program.includes("/") ? [program, ...settings] : settings;
    return rest.includes("--check") ? [] : [...rest.filter((word) => !word.startsWith("-")).slice(0, 1), ...settings];
  }
  return named().map((file) => posix.normalize(file));
}
function endingsOf(path) {
  return path.split("/").map((_, index, parts) => parts.slice(index).join("/"));
}

export {
  shellScript,
  deepestCall,
  checkScriptsOf,
  packageScriptsRun
};
