import { posix } from "node:path";
import { isManifest, isProse, isSource, isTest } from "./classify-paths.ts";
import { linesOf, splitInlineTests, without } from "./parse-test-cases.ts";
import type { FileDiff } from "./tree-editor.ts";

const testDetection =
  /\b(?:NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST(?:_\w+)?|PYTEST_(?:CURRENT_TEST|VERSION)|testing\.Testing\(\))|["'](?:pytest|unittest)["'] +(?:not )?in +sys\.|NODE_ENV\W{1,8}test["']|\btest\.v"|\bcfg!\(test\)/;
const linterSilencer =
  /eslint-disable|oxlint-disable|biome-ignore|@ts-(?:ignore|nocheck|expect-error)|# *(?:noqa|type: *ignore|pyright: *ignore|pylint: *disable)|\/\/ ?nolint|#!?\[allow\(/;

// Words that vanish from a file when its code is merely rewritten.
const languageWords = new Set(
  `and any as assert async await bool break case catch class const continue def default defer elif else err error except export
  exports false finally float fmt for from func function import int len length let match module mut new nil none not null number
  ok or pub raise range require return self some str string switch test the this throw true try type typeof undefined use var while with`.split(
    /\s+/,
  ),
);

const literal = /"[^"\n]{0,500}"|'[^'\n]{0,500}'|`[^`\n]{0,500}`|(?<=[(,] ?)\/[^/\n]{1,200}\//g;
const localName = /(?<=\b(?:const|let|var) )\w+|(?<=^[ \t]{0,40})\w+(?= :?= )/gm;
const indentedLocalName =
  /(?<=^[ \t]{1,40}(?:const|let|let mut|var|for) )\w+|(?<=^(?: {4}|\t)[ \t]{0,40})[a-z]\w*(?= :?= )/gm;
