import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  openGit
} from "./chunk-HFNJ4EJM.js";
import {
  bundleFile,
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import {
  resultSchema
} from "./chunk-T3OS5CRE.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";

// src/hosts/cli/saved-tasks.ts
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
async function openLocalRepository(variables) {
  const git = openGit({ cwd: process.cwd(), variables, env: { GIT_OPTIONAL_LOCKS: "0" } });
  const query = [
    "rev-parse",
    "--path-format=absolute",
    "--show-toplevel",
    "--git-common-dir",
    "--verify",
    "--quiet",
    "HEAD^{commit}"
  ];
  const answer = await git(query, { accept: [1] }).catch((error) => {
    throw new UsageProblem("This folder is not in a Git repository.", "Run aid in one.", {
      cause: error
    });
  });
  const [root = "", gitDirectory = "", head = ""] = answer.split("\n");
  return { git, root, gitDirectory, head };
}
function savedTasks({ gitDirectory }) {
  return join(gitDirectory, "aid", "tasks");
}
function reserveId(local, wanted) {
  mkdirSync(savedTasks(local), { recursive: true });
  for (let number = 1; ; number++) {
    const id = number === 1 ? wanted : `${wanted}-${number}`;
    try {
      mkdirSync(join(savedTasks(local), id));
      return id;
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
    }
  }
}
function savedIds(local) {
  return existsSync(savedTasks(local)) ? readdirSync(savedTasks(local)).sort() : [];
}
function savedResult(local, id) {
  try {
    return resultSchema.parse(JSON.parse(readFileSync(join(savedTasks(local), id, handoffFiles.result), "utf8")));
  } catch {
    return void 0;
  }
}
async function unbundle(local, { id, change }) {
  const bundle = change && join(savedTasks(local), id, bundleFile(change.commit));
  if (bundle && existsSync(bundle)) await local.git(["bundle", "unbundle", bundle]);
}

export {
  openLocalRepository,
  savedTasks,
  reserveId,
  savedIds,
  savedResult,
  unbundle
};
