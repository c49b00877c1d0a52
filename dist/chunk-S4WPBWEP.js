import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  GitProblem
} from "./chunk-6M42UNU6.js";

// src/git/byte-reader.ts
var ByteReader = class {
  #chunks;
  #chunk = Buffer.alloc(0);
  /** How many bytes have been read. */
  position = 0;
  constructor(chunks) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }
  /** The text before the next such character, or undefined at the end. */
  async until(terminator) {
    const parts = [];
    while (await this.#fill()) {
      const end = this.#chunk.indexOf(terminator);
      parts.push(this.#take(end < 0 ? Infinity : end + 1));
      if (end >= 0) return Buffer.concat(parts).toString().slice(0, -1);
    }
    return void 0;
  }
  /** The next bytes, or as many as there are. */
  async *bytes(count) {
    const end = this.position + count;
    while (this.position < end && await this.#fill()) yield this.#take(end - this.position);
  }
  async skipTo(position) {
    while (this.position < position && await this.#fill()) this.#take(position - this.position);
  }
  #take(count) {
    const taken = this.#chunk.subarray(0, count);
    this.#chunk = this.#chunk.subarray(taken.length);
    this.position += taken.length;
    return taken;
  }
  async #fill() {
    while (this.#chunk.length === 0) {
      const next = await this.#chunks.next();
      if (next.done) return false;
      this.#chunk = next.value;
    }
    return true;
  }
};

// src/git/stream-blobs.ts
async function readBlobs(git, ids, onBlob) {
  const input = listOf(ids);
  if (input === "") return;
  async function read(output) {
    const reader = new ByteReader(output);
    for (let header; header = await reader.until("\n"); ) {
      const [id = "", type, digits] = header.split(" ");
      if (type !== "blob") throw new GitProblem("cat-file", `a file has no content: ${header}`);
      const size = Number(digits);
      const next = reader.position + size + 1;
      if (await onBlob({ id, size, content: reader.bytes(size) }) === "stop") return;
      await reader.skipTo(next);
    }
  }
  await git(["cat-file", "--batch", "--buffer"], { input, read });
}
async function sizesOf(git, ids) {
  const input = listOf(ids);
  const output = input && await git(["cat-file", "--batch-check=%(objectname) %(objectsize)", "--buffer"], { input });
  return new Map([...output.matchAll(/^(\w+) (\d+)$/gm)].map(([, id = "", size]) => [id, Number(size)]));
}
async function bytesOf(content) {
  const chunks = [];
  for await (const chunk of content) chunks.push(chunk);
  return Buffer.concat(chunks);
}
function listOf(ids) {
  return [...new Set(ids)].map((id) => `${id}
`).join("");
}

export {
  ByteReader,
  readBlobs,
  sizesOf,
  bytesOf
};
