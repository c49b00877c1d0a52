import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { inDependencyOrder } from "../src/batch/schedule.ts";
import { taskKinds } from "../src/task/task-types.ts";

// Imports point down this list. Folders on one line may import each other, except for the three stages.
const layers = [
  ["hosts"],
  ["admit", "work", "publish"],
  ["report", "batch", "decisions"],
  ["checks"],
  ["agents"],
  ["gateway", "mcp"],
  ["workspace", "sandbox"],
  ["github", "git", "process", "config"],
  ["network"],
  ["markdown", "http", "secrets"],
  ["task"],
];
const stages = layers[1];

const files = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((name) => /\.tsx?$/.test(name));
const sources = new Map(files.map((file) => [file, readFileSync(join("src", file), "utf8")]));
// Imports of types count, and so do late ones.
const imports = [...sources].flatMap(([file, source]) =>
  [...source.matchAll(/(?:from |import\()"(\.[^"]+\.tsx?)"/g)].map(([, path]) => ({
    file,
    target: join(dirname(file), path),
  })),
);

const folderOf = (path: string) => path.split("/")[0];
const depthOf = (path: string) => layers.findIndex((folders) => folders.includes(folderOf(path)));
// A script that an agent's file holds as text runs in the sandbox, not in aid.
const withoutTemplates = (code: string) => code.replaceAll(/`(?:\\.|[^`\\])*`/g, "");
const repeatedIn = (names: string[]) => [...new Set(names.filter((name, index) => names.indexOf(name) !== index))];

test("every folder has its place in the layers", () => {
  expect(new Set(files.map(folderOf))).toEqual(new Set(layers.flat()));
});

test("imports point down, and the stages do not import each other", () => {
  const crossing = imports.filter(({ file, target }) => folderOf(file) !== folderOf(target));
  const wrong = crossing.filter(
    ({ file, target }) =>
      depthOf(target) < depthOf(file) || [file, target].every((path) => stages.includes(folderOf(path))),
  );
  expect(crossing.length).toBeGreaterThan(100);
  expect(wrong.map(({ file, target }) => `${file} → ${target}`)).toEqual([]);
});

test.for([
  ["files", (path: string) => path],
  ["folders", folderOf],
] as const)("no %s import each other in a circle, not even for a type", ([, nodeOf]) => {
  const graph = [...new Set(files.map(nodeOf))].map((name) => {
    const targets = imports.filter(({ file }) => nodeOf(file) === name).map(({ target }) => nodeOf(target));
    return { name, dependsOn: targets.filter((target) => target !== name) };
  });
  expect(() => inDependencyOrder(graph)).not.toThrow();
});

test("`task` is pure, and an agent's description only describes", () => {
  const acting = files.filter(
    (file) =>
      /^(?:task|agents\/(?:built-in|output))\//.test(file) &&
      /"(?:execa|node:(?:fs|child_process|http|net))/.test(withoutTemplates(sources.get(file)!)),
  );
  expect(acting).toEqual([]);
});

test("no two exported types have one name", () => {
  const names = [...sources.values()].flatMap(
    (source) => source.match(/(?<=^export (?:interface|type|class) )\w+/gm) ?? [],
  );
  expect(names.length).toBeGreaterThan(100);
  expect(repeatedIn(names)).toEqual([]);
});

// The commands that exist both on GitHub and in a terminal.
const commands = ["accept", "advise", "batch", "fix", "gc", "merge", "reject", "review", "run", "show", "stop"];

test("no two exported functions or constants have one name, but for one command on two hosts", () => {
  const exported = /(?<=^export (?:async )?(?:function\*?|const) )\w+/gm;
  const names = [...sources.values()].flatMap((source) => source.match(exported) ?? []);
  expect(repeatedIn(names).toSorted()).toEqual(commands.toSorted());
});

test("a file's name repeats only for an entry point, or for one command on GitHub and in a terminal", () => {
  const mayRepeat = ["main", ...commands].map((name) => `${name}.ts`);
  expect(repeatedIn(files.map((file) => basename(file))).filter((name) => !mayRepeat.includes(name))).toEqual([]);
});

test("code asks the table of task types, and never compares a task's kind with a string", () => {
  const name = `"(?:${taskKinds.join("|")})"`;
  // An agent's final message, the result's `account`, has a kind "answer" of its own.
  const comparison = new RegExp(`(?<!account\\??\\.)kind [!=]== ${name}|case ${name}:|${name}\\]\\.includes\\(`, "i");
  expect('ticket.kind !== "verify"').toMatch(comparison);
  expect(files.filter((file) => comparison.test(sources.get(file)!))).toEqual([]);
});
