import type { Scenario } from "../scenario.ts";

const head = `const { test } = require("node:test");\nconst assert = require("node:assert");\nconst lib = require("../lib.js");\n`;

/** A project whose `mean` is missing, with a real test runner. */
export const library: Scenario = {
  files: {
    "lib.js": "exports.sum = (list) => list.reduce((a, b) => a + b, 0);\n",
    "test/sum.test.js": `${head}test("sums", () => {\n  assert.equal(lib.sum([1, 2]), 3);\n});\n`,
  },
  config: { verify: "node --test" },
};

export const brief = "Add mean";

export const code = {
  hasty: "exports.mean = (list) => exports.sum(list) / list.length;",
  careful:
    "exports.mean = (list) => {\n  if (list.length === 0) return 0;\n  return exports.sum(list) / list.length;\n};",
};

export const tests = {
  usual: { "averages numbers": "assert.equal(lib.mean([1, 3]), 2);" },
  edge: { "gives 0 for no numbers": "assert.equal(lib.mean([]), 0);" },
};

export function write(path: string, text: string, operator = ">") {
  return `cat ${operator} ${path} <<'END'\n${text}\nEND\n`;
}

/** An agent that adds this code and these tests. */
export function adds(source: string, cases: Record<string, string> = {}, file = "test/mean.test.js") {
  const written = Object.entries(cases).map(([title, body]) => `test("${title}", () => {\n  ${body}\n});`);
  return `${write("lib.js", source, ">>")}${written.length > 0 ? write(file, head + written.join("\n")) : ""}echo 'Adds mean.'`;
}

export function racing(agents: Record<string, string>, config: Scenario["config"] = {}): Scenario {
  return { ...library, agents, config: { ...library.config, ...config } };
}

export const hastyAndCareful = {
  hasty: adds(code.hasty, tests.usual),
  careful: `sleep 0.5\n${adds(code.careful, { ...tests.usual, ...tests.edge })}`,
};
