import { expect, test } from "vitest";
import { fenced, folded, quoted, table } from "../../src/markdown/elements.ts";
import { asPlainText } from "../../src/markdown/plain-text.ts";

const rows = table(
  ["Check", "Result"],
  [
    ["`a | b`", "**passed** twice"],
    ["", "failed"],
  ],
);
const columns = "Check  Result\na | b  passed twice\n       failed";

test.for([
  ["a heading and bold", "## Done\n\n**Next:** go \\*on\\*", "Done\n\nNext: go *on*"],
  ["a table", `${rows}\n\nAfter`, `${columns}\n\nAfter`],
  ["a quoted table", quoted(rows), columns.replace(/^/gm, "  │ ")],
  ["a fold", folded("2 others", rows), `2 others:\n\n${columns}`],
  [
    "a link",
    "[the log](https://example.com/1) <https://example.com/2>",
    "the log (https://example.com/1) https://example.com/2",
  ],
  ["what only looks like emphasis", "src/__init__.py has a*b*c", "src/__init__.py has a*b*c"],
  ["a list", "2. one\n   more\n3. two", "2. one\n   more\n3. two"],
  ["a span of code", "`src/**/a/**`", "src/**/a/**"],
  ["a block of code", fenced("| a | b |\n</details> **x**"), "    | a | b |\n    </details> **x**"],
])("%s is made plain", ([, markdown, plain]) => {
  expect(asPlainText(markdown)).toBe(plain);
});

test("styles go around headings and code, and not into a table's columns", () => {
  const text = asPlainText(`## Done\n\n\`x\`\n\n${rows}`, (style, inner) => `<${style}>${inner}`);
  expect(text).toBe(`<bold>Done\n\n<cyan>x\n\n${columns}`);
});

test("quotes that nest without end are cut", () => {
  expect(asPlainText(`${">".repeat(5000)} deep`)).toMatch(/…$/);
});
