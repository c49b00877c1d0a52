import fc from "fast-check";
import { expect, test } from "vitest";
import { type CrossRunTest, type EntrantEvidence, rankEntrants } from "../../src/task/choose-winner.ts";
import { nameEntrants } from "../../src/task/race.ts";
import { emptyResult } from "../../src/task/result.ts";
import { seededRuns } from "../rig/seeded.ts";

const commit = "a".repeat(40);

function entrant(name: string, { passes = true, proven = true, size = 10 } = {}): EntrantEvidence {
  const run = (isGreen: boolean) => ({ result: isGreen ? "passed" : "failed", seconds: 1, output: "" }) as const;
  const evidence = {
    waived: false,
    checks: [{ name: "test", command: "test", change: run(passes), base: run(true), flaky: false }],
    withheld: [],
    weakened: [],
    editedTests: [],
    proof: proven ? { tests: [], result: "red-then-green" as const } : undefined,
  };
  const change = { commit, files: [], lfsObjects: [], checked: { commit, evidence } };
  const result = { ...emptyResult({ id: "1", kind: "change", start: commit, base: commit }), change };
  return { name, result, size, hasFinished: true };
}

function by(author: string, results: Record<string, "passed" | "failed">, count = 1): CrossRunTest[] {
  return Array.from({ length: count }, (_, n) => ({
    author,
    label: `${n}`,
    results: new Map(Object.entries(results)),
  }));
}

function choice(entrants: EntrantEvidence[], tests: CrossRunTest[] = []) {
  const { standings, decidedBy } = rankEntrants(entrants, tests);
  return `${standings[0].entrant.name} by ${decidedBy}`;
}

test("each criterion counts only where those before it are equal", () => {
  const small = entrant("small", { size: 1 });
  const plain = entrant("plain", { proven: false, size: 99 });
  const broken = entrant("broken", { passes: false, size: 1 });

  expect(choice([broken, plain], by("broken", { plain: "failed" }))).toBe("plain by outcome");
  expect(choice([small, plain], by("plain", { small: "failed" }))).toBe("plain by others-tests");
  expect(choice([entrant("a", { proven: false, size: 1 }), entrant("b")])).toBe("b by proof");
  expect(choice([entrant("large"), small])).toBe("small by size");
  expect(choice([small, entrant("b")], by("b", { small: "passed" }))).toBe("b by own-tests");
  expect(choice([entrant("a"), entrant("b")])).toBe("a by undefined");
});

test("to have more of the others' tests to pass is no advantage", () => {
  const entrants = [entrant("lazy", { proven: false }), entrant("tester")];
  expect(choice(entrants, by("tester", { lazy: "passed" }, 9))).toBe("tester by proof");
});

test("between two, many tests that the rival fails weigh no more than one", () => {
  const tests = [...by("piler", { small: "failed" }, 50), ...by("small", { piler: "failed" })];
  expect(choice([entrant("piler"), entrant("small", { size: 1 })], tests)).toBe("small by size");
});

const three = [entrant("a", { size: 3 }), entrant("b", { size: 2 }), entrant("c", { size: 1 })];
const usual = [
  ...by("a", { b: "passed", c: "passed" }),
  ...by("b", { a: "passed", c: "passed" }),
  ...by("c", { a: "passed", b: "passed" }),
];

test("among three, a test counts once another change passes it", () => {
  expect(choice(three, [...usual, ...by("a", { b: "failed", c: "failed" })])).toBe("c by size");
  expect(choice(three, [...usual, ...by("a", { b: "passed", c: "failed" })])).toBe("b by size");
});

test("a rival that passes no test helps to outvote none, and one that loads none voids none", () => {
  const edge = [...by("a", { b: "failed", c: "failed" }), ...by("a", { b: "passed", c: "failed" })];
  expect(choice(three, [...edge, ...by("b", { a: "passed", c: "failed" })])).toBe("a by others-tests");
  expect(choice(three, [...by("a", { b: "failed" }), ...by("b", { a: "passed" })])).toBe("a by own-tests");
});

test("a lone test that both rivals fail does not win, though one of them has no tests", () => {
  const tests = [...by("a", { b: "failed", c: "failed" }), ...by("b", { a: "passed", c: "passed" })];
  expect(choice(three, tests)).toBe("b by size");
});

test("the winner's failure is reported even where the test counts for nobody", () => {
  const { failedByWinner } = rankEntrants(three, [...usual, ...by("a", { c: "failed" })]);
  expect(failedByWinner).toMatchObject([{ test: { author: "a" }, isOutvoted: false }]);
});

test("a test that does not load on one leading change counts against no other", () => {
  const { standings, unusable } = rankEntrants(three, [...usual, ...by("a", { c: "failed" })]);
  expect([standings[0].entrant.name, standings[0].othersTests, unusable.length]).toEqual([
    "c",
    { passed: 2, total: 2 },
    1,
  ]);
});

const races = fc
  .array(fc.record({ passes: fc.boolean(), proven: fc.boolean(), size: fc.nat(3) }), { minLength: 3, maxLength: 5 })
  .chain((traits) => {
    const names = traits.map((_, index) => `e${index}`);
    const results = fc.dictionary(fc.constantFrom(...names), fc.constantFrom("passed" as const, "failed" as const));
    const written = fc.tuple(fc.constantFrom(...names), results).map(([author, { [author]: _own, ...others }]) => {
      return by(author, others)[0];
    });
    const entrants = traits.map((each, index) => entrant(names[index], each));
    return fc.record({ entrants: fc.constant(entrants), tests: fc.array(written) });
  });

function places(entrants: EntrantEvidence[], tests: CrossRunTest[]) {
  return Object.fromEntries(rankEntrants(entrants, tests).standings.map((each) => [each.entrant.name, each.place]));
}

test("the order of the entrants changes no place", () => {
  fc.assert(
    fc.property(races, ({ entrants, tests }) => {
      expect(places(entrants.toReversed(), tests.toReversed())).toEqual(places(entrants, tests));
    }),
    seededRuns,
  );
});

test("among three or more equal outcomes, adding tests that nobody else passes changes no place", () => {
  fc.assert(
    fc.property(races, ({ entrants: mixed, tests: given }) => {
      const entrants = mixed.map(({ name, size }) => entrant(name, { size }));
      const onAll = (result: "passed" | "failed") =>
        Object.fromEntries(entrants.slice(1).map(({ name }) => [name, result]));
      const tests = [...given, ...by("e0", onAll("passed"))];
      const failedByAll = onAll("failed");
      expect(places(entrants, [...tests, ...by("e0", failedByAll, 5)])).toEqual(places(entrants, tests));
    }),
    seededRuns,
  );
});

test("a repeated agent gets a number that no other agent has as its name", () => {
  const names = (...agents: string[]) => nameEntrants(agents).map(({ name }) => name);
  expect(names("claude")).toEqual(["claude", "claude-2"]);
  expect(names("mine", "mine", "mine-2")).toEqual(["mine", "mine-3", "mine-2"]);
});
