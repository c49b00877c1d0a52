import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseConfig } from "../../src/config/load-settings.ts";
import { parseMarkdown } from "../../src/markdown/parser.ts";
import { nodesOf } from "../../src/markdown/syntax-tree.ts";
import { otherRefusals } from "../../src/report/network-section.ts";
import { renderReport } from "../../src/report/render-report.ts";
import { firstScreenOf } from "../../src/report/report-parts.ts";
import { Redactor } from "../../src/secrets/redactor.ts";
import type { Refusal } from "../../src/task/refusal.ts";
import { type Result, resultSchema } from "../../src/task/result.ts";
import { fixturesOf, releases } from "../rig/releases.ts";
import { seededRuns } from "../rig/seeded.ts";

const at = (host: string, port = 443, address?: string): Refusal => ({ host, port, address });
const screenOf = (result: Result) => firstScreenOf(renderReport(result, { host: "github", runUrl: "https://a.test" }));
const lineIn = (markdown = "") => nodesOf(parseMarkdown(markdown), "code").map(({ value }) => value);

/** A verified change in a closed network. */
function resultWith(byChecks: Refusal[], byAgent: Refusal[] = [], allow = ["*.example.org"]): Result {
  const path = join(fixturesOf(releases[0]), "tasks/fix/result.json");
  const result = resultSchema.parse(JSON.parse(readFileSync(path, "utf8")));
  result.attempts[0].refused = byAgent;
  return { ...result, network: { allow, refused: byChecks.map((each) => ({ ...each, by: "verify" })) } };
}

test("a report with no refusal says nothing of the network", () => {
  expect(screenOf(resultWith([]))).not.toMatch(/network/i);
});

test("refusals are listed by who met them, with one line that keeps the entries already there", () => {
  const result = resultWith([at("a.test"), at("a.test", 80), at("b.test", 8443)], [at("c.test")]);
  const screen = screenOf(result);
  expect(screen).toMatch(/^## Verified/);
  expect(screen).toContain(`\`a.test\`, \`b.test:8443\` to the checks; \`c.test\` to \`${result.attempts[0].agent}\``);
  expect(lineIn(screen)).toEqual(['allow = ["*.example.org", "a.test", "b.test:8443", "c.test"]']);
});

test("a check that failed after a refusal comes first, and the line holds only what it needs", () => {
  const result = resultWith([at("a.test")], [at("c.test")]);
  const [check] = result.change!.checked!.evidence.checks;
  Object.assign(check, { change: { ...check.change, result: "failed" }, failedAfter: [at("a.test")] });
  const screen = screenOf(result);
  const [headline, first] = screen.split("\n\n");

  expect(headline).toBe("## Unverified: a check failed after the network refused a host");
  expect(first).toContain("failed after the network refused `a.test`");
  expect(lineIn(screen)).toEqual(['allow = ["*.example.org", "a.test"]']);
  expect(screen).toContain("also refused `c.test`");
  expect(screen).toContain("**Next:** to allow the host, put the setting above on the default branch");
});

test("a name that led to a closed address asks for the address, and a cloud's metadata is never offered", () => {
  const text = otherRefusals(
    resultWith([at("a.test", 8080, "127.0.0.2"), at("b.test", 80, "169.254.169.254")], [], []),
  );
  expect(text).toContain("`a.test:8080 (at 127.0.0.2)`, `b.test (at 169.254.169.254)`");
  expect(lineIn(text)).toEqual(['allow = ["127.0.0.2:8080"]']);
});

test("a host that carries a secret is redacted whatever became of its case and its dots, and is not offered", () => {
  const value = ["Made", "Up", "Value", "4711", "OfSomeLength"].join("_");
  const redactor = new Redactor();
  redactor.remember([{ name: "SHELF", value }]);
  const lower = value.toLowerCase();
  for (const name of [lower, lower.replace("up", "u.p"), lower.slice(3), Buffer.from(value).toString("hex")])
    expect(redactor.redactHost(`${name}.a.test`)).toBe("[secret:SHELF]");
  expect(["a.test", "[secret:SHELF]"].map((host) => redactor.redactHost(host))).toEqual(["a.test", "[secret:SHELF]"]);
  expect(lineIn(otherRefusals(resultWith([at("[secret:SHELF]")])))).toEqual([]);
});

test("whatever a result holds, hosts stay text and the line is a valid config", () => {
  const pieces = fc.constantFrom("a", ".", "`", "```", "\n", '"', "<img>", "@me", "[x](y)", "*", ":", "\\", "$");
  const text = fc.array(pieces, { maxLength: 5 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, fc.oneof(fc.constant(443), fc.integer()), text, (host, port, allowed) => {
      const markdown = otherRefusals(resultWith([at(host, port), at("a.test")], [], [allowed]))!;
      expect(nodesOf(parseMarkdown(markdown), "html", "link", "image", "heading")).toEqual([]);
      expect(parseConfig(`[network]\n${lineIn(markdown)[0]}`).network.allow).toContain("a.test");
    }),
    seededRuns,
  );
});

test("a service on localhost asks for `ports`, and the advice names the one host that it offers", () => {
  const text = otherRefusals(resultWith([at("a.test"), at("localhost", 8123), at("168.63.129.16", 80)], [], []));
  expect(text).toContain("If you trust `a.test` with your code");
  expect(text).toContain("add `8123` to `ports`");
  expect(lineIn(text)).toEqual(['allow = ["a.test"]']);
});