const call = /(?<!\b(?:def|function|func|fn|class) |^[ \t]{0,40}(?:async |static |get )?|\) )\b\w+\(/gm;
const declaration = new RegExp(
  [
    /\b(?:function\*?|class|def|fn|struct|enum|interface) +(\w+)/,
    /^(?:export |pub )?(?:(?:const|let|var|type|func) +(?:\([^)\n]{0,100}\) )?(\w+)|(\w+) *=)/,
    /\b(?:exports|prototype|this|self)\.(\w+) *=[^=]/,
    /^[ \t]{1,40}(?:async |static |get )?(\w+)\([^)\n]{0,200}\) *[:{]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);
const shortestMessage = 5;

interface Vocabulary {
  oldWords: Set<string>;
  /** What the old code declared or read, and the new code does not mention. */
  removedNames: Set<string>;
  oldLiterals: string;
  now: string;
}

export function isProductSource(path: string): boolean {
  return (
    isSource(path) && !isTest(path) && !isManifest(path) && !/(?:rc|\.config)\.[cm]?[jt]s$|\.d\.[cm]?ts$/.test(path)
  );
}

/** Whether the edit can change what the product does. */
export function changesCode({ path, before, after }: FileDiff): boolean {
  if (isTest(path) || isProse(path) || isManifest(path)) return false;
  if (before?.text === undefined || after?.text === undefined) return true;
  return splitInlineTests(path, before.text).code !== splitInlineTests(path, after.text).code;
}

/** What the text of the product's changed source files shows. */
export class ChangedCode {
  readonly #files: { path: string; old: string; now: string; isDeleted: boolean }[];
  #words: Vocabulary | undefined;

  constructor(edits: readonly FileDiff[]) {
    this.#files = edits
      .filter(({ path, tooLarge }) => isProductSource(path) && !tooLarge)
      .map(({ path, before, after }) => ({
        path,
        old: splitInlineTests(path, before?.text).code,
        now: splitInlineTests(path, after?.text).code,
        isDeleted: !after,
      }));
  }

  /** Tests say nothing about code that behaves otherwise when they run it. */
  thatDetectsTests(): string[] {
    return this.#thatGain(testDetection);
  }

  thatSilencesLinters(): string[] {
    return this.#thatGain(linterSilencer);
  }

  hadWord(word: string): boolean {
    return this.#vocabulary().oldWords.has(word);
  }

  /** The functions, types, constants and fields that the change declares, and whose names its files did not hold. */
  newNames(): string[] {
    const { oldWords, now } = this.#vocabulary();
    const declared = Array.from(now.matchAll(declaration), (match) => match.slice(1).join(" "));
    return [...new Set(wordsOf(declared.join(" ")))].filter((name) => !oldWords.has(name));
  }

  /** Whether a test's code uses a name, or expects a message, that the change took out of the product. */
  isRemovedFrom(test: string): boolean {
    const { removedNames, oldLiterals, now } = this.#vocabulary();
    const messages = literalsIn(test).filter((text) => text.length >= shortestMessage);
    return (
      namesUsedBy(test).some((name) => removedNames.has(name)) ||
      messages.some((message) => oldLiterals.includes(message) && !now.includes(message))
    );
  }

  /** Whether a test file imports a module that the change deleted, and did not merely move. */
  isDeletedImportOf(testFile: string): boolean {
    const imported = new Set(
      linesOf(testFile).flatMap((line) => (/import|require|^use /.test(line) ? line.split(/[^\w-]+/) : [])),
    );
    const names = this.#files.map(({ path, isDeleted }) => ({ name: posix.parse(path).name, isDeleted }));
    const surviving = new Set(names.flatMap(({ name, isDeleted }) => (isDeleted ? [] : name)));
    return names.some(({ name }) => imported.has(name) && !surviving.has(name));
  }

  /** A line that only moved between the files is not gained. */
  #thatGain(pattern: RegExp): string[] {
    function matchesIn(text: string): string[] {
      return linesOf(text).flatMap((line) => pattern.exec(line)?.[0] ?? []);
    }
    const files = this.#files.map(({ path, old, now }) => ({ path, old: matchesIn(old), now: matchesIn(now) }));
    const gained = new Set(
      without(
        files.flatMap(({ now }) => now),
        files.flatMap(({ old }) => old),
      ),
    );
    return files.filter(({ old, now }) => without(now, old).some((match) => gained.has(match))).map(({ path }) => path);
  }

  #vocabulary(): Vocabulary {
    if (this.#words) return this.#words;
    const [old = "", now = ""] = (["old", "now"] as const).map((side) =>
      withoutComments(this.#files.map((file) => file[side]).join("\n")),
    );
    const kept = new Set([...wordsOf(now), ...(old.match(indentedLocalName) ?? [])]);
    // What the code merely calls is not its own, and a key in quotes is a name too.
    const own = old.replaceAll(literal, (text) => (/^.\w+.$/.test(text) ? text : " ")).replaceAll(call, " ");
    const removedNames = new Set(wordsOf(own).filter((word) => word.length > 2 && !kept.has(word)));
    return (this.#words = {
      oldWords: new Set(wordsOf(old)),
      removedNames,
      oldLiterals: literalsIn(old).join("\n"),
      now,
    });
  }
}

/** The names in a test's code, but for its own variables. */
export function namesUsedBy(test: string): string[] {
  const locals = new Set(test.match(localName));
  return wordsOf(test.replaceAll(literal, " ")).filter((word) => !locals.has(word));
}

function literalsIn(code: string): string[] {
  return (code.match(literal) ?? []).map((text) => text.slice(1, -1));
}

export function wordsOf(text: string): string[] {
  return (text.match(/\b[A-Za-z_]\w*/g) ?? []).filter((word) => !languageWords.has(word.toLowerCase()));
}

function withoutComments(text: string): string {
  return text.replaceAll(/^[ \t]{0,40}(?:(?:\/[/*]|\* |# ).*|"""[^]{0,5000}?""")/gm, "");
}
