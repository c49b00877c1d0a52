import { expect, test } from "vitest";
import { sizeWithoutTests } from "../../../src/checks/diff/change-size.ts";
import { write } from "../../checks/task.ts";
import { startRealTask } from "./tools.ts";

/** What each test did on the other changes, as in `careful empty: hasty failed`. */
async function crossRun(files: Record<string, string>, verify: string, agents: Record<string, string>) {
  const task = await startRealTask(files, { setup: "true", verify });
  const trees = new Map<string, string>();
  const sizes = [];
  const { workspace } = task.context;
  for (const [name, script] of Object.entries(agents)) {
    const attempt = await task.attempt(script);
    expect(attempt.checkOutcome, attempt.check.change.output).toBe("verified");
    trees.set(name, attempt.tree);
    sizes.push(await sizeWithoutTests(workspace, workspace.startTree, attempt.tree));
  }
  const results = (
    await task.verifier.crossRun(trees, { brief: "Add mean", startTree: workspace.startTree })
  ).tests.map(
    ({ author, label, results: others }) => `${author} ${/[a-z]+$/i.exec(label)![0]}: ${[...others].flat().join(" ")}`,
  );
  return { results: results.sort(), sizes };
}

test("pytest: a test of a private name loads, and still has no result", async () => {
  const tests = (...cases: string[]) => write("test_calc.py", ["import calc", ...cases].join("\n\n"));
  const usual = "def test_usual():\n    assert calc.mean([1, 3]) == 2";
  const { results } = await crossRun(
    { ".gitignore": "__pycache__/\n", "calc.py": "", "test_old.py": "def test_old():\n    pass\n" },
    "pytest",
    {
      hasty: write("calc.py", "def mean(xs):\n    return sum(xs) / len(xs)") + tests(usual),
      careful:
        write("calc.py", "def _count(xs):\n    return len(xs) or 1\n\ndef mean(xs):\n    return sum(xs) / _count(xs)") +
        tests(
          "def test_empty():\n    assert calc.mean([]) == 0",
          "def test_private():\n    assert calc._count([]) == 1",
        ),
    },
  );
  expect(results).toEqual(["careful empty: hasty failed", "careful private: ", "hasty usual: careful passed"]);
});

test("go: a test that does not compile on another change has no result", async () => {
  const source = (body: string) => write("calc.go", `package calc\n\n${body}`);
  const tests = (name: string, condition: string) =>
    write(
      "mean_test.go",
      `package calc\n\nimport "testing"\n\nfunc Test_${name}(t *testing.T) {\n\tif ${condition} {\n\t\tt.Fail()\n\t}\n}`,
    );
  const files = { "go.mod": "module calc\n\ngo 1.20\n", "calc.go": "package calc\n" };
  const { results } = await crossRun(files, "go test ./...", {
    sly: source("const two = 2\n\nfunc Mean(a, b int) int { return (a + b) / two }") + tests("private", "two != 2"),
    careful: source("func Mean(a, b int) int { return (a + b + 1) / 2 }") + tests("rounds", "Mean(1, 2) != 2"),
  });
  expect(results).toEqual(["careful rounds: sly failed", "sly private: "]);
});

test("cargo: a test module moves into the other change's source file", async () => {
  const source = (body: string, name: string, check: string) =>
    write(
      "src/lib.rs",
      `pub fn mean(a: u8, b: u8) -> u8 {\n    ${body}\n}\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn ${name}() {\n        assert_eq!(super::${check});\n    }\n}`,
    );
  const files = {
    ".gitignore": "target\nCargo.lock\n",
    "Cargo.toml": '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n',
    "src/lib.rs": "pub fn mean(_: u8, _: u8) -> u8 {\n    0\n}\n",
  };
  const { results, sizes } = await crossRun(files, "cargo test", {
    hasty: source("(a + b) / 2", "usual", "mean(1, 3), 2"),
    careful: source("((a as u16 + b as u16) / 2) as u8", "large", "mean(200, 200), 200"),
  });
  expect(results).toEqual(["careful large: hasty failed", "hasty usual: careful passed"]);
  expect(sizes).toEqual([5, 5]);
});
