import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Parser
} from "./chunk-3DR5QWQV.js";
import "./chunk-WSBANQQ7.js";

// src/checks/runners/junit/junit-documents.ts
var mostCases = 2e5;
var longestName = 1e3;
var JunitDocuments = class {
  #cases = [];
  #path;
  #document;
  #isDamaged = false;
  write(text) {
    for (const [index, part] of text.split("\f").entries()) {
      if (index > 0) this.#switchPart();
      if (this.#path !== void 0) this.#path += part;
      else if (this.#cases.length <= mostCases) this.#document?.write(part);
    }
  }
  /** Gives nothing if a report is cut short or there are too many tests, since the rest would seem to be gone. */
  end() {
    return this.#isDamaged || this.#document?.isUnfinished || this.#cases.length > mostCases ? void 0 : this.#cases;
  }
  #switchPart() {
    this.#isDamaged ||= this.#document?.isUnfinished ?? false;
    this.#document = this.#path === void 0 ? void 0 : new JunitDocument(this.#path, this.#cases);
    this.#path = this.#document ? void 0 : "";
  }
};
var JunitDocument = class {
  #report;
  #cases;
  #parser = new Parser(
    { onopentag: (name, attributes) => this.#open(name, attributes), onclosetag: (name) => this.#close(name) },
    { xmlMode: true }
  );
  #suites = [];
  #case;
  #depth = 0;
  #isOtherXml = false;
  constructor(report, cases) {
    this.#report = report;
    this.#cases = cases;
  }
  get isUnfinished() {
    return !this.#isOtherXml && this.#depth > 0;
  }
  write(text) {
    if (!this.#isOtherXml) this.#parser.write(text);
  }
  #open(name, attributes) {
    if (this.#depth++ === 0 && !/^testsuites?$/.test(name)) this.#isOtherXml = true;
    if (this.#isOtherXml) return;
    if (name === "testsuite") this.#suites.push({ ...attributes, file: attributes.file ?? this.#suites.at(-1)?.file });
    else if (name === "testcase") this.#openCase(attributes);
    else if (this.#case) this.#case.status = statusAfter(name, attributes, this.#case.status);
  }
  #openCase({ name = "", classname, file, status = "" }) {
    const suite = this.#suites.at(-1);
    this.#case = {
      report: this.#report,
      file: (file || suite?.file)?.slice(0, longestName),
      suite: (classname || suite?.name)?.slice(0, longestName),
      titles: [name.slice(0, longestName)],
      status: /^(?:notrun|disabled|skipped)$/.test(status) ? "skipped" : "passed"
    };
    this.#cases.push(this.#case);
  }
  #close(name) {
    this.#depth--;
    if (name === "testsuite") this.#suites.pop();
    if (name !== "testcase") return;
    if (this.#case?.status === "unloaded") this.#case.suite = this.#case.titles[0];
    this.#case = void 0;
  }
};
function statusAfter(child, { message }, status) {
  if (child === "error" && message === "collection failure") return "unloaded";
  if (child === "failure" || child === "error") return "failed";
  return child === "skipped" && status === "passed" ? "skipped" : status;
}
export {
  JunitDocuments
};
