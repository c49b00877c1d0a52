import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { eachLine } from "../../src/git/each-line.ts";

test("gives the same lines wherever the output is cut, and ends none at a carriage return", async () => {
  const line = fc.string({ unit: fc.constantFrom("a", "é", "😀", "\r", "\u2028", " ") });
  const property = fc.asyncProperty(fc.array(line), fc.integer({ min: 1, max: 20 }), async (lines, size) => {
    const whole = Buffer.from(lines.map((text) => `${text}\n`).join(""));
    const chunks = Array.from({ length: Math.ceil(whole.length / size) }, (_, index) =>
      whole.subarray(index * size, (index + 1) * size),
    );
    const read: string[] = [];
    await eachLine(Readable.from(chunks), (text) => read.push(text));
    expect(read).toEqual(lines);
  });
  await fc.assert(property, { seed: 1 });
});
