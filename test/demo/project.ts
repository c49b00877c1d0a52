export const files = {
  "package.json": '{ "name": "till", "type": "module", "scripts": { "test": "node --test" } }\n',
  "total.js": totalWith("(Math.floor(sum * 100) / 100).toFixed(2)"),
  "total.test.js": `import assert from "node:assert/strict";
import test from "node:test";
import { total } from "./total.js";

test("shows two decimals", () => {
  assert.equal(total([{ price: 2.5, quantity: 2 }]), "5.00");
});
`,
};

export const newTest = `
test("loses no cent", () => {
  assert.equal(total([{ price: 19.99, quantity: 1 }]), "19.99");
});
`;

export const halfCentTest = `
test("rounds half a cent up", () => {
  assert.equal(total([{ price: 2.01, quantity: 0.5 }]), "1.01");
});
`;

export function totalWith(expression: string, ...statements: string[]) {
  return `export function total(items) {
  const sum = items.reduce((sum, { price, quantity }) => sum + price * quantity, 0);
  ${[...statements, `return ${expression};`].join("\n  ")}
}
`;
}

export function issueWith(screenshot: string, token: string) {
  return {
    title: "The total is one cent short",
    body: `One item at 19.99 gives a total of 19.98.\n\n![The receipt](${screenshot})\n\nI saw it on staging, with the token ${token}.`,
  };
}
