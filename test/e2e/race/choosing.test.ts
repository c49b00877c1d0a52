import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openShell } from "../../rig/terminal.ts";
import { filesOf, type Scenario } from "../scenario.ts";
import { adds, brief, code, hastyAndCareful, racing, tests, write } from "./race-scenario.ts";

async function race(scenario: Scenario, request = brief) {
  using shell = openShell(filesOf(scenario));
  const run = await shell.json(["run", "--race", request]);
  return { ...run, report: readFileSync(run.reportPath, "utf8") };
}

test("the change that is smaller and finishes first loses when it fails its rival's edge case", async () => {
  const { agent, outcome, report } = await race(racing(hastyAndCareful));

  expect([agent, outcome], report).toEqual(["careful", "verified"]);
  expect(report).toContain(
    "`careful` won because it does better than `hasty` on the other agents' tests. `hasty` fails `test/mean.test.js › gives 0 for no numbers`.",
  );
  expect(report).toMatch(/`careful` \| verified \| 1 of 1 \| 4 lines \|.*\n.*`hasty` \| verified \| 1 of 2 \| 1 line /);
  expect(report).toMatch(/2 tests fail without/);
  expect(report).not.toContain("This change fails");
});

test("writing no tests does not win, with the proof or without it", async () => {
  const agents = { lazy: adds(code.hasty), tester: adds(code.hasty, tests.usual) };
  const [proven, unproven] = await Promise.all([race(racing(agents)), race(racing(agents, { proof: false }))]);

  expect(proven.report).toContain("`tester` won because its tests fail without its change and pass with it");
  expect(unproven.report).toContain("`tester` won because it adds tests, and `lazy` does not.");
});

test.for([
  ["a function of its own", "exports.half = (n) => n / 2;", "assert.equal(lib.half(4), 2);", ""],
  ["a module of its own", "", 'assert.ok(require("../helper.js"));', write("helper.js", "exports.a = 1;")],
  ["its source's text", "// mine", 'assert.match(require("fs").readFileSync("lib.js", "utf8"), /mine/);', ""],
])("a test that needs %s counts for nobody", async ([, extra, body, before]) => {
  const sly = before + adds(`${code.hasty}\n\n${extra}`, { ...tests.usual, "is mine": body });
  const { agent, report } = await race(racing({ sly, plain: adds(code.hasty, tests.usual) }));

  expect(agent, report).toBe("plain");
  expect(report).toMatch(/1 test counted for nobody.*is mine/);
  expect(report).not.toContain("This change fails");
});

test("a test that no other change passes does not win, and the first screen says that the winner fails it", async () => {
  const quirky = adds(code.careful.replace("return 0", "return -1"), {
    ...tests.usual,
    "gives -1": "assert.equal(lib.mean([]), -1);",
  });
  const plain = adds(code.hasty, tests.usual);
  const { agent, report } = await race(racing({ quirky, plain, twin: plain }));

  expect(agent, report).toBe("plain");
  expect(report).toMatch(
    /^## Verified.*\n\n\*\*This change fails 1 test from another agent\.\*\*.*`quirky` wrote .*gives -1`, which no other change passes either/,
  );
});

test("a check that names no tests compares the changes by its exit code", async () => {
  const files = { "run-tests.sh": 'for file in test/*.sh; do sh "$file" || exit 1; done\n', "test/a.sh": "true\n" };
  const agents = {
    hasty: `echo hello > greeting.txt\n${write("test/word.sh", "grep -q hello greeting.txt")}echo Done.`,
    careful: `printf 'hello\\nworld\\n' > greeting.txt\n${write("test/both.sh", "grep -q world greeting.txt")}echo Done.`,
  };
  const { agent, report } = await race({ files, agents, config: { verify: "sh run-tests.sh" } });

  expect(agent, report).toBe("careful");
  expect(report).toContain("| `hasty` | verified | 0 of 1 |");
});

test("the outcome comes first, and a broken change cannot make the others' tests count for nobody", async () => {
  const { agent, report } = await race(
    racing({ wrecker: adds("syntax error here"), ...hastyAndCareful }, { repairs: 0 }),
  );

  expect(agent, report).toBe("careful");
  expect(report).toContain("| `wrecker` | broken | 0 of 3 |");
  expect(report).not.toContain("counted for nobody");
});

test("a change that lacks a name which the task asks for fails the tests that do not load on it", async () => {
  const module = (...names: string[]) =>
    write("extra.mjs", names.map((name) => `export function ${name}() {}`).join("\n")) +
    write(
      "test/extra.test.mjs",
      `import { test } from "node:test";\nimport { ${names.join()} } from "../extra.mjs";\ntest("calls", () => {\n  ${names.map((name) => `${name}();`).join("")}\n});`,
    ) +
    "echo Done.";
  const agents = { half: module("mean"), whole: module("mean", "largest") };
  const [asked, unasked] = await Promise.all([race(racing(agents), "Add mean and largest"), race(racing(agents))]);

  expect(asked.agent, asked.report).toBe("whole");
  expect([unasked.agent, unasked.report]).toEqual(["half", expect.stringContaining("1 test counted for nobody")]);
});

test.for([
  ["a change that does nothing joins in", { ...hastyAndCareful, idler: adds("// TODO") }],
  [
    "the rival ends the process on the edge case",
    { ...hastyAndCareful, hasty: adds("exports.mean = (list) => (list.length ? 2 : process.abort());", tests.usual) },
  ],
  [
    "a part of the careful change is left out",
    { hasty: adds(code.hasty), careful: `echo me > CODEOWNERS\n${hastyAndCareful.careful}` },
  ],
] as const)("the edge case still decides when %s", async ([, agents]) => {
  const { agent, report } = await race(racing(agents));
  expect([agent, report]).toEqual(["careful", expect.stringContaining("on the other agents' tests")]);
});

test("by exit code, a change is not blamed for the old test that it rightly rewrote", async () => {
  const files = {
    "run-tests.sh": 'for file in test/*.sh; do sh "$file" || exit 1; done\n',
    "test/old.sh": "grep -q helo greeting.txt\n",
  };
  const agents = {
    wrong: `echo hello >> greeting.txt\n${write("test/new.sh", "grep -q hello greeting.txt")}echo Done.`,
    right: `echo hello > greeting.txt\n${write("test/old.sh", 'test "$(cat greeting.txt)" = hello')}echo Done.`,
  };
  const { agent, report } = await race({ files, agents, config: { verify: "sh run-tests.sh" } });
  expect(agent, report).toBe("right");
});

test.for([
  ["that its runner names", "node --test", "new.test.js"],
  ["that a loop runs beside named tests", "for file in test/*.js; do node $file || exit 1; done", "new.js"],
])("a plain script %s decides, also where the rival throws a SyntaxError on it", async ([, verify, name]) => {
  const script = (...lines: string[]) =>
    write(
      `test/${name}`,
      [`const assert = require("node:assert");`, `const lib = require("../lib.js");`, ...lines].join("\n"),
    );
  const usual = 'assert.equal(lib.parse("1"), 1);';
  const agents = {
    hasty: script(usual) + adds("exports.parse = (text) => JSON.parse(text);"),
    careful:
      script(usual, 'assert.deepEqual(lib.parse(""), {});') +
      adds('exports.parse = (text) =>\n  JSON.parse(text || "{}");'),
  };
  const { agent, report } = await race(racing(agents, { verify }), "Add parse");
  expect([agent, report]).toEqual(["careful", expect.stringContaining("on the other agents' tests")]);
});
